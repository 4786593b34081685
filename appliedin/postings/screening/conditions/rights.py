"""What a posting says about work rights, sponsorship and citizenship.

A condition is a subject with a demand or a negation beside it, in any order: "citizenship" and "required".
"""

import re
from collections.abc import Iterator

from appliedin.phrases import matcher
from appliedin.places.locate import mentions
from appliedin.postings.screening.conditions.condition import Condition
from appliedin.postings.screening.conditions.sentences import clauses_about, leading_places, says

_NEAR = 25  # Characters.
_IN = re.compile(r"\b(?:in|within|to|for|en|au|für) (?=(?:the |der |den )?[A-Z])")
_PART_END = re.compile(r", | and | [-–—] |[()]")


def rights_in(text: str) -> Iterator[Condition]:
    for clause, quote in clauses_about(text, "conditions.rights_clues"):
        found = [*_status(clause, quote), *_sponsorship(clause, quote)]
        if found and not says(clause, "not_of_this_job"):
            yield from found


def _status(clause: str, quote: str) -> Iterator[Condition]:
    if says(clause, "denied") or says(clause, "routine_check"):
        return
    citizen = matcher("conditions.citizenship").search(clause)
    right = matcher("conditions.right_to_work").search(clause)
    if citizen and _is_demanded(citizen) and not says(clause, "or_work_permit"):
        value = "or permanent residence" if says(clause, "permanent_residence") else ""
        yield Condition(kind="citizenship", quote=quote, value=value, places=_countries(clause))
    elif right and _is_demanded(right):
        sure = not says(clause, "obtainable")
        yield Condition(kind="work_rights", quote=quote, places=_countries(clause), sure=sure)


def _is_demanded(subject: re.Match[str]) -> bool:
    """By a word such as "must", or by opening an item of a list."""
    clause = subject.string
    is_item = len(clause[: subject.start()].split()) <= 2 and not clause.endswith(".")
    is_bare = matcher("conditions.bare_right").match(clause)
    return bool(is_item or is_bare) or says(clause, "demand") or says(clause, "turned_away")


def _sponsorship(clause: str, quote: str) -> Iterator[Condition]:
    if says(clause, "other_sponsorship") and not says(clause, "visa"):
        return
    negated = [
        part
        for part in _PART_END.split(clause)
        if says(part, "negation") and says(part, "sponsorship") and not says(part, "reassurance")
    ]
    is_plain = says(clause, "no_sponsorship")
    if is_plain or negated:
        if not says(clause, "not_always"):
            sure = is_plain or any(map(_is_about_providing, negated))
            places = _countries(clause)
            yield Condition(kind="sponsorship", quote=quote, value="refused", places=places, sure=sure)
    elif says(clause, "sponsorship") and says(clause, "turned_away"):
        yield Condition(kind="sponsorship", quote=quote, value="refused", sure=False)
    elif says(clause, "sponsorship_offered"):
        yield Condition(kind="sponsorship", quote=quote, value="offered", places=_countries(clause))


def _is_about_providing(part: str) -> bool:
    """True for "cannot offer a visa", and not for "cannot offer a salary because of your visa"."""
    subject = matcher("conditions.sponsorship").search(part)
    assert subject
    return says(part[max(0, subject.start() - _NEAR) : subject.end() + _NEAR], "providing")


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
