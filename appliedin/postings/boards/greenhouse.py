"""Greenhouse's job board API."""

from typing import Any

from appliedin.postings.addresses import Address, address_of
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, joined, line

_API = "https://boards-api.greenhouse.io"


def _locate(address: Address) -> tuple[str, str]:
    return f"https://job-boards.greenhouse.io/{address.account.lower()}", _API


def _batch(board: Board, client: Client, offset: int) -> Batch:
    reply = client.data(f"{board.api}/v1/boards/{board.account}/jobs?content=true")
    return batch_of(dig(reply, "jobs"), dig(reply, "meta", "total"))


def _detail(board: Board, client: Client, job: str) -> Posting:
    return _posting(board, client.data(f"{board.api}/v1/boards/{board.account}/jobs/{job}"))


def _posting(board: Board, job: Any) -> Posting:
    url = web_url(line(dig(job, "absolute_url")))
    address = address_of(url)
    embedded = board.api == _API and not (address and address.account)
    form = f"https://job-boards.greenhouse.io/embed/job_app?for={board.account}&token={line(dig(job, 'id'))}"
    return Posting(
        title=line(dig(job, "title")),
        company=line(dig(job, "company_name")),
        location=joined(line(dig(job, "location", "name")).split("|")),
        description=plain_text(dig(job, "content")),
        url=url,
        apply_url=form if embedded else "",
        posted=day(dig(job, "first_published") or dig(job, "updated_at")),
        expires=day(dig(job, "application_deadline")),
        requisition=line(dig(job, "requisition_id")),
    )


SYSTEM = BoardAdapter(r"/v1/boards/(?P<account>[^/]+)(/jobs)?", _locate, _batch, _posting, detail=_detail)
