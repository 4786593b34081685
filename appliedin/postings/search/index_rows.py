"""A row of the index as a posting."""

import re
from typing import Any

from appliedin.places.countries import country_name
from appliedin.places.locate import mentions
from appliedin.postings.addresses import aggregator
from appliedin.postings.pages.text import plain_line
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, flag, line, pay

REQUIRED_COLUMNS = ("url", "title", "location")
# With `description` and `raw` left out, these are a small part of the index.
COLUMNS = (
    *REQUIRED_COLUMNS,
    *("company", "country_iso", "is_remote", "posted_at", "apply_url"),
    *("salary_min", "salary_max", "salary_currency", "salary_period"),
)

# The index gives Oracle's jobs an address that opens the list, with the job's id after the #.
_ORACLE_LIST = re.compile(r"(https://[^/]+)/\?[^#]*site_number=(\w+)#(\w+)")


def posting_from_row(row: dict[str, Any], trusted: bool) -> Posting | None:
    """None for a row that leads nowhere that may be visited."""
    links = [web_url(line(row[name])) for name in ("url", "apply_url")]
    url, form, *_ = [link for link in links if link and not aggregator(link)] + ["", ""]
    if listed := _ORACLE_LIST.fullmatch(url):
        url = listed.expand(r"\1/hcmUI/CandidateExperience/en/sites/\2/job/\3")
    if not url:
        return None
    return Posting(
        title=plain_line(row["title"]),
        company=plain_line(row["company"]),
        location=_location(plain_line(row["location"]), line(row["country_iso"]).upper()),
        url=url,
        apply_url="" if form == url else form,
        posted=day(row["posted_at"]),
        remote=flag(row["is_remote"]),
        trusted=trusted,
        found_in="index",
        **pay(_sum(row["salary_min"]), _sum(row["salary_max"]), row["salary_currency"], row["salary_period"]),
    )


def _sum(text: str | None) -> float | None:
    """A machine wrote it, so "21.875" is a fraction and never 21,875."""
    return float(text) if text and re.fullmatch(r"\d+(\.\d+)?(e\+?\d\d?)?", text) else None


def _location(location: str, country: str) -> str:
    """With the row's country where the words alone would mean another, or none: "London" in CA."""
    places = mentions(location)
    if not country or len(places) > 1 or any(place.spread for place in places):
        return location
    countries = {reading.country for place in places for reading in place.readings}
    is_namesake = any(option.country == country for place in places for option in place.possible)
    if countries == {country} or (countries and not is_namesake):
        return location
    return ", ".join(filter(None, (location, country_name(country))))
