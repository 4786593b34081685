"""Teamtailor's JSON Feed, whose items carry schema.org data."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.jsonld import from_json_ld
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import dig, line

MAX_FEED_PAGES = 100


def _locate(address: Address) -> tuple[str, str]:
    return (f"https://{address.host}",) * 2


def _batch(board: Board, client: Client, offset: int) -> Batch:
    url, seen, entries = f"{board.api}/jobs.json", set[str](), []
    while url and url not in seen and len(seen) < MAX_FEED_PAGES:
        seen.add(url)
        feed = client.data(url)
        entries += [
            {"item": item, "company": dig(feed, "title")} for item in batch_of(dig(feed, "items")).entries
        ]
        url = web_url(line(dig(feed, "next_url")), url)
    return Batch(entries, len(entries) + 1 if url else None)


def _posting(board: Board, entry: Any) -> Posting:
    item = entry["item"]
    from_feed = {
        "title": dig(item, "title"),
        "description": dig(item, "content_html"),
        "datePosted": dig(item, "date_published"),
        "hiringOrganization": entry["company"],
    }
    job = dig(item, "_jobposting")
    # Its identifier is the number in the URL, which a repost does not keep.
    fixed = {"url": dig(item, "url"), "identifier": None}
    return from_json_ld(from_feed | (job if isinstance(job, dict) else {}) | fixed)


SYSTEM = BoardAdapter(r"/jobs\.(json|rss)", _locate, _batch, _posting)
