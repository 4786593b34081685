"""Text, dates and pay as feeds and spreadsheets write them. What cannot be read for certain is unknown."""

import math
import re
import unicodedata
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal, TypedDict

from appliedin.phrases import matcher

Period = Literal["hour", "day", "week", "month", "year"]

MAX_LINE = 2000

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_NUMERIC_DATE = re.compile(r"(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?!\d)")
_PERIODS: tuple[Period, ...] = ("hour", "day", "week", "month", "year")
_COUNTED_PERIOD = re.compile(r"(\d{1,2}(?:\.\d+)?) (?:hour|day|week|month|year)s?", re.I)


class PayFields(TypedDict, total=False):
    """The pay fields of a `Posting`."""

    pay_min: float | None
    pay_max: float | None
    pay_currency: str
    pay_per: Period | None


def printable(text: str) -> str:
    """Without the characters that a terminal would obey or a database refuse."""
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[\d;]*[a-zA-Z]", "", text)
    return _CONTROL.sub("", text)


def line(value: Any) -> str:
    """A string or a number as one tidy line. Anything else is empty."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return printable(" ".join(str(value)[:MAX_LINE].split()))


def dig(data: Any, *path: str) -> Any:
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data


def several(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def joined(values: list[Any], separator: str = "; ") -> str:
    return separator.join(dict.fromkeys(filter(None, map(line, values))))


def flag(value: Any) -> bool | None:
    """Whether a job is remote, from a yes or a no or the name of a way of working."""
    word = str(value).strip().replace("_", " ")
    if matcher("posting_values.remote").fullmatch(word):
        return True
    return False if matcher("posting_values.not_remote").fullmatch(word) else None


def period(value: Any) -> Period | None:
    text = line(value).replace("_", " ")
    return next((name for name in _PERIODS if text and matcher(f"posting_values.{name}").search(text)), None)


def pay(low: Any, high: Any, currency: Any, interval: Any) -> PayFields:
    """The sums for one whole period: 3,000 for "2 WEEK" or "bi-weekly" is 1,500 a week."""
    least, most = amount(low), amount(high)
    if not (least or most):
        return {}
    if least and most and least > most:
        least, most = most, least
    per, count = _interval(line(interval).replace("_", " "))
    return {
        "pay_min": least and least / count,
        "pay_max": most and most / count,
        "pay_currency": line(currency).upper(),
        "pay_per": per,
    }


def _interval(text: str) -> tuple[Period | None, float]:
    """The period, and how many of it one payment covers."""
    if (counted := _COUNTED_PERIOD.fullmatch(text)) and float(counted[1]):
        return period(text), float(counted[1])
    if matcher("posting_values.two_weeks").search(text):
        return "week", 2
    if matcher("posting_values.half_month").search(text):
        return "month", 0.5
    return None if matcher("posting_values.unclear_period").search(text) else period(text), 1


def amount(value: Any) -> float | None:
    """A sum of money, as in 85000.0, "$85,000", "85.000,50 €" or "85k"."""
    if not isinstance(value, str):
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        return float(value) if is_number and 0 < value < 1e12 else None
    text = re.sub(r"[\s'’]", "", unicodedata.normalize("NFKC", value[:MAX_LINE]).lower())
    match = re.fullmatch(r"[^\d-]{0,5}(\d[\d.,]*(?:e\+?\d\d?)?)(k?)\D{0,5}", text)
    if not match:
        return None
    digits = re.sub(r"[.,](?=\d{3}([.,]|$))|,(?=\d\d,)", "", match[1]).replace(",", ".")
    try:
        number = float(digits) * (1000 if match[2] else 1)
    except ValueError:
        return None
    return number if number > 0 and math.isfinite(number) else None


def day(value: Any, day_first: bool | None = None) -> date | None:
    """The date, or None where there is none or where 03/04/2026 could be either of two."""
    readings = date_readings(value) if value else {}
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    return readings.get(day_first)


def date_readings(value: Any) -> dict[bool | None, date]:
    """The dates that a value can be: under True read day first, under False month first, else under None."""
    text = unicodedata.normalize("NFKC", line(value)).lower().lstrip("'")
    if match := _NUMERIC_DATE.match(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        by_day, by_month = _date(year, second, first), _date(year, first, second)
        readings = {True: by_day, False: None if match[2] == "." and by_day else by_month}
        return {order: found for order, found in readings.items() if found}
    found = (_year_first(text) or _counted(text) or _in_words(text)) if text else None
    return {None: found} if found else {}


def _year_first(text: str) -> date | None:
    match = re.match(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)", text)
    match = match or re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", text)
    return _date(int(match[1]), int(match[2]), int(match[3])) if match else None


def _counted(text: str) -> date | None:
    if re.fullmatch(r"[345]\d{4}(\.\d+)?", text):  # A spreadsheet's count of days.
        return date(1899, 12, 30) + timedelta(days=int(text[:5]))
    if re.fullmatch(r"1\d{9}(\d{3})?(\.\d+)?", text):  # Unix time, in seconds or milliseconds.
        return datetime.fromtimestamp(int(text[:10]), UTC).date()
    return None


def _in_words(text: str) -> date | None:
    # Imported late, since most dates are numbers and Babel is slow to load.
    from appliedin.months import month_number

    text = re.sub(r"\d+:\d.*", "", text)
    months = [month for word in re.findall(r"[^\W\d_]{3,}", text) if (month := month_number(word))]
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if not months or len(numbers) != 2:
        return None
    number, year = sorted(numbers) if numbers[0] > 31 else numbers
    # The last, since a weekday comes first and Spanish "mar." is also Tuesday.
    return _date(year, months[-1], number)


def _date(year: int, month: int, number: int) -> date | None:
    try:
        found = date(year + 2000 if year < 100 else year, month, number)
    except (ValueError, OverflowError):
        return None
    # Feeds write "no date" as 0001-01-01 or as the start of Unix time.
    return found if year > 1970 or 1 < year < 100 else None
