"""Numbers that no source states but that follow from one. They are unverified, and not false."""

import math
import re
from collections.abc import Iterator
from itertools import combinations, permutations

from appliedin.resume.guard.figures import FLOORS, Figure, figures, rates
from appliedin.resume.guard.terms import keys, word_keys
from appliedin.resume.sources import Fact

_TIMES_A_YEAR = {
    "per day": (240, 250, 365),
    "per week": (48, 50, 52),
    "per month": (12,),
    "per quarter": (4,),
    "per season": (4,),
    "per year": (1,),
}
_MINUTES = {
    "second": 1 / 60,
    "minut": 1,
    "hour": 60,
    "day": 1440,
    "week": 10_080,
    "month": 43_800,
    "quarter": 131_400,
    "year": 525_600,
}
_MOST_FIGURES = 12  # Of one source.


def is_derived(figure: Figure, facts: list[Fact], years: float) -> bool:
    """`years` is the time that the dates allow. From "900 ms to 210 ms", both "690 ms" and "77%" follow."""
    if (
        figure.period in ("year", "month")
        and years
        and not figure.unit
        and _fits_career(figure, facts, years)
    ):
        return True
    return any(_comes_to(figure, value) for fact in facts for value in _values(figure, fact.text))


def without_shares(text: str, given: list[Figure]) -> str:
    """The text less each "9 in 10" or "97 times out of 100" that restates a given percentage."""
    shares = [value for each in given if each.unit == "%" for value in (each.value, 100 - each.value)]
    for found in re.finditer(r"(?i)\b(\w+) (?:[a-z]+s )?(?:in|out of) (?:every )?(\w+)", text):
        part, whole = figures(found[1]), figures(found[2])
        if part and whole and whole[0].value:
            share = 100 * part[0].value / whole[0].value
            if any(math.isclose(share, value, rel_tol=0.05) for value in shares):
                text = text.replace(found[0], "")
    return text


def changes(text: str) -> Iterator[tuple[Figure, Figure]]:
    """The two ends of each change, as in "from 900 ms to 210 ms"."""
    given = [each for each in figures(text)[:_MOST_FIGURES] if each.value]
    ends = [each for each in given if each.before == "to"]
    for one, other in permutations(given, 2):
        # With no "to", as in "$2M, up from $1M", the end has the start's unit.
        if one.before == "from" and (other in ends if ends else one.unit == other.unit != ""):
            yield one, other


def _fits_career(figure: Figure, facts: list[Fact], years: float) -> bool:
    stated = [other for fact in facts if fact.kind == "summary" for other in figures(fact.text)]
    most = max((other.value for other in stated if other.period == "year"), default=years + 0.5)
    return figure.value / (12 if figure.period == "month" else 1) <= min(most, years + 0.5)


def _comes_to(figure: Figure, value: float) -> bool:
    """Whether the figure is a fair way to give the value: "over 100" is for 112, and "about 60" for 58."""
    if figure.is_spelt and figure.unit == "%" and math.isclose(figure.value, value, rel_tol=0.12):
        return True  # A fraction in words is a round figure.
    if figure.is_spelt and figure.rate and not figure.bound and value % 1:
        return abs(figure.value - value) < 1  # 30 a year is "two or three a month".
    if figure.bound in FLOORS or figure.text.lower().startswith("halv"):
        return figure.value <= value <= 1.5 * figure.value
    if figure.bound in ("nearly", "under"):
        return 0.85 * figure.value <= value <= figure.value
    if figure.bound == "about":
        return math.isclose(figure.value, value, rel_tol=0.1)
    return (
        abs(figure.value - value) < 1
        if figure.unit == "%"
        else math.isclose(figure.value, value, rel_tol=0.005)
    )


def _values(figure: Figure, source: str) -> Iterator[float]:
    """What the source's figures come to, in the unit of this one."""
    given = [each for each in figures(source)[:_MOST_FIGURES] if not each.is_year]
    for other in given:
        if other.unit == figure.unit:
            yield from _converted(figure, other)
        if figure.counts[:1] == keys("figure") and other.unit != "%":
            yield len(str(int(other.value)))  # $75,000 is a five-figure sum.
    for start, end in changes(source):
        change = abs(start.value - end.value)
        if figure.unit == "%":
            yield 100 * change / start.value
        if figure.unit in ("", start.unit) and figure.before not in ("from", "to"):
            yield change * _scale(start.period, figure.period)
        if figure.unit == "x" or figure.counts[:1] == ("time",):
            ratio = max(start.value, end.value) / min(start.value, end.value)
            yield min(figure.value, ratio / 0.95)
    for one, other in combinations(given, 2):
        if figure.unit == "%" and other.before == "of" and other.value and not one.unit:
            yield 100 * one.value / other.value  # "19 of 20" is 95%.
        if not (figure.unit or figure.period or one.unit or other.unit) and other.before == "and":
            yield one.value + other.value
    yield from _over_years(figure, source)
    for times in _times_a_year(source):
        # "Monthly" is twelve a year, and "twice a year" is every six months.
        if figure.rate not in rates(source):
            yield from (times / each for each in _TIMES_A_YEAR.get(figure.rate, ()))
        if figure.period and figure.before in keys("every each"):
            yield round(_scale("year", figure.period) / times)
    counted = {figure.period, *(each.period for each in given if not each.unit)}
    for span in (word_keys(source) & _MINUTES.keys()) - counted if figure.period else ():
        yield round(_scale(span, figure.period))  # "Its first year" is twelve months.


def _over_years(figure: Figure, source: str) -> Iterator[float]:
    """ "300 trees from 2021 to 2023" took three years, at about 100 a year."""
    years = [each.value for each in figures(source) if each.is_year]
    totals = [each.value for each in figures(source) if each.unit == figure.unit and not each.is_year]
    spans = {
        each.value * _scale(each.period, "year")
        for each in figures(source)
        if each.period in ("month", "year")
    }
    spans |= {max(years) - min(years) or 1, max(years) - min(years) + 1} if years else set()
    for span in filter(None, spans):
        if figure.period == "year":
            yield span
        for times in _TIMES_A_YEAR.get(figure.rate, ()) if figure.bound else ():
            yield from (total / span / times for total in totals)


def _times_a_year(source: str) -> Iterator[float]:
    factor = 2 if "twice" in word_keys(source) else 1
    for each in figures(source):
        yield from (each.value * times for times in _TIMES_A_YEAR.get(each.rate, ()) if each.value)
    yield from (factor * times for rate in rates(source) for times in _TIMES_A_YEAR.get(rate, ()))
    if word_keys("biweekly") <= word_keys(source):
        yield 26


def _converted(figure: Figure, other: Figure) -> Iterator[float]:
    if figure.rate and other.rate and figure.rate != other.rate:
        for given in _TIMES_A_YEAR.get(other.rate, ()):
            yield from (other.value * given / wanted for wanted in _TIMES_A_YEAR.get(figure.rate, ()))
    elif figure.period != other.period:
        if figure.period and other.period:
            yield other.value * _scale(other.period, figure.period)
    elif figure.bound and (other.bound in ("", "about") or figure.value != other.value):
        yield other.value
    if other.unit == "%" and other.value > 100:
        yield other.value - 100  # At 112% of quota, one is 12% over it.
    if other.unit == "%" and other.before != "by" and not figure.is_spelt:
        yield 100 - other.value  # At 96% occupancy, 4% is vacant.
    if other.unit == "%" and figure.is_spelt and other.before not in ("from", "to"):
        yield other.value
    if other.before == "with" and not other.unit and not other.period:
        yield other.value + 1  # With 4 colleagues, one is one of five.


def _scale(given: str, wanted: str) -> float:
    return _MINUTES[given] / _MINUTES[wanted] if {given, wanted} <= _MINUTES.keys() else 1
