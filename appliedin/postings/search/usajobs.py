"""The search API of USAJOBS, the job site of the United States government."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from appliedin.postings.boards.board import Batch, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, plain_text, under_headings
from appliedin.postings.posting import Posting
from appliedin.postings.search.keyed import ApiSearch, KeyedSource
from appliedin.postings.search.query import SearchQuery, Whereabouts
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, flag, joined, line, pay, several

PAGE_SIZE = 100  # It allows 500, and 10,000 rows for one search.
KM_PER_MILE = 1.609
_INTERVALS = {"PA": "year", "PM": "month", "BW": "2 week", "PD": "day", "PH": "hour"}


def _searches(query: SearchQuery) -> list[ApiSearch]:
    return [
        ApiSearch({"PositionTitle": title} | _where(place, query.radius_km))
        for title in query.titles
        for place in query.whereabouts()
        if place.country == "US" or not (place.country or place.town)
    ]


def _where(place: Whereabouts, radius_km: float) -> dict[str, str]:
    if place.remote:
        return {"RemoteIndicator": "True"}
    radius = {"Radius": f"{radius_km / KM_PER_MILE:.0f}"} if place.town else {}
    name = joined([place.town, place.region], ", ")
    return {"LocationName": name, **radius} if name else {}


def _page(api: str, client: Client, keys: Mapping[str, str], search: ApiSearch, number: int) -> Batch:
    credentials = {"User-Agent": keys["USAJOBS_EMAIL"], "Authorization-Key": keys["USAJOBS_API_KEY"]}
    newest_first = {"SortField": "opendate", "SortDirection": "Desc"}
    query = {
        **search.parameters,
        "Fields": "Full",
        "ResultsPerPage": PAGE_SIZE,
        "Page": number,
        **newest_first,
    }
    reply = replace(client, credentials=credentials).data(f"{api}/Search?{urlencode(query)}")
    result = dig(reply, "SearchResult")
    return batch_of(dig(result, "SearchResultItems"), dig(result, "SearchResultCountAll"))


def _posting(item: Any, search: ApiSearch) -> Posting:
    job = dig(item, "MatchedObjectDescriptor")
    details = dig(job, "UserArea", "Details")
    rate = next(iter(several(dig(job, "PositionRemuneration"))), None)
    code = line(dig(rate, "RateIntervalCode"))
    return Posting(
        title=plain_line(dig(job, "PositionTitle")),
        company=plain_line(dig(job, "OrganizationName") or dig(job, "DepartmentName")),
        location=joined([dig(place, "LocationName") for place in several(dig(job, "PositionLocation"))]),
        description=under_headings(
            ("Summary", dig(details, "JobSummary")),
            ("Who may apply", dig(details, "WhoMayApply", "Name")),
            ("Responsibilities", _as_list(dig(details, "MajorDuties"))),
            ("Requirements", _as_list(dig(details, "KeyRequirements"))),
            ("Conditions of employment", dig(details, "Requirements")),
            ("Qualifications", dig(job, "QualificationSummary")),
            ("Education", dig(details, "Education")),
        ),
        url=web_url(line(dig(job, "PositionURI")).replace(":443/", "/")),
        posted=day(dig(job, "PublicationStartDate")),
        expires=day(dig(job, "ApplicationCloseDate")),
        remote=flag(dig(details, "RemoteIndicator")),
        requisition=line(dig(job, "PositionID")),
        found_in="usajobs",
        **pay(dig(rate, "MinimumRange"), dig(rate, "MaximumRange"), "USD", _INTERVALS.get(code, code)),
    )


def _as_list(items: Any) -> str:
    return "\n".join(f"- {text}" for text in map(plain_text, several(items)) if text)


SOURCE = KeyedSource(
    name="USAJOBS",
    variables=("USAJOBS_API_KEY", "USAJOBS_EMAIL"),
    signup="https://developer.usajobs.gov",
    api="https://data.usajobs.gov/api",
    searches=_searches,
    page=_page,
    posting=_posting,
    page_size=PAGE_SIZE,
    credit="Federal jobs from USAJOBS (https://www.usajobs.gov)",
)
