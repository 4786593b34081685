"""Which sites are the employer's own, and which of their links may answer a question."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from appliedin.phrases import matcher
from appliedin.postings.addresses import address_of, aggregator
from appliedin.postings.identity import company_key
from appliedin.postings.pages.jsonld import employer_urls
from appliedin.postings.pages.links import links_in
from appliedin.postings.posting import Posting
from appliedin.postings.urls import hostname, origin, web_url
from appliedin.research.brief import EmployerPage, Topic
from appliedin.research.words import stems

MAX_SITES = 3
_FILE = re.compile(r"\.(?!html?$|php$|aspx?$|jsp$)\w{2,4}$", re.IGNORECASE)
_BARE_URL = re.compile(r"https?://[^\s<>\"')]+[^\s<>\"').,;]")


class PageLink(NamedTuple):
    url: str
    text: str


def employer_sites(posting: Posting, page: LexborHTMLParser | None) -> list[str]:
    """The home pages to start from, best evidence first.

    A site counts if the posting's structured data names it, if a link calls it the employer's, or if its
    host holds the employer's name. Failing those, the posting's own site counts, if it is no hiring system.
    """
    links = list(links_in(page, posting.url)) if page else []
    links += [(url, "") for url in _BARE_URL.findall(posting.description)]
    name = company_key(posting.company)
    named = [
        url
        for url, text in links
        if (name and company_key(text) == name) or matcher("research.website").search(text)
    ]
    by_host = [url for url in (posting.url, *(url for url, _ in links)) if _host_names(url, name)]
    found = [*(employer_urls(page) if page else []), *named, *by_host]
    homes = [home for url in found if _may_be_employer(url) for home in _homes(url)]
    if not homes and _may_be_employer(posting.url):
        homes = _homes(posting.url)
    return list({site_of(home): home for home in reversed(homes)}.values())[::-1][:MAX_SITES]


def is_job_board(home: EmployerPage, posting: Posting) -> bool:
    """True if the site that carries the posting is about jobs, and its home page never names the employer."""
    if site_of(home.url) != site_of(posting.url) or _host_names(home.url, company_key(posting.company)):
        return False
    name, said = stems(posting.company), stems(" ".join([home.title, *(p.text for p in home.passages)]))
    return bool(name and matcher("research.job_board").search(home.title)) and name.isdisjoint(said)


def site_of(url: str) -> str:
    return f"{hostname(url)}:{urlsplit(url).port or ''}"


def is_on(url: str, homes: list[str]) -> bool:
    """On one of these sites, or on a subdomain such as its blog."""
    return any(f".{site_of(url)}".endswith(f".{site_of(home)}") for home in homes)


def promise(link: PageLink, topic: Topic, title: str) -> float:
    """How likely the link is to answer the topic, from its text and path. 0 means that it is not followed."""
    path = unquote(urlsplit(link.url).path)
    words = f"{link.text} {re.sub(r'[^0-9A-Za-zÀ-ÿ]+', ' ', path)}"
    if _FILE.search(path) or matcher("research.never_follow").search(words):
        return 0
    score = float(bool(matcher(f"research.{topic}_links").search(words)))
    if topic == "team" and not re.search(r"\d{3}", path):
        score += len(stems(words) & stems(title))
    return score / (1 + 0.1 * path.count("/"))


def _may_be_employer(url: str) -> bool:
    shared = matcher("research.shared_hosts").search(hostname(url))
    return bool(web_url(url)) and not (address_of(url) or aggregator(url) or shared)


def _host_names(url: str, name: str) -> bool:
    """True for "careers.acme.com" and "acme.co.uk", but not for "acme.hirehost.com"."""
    labels = hostname(url).replace("-", "").split(".")[:-1]
    if len(labels) > 1 and labels[-1] in ("co", "com", "org", "ac", "gov"):
        labels.pop()
    return bool(name and labels) and (labels[-1] == name or (len(name) > 4 and name in labels[-1]))


def _homes(url: str) -> list[str]:
    """A careers subdomain says little about the business, so its parent comes first."""
    parts = urlsplit(url)
    first, _, parent = (parts.hostname or "").partition(".")
    above = "." in parent and matcher("research.career_hosts").fullmatch(first)
    return [*([f"{parts.scheme}://{parent}/"] if above else []), f"{origin(url)}/"]
