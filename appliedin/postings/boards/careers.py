"""A careers page of no known system: the JobPosting data on it, and on the pages that it links to."""

import re
from urllib.parse import quote

from selectolax.lexbor import LexborHTMLParser

from appliedin.phrases import matcher, pattern
from appliedin.postings.addresses import aggregator
from appliedin.postings.boards.board import Board, BoardResult
from appliedin.postings.failures import FetchError, Gone
from appliedin.postings.net.client import Client
from appliedin.postings.net.reply import Fetched
from appliedin.postings.pages.closed import closed_notice
from appliedin.postings.pages.jsonld import postings_in
from appliedin.postings.pages.links import is_specific, links_in, names_job
from appliedin.postings.pages.page import read_page
from appliedin.postings.pages.text import parse, remove
from appliedin.postings.posting import Posting
from appliedin.postings.urls import link_of

MAX_LIST_PAGES = 20
MAX_LINKS = 1000

_JOB_WORD = re.compile(pattern("posting_page.in_job_link"), re.I)
_NOT_A_JOB = re.compile(
    r"\.(png|jpe?g|svg|zip|css|js|pdf)$|privacy|terms$|cookie|log-?(in|out)|[?&]page=", re.I
)


def list_page(board: Board, client: Client) -> BoardResult:
    """Never complete: a page may show only some of its jobs."""
    result, url, seen = BoardResult(board), board.url, set[str]()
    found: dict[str, Posting] = {}
    try:
        while url and url not in seen and len(seen) < MAX_LIST_PAGES:
            seen.add(url)
            reply = client.get(url)
            for posting in jobs_on(reply):
                found.setdefault(str(link_of(posting.url)), posting)
            url = _next_page(reply)
    except FetchError as error:
        result.error = str(error)
    result.postings = list(found.values())
    return result


def jobs_on(reply: Fetched) -> list[Posting]:
    """The postings that the page describes, then those that it only seems to link to, which have no title."""
    tree = parse(reply.text)
    described = postings_in(tree, reply.url)
    for posting in described:
        if len(described) > 1 and (not posting.url or link_of(posting.url) == link_of(reply.url)):
            name = posting.requisition or f"{posting.title} {posting.location}".strip()
            posting.url = f"{reply.url.partition('#')[0]}#job={quote(name, safe='')}"
        posting.url = posting.url or reply.url
    return described + [Posting(url=url) for url in _job_links(tree, reply.url)]


def linked_posting(url: str, client: Client) -> Posting:
    """Raises `Gone` where the page turns out to be no open job."""
    reply = client.get(url)
    page = read_page(reply.text, reply.url)
    if not page.structured or page.posting is None or closed_notice(reply.text):
        raise Gone(f"{url} has no open posting.")
    return page.posting


def _job_links(tree: LexborHTMLParser, url: str) -> list[str]:
    """Links that look like a job's. Where none does, every link into the site's content."""
    here = link_of(url)
    remove(tree.css("nav, footer, a[rel=next]"))
    links = {link_of(target): target for target, _ in reversed(list(links_in(tree, url)))}
    inward = [
        target
        for link, target in reversed(links.items())
        if (link.host == here.host or link.has_job_id or names_job(target))
        and link != here
        and is_specific(target)
        and not (aggregator(target) or _NOT_A_JOB.search(target))
    ]
    likely = [target for target in inward if names_job(target) or _JOB_WORD.search(link_of(target).path)]
    return (likely or inward)[:MAX_LINKS]


def _next_page(reply: Fetched) -> str:
    tree = parse(reply.text)
    marked = [target for target, _ in links_in(tree, reply.url, "a[rel=next], link[rel=next]")]
    worded = [
        target
        for target, text in links_in(tree, reply.url)
        if matcher("posting_page.next_page").fullmatch(text)
    ]
    return next((url for url in marked + worded if link_of(url).host == link_of(reply.url).host), "")
