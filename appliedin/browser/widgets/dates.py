"""Dates: native inputs, text in the page's own format, and separate day, month and year."""

import re

from appliedin.browser.snapshot import PageQuestion
from appliedin.browser.widgets import text
from appliedin.browser.widgets.handle import Handle, as_list
from appliedin.forms import Field

_MONTHS = [
    names.split()
    for names in (
        "january february march april may june july august september october november december",
        "januar februar märz april mai juni juli august september oktober november dezember",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    )
]
_ISO = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d))?")
_PART = re.compile(r"yyyy|jjjj|aaaa|yy|mm|dd|tt|jj", re.I)
_MEANING = {"yyyy": "year", "jjjj": "year", "aaaa": "year", "yy": "year", "mm": "month"}


def fill(handle: Handle, field: Field) -> bool:
    wanted = ", ".join(as_list(field.answer))
    if (
        wanted
        and not _ISO.fullmatch(wanted)
        and handle.question.widget == "text"
        and text.put(handle, wanted)
    ):
        return True  # It was approved as the person wrote it.
    parts = _parts_for(handle, wanted) if wanted else {}
    if handle.question.widget == "parts":
        handle.act("setParts", {name: _spellings(name, value) for name, value in parts.items()})
        if held_date(handle.question) != _iso(parts):
            _key_parts(handle, parts)
    else:
        written = _written(_shape(handle.question), parts) if parts else ""
        if not text.put(handle, written) and held_date(handle.question) != _iso(parts):
            text.put_by_keys(handle, re.sub(r"\D", "", written))
    if held_date(handle.question) != _iso(parts):
        raise handle.error(f"does not take the date {wanted}" if wanted else "cannot be emptied")
    return True


def _key_parts(handle: Handle, parts: dict[str, str]) -> None:
    """For spinbuttons, which hear keys and nothing else."""
    for name in ("month", "day", "year"):
        if token := handle.act("pointPart", name):
            part = handle.element(token)
            part.press("Delete")
            part.press_sequentially(parts.get(name, ""))
            part.blur()
    handle.act("leave")


def held_date(question: PageQuestion) -> str | None:
    """The date on the page as YYYY-MM-DD or YYYY-MM, or its text if it is not a whole date."""
    values = as_list(question.held.value)
    if not any(values):
        return None
    if question.widget == "parts":
        names, numbers = ["year", "month", "day"][: len(values)], [_number(value) for value in values]
    elif _ISO.fullmatch(values[0]):
        return values[0]
    else:
        names, numbers = _names(_shape(question)), re.findall(r"\d+", values[0])
    if len(names) != len(numbers) or not all(numbers):
        return " ".join(value for value in values if value)
    parts = dict(zip(names, numbers, strict=True))
    return _iso(parts | {"year": parts["year"].rjust(3, "0").rjust(4, "2")})


def _parts_for(handle: Handle, wanted: str) -> dict[str, str]:
    match = _ISO.fullmatch(wanted)
    names = _names(_shape(handle.question))
    if not match or ("day" in names and not match[3]):
        raise handle.error(f"needs a date written as {'YYYY-MM-DD' if 'day' in names else 'YYYY-MM'}")
    parts = dict(zip(("year", "month", "day"), match.groups(), strict=True))
    return {name: value for name, value in parts.items() if name in names}


def _shape(question: PageQuestion) -> str:
    """The page's own format, else the custom of its language."""
    language = question.language.lower()
    if question.shape:
        return question.shape
    if language.startswith("de"):
        return "DD.MM.YYYY"
    return "MM/DD/YYYY" if language in ("", "en", "en-us") else "DD/MM/YYYY"


def _names(shape: str) -> list[str]:
    return [_MEANING.get(part.lower(), "day") for part in _PART.findall(shape)]


def _written(shape: str, parts: dict[str, str]) -> str:
    return _PART.sub(lambda part: parts[_MEANING.get(part[0].lower(), "day")][-len(part[0]) :], shape)


def _iso(parts: dict[str, str]) -> str | None:
    return "-".join(parts[name].zfill(2) for name in ("year", "month", "day") if name in parts) or None


def _spellings(name: str, value: str) -> list[str]:
    words = [months[int(value) - 1] for months in _MONTHS] if name == "month" and 0 < int(value) < 13 else []
    short = [
        word[:length] for word in words for length in (3, 4) if _number(word[:length]) == str(int(value))
    ]
    return [value, str(int(value)), *words, *short]


def _number(part: str) -> str:
    word = part.lower().rstrip(".")
    if word.isdecimal() or not word:
        return word
    found = {index + 1 for months in _MONTHS for index, name in enumerate(months) if name.startswith(word)}
    return str(found.pop()) if len(found) == 1 else ""
