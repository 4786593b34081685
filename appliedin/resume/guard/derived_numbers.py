"""Numbers that no source states but that follow from one. They are unverified, and not false."""

import math
from collections.abc import Iterator
from itertools import combinations, permutations

from appliedin.resume.guard.figures import FLOORS, Figure, figures, rates
from appliedin.resume.sources import Fact

_TIMES_A_YEAR = {
    "per day": (250, 365),
    "per week": (50, 52),
    "per month": (12,),
    "per quarter": (4,),
    "per year": (1,),
}
_MINUTES = {
    "second": 1 / 60,
    "minut": 1,
    "hour": 60,
    "day": 1440,
    "week": 10_080,
    "month": 43_800,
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


def changes(text: str) -> Iterator[tuple[Figure, Figure]]:
    """The two ends of each change, as in "from 900 ms to 210 ms"."""
    for one, other in permutations(figures(text)[:_MOST_FIGURES], 2):
        if (one.before, other.before) == ("from", "to") and one.value and other.value:
            yield one, other


def _fits_career(figure: Figure, facts: list[Fact], years: float) -> bool:
    stated = [other for fact in facts if fact.kind == "summary" for other in figures(fact.text)]
    most = max((other.value for other in stated if other.period == "year"), default=years + 0.5)
    return figure.value / (12 if figure.period == "month" else 1) <= min(most, years + 0.5)


def _comes_to(figure: Figure, value: float) -> bool:
    """Whether the figure is a fair way to give the value: "over 100" is for 112, and "about 60" for 58."""
    if figure.is_spelt and figure.unit == "%" and math.isclose(figure.value, value, rel_tol=0.12):
        return True  # A fraction in words is a round figure.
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
    for start, end in changes(source):
        change = abs(start.value - end.value)
        if figure.unit == "%":
            yield 100 * change / start.value
        if figure.unit in ("", start.unit):
            yield change * _scale(start.period, figure.period)
        if figure.unit == "x" or figure.counts[:1] == ("time",):
            ratio = max(start.value, end.value) / min(start.value, end.value)
            yield min(figure.value, ratio / 0.95)
    for one, other in combinations(given, 2):
        if figure.unit == "%" and other.before == "of" and other.value and not one.unit:
            yield 100 * one.value / other.value  # "19 of 20" is 95%.
    if figure.counts[:1] == ("time",) and figure.rate == "per year":
        yield from (times for rate in rates(source) for times in _TIMES_A_YEAR.get(rate, ()))


def _converted(figure: Figure, other: Figure) -> Iterator[float]:
    if figure.rate and other.rate and figure.rate != other.rate:
        for given in _TIMES_A_YEAR.get(other.rate, ()):
            yield from (other.value * given / wanted for wanted in _TIMES_A_YEAR.get(figure.rate, ()))
    elif figure.period != other.period:
        if figure.period and other.period:
            yield other.value * _scale(other.period, figure.period)
    elif (
        figure.bound
        and other.bound in ("", "about")
        and (figure.unit or set(figure.counts) & set(other.counts))
    ):
        yield other.value
    if other.unit == "%" and other.value > 100:
        yield other.value - 100  # At 112% of quota, one is 12% over it.
    if other.unit == "%" and figure.is_spelt and other.before not in ("from", "to"):
        yield other.value
    if other.before == "with" and not other.unit and not other.period:
        yield other.value + 1  # With 4 colleagues, one is one of five.


def _scale(given: str, wanted: str) -> float:
    return _MINUTES[given] / _MINUTES[wanted] if {given, wanted} <= _MINUTES.keys() else 1
