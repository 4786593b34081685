"""Greenhouse's job board API."""

from typing import Any

from appliedin.places.locate import mentions
from appliedin.postings.addresses import Address, address_of
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, joined, line, several

_API = "https://boards-api.greenhouse.io"
_NO_OFFICE = "No Office"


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
        title=plain_line(dig(job, "title")),
        company=line(dig(job, "company_name")),
        location=_location(job),
        description=plain_text(dig(job, "content")),
        url=url,
        apply_url=form if embedded else "",
        posted=day(dig(job, "first_published") or dig(job, "updated_at")),
        expires=day(dig(job, "application_deadline")),
        requisition=line(dig(job, "requisition_id")),
    )


def _location(job: Any) -> str:
    """Where the employer wrote only a way of working, such as "Hybrid", the places are its offices."""
    stated = joined(line(dig(job, "location", "name")).split("|"))
    offices = [
        line(dig(office, "location") or dig(office, "name")) for office in several(dig(job, "offices"))
    ]
    # A remote job's office is only where its team sits.
    if not offices or any(place.possible or place.remote for place in mentions(stated)):
        return stated
    places = [
        name for name in offices if name != _NO_OFFICE and any(place.possible for place in mentions(name))
    ]
    return joined([f"{place} ({stated})" if stated else place for place in places]) or stated


SYSTEM = BoardAdapter(r"/v1/boards/(?P<account>[^/]+)(/jobs)?", _locate, _batch, _posting, detail=_detail)
