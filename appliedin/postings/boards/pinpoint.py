"""Pinpoint's list of postings."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, under_headings
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, pay

_SECTIONS = ("description", "key_responsibilities", "skills_knowledge_expertise", "benefits")
_PAY = ("minimum", "maximum", "currency", "frequency")


def _locate(address: Address) -> tuple[str, str]:
    return (f"https://{address.host}",) * 2


def _batch(board: Board, client: Client, offset: int) -> Batch:
    return batch_of(dig(client.data(f"{board.api}/postings.json"), "data"))


def _posting(board: Board, job: Any) -> Posting:
    place = dig(job, "location")
    # The list also has the pay that the employer chose not to show.
    shown = job if dig(job, "compensation_visible") else None
    return Posting(
        title=plain_line(dig(job, "title")),
        location=joined([dig(place, "city"), dig(place, "province")], ", ") or line(dig(place, "name")),
        description=under_headings(*((dig(job, f"{part}_header"), dig(job, part)) for part in _SECTIONS)),
        url=web_url(line(dig(job, "url"))),
        expires=day(dig(job, "deadline_at")),
        remote=flag(dig(job, "workplace_type")),
        requisition=line(dig(job, "job", "requisition_id")),
        **pay(*(dig(shown, f"compensation_{part}") for part in _PAY)),
    )


SYSTEM = BoardAdapter(r"/postings\.json", _locate, _batch, _posting)
