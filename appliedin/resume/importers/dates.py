"""Dates as resumes write them, in any language with a resume_dates.toml. A month is never guessed."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from appliedin.months import month_name
from appliedin.phrases import languages, lists, pattern
from appliedin.resume.importers.lines import words


def _month_spellings() -> dict[str, int]:
    spellings: dict[str, int] = {}
    for code in (code for code in languages() if lists("resume_dates", code)):
        for month in range(1, 13):
            more = lists("resume_dates", code).get(month_name(month).lower(), [])
            for name in (month_name(month, code), month_name(month, code, "abbreviated"), *more):
                for spelling in (name.lower().rstrip("."), *words(name)):
                    spellings.setdefault(spelling, month)
    return spellings


def _word(name: str) -> str:
    return pattern(f"resume_dates.{name}")


_MONTHS = _month_spellings()
_ENGLISH = "|".join(month_name(month)[:3] for month in range(1, 13))
# Only English puts a comma after a month, so "Demand Gen, 2019" holds no Italian January.
_MONTH = rf"(?!(?!{_ENGLISH})\w{{3}},)(?:{'|'.join(sorted(_MONTHS, key=len, reverse=True))})(?![^\W\d])\.?"
_SEASON = rf"(?:{_word('seasons')}|q[1-4])"
_YEAR = r"(?:19[4-9]\d|20[0-4]\d)(?!\d)"
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
_POINT = (
    rf"(?:(?:{_DAY} (?:de )?)?{_MONTH}[ ,/-]{{0,2}}(?:del? |{_DAY},? )?{_YEAR}|{_MONTH} ?['’‘]\d\d(?!\d)"
    rf"|{_SEASON},? {_YEAR}|(?:\d{{1,2}} ?[./] ?|\d\d-){{1,2}}{_YEAR}"
    rf"|{_YEAR}(?:[./-](?:0[1-9]|1[0-2])(?:[./-][0-3]\d)?(?![\d/]|\.\d)|[./][1-9](?!\d)| {_MONTH}(?! ?\d))?)"
)
ONGOING = rf"{_word('ongoing')}\b"
_TO = rf"(?: ?[-‐‑‒–—―−~→]{{1,3}} ?| {_word('to')} )"
_SINCE = _word("since")
_SHORT = r"(?:0?[1-9]|1[0-2])/\d\d(?![\d/])"
_SPAN = re.compile(
    rf"(?<![\w$€£#/.])(?:(?P<word>{_SINCE}|{_word('opening')}) )?"
    rf"(?:(?P<start>{_POINT}|(?:{_MONTH}|{_SEASON})(?={_TO}(?:{_MONTH}|{_SEASON}),? {_YEAR})"
    rf"|{_SHORT}(?={_TO}(?:{_SHORT}|{ONGOING})))"
    rf"(?:{_TO}(?:(?P<end>(?:{_word('expected')} )?{_POINT}|{_SHORT}|\d\d(?![\w%/]))|(?P<open>{ONGOING}))"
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
_NUMERIC = re.compile(rf"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-]({_YEAR})")
_HAS_YEAR = re.compile(r"(?:19|20)\d\d|['’‘/]\d\d")
_UNIT = _word("units")
DURATION = re.compile(
    rf"(?i)\(?(?:{_word('under_a_year')}|\d\d? {_UNIT}(?:,?(?: \w{1, 3})? \d\d? {_UNIT})?)\b\)?"
)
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


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """The order that a file's own dates show, as 14/03/2022 does. None if they show neither, or both."""
    pairs = [(int(found[1]), int(found[2])) for text in texts for found in _NUMERIC.finditer(text)]
    orders = {first > 12 for first, second in pairs if (first > 12) != (second > 12)}
    return orders.pop() if len(orders) == 1 else None


def in_known_order(text: str, day_first: bool | None) -> str:
    """With each date such as 03/06/2019 written 03.06.2019, in which the day always comes first."""
    return text if day_first is None else _NUMERIC.sub(r"\1.\2.\3" if day_first else r"\2.\1.\3", text)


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
