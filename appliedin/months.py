"""Month names, from Babel's copy of the Unicode CLDR."""

import unicodedata
from functools import cache
from typing import Literal

from babel.dates import get_month_names

from appliedin.phrases import languages


def month_name(month: int, language: str = "en", width: Literal["wide", "abbreviated"] = "wide") -> str:
    """As it stands alone, or before a year: `month_name(3, "de")` gives "März"."""
    return str(get_month_names(width, "stand-alone", language)[month])


def month_number(word: str) -> int | None:
    """The month that a whole or shortened name means: "Sept.", "März" and "marzo" give 9, 3 and 3."""
    return month_numbers().get(_folded(word))


@cache
def month_numbers() -> dict[str, int]:
    """Every month name of our languages, in lower case with no accents or dots. English wins a clash."""
    numbers: dict[str, int] = {}
    for language in languages():
        for context in ("format", "stand-alone"):
            wide, short = (get_month_names(width, context, language) for width in ("wide", "abbreviated"))
            for month, name in (*wide.items(), *short.items()):
                numbers.setdefault(_folded(name), month)
    return {"sept": 9} | numbers


def _folded(word: str) -> str:
    decomposed = unicodedata.normalize("NFKD", word.casefold().strip().rstrip("."))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))
