"""The API behind Oracle Recruiting Cloud's career sites."""

import re
from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.net.reply import NotFound
from appliedin.postings.pages.text import plain_line, under_headings
from appliedin.postings.posting import Posting
from appliedin.postings.values import day, dig, flag, joined, line, several

PAGE_SIZE = 200
DEFAULT_SITE = "CX_1"

_RESOURCES = "/hcmRestApi/resources/latest"


def _locate(address: Address) -> tuple[str, str]:
    api = f"https://{address.host}"
    return _home(api, address.site), api


def _home(api: str, site: str) -> str:
    return f"{api}/hcmUI/CandidateExperience/en/sites/{site or DEFAULT_SITE}"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    # Paging works only inside the finder, and the jobs are left out unless they are expanded.
    finder = f"findReqs;siteNumber={board.site or DEFAULT_SITE},limit={PAGE_SIZE},offset={offset}"
    expand = "requisitionList.workLocation,requisitionList.secondaryLocations"
    query = f"onlyData=true&expand={expand}&finder={finder},sortBy=POSTING_DATES_DESC"
    reply = client.data(f"{board.api}{_RESOURCES}/recruitingCEJobRequisitions?{query}")
    search = next(iter(several(dig(reply, "items"))), None)
    return batch_of(dig(search, "requisitionList"), dig(search, "TotalJobsCount"))


def _detail(board: Board, client: Client, job: str) -> Posting:
    query = f"onlyData=true&expand=all&finder=ById;Id={job},siteNumber={board.site or DEFAULT_SITE}"
    reply = client.data(f"{board.api}{_RESOURCES}/recruitingCEJobRequisitionDetails?{query}")
    if not (found := batch_of(dig(reply, "items")).entries):
        raise NotFound(f"{board.name} no longer lists the job.")
    return _posting(board, found[0])


def _posting(board: Board, job: Any) -> Posting:
    number = line(dig(job, "Id"))
    others = [dig(place, "Name") for place in several(dig(job, "secondaryLocations"))]
    return Posting(
        title=plain_line(dig(job, "Title")),
        location=joined([dig(job, "PrimaryLocation"), *others]),
        description=under_headings(
            ("", dig(job, "ExternalDescriptionStr")),
            ("Responsibilities", dig(job, "ExternalResponsibilitiesStr")),
            ("Qualifications", dig(job, "ExternalQualificationsStr")),
        ),
        url=f"{_home(board.api, board.site)}/job/{number}" if re.fullmatch(r"[\w-]+", number) else "",
        posted=day(dig(job, "PostedDate") or dig(job, "ExternalPostedStartDate")),
        expires=day(dig(job, "PostingEndDate") or dig(job, "ExternalPostedEndDate")),
        remote=flag(dig(job, "WorkplaceTypeCode")),
        requisition=number,
    )


# Many employers put the site on their own domain, where its pages keep their paths.
_API_PATH = (
    rf"{_RESOURCES}/recruitingCEJobRequisitions|/hcmUI/CandidateExperience/[\w-]+/sites/(?P<site>[\w-]+).*"
)
SYSTEM = BoardAdapter(_API_PATH, _locate, _batch, _posting, PAGE_SIZE, _detail, job_in_url=r"/job/([\w-]+)")
