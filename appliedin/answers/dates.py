"""Dates in and out of fields. A day or a month that is not known is never made up."""

from datetime import date

from appliedin import months
from appliedin.answers.words import fold, plain, rx
from appliedin.forms import Field

_PART = r"(?:yyyy|aaaa|jjjj|yy|mm|dd|tt|jj)"
_LAYOUT = rf"(?<![a-z]){_PART}(?:[ ./-]{{0,3}}{_PART}){{0,2}}(?![a-z])"
_BY_PATTERN = {"4-2-2": "yyyy-mm-dd", "4-2": "yyyy-mm", "2/4": "mm/yyyy", "4": "yyyy", "2.2.4": "dd.mm.yyyy"}
LAYOUT_WORDS = rf"(?:(?:use )?(?:only )?(?:in )?(?:the )?format )?{_PART}(?: ?{_PART}){{0,2}}(?: format)?"


def layout(field: Field) -> str | None:
    """How the field wants a date written, as in "mm/yyyy"."""
    for text in (field.placeholder, field.label, field.help):
        if found := rx(_LAYOUT).search(fold(text)):
            return (
                found[0]
                .replace("aaaa", "yyyy")
                .replace("jjjj", "yyyy")
                .replace("tt", "dd")
                .replace("jj", "dd")
            )
    outline = rx(r"(?:\\d|\[0-9\])\{(\d)\}").sub(r"\1", field.pattern or "")
    return _BY_PATTERN.get(rx(r"[\\^$]").sub("", outline))


def written(day: str, field: Field) -> str | None:
    """A date of ours as the field takes it, or None when the field wants more than is known."""
    if not rx(r"\d{4}(?:-\d\d){0,2}").fullmatch(day):
        return None
    parts = dict(zip(("yyyy", "mm", "dd"), day.split("-"), strict=False)) | {"yy": day[2:4]}
    wanted = layout(field)
    if wanted and any(part not in parts for part in rx(_PART).findall(wanted)):
        return None
    if field.kind == "date":
        return None if "mm" not in parts else day[:7] if wanted and "dd" not in wanted else day
    return rx(_PART).sub(lambda part: parts[part[0]], wanted) if wanted else day


def read_date(text: str, wanted: str | None = None) -> str | None:
    """YYYY-MM-DD or YYYY-MM from a typed date. Without a layout, 03/04/2027 is not guessed at."""
    pieces = rx(r"[^\W\d]+|\d+").findall(rx(r"(?<=\d)(?:st|nd|rd|th)\b|\bof\b").sub("", fold(text)))
    years = [piece for piece in pieces if len(piece) == 4 and piece.isdecimal()]
    rest = [piece for piece in pieces if piece not in years]
    if len(years) != 1 or len(rest) not in (1, 2):
        return None
    order = _month_first(rest, year_first=pieces[0] == years[0], wanted=wanted)
    if order is None or not (month := month_number(order[0])):
        return None
    try:
        whole = date(int(years[0]), month, int(order[1]) if order[1:] else 1).isoformat()
    except (ValueError, OverflowError):
        return None
    return whole if order[1:] else whole[:7]


def month_number(text: str) -> int | None:
    word = plain(text)
    if word.isdecimal():
        return int(word) if len(word) < 3 and 1 <= int(word) <= 12 else None
    return months.month_number(word)


def _month_first(pieces: list[str], *, year_first: bool, wanted: str | None) -> list[str] | None:
    if len(pieces) == 1 or year_first or not pieces[0].isdecimal():
        return pieces
    if not pieces[1].isdecimal():
        return pieces[::-1]
    if wanted and "dd" in wanted and "mm" in wanted:
        return pieces if wanted.index("mm") < wanted.index("dd") else pieces[::-1]
    possible = {order for order in (tuple(pieces), tuple(pieces[::-1])) if month_number(order[0])}
    return list(possible.pop()) if len(possible) == 1 else None
