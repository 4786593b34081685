"""SmartRecruiters' posting API."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.failures import Gone
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import amount, day, dig, flag, joined, line, period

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
    texts = ((line(dig(section, "title")), plain_text(dig(section, "text"))) for section in sections)
    page = f"https://jobs.smartrecruiters.com/{board.account}/{number}" if number else ""
    return Posting(
        title=line(dig(job, "name")),
        company=line(dig(job, "company", "name")),
        location=joined(line(dig(place, "fullLocation")).split(","), ", ") or joined(parts, ", "),
        description="\n\n".join(f"{heading}\n{text}" for heading, text in texts if text),
        url=web_url(line(dig(job, "postingUrl")) or page),
        posted=day(dig(job, "releasedDate")),
        remote=flag(dig(place, "remote")),
        pay_min=amount(dig(job, "compensation", "min")),
        pay_max=amount(dig(job, "compensation", "max")),
        pay_currency=line(dig(job, "compensation", "currency")),
        pay_per=period(dig(job, "compensation", "period")),
        requisition=line(dig(job, "refNumber")),
    )


_API_PATH = r"/v1/companies/(?P<account>[^/]+)(/postings)?"
SYSTEM = BoardAdapter(_API_PATH, _locate, _batch, _posting, PAGE_SIZE, _detail, job_in_url=r"/(\d+)[^/]*$")
