"""Whether a posting's location is where a search asks for.

The profile's filter keeps whatever is unknown. Among millions, a search needs a reason to keep a posting.
"""

import re
from enum import IntEnum

import pyarrow as pa
import pyarrow.compute as pc

from appliedin.places.locate import Mention, mentions
from appliedin.places.match import may_reach
from appliedin.places.names import fold
from appliedin.places.place import Place
from appliedin.postings.search.query import SearchQuery

_UNKNOWN_TOWN = "?"


class Nearness(IntEnum):
    ELSEWHERE = 0
    PERHAPS = 1  # As "Canada" or plain "Remote" is, for Toronto.
    THERE = 2


class PlaceFilter:
    def __init__(self, query: SearchQuery) -> None:
        self._query = query
        self._wanted = [(text, place) for text in query.places for place in mentions(text) or [Mention()]]
        goals = [goals_of(place) for _, place in self._wanted]
        # Empty where a match could be in any country.
        self.countries = {goal.country for each in goals for goal in each} if all(goals) else set()

    def in_reach(self, rows: pa.Table) -> pa.Table:
        """Without the rows whose country rules them out, which saves reading their locations."""
        if not self.countries:
            return rows
        country = pc.utf8_upper(rows["country_iso"].fill_null(""))
        possible = pc.is_in(country, pa.array(["", *self.countries]))
        # A job in several countries has only one of them in that column.
        names = {re.escape(text.partition(",")[0]) for text, place in self._wanted if not place.remote}
        several = pc.match_substring_regex(rows["location"], "|".join([";", *names]), ignore_case=True)
        return rows.filter(pc.or_kleene(possible, several))

    def nearness(self, location: str, country: str, remote: bool | None) -> Nearness:
        if not self._wanted:
            home = self._query.home_country
            at_home = not home or country == home or (not country and home in _countries_in(location))
            return Nearness.THERE if at_home else Nearness.PERHAPS
        offered = [_within(place, country) for place in mentions(location) or [Mention()]]
        return max(
            self._one(text, wanted, place, location, bool(remote))
            for text, wanted in self._wanted
            for place in offered
        )

    def _one(self, text: str, wanted: Mention, offered: Mention, location: str, flagged: bool) -> Nearness:
        if not goals_of(wanted):
            found = (
                (offered.remote or flagged) if wanted.remote else f" {fold(text)} " in f" {fold(location)} "
            )
            return Nearness.THERE if found else Nearness.ELSEWHERE
        if not offered.readings:
            is_open = (offered.remote or flagged) and not offered.possible
            return Nearness.PERHAPS if is_open else Nearness.ELSEWHERE
        radius = self._query.radius_km
        if (offered.remote or not wanted.remote) and may_reach(wanted, offered, radius):
            return Nearness.THERE if offered.remote else _on_site(goals_of(wanted), offered.readings)
        # Hiring systems flag hybrid jobs as remote too.
        if flagged and may_reach(wanted, offered._replace(remote=True), radius):
            return Nearness.THERE if wanted.remote else Nearness.PERHAPS
        return Nearness.ELSEWHERE


def goals_of(wanted: Mention) -> tuple[Place, ...]:
    return wanted.readings or wanted.possible


def _on_site(goals: tuple[Place, ...], offered: tuple[Place, ...]) -> Nearness:
    """For a place that nothing rules out: is it shown to be there, or only not shown to be elsewhere?"""
    for goal in goals:
        for place in offered:
            inside = not goal.town and place.country == goal.country and goal.region in ("", place.region)
            if inside or (goal.spot and place.spot) or (goal.town and goal.town == place.town):
                return Nearness.THERE
    is_other_town = all(place.town for place in offered) and all(goal.town for goal in goals)
    return Nearness.ELSEWHERE if is_other_town else Nearness.PERHAPS


def _within(place: Mention, country: str) -> Mention:
    """The index's country settles which "London" is meant, and where "Remote" is."""
    if not country:
        return place
    if not place.possible:
        return place._replace(readings=(Place(country, town="" if place.remote else _UNKNOWN_TOWN),))
    for options in (place.readings, place.possible):
        if there := tuple(option for option in options if option.country == country):
            return place._replace(readings=there)
    return place


def _countries_in(location: str) -> set[str]:
    return {place.country for mention in mentions(location) for place in mention.readings}
