"""Options such as "3-5 years", "Within a month" and "$150k+", read as ranges."""

import math
from collections.abc import Callable
from typing import NamedTuple

from appliedin.answers.words import Words, plain, rx, words_in

YEARS = {"years?|yrs?|ans?|jahren?|anos?": 1.0, "months?": 1 / 12}
DAYS = {
    "days?|jours?|tagen?|dias?": 1.0,
    "weeks?|semaines?|wochen?|semanas?": 7.0,
    "months?|mois|monaten?|mes(?:es)?": 30.0,
}

_NUMBERS = words_in("questions.amounts_numbers")
_ONE = r"(\d+(?:\.\d+)?)(?: U(\d))?"
_SHAPES = (
    (rf"(?:less than|fewer than|under|below|moins de|weniger als|unter|menos de) {_ONE}", "under"),
    (
        rf"(?:up to|within|at most|no more than|bis zu|hasta) {_ONE}|"
        rf"{_ONE} (?:or|and) (?:less|fewer|under|below)",
        "most",
    ),
    (rf"(?:more than|greater than|longer than|over|above|plus de|mehr als|uber|mas de) {_ONE}", "over"),
    (
        rf"(?:at least|minimum(?: of)?) {_ONE}|{_ONE} (?:plus|"
        r"(?:or|and) (?:more|longer|above|over|up|greater))(?: U(\d))?",
        "least",
    ),
    (_ONE, "exact"),
)


class Range(NamedTuple):
    low: float
    high: float

    def holds(self, amount: float) -> bool:
        return self.low <= amount <= self.high

    def inside(self, other: "Range") -> bool:
        return other.low <= self.low and self.high <= other.high


def number(amount: float) -> str:
    return f"{amount:.2f}".rstrip("0").rstrip(".")


def in_digits(text: str) -> str:
    spelled = _NUMBERS.split()
    text = " ".join(str(spelled.index(word)) if word in spelled else word for word in text.split())
    text = rx(r"\b(\d+) \1\b").sub(r"\1", text)  # As in "five (5)".
    text = rx(r"\b\d{1,3}(?:[,. ]\d{2,3})*[,. ]\d{3}\b").sub(lambda found: rx(r"\D").sub("", found[0]), text)
    text = rx(r"\b(\d+) to (\d+) ?k\b").sub(
        lambda found: found[0] if len(found[1]) > 3 else f"{found[1]}k to {found[2]}k", text
    )
    return rx(r"\b(\d+(?:\.\d+)?) ?k\b").sub(lambda found: number(float(found[1]) * 1000), text)


def span(text: str, units: dict[str, float], unit: float | None = 1.0) -> Range | None:
    """The range that all of `text` states. `unit` is the size of a bare number."""
    words = Words(in_digits(text))
    words.take("an?(?= (?:year|month|week|day))", "1")
    for index, pattern in enumerate(units):
        words.take(pattern, f"U{index}")
    sizes = {str(index): size for index, size in enumerate(units.values())}
    if found := rx(
        rf"(?:between |from |de |entre )?{_ONE} (?:(?:to|and|a|bis|y|et) )?(less than )?{_ONE}"
    ).fullmatch(words.text):
        first, last = sizes.get(found[2] or found[5], unit), sizes.get(found[5], unit)
        if first is None or last is None:
            return None
        return Range(float(found[1]) * first, float(found[4]) * last - (1e-6 if found[3] else 0))
    for pattern, shape in _SHAPES:
        if found := rx(pattern).fullmatch(words.text):
            amount, *named = filter(None, found.groups())
            size = sizes[named[0]] if named else unit
            return None if size is None else _bounded(shape, float(amount) * size)
    return None


def _bounded(shape: str, amount: float) -> Range:
    return {
        "under": Range(0, amount - 1e-6),
        "most": Range(0, amount),
        "over": Range(amount + 1e-6, math.inf),
        "least": Range(amount, math.inf),
        "exact": Range(amount, amount),
    }[shape]


def holding(amount: float, options: list[str], read: Callable[[str], Range | None]) -> list[str]:
    """The options that hold the amount. Of ranges that lie one inside another, the narrowest says it best."""
    ranges = {option: found for option in options if (found := read(plain(option))) and found.holds(amount)}
    narrowest = [
        option for option, one in ranges.items() if all(one.inside(other) for other in ranges.values())
    ]
    return narrowest or list(ranges)
