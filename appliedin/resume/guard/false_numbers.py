"""Numbers that the sources lack, or give for something else."""

import math
import re
from collections.abc import Iterator
from itertools import permutations, takewhile
from typing import NamedTuple

from appliedin.phrases import matcher
from appliedin.resume.guard.rewording.tokens import Token, at
from appliedin.resume.guard.terms import tokens, word_keys
from appliedin.resume.sources import Fact

_CEILINGS = ("about", "up to", "nearly", "under")
_FLOORS = ("over", "plus", "at least")
_MAGNITUDES = {"dozens": 24, "hundreds": 200, "thousands": 2000, "millions": 2e6, "billions": 2e9}
_TIMES_A_YEAR = {"per week": 52, "per month": 12, "per quarter": 4, "per year": 1}
_FACTORS = {"doubl": 2, "halv": 2, "tripl": 3, "quadrupl": 4}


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

    def equals(self, other: "Figure") -> bool:
        # "1.200" is 1200 in much of Europe.
        same = self.value == other.value or _digits(self.text) == _digits(other.text) != ""
        return same and (self.unit == other.unit or {self.unit, other.unit} == {"", "th"})


def figures(text: str) -> list[Figure]:
    text = re.sub(r"(?i)\bhalf an? dozen\b|\ba half[- ]dozen\b", "6", text)
    line, found = tokens(re.sub(r"(?i) and a half\b", "", text)), list[Figure]()
    for index, token in enumerate(line):
        if token.kind != "number":
            continue
        after = list(takewhile(lambda each: each.kind == "word", line[index + 1 : index + 4]))
        period = after[0].key if after and after[0].among("time") else ""
        # In "four years at Acme, after two at Beta", the second number counts years too.
        follows_years = found and found[-1].period == "year" and at(line, index - 1).key in ("after", "and")
        if follows_years and not after and re.fullmatch(r"\d\d?", token.key):
            period = "year"
        rate = at(line, index + 1 + len(after))
        context = at(line, index - 1).key, tuple(word.key for word in after), period
        for part in re.finditer(r"(-?[\d.]+)(\S*)", token.key):
            value, per = abs(float(part[1])), rate.key if rate.kind == "rate" else ""
            found.append(Figure(token.text, value, part[2], token.bound, *context, per))
    return found


def false_numbers(text: str, facts: list[Fact], years: float, context: str = "") -> Iterator[str]:
    """`years` is the time that the dates allow, and `context` the sentence that the text is part of.

    With the source "Ran 8 workshops for 60 teachers", both "160 teachers" and "60 workshops" are false.
    """
    words = word_keys(context or text)
    related = [fact for fact in facts if len(facts) <= 2 or words & word_keys(fact.text)]
    given = [figure for fact in related for figure in figures(fact.text)]
    dated = [figure for fact in facts for figure in figures(fact.text) if figure.is_year]
    for figure in figures(text):
        if _is_figure_of_speech(figure, text):
            continue
        same = [other for other in (dated if figure.is_year else []) + given if figure.equals(other)]
        same = [other for other in same if not figure.period or other.period in ("", figure.period)]
        if figure.period == "year" and not any(other.period for other in same):
            same = []
        if same:
            faults = [_misuse(figure, other, same, given) for other in same]
            yield from faults[:1] if all(faults) else ()
        elif not _is_worked_out(figure, related, years):
            yield f'The sources do not give the number "{figure.text}" for this.'
    yield from _magnitudes(text, related, years)


def _digits(text: str) -> str:
    found = re.fullmatch(r"\D*(\d{1,3}(?:[.,]\d{3})+|\d{4,})", text)
    return re.sub(r"\D", "", found[1]) if found else ""


def _is_figure_of_speech(figure: Figure, text: str) -> bool:
    """As in "one of my patients", "at first" and "two reasons"."""
    spelt = not re.search(r"\d", figure.text)
    if spelt and (figure.value == 1 or figure.unit == "th"):
        return not matcher("claims.ranking", "en").search(text)
    return figure.value == 0 or (spelt and bool(matcher("claims.counted_points", "en").search(text)))


def _misuse(figure: Figure, source: Figure, same: list[Figure], given: list[Figure]) -> str:
    spans = figure.period and figure.text.lower().startswith("over ")
    raised = figure.bound in _FLOORS and source.bound not in _FLOORS and not spans
    if raised or (source.bound in _CEILINGS and not figure.bound):
        return f'The source says "{source.text}", not "{figure.text}". Keep the figure as it is given.'
    if figure.rate and source.rate and figure.rate != source.rate:
        return f'The source gives "{source.text}" {source.rate}, not {figure.rate}.'
    ends = {figure.before, source.before}
    if ends in ({"from", "to"}, {"from", "by"}) or (ends == {"to", "by"} and (figure.unit or figure.period)):
        return f'The source says "{source.before} {source.text}", not "{figure.before} {figure.text}".'
    counted = set(figure.counts)
    own = max(len(counted & set(other.counts)) for other in same)
    for other in given if not (own or figure.unit or figure.is_year) else ():
        if other.counts and not other.unit and {other.counts[-1]} & {*figure.counts[-1:]}:
            return f'The source gives "{other.text}" for this, and "{source.text}" for something else.'
    return ""


def _is_worked_out(figure: Figure, facts: list[Fact], years: float) -> bool:
    """Whether dates or two figures of one source give it. That leaves it unverified, and not false."""
    if figure.period in ("year", "month") and figure.unit == "":
        stated = [other for fact in facts if fact.kind == "summary" for other in figures(fact.text)]
        most = max((other.value for other in stated if other.period == "year"), default=years + 0.5)
        return figure.value / (12 if figure.period == "month" else 1) <= min(most, years + 0.5)
    for one, other in _pairs(facts):
        change = abs(one.value - other.value)
        if figure.unit == "%" and abs(100 * change / one.value - figure.value) < 1:
            return True
        if figure.unit in ("", one.unit) and change == figure.value:
            return True
        ratio = max(one.value, other.value) / min(one.value, other.value)
        if (figure.unit == "x" or figure.counts[:1] == ("time",)) and 0.95 * figure.value <= ratio:
            return True
    return any(_is_same_rate(figure, other) for fact in facts for other in figures(fact.text))


def _is_same_rate(figure: Figure, source: Figure) -> bool:
    """As "$540K a year" and "$45K monthly"."""
    if figure.unit != source.unit or not {figure.rate, source.rate} <= _TIMES_A_YEAR.keys():
        return False
    yearly = [each.value * _TIMES_A_YEAR[each.rate] for each in (figure, source)]
    return math.isclose(*yearly, rel_tol=0.05)


def _pairs(facts: list[Fact]) -> Iterator[tuple[Figure, Figure]]:
    """The two ends of each change, as in "from 900 ms to 210 ms"."""
    for fact in facts:
        for one, other in permutations(figures(fact.text)[:12], 2):
            if (one.before, other.before) == ("from", "to") and one.value and other.value:
                yield one, other


def _magnitudes(text: str, facts: list[Fact], years: float) -> Iterator[str]:
    said = frozenset[str]().union(*(word_keys(fact.text) for fact in facts))
    given = [figure for fact in facts for figure in figures(fact.text)]
    for token in tokens(text):
        if token.kind == "word" and token.key not in said and not _is_reached(token, facts, given, years):
            yield f'The sources give no figure that would make it "{token.text}".'


def _is_reached(word: Token, facts: list[Fact], given: list[Figure], years: float) -> bool:
    if least := _MAGNITUDES.get(word.text.lower()):
        return any(figure.value >= least and not figure.is_year for figure in given)
    if word.form in ("past", "ing") and (factor := _FACTORS.get(word.key)):
        ratios = [max(a.value / b.value, b.value / a.value) for a, b in _pairs(facts)]
        changes = [each for each in given if each.unit == "%" and each.before not in ("from", "to")]
        ratios += [1 + each.value / (50 if word.key == "halv" else 100) for each in changes]
        ratios += [each.value for each in given if each.unit == "x"]
        return any(ratio >= 0.95 * factor for ratio in ratios)
    return word.text.lower() not in ("decade", "decades") or years >= (19 if word.form == "s" else 9)
