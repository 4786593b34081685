"""The API behind Workday's career sites."""

import re
from datetime import date, timedelta
from typing import Any
from urllib.parse import parse_qs

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.failures import FetchError, Gone
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, several

PAGE_SIZE = 20
MAX_LISTED = 2000  # Workday counts no further, and a greater offset starts the list again.

_underscored: set[tuple[str, str]] = set()


def _locate(address: Address) -> tuple[str, str]:
    api = f"https://{address.host.replace('_', '-')}"
    return _home(api, address.account, address.site), api


def _home(api: str, account: str, site: str) -> str:
    return f"{api}/recruiting/{account}/{site}" if "myworkdaysite" in api else f"{api}/{site}"


def _call(board: Board, client: Client, path: str, post: dict[str, Any] | None = None) -> Any:
    """The tenant osv_chegg has the host osv-chegg, and the API answers 422 to the wrong spelling."""
    tenant = board.account.replace("-", "_") if (board.api, board.account) in _underscored else board.account
    try:
        return client.data(f"{board.api}/wday/cxs/{tenant}/{board.site}/{path}", post)
    except FetchError as error:
        if error.status != 422 or "-" not in tenant:
            raise
    reply = client.data(f"{board.api}/wday/cxs/{tenant.replace('-', '_')}/{board.site}/{path}", post)
    _underscored.add((board.api, board.account))
    return reply


def _batch(board: Board, client: Client, offset: int) -> Batch:
    if offset >= MAX_LISTED:
        return Batch([])
    facets = parse_qs(board.search)
    words = " ".join(facets.pop("q", []))
    query = {"limit": PAGE_SIZE, "offset": offset, "searchText": words, "appliedFacets": facets}
    reply = _call(board, client, "jobs", query)
    total = dig(reply, "total")
    # A count at the ceiling means "at least", so the list can never be known to be whole.
    return batch_of(dig(reply, "jobPostings"), MAX_LISTED + 1 if total == MAX_LISTED else total)


def _posting(board: Board, job: Any) -> Posting:
    path, place = line(dig(job, "externalPath")), line(dig(job, "locationsText"))
    return Posting(
        title=plain_line(dig(job, "title")),
        location="" if re.fullmatch(r"\d+ Locations", place) else place,
        url=web_url(_home(board.api, board.account, board.site) + path) if path.startswith("/") else "",
        posted=_posted(line(dig(job, "postedOn"))),
        remote=flag(dig(job, "remoteType")),
    )


def _posted(words: str) -> date | None:
    match = re.fullmatch(r"Posted (\d\d?) Days Ago", words)
    days = int(match[1]) if match else {"Posted Today": 0, "Posted Yesterday": 1}.get(words)
    return None if days is None else date.today() - timedelta(days=days)


def _detail(board: Board, client: Client, job: str) -> Posting:
    reply = _call(board, client, f"job/{job}")
    info = dig(reply, "jobPostingInfo")
    if dig(info, "posted") is False or dig(info, "canApply") is False:
        raise Gone("Workday says that the job no longer takes applications.")
    place = joined([dig(info, "location"), dig(info, "country", "descriptor")], ", ")
    return Posting(
        title=plain_line(dig(info, "title")),
        company=line(dig(reply, "hiringOrganization", "name")),
        location=joined([place, *several(dig(info, "additionalLocations"))]),
        description=plain_text(dig(info, "jobDescription")),
        url=web_url(line(dig(info, "externalUrl"))),
        posted=day(dig(info, "startDate")),
        expires=day(dig(info, "endDate")),
        remote=flag(dig(info, "remoteType")),
        requisition=line(dig(info, "jobReqId")),
    )


_API_PATH = r"/wday/cxs/(?P<account>[^/]+)/(?P<site>[^/]+)(/jobs)?"
SYSTEM = BoardAdapter(_API_PATH, _locate, _batch, _posting, PAGE_SIZE, _detail, job_in_url=r"/job/(.+)")
