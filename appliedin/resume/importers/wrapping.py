"""Joining the rows of a wrapped paragraph."""

import re

from appliedin.resume.importers.lexicon import any_of, word_set

_UNFINISHED = re.compile(rf"(?:[,&/(+]|\w-|\b{any_of('unfinished_line')})$")
_FIRST_HALVES = word_set("first_halves")
_SECOND_HALVES = word_set("second_halves")


def is_unfinished(text: str) -> bool:
    return bool(_UNFINISHED.search(text[-12:])) and not text.endswith("++")


def joined(above: str, below: str, document: str, hyphenates: bool) -> str:
    """`document` is the whole text in lower case, and `hyphenates` whether its maker breaks words."""
    if above.endswith("\u00ad"):
        return above[:-1] + below
    broken = re.search(r"([\w-]+)[-\u2010]$", above[-40:])
    if not broken:
        unspaced = above[-1:] > "\u2e80" and below[:1] > "\u2e80" and not "\uac00" <= below[0] <= "\ud7af"
        return above + ("" if unspaced or re.search(r"\S[/–—]$", above[-2:]) else " ") + below
    if re.match(r"(?:and|or|und|oder) ", below) and not hyphenates:
        return f"{above} {below}"
    rest = re.match(r"[^\W\d]+", below)
    if hyphenates and rest and rest[0].islower() and _is_one_word(broken[1].lower(), rest[0], document):
        return above[:-1] + below
    return above + below


def _is_one_word(first: str, second: str, document: str) -> bool:
    if f"{first}-{second}" in document or not first.isalpha():
        return False
    if first + second in document or re.fullmatch(r"ing|ers?|ed|ly|ments?|ness|s?ions?|tions?", second):
        return True
    halves = first in _FIRST_HALVES and len(first) > 2 and first not in ("data", "time", "state", "part")
    return not (halves or second in _SECOND_HALVES)
