"""Dates as resumes write them, in English, French, German and Spanish. A month is never guessed."""

import re
from functools import lru_cache
from typing import NamedTuple

_MONTH_NAMES = (
    "january jan janvier janv januar jänner enero ene",
    "february feb février fevrier févr fevr fév februar febrero",
    "march mar mars märz maerz mär mrz marzo",
    "april apr avril avr abril abr",
    "may mai mayo",
    "june jun juin juni junio",
    "july jul juillet juil juli julio",
    "august aug août aout agosto ago",
    "september sept sep septembre septiembre setiembre",
    "october oct octobre oktober okt octubre",
    "november nov novembre noviembre",
    "december dec décembre decembre déc dezember dez diciembre dic",
)
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_MONTH = "(?:" + "|".join(sorted(_MONTHS, key=len, reverse=True)) + r")(?![^\W\d])\.?"
_SEASON = r"(?:spring|summer|fall|autumn|winter|été|hiver|printemps|automne|sommer|verano|q[1-4])"
_YEAR = r"(?:19[4-9]\d|20[0-4]\d)(?!\d)"
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
_POINT = (
    rf"(?:(?:{_DAY} (?:de )?)?{_MONTH}[ ,/-]{{0,2}}(?:de |{_DAY},? )?{_YEAR}|{_MONTH} ?['’‘]\d\d(?!\d)"
    rf"|{_SEASON},? {_YEAR}|(?:\d{{1,2}} ?[./] ?|\d\d-){{1,2}}{_YEAR}"
    rf"|{_YEAR}(?:[./-](?:0[1-9]|1[0-2])(?:[./-][0-3]\d)?(?![\d/]|\.\d)|[./][1-9](?!\d)| {_MONTH}(?! ?\d))?)"
)
ONGOING = (
    r"(?:present|current(?:ly)?|now|today|ongoing|(?:to |till )?date|présent|aujourd['’]hui|ce jour|en cours"
    r"|actuel(?:lement)?|heute|jetzt|aktuell|laufend|(?:la )?actualidad|presente|actual(?:mente)?|hoy)\b"
)
_TO = r"(?: ?[-‐‑‒–—―−~→]{1,3} ?| (?:to|until|till|through|thru|à|au|bis|a|al|hasta) )"
_SINCE = r"since|depuis|seit|desde"
_SHORT = r"(?:0?[1-9]|1[0-2])/\d\d(?![\d/])"
_SPAN = re.compile(
    rf"(?<![\w$€£#/.])(?:(?P<word>{_SINCE}|from|von|de|du) )?"
    rf"(?:(?P<start>{_POINT}|(?:{_MONTH}|{_SEASON})(?={_TO}(?:{_MONTH}|{_SEASON}),? {_YEAR})"
    rf"|{_SHORT}(?={_TO}(?:{_SHORT}|{ONGOING})))"
    rf"(?:{_TO}(?:(?P<end>(?:expected |exp\. )?{_POINT}|{_SHORT}|\d\d(?![\w%/]))|(?P<open>{ONGOING}))"
    rf"|(?P<dash> ?[-–—](?= ?$|\t)))?)(?![\w%+])",
    re.IGNORECASE,
)
_BLANK_YEAR = r"(?:20|19)(?:\d?x|xx|yy|__)|yyyy|xxxx"
_BLANK = (
    rf"\[?(?:(?:{_MONTH}|{_SEASON}|month|mon|mm|\d\d?)[ ,./]{{1,2}}(?:{_BLANK_YEAR}|year|yy)|{_BLANK_YEAR}"
    r"|(?:start|end)(?:ing)? (?:date|year)|dates? from)\]?"
)
_BLANK_SPAN = re.compile(
    rf"(?i)(?<!\w)(?P<start>{_BLANK}|(?:year|month|{_MONTH})(?={_TO}(?:year|{_BLANK}|{ONGOING})(?! ?\w)))"
    rf"(?:{_TO}(?:(?P<end>{_BLANK}|year|to)|(?P<open>\[?{ONGOING}\]?)))?(?!\w)"
)
_HAS_YEAR = re.compile(r"(?:19|20)\d\d|['’‘/]\d\d")
_UNIT = r"(?:years?|yrs?|months?|mos?|ans?|mois|jahre?|monate?|años?|mes(?:es)?)"
DURATION = re.compile(rf"(?i)\(?(?:less than a year|\d\d? {_UNIT}(?:,? \d\d? {_UNIT})?)\)?")
_PIECE = re.compile(rf"(?i)(?:{_POINT}|{_MONTH}|{ONGOING}|{_TO}|to\b|[ ()])+")


class Dates(NamedTuple):
    start: str
    end: str  # Empty while it goes on. Equal to `start` for a single date.
    at: int
    to: int


@lru_cache(maxsize=1024)
def find_dates(text: str) -> Dates | None:
    """The first range in the text, or else its last single date."""
    found = [_dates(match) for match in _SPAN.finditer(text[:400])] if _HAS_YEAR.search(text) else []
    return next((dates for dates in found if dates.start != dates.end), found[-1] if found else _blank(text))


def _blank(text: str) -> Dates | None:
    """A template's unfilled dates, such as "May 20XX", mark an entry too. They come as written."""
    found = _BLANK_SPAN.search(text) if len(text) < 160 else None
    if not found:
        return None
    return Dates(found["start"], found["end"] or ("" if found["open"] else found["start"]), *found.span())


def is_date_piece(text: str) -> bool:
    """Whether this is a date, a duration, or the part of a range that one line of a narrow column holds."""
    if len(text) > 60:
        return False
    if dates := find_dates(text):
        text = text[: dates.at] + text[dates.to :]
    rest = DURATION.sub("", text).strip(" ()·,|")
    return not rest or (len(rest) < 22 and bool(_PIECE.fullmatch(rest)))


def iso_date(text: str) -> str | None:
    """One date as YYYY, YYYY-MM or YYYY-MM-DD. Empty for "present", and None for anything else."""
    text = " ".join(text.split())
    if not text or re.fullmatch(ONGOING, text, re.IGNORECASE):
        return ""
    if exact := re.fullmatch(r"(\d{4})(?:-(0?[1-9]|1[0-2])(?:-(0[1-9]|[12]\d|3[01])(?:[T ].*)?)?)?", text):
        return "-".join(part.zfill(2) for part in exact.groups() if part)
    return _point(text) if re.fullmatch(_POINT, text, re.IGNORECASE) else None


def _dates(match: re.Match[str]) -> Dates:
    years = re.fullmatch(r"20(\d\d)[-/](0\d|1[0-2])", match[0])
    if years and int(years[2]) == int(years[1]) + 1:
        # 2011-12 is December or two years: the first year is all that is certain.
        return Dates(match[0][:4], match[0][:4], *match.span())
    end = _point(match["end"] or "", match["start"])
    start = _point(match["start"], end)
    if start > end and end and not _HAS_YEAR.search(match["start"]):
        start = f"{int(start[:4]) - 1}{start[4:]}"
    since = re.fullmatch(_SINCE, match["word"] or "", re.IGNORECASE)
    return Dates(start, end or ("" if match["open"] or match["dash"] or since else start), *match.span())


def _point(text: str, beside: str = "") -> str:
    """`beside` is the range's other date, which lends its year to the May of "May - June 2020"."""
    if not text:
        return ""
    numbers = re.findall(r"\d+", re.sub(r"(?i)\bq[1-4]", "", text))
    year = next((number for number in numbers if len(number) == 4), "")
    if year:
        numbers.remove(year)
    else:
        year = _full_year(int(numbers.pop())) if numbers else beside[:4]
    named = [_MONTHS[word] for word in re.findall(r"[^\W\d]+", text.lower()) if word in _MONTHS]
    month = named[0] if named else _month_among([int(number) for number in numbers], text)
    return f"{year}-{month:02}" if 1 <= month <= 12 else year


def _full_year(short: int) -> str:
    return str(short + (2000 if short < 50 else 1900))


def _month_among(numbers: list[int], text: str) -> int:
    if len(numbers) < 2 or text[:4].isdigit():
        return numbers[0] if numbers else 0
    first, second = numbers[:2]
    if "." in text or first > 12 or first == second:
        return second
    return first if second > 12 else 0
