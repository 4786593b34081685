"""Cuts a location into the items of its list, and each item into names."""

import re
from typing import NamedTuple

from appliedin.phrases import pattern
from appliedin.places.meanings import meanings
from appliedin.places.names import fold

MAX_LOCATION_CHARS = 4000
MAX_NAME_WORDS = 8

REMOTE = re.compile(
    rf"\b{pattern('locations.remote')}\b",
    re.I,
)
NOT_REMOTE = re.compile(rf"\b{pattern('locations.not_remote')}[- /]{{1,3}}remote\b", re.I)
_EXCEPTIONS = re.compile(rf"\b{pattern('locations.exceptions')}[^;|)\n]*", re.I)
_HOURS = re.compile(r"\b(?:\w+ time\b(?: ?zones?)?|\w+ (?:timezones?|hours)|(?:utc|gmt) ?[+−-] ?\d+)", re.I)
_BETWEEN_ITEMS = re.compile(
    r"[;|\n•·/]| (?:or|oder|ou|o|und|et|y) |(?<!,) OR (?=[A-Z][a-z])|(?<=\)),|,(?= ?(?i:remote) ?[-–(:]? ?\w)"
)
_AND = re.compile(r" (?:and|&|\+) ")
_BETWEEN_NAMES = re.compile(r"[,()\[\]:>、]| [-–—]|[-–—] ")
_FILLER = re.compile(rf"\b{pattern('locations.filler')}\b")


class LocationItem(NamedTuple):
    names: list[str]  # Folded, in the order written.
    remote: bool


def items(location: str) -> list[LocationItem]:
    text = _HOURS.sub(" ", _EXCEPTIONS.sub(" ", NOT_REMOTE.sub(" ", location[:MAX_LOCATION_CHARS])))
    text = re.sub(r"(?i)\bn/a\b", " ", text)
    parts = [part for whole in _BETWEEN_ITEMS.split(text) for part in _split_at_and(whole)]
    return [LocationItem(_names(part), bool(REMOTE.search(part))) for part in parts if fold(part)]


def _split_at_and(text: str) -> list[str]:
    """But "Trinidad and Tobago" is one name."""
    joined = [part for part in _BETWEEN_NAMES.split(text) if _AND.search(part)]
    halves = [name for part in joined for half in _AND.split(part) for name in _names_in(half)]
    one_name = all(_known(fold(part)) for part in joined) or not all(map(_known, halves))
    return [text] if one_name else _AND.split(text)


def _names(item: str) -> list[str]:
    return [name for part in _BETWEEN_NAMES.split(REMOTE.sub(",", item)) for name in _names_in(part)]


def _names_in(part: str) -> list[str]:
    if part.strip() == "in":
        return []
    key = fold(part)
    if _known(key):
        return [key]
    words = _FILLER.sub(" ", key).split()
    if part.lstrip().startswith(("IN ", "IN-")):
        words.insert(0, "in")
    if len(words) > MAX_NAME_WORDS:
        return []
    return _run_together(words) or _with_wider_place(words, part)


def _known(key: str) -> bool:
    return any(meanings(key)) and not _FILLER.fullmatch(key)


def _run_together(words: list[str]) -> list[str]:
    """The names in "Austin TX USA" or "US-TX-Austin", if every word is part of one."""
    for length in range(len(words), 0, -1):
        head = " ".join(words[:length])
        if not meanings(head).plain and not (len(head) <= 3 and _known(head)):
            continue
        if length == len(words):
            return [head]
        if (rest := _run_together(words[length:])) and _fit_together(head, rest[0]):
            return [head, *rest]
    return []


def _fit_together(one: str, other: str) -> bool:
    """Unlike "La" and "Grange", which are no more than a name that the gazetteer lacks."""
    firsts, seconds = ([place for places in meanings(key) for place in places] for key in (one, other))
    return any(a.agrees(b) and a.depth != b.depth for a in firsts for b in seconds)


def _with_wider_place(words: list[str], written: str) -> list[str]:
    """An unknown name, and the code that follows it in "Smallville TX"."""
    if len(words) > 1 and written.split()[-1] == words[-1].upper() and meanings(words[-1]).plain:
        return [" ".join(words[:-1]), words[-1]]
    return [" ".join(words)] if words else []
