"""Rippling's board API, whose list repeats a job for each of its places."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, under_headings
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, joined, line, pay, several

_BOARDS = "/platform/api/ats/v1/board"


def _locate(address: Address) -> tuple[str, str]:
    return f"https://ats.rippling.com/{address.account.lower()}/jobs", "https://api.rippling.com"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    return batch_of(client.data(f"{board.api}{_BOARDS}/{board.account}/jobs"))


def _detail(board: Board, client: Client, job: str) -> Posting:
    return _posting(board, client.data(f"{board.api}{_BOARDS}/{board.account}/jobs/{job}"))


def _posting(board: Board, job: Any) -> Posting:
    band = next(iter(several(dig(job, "payRangeDetails"))), None)
    return Posting(
        title=plain_line(dig(job, "name")),
        company=plain_line(dig(job, "companyName")),
        location=joined([dig(job, "workLocation", "label"), *several(dig(job, "workLocations"))]),
        description=under_headings(*(("", dig(job, "description", part)) for part in ("company", "role"))),
        url=web_url(line(dig(job, "url"))),
        posted=day(dig(job, "createdOn")),
        **pay(dig(band, "rangeStart"), dig(band, "rangeEnd"), dig(band, "currency"), dig(band, "frequency")),
    )


_API_PATH = rf"{_BOARDS}/(?P<account>[^/]+)(/jobs)?"
SYSTEM = BoardAdapter(_API_PATH, _locate, _batch, _posting, detail=_detail, job_in_url=r".*/jobs/([\w-]+)")
