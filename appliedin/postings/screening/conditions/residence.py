"""What a posting says about where the person must, or must not, live."""

import re
from collections.abc import Iterator
from functools import cache

from appliedin.phrases import matcher, pattern
from appliedin.places.locate import mentions
from appliedin.postings.screening.conditions.condition import Condition, ConditionKind
from appliedin.postings.screening.conditions.sentences import (
    clauses_about,
    leading_places,
    places_in,
    quoted,
    says,
)


def residences_in(text: str) -> Iterator[Condition]:
    for clause, quote in clauses_about(text, "conditions.residence_clues"):
        found = list(_residences(_with_place_last(clause), quote)) or list(_likely(clause, quote))
        if found and not says(clause, "not_of_this_job") and not says(clause, "or_moving"):
            yield from found


def _with_place_last(clause: str) -> str:
    """For example, "Must be UK-based" gives "Must be based in UK", and "UK-only" gives "only based in UK"."""
    found = _place_first().search(clause)
    if not found:
        return clause
    only = "only " if "only" in found[0] else ""
    return f"{clause[: found.start()]}{only}based in {found[1]}{clause[found.end() :]}"


@cache
def _place_first() -> re.Pattern[str]:
    return re.compile(rf"\b((?!Only)[A-Z][\w.]+(?: [A-Z]\w+)?){pattern('conditions.after_place')}")


def _residences(clause: str, quote: str) -> Iterator[Condition]:
    start = 0
    for home in matcher("conditions.home").finditer(clause):
        before, after = clause[start : home.start()], clause[home.end() :]
        start = home.end()
        if says(before.rstrip(), "someone_else"):
            continue
        kind = _kind(before.rpartition(", ")[2], home[0], after, clause)
        if kind and (places := leading_places(after)):
            # A distance is not measured, and "should" leaves room.
            sure = says(quote, "applicant") and not (says(home[0], "distance") or says(before, "wish"))
            yield Condition(kind=kind, quote=quote, places=places, sure=sure)
        yield from _exceptions(after, quote)


def _likely(clause: str, quote: str) -> Iterator[Condition]:
    """For a clause that could not be taken apart: a demand, a word for living somewhere, and a place."""
    if label := matcher("conditions.remote_label").match(clause):
        scope = scope_of(clause[label.end() :])
        yield from (each.model_copy(update={"quote": quote, "sure": False}) for each in scope)
    elif (living := matcher("conditions.living").search(clause)) and not says(clause, "negation"):
        is_demanded = living.start() == 0 or not clause.endswith(".") or says(clause, "demand")
        places = places_in(clause.partition(" ")[2]) if is_demanded else []
        if places and not says(clause, "denied") and not says(clause, "time_zone"):
            yield Condition(kind="residence", quote=quote, places=places, sure=False)


def _kind(before: str, home: str, after: str, clause: str) -> ConditionKind | None:
    """For "We cannot hire outside Canada", `before` is "We cannot", and `home` is "hire outside"."""
    if says(clause, "denied"):
        return None
    is_barred = says(before, "negation") or says(after, "turned_away")
    if says(home, "outside"):
        return "residence" if is_barred else None
    if is_barred:
        return "excluded_residence"
    is_demanded = says(before, "demand") or says(before + home, "scope") or says(after, "closing_demand")
    return "residence" if is_demanded or says(before, "wish") else None


def _exceptions(text: str, quote: str) -> Iterator[Condition]:
    but = matcher("conditions.except").search(text)
    if but and (places := leading_places(text[but.end() :])):
        yield Condition(kind="excluded_residence", quote=quote, places=places)


def scope_of(location: str) -> Iterator[Condition]:
    """Where "Remote (US, excluding WA and CA)" lets one live."""
    places = mentions(location)
    if not any(place.remote for place in places):
        return
    if all(place.remote and place.readings and not any(p.town for p in place.readings) for place in places):
        yield Condition(kind="residence", quote=quoted(location), value="listed", places=[location])
    yield from _exceptions(location, quoted(location))
