"""The API of Workable's careers widget."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, several

_API = "https://apply.workable.com"


def _locate(address: Address) -> tuple[str, str]:
    return f"{_API}/{address.account.lower()}", _API


def _batch(board: Board, client: Client, offset: int) -> Batch:
    reply = client.data(f"{board.api}/api/v1/widget/accounts/{board.account}?details=true")
    return Batch(
        [{"job": job, "company": dig(reply, "name")} for job in batch_of(dig(reply, "jobs")).entries]
    )


def _posting(board: Board, entry: Any) -> Posting:
    job = entry["job"]
    places = [
        joined([dig(place, "city"), dig(place, "region") or dig(place, "state"), dig(place, "country")], ", ")
        for place in several(dig(job, "locations")) or [job]
    ]
    return Posting(
        title=plain_line(dig(job, "title")),
        company=line(entry["company"]),
        location=joined(places),
        description=plain_text(dig(job, "description")),
        url=web_url(line(dig(job, "url") or dig(job, "shortlink"))),
        apply_url=web_url(line(dig(job, "application_url"))),
        posted=day(dig(job, "published_on") or dig(job, "created_at")),
        remote=flag(dig(job, "telecommuting")),
        requisition=line(dig(job, "code")),
    )


SYSTEM = BoardAdapter(r"/api/v1/widget/accounts/(?P<account>[^/]+)", _locate, _batch, _posting)
