"""Ashby's job posting API."""

from typing import Any
from urllib.parse import quote

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, pay, several


def _locate(address: Address) -> tuple[str, str]:
    return f"https://jobs.ashbyhq.com/{quote(address.account.lower())}", "https://api.ashbyhq.com"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    reply = client.data(f"{board.api}/posting-api/job-board/{board.account}?includeCompensation=true")
    return Batch([job for job in batch_of(dig(reply, "jobs")).entries if dig(job, "isListed") is not False])


def _posting(board: Board, job: Any) -> Posting:
    components = several(dig(job, "compensation", "summaryComponents"))
    salary = next((part for part in components if dig(part, "compensationType") == "Salary"), None)
    return Posting(
        title=plain_line(dig(job, "title")),
        location=joined(
            [dig(place, "location") for place in (job, *several(dig(job, "secondaryLocations")))]
        ),
        description=plain_text(dig(job, "descriptionHtml") or dig(job, "descriptionPlain")),
        url=web_url(line(dig(job, "jobUrl"))),
        apply_url=web_url(line(dig(job, "applyUrl"))),
        posted=day(dig(job, "publishedAt")),
        # `isRemote` is true of hybrid jobs too.
        remote=flag(dig(job, "workplaceType") or dig(job, "isRemote")),
        **pay(*(dig(salary, part) for part in ("minValue", "maxValue", "currencyCode", "interval"))),
    )


SYSTEM = BoardAdapter(r"/posting-api/job-board/(?P<account>[^/]+)", _locate, _batch, _posting)
