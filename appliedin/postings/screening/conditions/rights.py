"""What a posting says about work rights, sponsorship, citizenship and where one must live."""

import re
from collections.abc import Iterator

from appliedin.phrases import matcher
from appliedin.places.locate import mentions
from appliedin.postings.screening.conditions.condition import Condition
from appliedin.postings.screening.conditions.sentences import leading_places, quoted, sentences_about

_CLAUSE = re.compile(r"; |,? (?:but|however),? ")
_IN = re.compile(r"\b(?:in|within|to|for|en|au|für) (?=(?:the |der |den )?[A-Z])")


def rights_in(text: str) -> Iterator[Condition]:
    for clues, read in (("rights_clues", _rights), ("residence_clues", _residence)):
        for sentence in sentences_about(text, f"conditions.{clues}"):
            for clause in _CLAUSE.split(sentence):
                found = list(read(clause, quoted(sentence)))
                if found and not matcher("conditions.not_of_this_job").search(clause):
                    yield from found


def _rights(clause: str, quote: str) -> Iterator[Condition]:
    def says(name: str) -> bool:
        return bool(matcher(f"conditions.{name}").search(clause))

    if says("citizens_only") and not says("denied") and not says("or_work_permit"):
        value = "or permanent residence" if says("permanent_residence") else ""
        yield Condition(kind="citizenship", quote=quote, value=value, places=_countries(clause))
    elif says("rights_required") and not says("denied"):
        yield Condition(kind="work_rights", quote=quote, places=_countries(clause))
    if says("other_sponsorship") and not says("visa"):
        return
    if says("no_sponsorship"):
        if not says("not_always"):
            yield Condition(kind="sponsorship", quote=quote, value="refused", places=_countries(clause))
    elif says("sponsorship_offered"):
        yield Condition(kind="sponsorship", quote=quote, value="offered", places=_countries(clause))


def _countries(clause: str) -> list[str]:
    """Those after "in", or before "citizen"."""
    starts = [found.end() for found in _IN.finditer(clause)]
    starts += [found.start() for found in matcher("conditions.before_citizen").finditer(clause)]
    names = (
        name for start in starts for name in leading_places(re.sub(r" Citizen", " citizen", clause[start:]))
    )
    return list(dict.fromkeys(name for name in names if _is_country(name)))


def _is_country(name: str) -> bool:
    return all(not place.depth for mention in mentions(name) for place in mention.readings)


def _residence(clause: str, quote: str) -> Iterator[Condition]:
    barred = matcher("conditions.not_living_in").search(clause)
    if barred and (places := leading_places(clause[barred.end() :])):
        is_outside = matcher("conditions.outside").search(barred[0])
        yield Condition(kind="residence" if is_outside else "excluded_residence", quote=quote, places=places)
        clause = clause[: barred.start()]
    asked = matcher("conditions.living_in").search(clause)
    if (
        not asked
        or matcher("conditions.denied").search(clause)
        or matcher("conditions.or_moving").search(clause)
    ):
        return
    if places := leading_places(clause[asked.end() :]):
        yield Condition(kind="residence", quote=quote, places=places)
        if (but := matcher("conditions.except").search(clause, asked.end())) and (
            others := leading_places(clause[but.end() :])
        ):
            yield Condition(kind="excluded_residence", quote=quote, places=others)


def scope_of(location: str) -> Iterator[Condition]:
    """Where "Remote (US, excluding WA and CA)" lets one live."""
    places = mentions(location)
    if not any(place.remote for place in places):
        return
    if all(place.remote and place.readings and not any(p.town for p in place.readings) for place in places):
        yield Condition(kind="residence", quote=quoted(location), value="listed", places=[location])
    but = matcher("conditions.except").search(location)
    if but and (others := leading_places(location[but.end() :])):
        yield Condition(kind="excluded_residence", quote=quoted(location), places=others)
