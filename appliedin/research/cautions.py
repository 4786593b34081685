"""Reasons to be wary, found by code: a demand for money, long reposting, pages that disagree."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from appliedin.phrases import matcher, pattern
from appliedin.postings.identity import likeness_key
from appliedin.postings.posting import Posting
from appliedin.postings.values import amount
from appliedin.research.brief import Claim, Contradiction, EmployerPage, Passage
from appliedin.research.passages import passages_of
from appliedin.research.words import stems

LONG_OPEN_DAYS = 60

_MONEY = re.compile(r"[$€£] ?\d[\d,.]*\d?k?|\d[\d,.]*k? ?(?:€|USD|EUR|GBP|CAD)", re.IGNORECASE)
_NAME = r"(?-i:[A-ZÀ-Þ][\w'-]+(?: [A-ZÀ-Þ][\w'-]+)?)"
_COUNT = r"(?<![\d,.])\d[\d,.]*"


class HeldOpening(NamedTuple):
    """One of the employer's postings that is already stored."""

    posting: Posting
    first_seen: date


def demands_for_money(pages: list[EmployerPage], posting: Posting) -> list[Claim]:
    """A page that says that the employer never charges is not one."""
    stored = EmployerPage(url=posting.url, passages=passages_of(posting.description, set()))
    found = {
        passage.text: _claim(passage, page)
        for page in (stored, *pages)
        for passage in page.passages
        if matcher("research.money_demands").search(passage.text)
        and not matcher("research.reassurances").search(passage.text)
    }
    return list(found.values())


def reposting(posting: Posting, held: list[HeldOpening], today: date) -> list[str]:
    same = [each for each in held if likeness_key(each.posting) == likeness_key(posting)]
    days = sorted({each.posting.posted or each.first_seen for each in same})
    if not days or likeness_key(posting) is None or (today - days[0]).days < LONG_OPEN_DAYS:
        return []
    if (days[-1] - days[0]).days >= LONG_OPEN_DAYS:
        return [f"This title has been posted {len(days)} times, from {days[0]} to {days[-1]}."]
    return [f"This job has been advertised since {days[0]}."]


def contradictions(
    pages: list[EmployerPage], posting: Posting, held: list[HeldOpening]
) -> list[Contradiction]:
    """Two pages that give different values for one thing, such as "200 employees" and "450 employees"."""
    said: dict[str, dict[object, Claim]] = defaultdict(dict)
    for about, value, claim in (*_employer_facts(pages), *_job_facts(pages, posting, held)):
        said[about].setdefault(value, claim)
    return [
        Contradiction(about=about, claims=list(claims.values()))
        for about, claims in said.items()
        if len({claim.url for claim in claims.values()}) > 1
    ]


def _employer_facts(pages: list[EmployerPage]) -> Iterator[tuple[str, object, Claim]]:
    facts = {
        "the year it was founded": rf"{pattern('research.founded')}\D{{0,30}}(?P<value>\d{{4}})",
        "where it is based": rf"{pattern('research.headquarters')} (?P<value>{_NAME})",
        "how many people work there": rf"(?P<value>{_COUNT})\+? {pattern('research.staff')}\b",
    }
    for page in pages:
        for passage in page.passages:
            # One team's size, or a figure from an old article, contradicts nothing.
            partial = passage.dated or matcher("research.team_cues").search(passage.text)
            for about, expression in facts.items():
                found = re.search(expression, passage.text, re.IGNORECASE)
                if found and not (
                    partial and "people" in about and not matcher("research.founded").search(passage.text)
                ):
                    yield about, amount(found["value"]) or found["value"].casefold(), _claim(passage, page)


def _job_facts(
    pages: list[EmployerPage], posting: Posting, held: list[HeldOpening]
) -> Iterator[tuple[str, object, Claim]]:
    """What the posting, a copy of it, and any passage that names its title say of pay and place."""
    copies = [
        each.posting
        for each in held
        if likeness_key(each.posting) == likeness_key(posting) and each.posting.location == posting.location
    ]
    role = stems(posting.title)
    sources = [
        EmployerPage(url=each.url, passages=_stated(each), is_posting=True) for each in (posting, *copies)
    ]
    for page in (*sources, *(page for page in pages if not page.is_posting)):
        about_it = [
            p for p in page.passages if page.is_posting or (role and role <= stems(f"{p.heading} {p.text}"))
        ]
        first: dict[str, tuple[object, Claim]] = {}
        for passage in about_it:
            for about, value in _terms(passage.text, posting):
                first.setdefault(about, (value, _claim(passage, page)))
        yield from ((about, *found) for about, found in first.items())


def _terms(text: str, posting: Posting) -> Iterator[tuple[str, object]]:
    sums = [amount(each.rstrip(".,")) for each in _MONEY.findall(text)]
    if sums and (len(sums) > 1 or matcher("research.pay").search(text)):
        yield "this job's pay", frozenset(sums)
    modes = [mode for mode in ("remote", "on_site", "hybrid") if matcher(f"research.{mode}").search(text)]
    if len(modes) == 1 and not matcher("research.negations").search(text):
        yield "whether this job is remote", modes[0]
    if place := re.search(rf"{pattern('research.located')} (?P<value>{_NAME})", text, re.IGNORECASE):
        yield "where this job is", place["value"] in posting.location or place["value"]


def _stated(posting: Posting) -> list[Passage]:
    """The posting's sentences, then its fields in case the text leaves them out."""
    pay = " to ".join(
        f"{value:,.0f} {posting.pay_currency or 'USD'}"
        for value in (posting.pay_min, posting.pay_max)
        if value
    )
    fields = [f"Location: {posting.location}" if posting.location else "", f"Pay: {pay}" if pay else ""]
    return [*passages_of(posting.description, set()), *(Passage(text=text) for text in fields if text)]


def _claim(passage: Passage, page: EmployerPage) -> Claim:
    return Claim(topic="caution", text=passage.text, quote=passage.text, url=page.url)
