"""Breezy's list of positions. Their texts are only on their own pages."""

import json
from contextlib import suppress
from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.failures import Gone
from appliedin.postings.inputs.rows import stated_pay
from appliedin.postings.net.client import Client
from appliedin.postings.pages.jsonld import postings_in
from appliedin.postings.pages.text import attribute, parse, plain_line, plain_text, text_of
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, several


def _locate(address: Address) -> tuple[str, str]:
    return (f"https://{address.host}",) * 2


def _batch(board: Board, client: Client, offset: int) -> Batch:
    return batch_of(client.data(f"{board.api}/json"))


def _detail(board: Board, client: Client, job: str) -> Posting:
    page = parse(client.get(f"{board.api}/p/{job}").text)
    # The page hands its script the list's entry, with the text added.
    with suppress(ValueError, RecursionError):
        position = json.loads(attribute(page.css_first("[data-position]"), "data-position"))
        if dig(position, "state") not in (None, "published"):
            raise Gone("Breezy says that the position is no longer published.")
        return _posting(board, position)
    shown = Posting(
        title=line(text_of(page.css_first("h1"))), description=text_of(page.css_first("div.description"))
    )
    return next(iter(postings_in(page, board.api)), shown if shown.description else Posting())


def _posting(board: Board, job: Any) -> Posting:
    places = several(dig(job, "locations")) or [dig(job, "location")]
    return Posting(
        title=plain_line(dig(job, "name")),
        company=plain_line(dig(job, "company", "name")),
        location=joined([_place(place) for place in places]),
        description=plain_text(dig(job, "description")),
        url=web_url(line(dig(job, "url"))),
        posted=day(dig(job, "published_date") or dig(job, "first_publish_date")),
        remote=flag(dig(job, "location", "is_remote")),
        **stated_pay({"pay": dig(job, "salary")}),
    )


def _place(place: Any) -> str:
    parts = [dig(place, "city"), dig(place, "state", "id"), dig(place, "country", "name")]
    return joined(parts, ", ") or line(dig(place, "name"))


SYSTEM = BoardAdapter(r"/json", _locate, _batch, _posting, detail=_detail, job_in_url=r"/p/([\w-]+)")
