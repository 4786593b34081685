"""Lever's postings API."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, under_headings
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, pay, several

PAGE_SIZE = 100


def _locate(address: Address) -> tuple[str, str]:
    domain = "eu.lever.co" if ".eu." in address.host else "lever.co"
    return f"https://jobs.{domain}/{address.account.lower()}", f"https://api.{domain}"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    query = f"mode=json&skip={offset}&limit={PAGE_SIZE}"
    return batch_of(client.data(f"{board.api}/v0/postings/{board.account}?{query}"))


def _detail(board: Board, client: Client, job: str) -> Posting:
    return _posting(board, client.data(f"{board.api}/v0/postings/{board.account}/{job}?mode=json"))


def _posting(board: Board, job: Any) -> Posting:
    places = [dig(job, "categories", "location"), *several(dig(job, "categories", "allLocations"))]
    return Posting(
        title=plain_line(dig(job, "text")),
        location=joined(places),
        description=_description(job),
        url=web_url(line(dig(job, "hostedUrl"))),
        apply_url=web_url(line(dig(job, "applyUrl"))),
        posted=day(dig(job, "createdAt")),
        remote=flag(dig(job, "workplaceType")),
        **pay(*(dig(job, "salaryRange", part) for part in ("min", "max", "currency", "interval"))),
    )


def _description(job: Any) -> str:
    """The requirements are in `lists`, apart from the description."""
    return under_headings(
        ("", dig(job, "description") or dig(job, "descriptionPlain")),
        *((dig(section, "text"), dig(section, "content")) for section in several(dig(job, "lists"))),
        ("", dig(job, "additional") or dig(job, "additionalPlain")),
    )


SYSTEM = BoardAdapter(r"/v0/postings/(?P<account>[^/]+)", _locate, _batch, _posting, PAGE_SIZE, _detail)
