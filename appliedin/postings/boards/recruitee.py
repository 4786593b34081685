"""Recruitee's XML feed of offers. Its JSON API needs the employer's token from 10 February 2027."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.boards.xml_feed import feed_entries
from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import MAX_LIST_BYTES, Client
from appliedin.postings.net.reply import NotFound
from appliedin.postings.pages.text import plain_line, plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, pay, several


def _locate(address: Address) -> tuple[str, str]:
    return (f"https://{address.host}",) * 2


def _batch(board: Board, client: Client, offset: int) -> Batch:
    try:
        source = client.get(f"{board.api}/api/feeds/offers.xml", MAX_LIST_BYTES).text
    except NotFound as no_feed:
        # A mirror that is watched at the API's address may have nothing else. The fields are the same.
        try:
            return batch_of(dig(client.data(f"{board.api}/api/offers/"), "offers"))
        except FetchError as error:
            raise (error if error.transient else no_feed) from None
    return batch_of(feed_entries(source, "offers", "offer", lists={"locations"}))


def _posting(board: Board, job: Any) -> Posting:
    places = [
        joined([dig(at, "city"), dig(at, "country")], ", ") for at in several(dig(job, "locations")) or [job]
    ]
    texts = (plain_text(dig(job, part)) for part in ("description", "requirements"))
    # `careers_url` is on the employer's own domain where it has one, and people meet both addresses.
    hosted = web_url(f"{board.api}/o/{slug}") if (slug := line(dig(job, "slug"))) else ""
    url = web_url(line(dig(job, "careers_url"))) or hosted
    return Posting(
        title=plain_line(dig(job, "title")),
        company=line(dig(job, "company_name")),
        location=joined(places) or line(dig(job, "location")),
        description="\n\n".join(filter(None, texts)),
        url=url,
        apply_url=web_url(line(dig(job, "apply_url") or dig(job, "careers_apply_url"))),
        aliases=[hosted] if hosted and hosted != url else [],
        posted=day(dig(job, "published_at") or dig(job, "created_at")),
        expires=day(dig(job, "close_at")),
        remote=flag(dig(job, "remote")),
        **pay(*(dig(job, "salary", part) for part in ("min", "max", "currency", "period"))),
    )


SYSTEM = BoardAdapter(r"/api/offers|/api/feeds/offers\.xml", _locate, _batch, _posting)
