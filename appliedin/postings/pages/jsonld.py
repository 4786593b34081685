"""schema.org JobPosting data, as pages really write it."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from appliedin.postings.pages.text import MAX_DESCRIPTION, attribute, plain_line, plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import PayFields, amount, day, dig, joined, line, pay, several

_SECTIONS = {
    "responsibilities": "Responsibilities",
    "qualifications": "Qualifications",
    "experienceRequirements": "Experience",
    "educationRequirements": "Education",
    "skills": "Skills",
    "jobBenefits": "Benefits",
}
_STRING_OR_SLIP = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*[}\]])|//[^\n]*', re.S)


def postings_in(tree: LexborHTMLParser, base: str) -> list[Posting]:
    """The page's structured postings, each once. One that gives no address has an empty `url`."""
    data = [_loaded(script.text()) for script in tree.css('script[type*="ld+json" i]')]
    nodes = list(_objects(data))
    named = {node["@id"]: node for node in nodes if isinstance(node.get("@id"), str) and len(node) > 1}
    jobs = [_resolved(node, named) for node in nodes if is_job_posting(node)]
    jobs = jobs or [_microdata(node) for node in tree.css('[itemtype$="JobPosting"]')[:200]]
    postings = (from_json_ld(job, base) for job in jobs)
    return list({(p.title, p.url, p.location, p.requisition): p for p in postings if p.title}.values())


def employer_urls(tree: LexborHTMLParser) -> list[str]:
    """The addresses that the page's postings give for their employer."""
    nodes = _objects([_loaded(script.text()) for script in tree.css('script[type*="ld+json" i]')])
    employers = [
        employer
        for node in nodes
        if is_job_posting(node)
        for employer in several(node.get("hiringOrganization"))
    ]
    given = [
        url for employer in employers for key in ("url", "sameAs") for url in several(dig(employer, key))
    ]
    return list(filter(None, (web_url(line(url)) for url in given)))


def is_job_posting(node: Any) -> bool:
    return any(line(kind).lower().endswith("jobposting") for kind in several(dig(node, "@type")))


def from_json_ld(job: dict[str, Any], base: str = "") -> Posting:
    remote = "telecommute" in joined(several(job.get("jobLocationType"))).lower()
    places = [_place(place) for place in several(job.get("jobLocation"))]
    if remote:
        regions = [_name(region) for region in several(job.get("applicantLocationRequirements"))]
        places += [f"Remote, {region}" for region in regions if region] or ([] if any(places) else ["Remote"])
    identifier = next(iter(several(job.get("identifier"))), None)
    return Posting(
        title=_name(job.get("title")) or _name(job.get("name")),
        company=_name(job.get("hiringOrganization")),
        location=joined(places),
        description=_description(job),
        url=web_url(line(job.get("url")), base),
        posted=day(job.get("datePosted")),
        expires=day(job.get("validThrough")),
        remote=remote or None,
        requisition=line(dig(identifier, "value") or identifier),
        **_pay(job),
    )


def _loaded(source: str) -> Any:
    source = re.sub(r"^[^{\[]*(\[CDATA\[[^{\[]*)?", "", source, count=1)
    for repair in (str, _repaired, html.unescape):
        try:
            return _values(repair(source))
        except (ValueError, RecursionError):
            continue
    return None


def _values(source: str) -> list[Any]:
    """The JSON values at the start of `source`, whatever follows them."""
    decoder, at = json.JSONDecoder(strict=False), 0
    values: list[Any] = []
    while not values or source[at : at + 1] == "{":
        value, at = decoder.raw_decode(source, at)
        values.append(value)
        while source[at : at + 1] in (" ", "\n", "\t", "\r", ",", ";"):
            at += 1
    return values


def _repaired(source: str) -> str:
    """Without trailing commas, comments, and escapes that JSON lacks."""
    source = re.sub(r'(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\', lambda match: match[1] or "", source)
    return _STRING_OR_SLIP.sub(lambda match: match[1] or "", source)


def _objects(data: Any) -> Iterator[dict[str, Any]]:
    pending = [data]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            yield value
            pending += reversed(value.values())
        elif isinstance(value, list):
            pending += reversed(value)


def _resolved(job: dict[str, Any], named: dict[str, Any]) -> dict[str, Any]:
    def whole(value: Any) -> Any:
        return (
            named.get(line(dig(value, "@id")), value)
            if isinstance(value, dict) and len(value) <= 2
            else value
        )

    links = {
        name: [whole(item) for item in several(job.get(name))]
        for name in ("hiringOrganization", "jobLocation")
    }
    return job | links


def _microdata(scope: LexborNode) -> dict[str, Any]:
    def value(name: str) -> str:
        node = scope.css_first(f'[itemprop="{name}"]')
        return attribute(node, "content") or attribute(node, "datetime") or (node.text() if node else "")

    employer = scope.css_first('[itemprop="hiringOrganization"] [itemprop="name"]')
    description = scope.css_first('[itemprop="description"]')
    address = {name: value(name) for name in ("addressLocality", "addressRegion", "addressCountry")}
    return {name: value(name) for name in ("title", "datePosted", "validThrough")} | {
        "hiringOrganization": attribute(employer, "content") or (employer.text() if employer else ""),
        "jobLocation": address if any(address.values()) else value("jobLocation"),
        "description": attribute(description, "content") or (description.html if description else ""),
    }


def _name(value: Any) -> str:
    value = next(iter(several(value)), None)
    if isinstance(value, dict):
        value = value.get("name") or value.get("@value") or value.get("legalName")
    name = plain_line(value)
    return "" if name.lower() in ("unavailable", "n/a", "null", "-") else name


def _place(place: Any) -> str:
    address = next(iter(several(dig(place, "address"))), place)
    parts = [_name(dig(address, part)) for part in ("addressLocality", "addressRegion", "addressCountry")]
    return joined([part for part in parts if not part.isdigit()], ", ") or _name(address) or _name(place)


def _description(job: dict[str, Any]) -> str:
    text = "\n".join(plain_text(part) for part in several(job.get("description")))
    for name, heading in _SECTIONS.items():
        items = (plain_text(dig(item, "description") or item) for item in several(job.get(name)))
        section = "\n".join(filter(None, items))
        if section and section[:60] not in text:
            text += f"\n\n{heading}\n{section}"
    return text.strip()[:MAX_DESCRIPTION]


def _pay(job: dict[str, Any]) -> PayFields:
    salary = next(iter(several(job.get("baseSalary"))), None)
    value = dig(salary, "value") if isinstance(dig(salary, "value"), dict) else salary
    exact = amount(dig(value, "value") or value)
    low, high = amount(dig(value, "minValue")), amount(dig(value, "maxValue"))
    currency = dig(salary, "currency") or job.get("salaryCurrency")
    interval = dig(value, "unitText") or dig(salary, "unitText")
    return pay(low or exact, high or (None if low else exact), currency, interval)
