"""Adzuna's search API. It gives the start of each text, and a link that redirects to the job."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from appliedin.places.countries import country_name
from appliedin.postings.boards.board import Batch, batch_of
from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_line, plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.search.keyed import ApiSearch, CallLimit, KeyedSource
from appliedin.postings.search.query import SearchQuery, Whereabouts
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, dig, joined, line, pay

PAGE_SIZE = 50
DAY = 24 * 3600
# The countries that it covers.
_CURRENCIES = dict.fromkeys(("AT", "BE", "DE", "ES", "FR", "IT", "NL"), "EUR") | {
    "AU": "AUD",
    "BR": "BRL",
    "CA": "CAD",
    "CH": "CHF",
    "GB": "GBP",
    "IN": "INR",
    "MX": "MXN",
    "NZ": "NZD",
    "PL": "PLN",
    "SG": "SGD",
    "US": "USD",
    "ZA": "ZAR",
}


def _searches(query: SearchQuery) -> list[ApiSearch]:
    places = query.whereabouts()
    if not any(place.country for place in places):
        raise FetchError("It searches one country at a time. Name the country in the search's place.")
    return [
        ApiSearch({"what": title, "title_only": title} | _where(place, query.radius_km), place.country)
        for title in query.titles
        for place in places
        if place.country in _CURRENCIES
    ]


def _where(place: Whereabouts, radius_km: float) -> dict[str, str]:
    if place.remote:
        return {"what_and": "remote"}
    if place.town:
        return {"where": joined([place.town, place.region], ", "), "distance": f"{max(radius_km, 1):.0f}"}
    return {"where": place.region} if place.region else {}


def _page(api: str, client: Client, keys: Mapping[str, str], search: ApiSearch, number: int) -> Batch:
    fixed = {"results_per_page": PAGE_SIZE, "sort_by": "date", "content-type": "application/json"}
    query = {"app_id": keys["ADZUNA_APP_ID"], "app_key": keys["ADZUNA_APP_KEY"], **search.parameters, **fixed}
    reply = client.data(f"{api}/jobs/{search.country.lower()}/search/{number}?{urlencode(query)}")
    return batch_of(dig(reply, "results"), dig(reply, "count"))


def _posting(job: Any, search: ApiSearch) -> Posting:
    # A predicted salary is Adzuna's estimate, on which no job may be skipped.
    stated = {} if str(dig(job, "salary_is_predicted")).lower() in ("1", "true") else job
    link = web_url(line(dig(job, "redirect_url")))
    return Posting(
        title=plain_line(dig(job, "title")),
        company=plain_line(dig(job, "company", "display_name")),
        location=joined([dig(job, "location", "display_name"), country_name(search.country)], ", "),
        description=plain_text(dig(job, "description")),
        excerpt=True,
        url=link,
        # The link's query differs in every reply, so the job is known by the rest of it.
        aliases=[link.partition("?")[0]] if "?" in link else [],
        posted=day(dig(job, "created")),
        found_in="adzuna",
        **pay(dig(stated, "salary_min"), dig(stated, "salary_max"), _CURRENCIES[search.country], "year"),
    )


SOURCE = KeyedSource(
    name="Adzuna",
    variables=("ADZUNA_APP_ID", "ADZUNA_APP_KEY"),
    signup="https://developer.adzuna.com",
    api="https://api.adzuna.com/v1/api",
    searches=_searches,
    page=_page,
    posting=_posting,
    page_size=PAGE_SIZE,
    limits=(
        CallLimit(25, 60, "a minute"),
        CallLimit(250, DAY, "a day"),
        CallLimit(1000, 7 * DAY, "a week"),
        CallLimit(2500, 31 * DAY, "a month"),
    ),
    credit="Jobs by Adzuna (https://www.adzuna.com)",
)
