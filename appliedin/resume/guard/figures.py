"""The numbers in a text, each with its unit, its bound, its rate and what it counts."""

import re
from itertools import takewhile
from typing import NamedTuple

from appliedin.phrases import matcher
from appliedin.resume.guard.rewording.tokens import at
from appliedin.resume.guard.terms import tokens

CEILINGS = ("about", "up to", "nearly", "under")
FLOORS = ("over", "plus", "at least")


class Figure(NamedTuple):
    text: str
    value: float
    unit: str  # As "%", "$" or "th"; empty for a count.
    bound: str
    before: str  # The word before it.
    counts: tuple[str, ...]  # The words after it: what it counts.
    period: str  # "year" in "6 years", else empty.
    rate: str  # "per week" in "15 clients a week".

    @property
    def is_year(self) -> bool:
        return bool(re.fullmatch(r"(?:19|20)\d\d", self.text))

    @property
    def is_spelt(self) -> bool:
        return not re.search(r"\d", self.text)

    def equals(self, other: "Figure") -> bool:
        # "1.200" is 1200 in much of Europe.
        same = self.value == other.value or _digits(self.text) == _digits(other.text) != ""
        return same and (self.unit == other.unit or {self.unit, other.unit} == {"", "th"})


def figures(text: str) -> list[Figure]:
    text = matcher("claims.no_figure", "en").sub("", text)
    text = re.sub(r"(?i)\bhalf an? dozen\b|\ba half[- ]dozen\b", "6", text)
    text = re.sub(r"(?i)\bhalf a million\b", "0.5 million", text)
    text = re.sub(r"(?i)\b(two|three|four|five|six|seven|eight|nine|\d+) and a half\b", r"more than \1", text)
    line, found = tokens(re.sub(r"(?i)[ -]and[ -]a[ -]half\b", "", text)), list[Figure]()
    for index, token in enumerate(line):
        if token.kind != "number":
            continue
        after = list(takewhile(lambda each: each.kind == "word", line[index + 1 : index + 4]))
        # Both "6 years" and "6 straight years" are spans of time.
        spans = [*after[:1], *(word for word in after[1:2] if word.form == "s")]
        period = next((word.key for word in spans if word.among("time")), "")
        # In "eight years, five of them at Acme", the second number counts years too.
        if not after and found and found[-1].period == "year" and re.fullmatch(r"\d\d?", token.key):
            period = "year" if token.text.isalpha() or at(line, index - 1).key in ("after", "and") else ""
        rate = at(line, index + 1 + len(after))
        context = at(line, index - 1).key, tuple(word.key for word in after), period
        for part in re.finditer(r"(-?[\d.]+)(\S*)", token.key):
            value, per = abs(float(part[1])), rate.key if rate.kind == "rate" else ""
            found.append(Figure(token.text, value, part[2], token.bound, *context, per))
    return found


def rates(text: str) -> dict[str, str]:
    """How often things happen: "a weekly report" gives {"per week": "weekly"}."""
    return {token.key: token.text for token in tokens(text) if token.kind == "rate"}


def _digits(text: str) -> str:
    found = re.fullmatch(r"\D*(\d{1,3}(?:[.,]\d{3})+|\d{4,})", text)
    return re.sub(r"\D", "", found[1]) if found else ""
