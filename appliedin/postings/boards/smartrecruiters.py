"""SmartRecruiters' posting API."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.failures import Gone
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, under_headings
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, pay

PAGE_SIZE = 100

_SECTIONS = ("companyDescription", "jobDescription", "qualifications", "additionalInformation")


def _locate(address: Address) -> tuple[str, str]:
    return f"https://jobs.smartrecruiters.com/{address.account.lower()}", "https://api.smartrecruiters.com"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    reply = client.data(
        f"{board.api}/v1/companies/{board.account}/postings?limit={PAGE_SIZE}&offset={offset}"
    )
    return batch_of(dig(reply, "content"), dig(reply, "totalFound"))


def _detail(board: Board, client: Client, job: str) -> Posting:
    reply = client.data(f"{board.api}/v1/companies/{board.account}/postings/{job}")
    if dig(reply, "active") is False:
        raise Gone("SmartRecruiters says that the job is no longer active.")
    return _posting(board, reply)


def _posting(board: Board, job: Any) -> Posting:
    place, number = dig(job, "location"), line(dig(job, "id"))
    parts = [dig(place, "city"), dig(place, "region"), line(dig(place, "country")).upper()]
    sections = (dig(job, "jobAd", "sections", name) for name in _SECTIONS)
    page = f"https://jobs.smartrecruiters.com/{board.account}/{number}" if number else ""
    return Posting(
        title=plain_line(dig(job, "name")),
        company=line(dig(job, "company", "name")),
        location=joined(line(dig(place, "fullLocation")).split(","), ", ") or joined(parts, ", "),
        description=under_headings(*((dig(part, "title"), dig(part, "text")) for part in sections)),
        url=web_url(line(dig(job, "postingUrl")) or page),
        posted=day(dig(job, "releasedDate")),
        remote=flag(dig(place, "remote")),
        requisition=line(dig(job, "refNumber")),
        **pay(*(dig(job, "compensation", part) for part in ("min", "max", "currency", "period"))),
    )


_API_PATH = r"/v1/companies/(?P<account>[^/]+)(/postings)?"
SYSTEM = BoardAdapter(
    _API_PATH,
    _locate,
    _batch,
    _posting,
    PAGE_SIZE,
    _detail,
    job_in_url=r"/(\d+)[^/]*$",
    empty_if_unknown=True,
)
