"""JSON Resume as other programs write it and as people edit it."""

import json
import re
from typing import Any, get_args, get_origin

from pydantic import ValidationError
from pydantic.alias_generators import to_camel

from appliedin.errors import BadInput
from appliedin.resume.importers.lines import unfenced
from appliedin.resume.schema import Basics, Education, Language, Link, Location, Part, Resume, Skill, Work

MAX_DEPTH = 20

_OLD_KEYS: dict[type[Part], dict[str, str]] = {
    Resume: {"experience": "work", "certifications": "certificates"},
    Basics: {"website": "url", "headline": "label"},
    Work: {"company": "name", "employer": "name", "title": "position", "bullets": "highlights"},
    Education: {"gpa": "score", "school": "institution", "degree": "studyType"},
    Language: {"name": "language", "level": "fluency"},
}
_BARE_TEXT: dict[type[Part], str] = {Location: "address", Link: "url", Skill: "name", Language: "language"}
_DATE_KEYS = ("startDate", "endDate", "date", "releaseDate")
_NOT_JSON = re.compile(r'("(?:[^"\\]|\\.)*+"?)|//.*|/\*[\s\S]*?(?:\*/|\Z)|,(?=\s*+[\]}])')
_CURLY = re.compile(
    r'("(?:[^"\\\n]|\\.)*+")|[“”„"]([^\n]{0,3000}?)[“”"](?=\s*(?:[:\]}]|,\s*["“„\n]|,?\s*$))', re.M
)


def resume_from_json(text: str, name: str) -> Resume:
    """`name` says in errors where the text came from."""
    data = _parsed(unfenced(text.lstrip("\ufeff")), name)
    if isinstance(data, dict) and isinstance(data.get("resume"), dict):
        data = data["resume"]
    sections = {to_camel(key) for key in Resume.model_fields}
    if not isinstance(data, dict) or (data and not sections & data.keys()):
        raise BadInput(f'{name} is not a JSON Resume: it has no "basics" or "work". See jsonresume.org.')
    try:
        return Resume.model_validate(_tidied(_in_date_order(_without_nulls(data, name)), Resume))
    except ValidationError as error:
        raise BadInput(_wrong_shape(error, text, name)) from None


def _parsed(text: str, name: str) -> Any:
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError:
            return json.loads(_repaired(text), strict=False)
    except json.JSONDecodeError as error:
        line = "".join(filter(str.isprintable, text.split("\n")[error.lineno - 1].strip()[:80]))
        raise BadInput(
            f"{name}, line {error.lineno}: cannot read `{line}` as JSON ({error.msg}). "
            "Look for a missing comma, quote or bracket there or on the line before."
        ) from None
    except (RecursionError, ValueError):
        raise BadInput(f"{name} is nested too deeply or holds an endless number. Export it again.") from None


def _repaired(text: str) -> str:
    """Without comments, trailing commas and curly delimiters, and with every line where it was."""
    if "“" in text or "”" in text:
        text = _CURLY.sub(lambda found: found[1] or f'"{found[2]}"', text)
    for _ in range(2):
        text = _NOT_JSON.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    return text


def _without_nulls(value: Any, name: str, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise BadInput(f"{name} is nested more than {MAX_DEPTH} levels deep, which no resume is. Flatten it.")
    if isinstance(value, dict):
        kept = ((key, item) for key, item in value.items() if item is not None)
        return {_without_nulls(key, name): _without_nulls(item, name, depth + 1) for key, item in kept}
    if isinstance(value, list):
        return [_without_nulls(item, name, depth + 1) for item in value if item not in (None, "")]
    # JSON can spell half of a surrogate pair, which no file can hold.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _in_date_order(data: dict[str, Any]) -> dict[str, Any]:
    """A date such as 03/06/2019 is read in the order that the file's other dates show."""
    entries = [
        each for part in data.values() if isinstance(part, list) for each in part if isinstance(each, dict)
    ]
    dates = [
        (each, key) for each in entries for key in _DATE_KEYS if re.match(r"\d\d?[/-]", str(each.get(key)))
    ]
    if dates:
        from appliedin.resume.importers.dates import day_comes_first, in_known_order

        day_first = day_comes_first(each[key] for each, key in dates)
        for each, key in dates:
            each[key] = in_known_order(each[key], day_first)
    return data


def _tidied(value: Any, shape: Any) -> Any:
    if get_origin(shape) is list:
        items = value.splitlines() if isinstance(value, str) else value
        items = [items] if isinstance(items, dict) else items
        return [_tidied(item, get_args(shape)[0]) for item in items] if isinstance(items, list) else items
    if shape is str:
        value = list(value.values()) if isinstance(value, dict) else value
        texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
        return ", ".join(filter(None, value)) if texts else value
    if isinstance(value, str) and shape in _BARE_TEXT:
        return _bare(value, shape)
    is_part = isinstance(shape, type) and issubclass(shape, Part)
    return _tidied_part(value, shape) if isinstance(value, dict) and is_part else value


def _bare(text: str, shape: type[Part]) -> dict[str, Any]:
    if shape is Location:
        from appliedin.resume.importers.location import location_of

        return location_of(text).model_dump(by_alias=True)
    return {_BARE_TEXT[shape]: text}


def _tidied_part(part: dict[str, Any], shape: type[Part]) -> dict[str, Any]:
    shapes = {to_camel(key): field.annotation for key, field in shape.model_fields.items()}
    old = {"website": "url", **{key: to_camel(key) for key in shape.model_fields}, **_OLD_KEYS.get(shape, {})}
    tidy: dict[str, Any] = {}
    for key, value in part.items():
        if old.get(key) in shapes and not part.get(old[key]):
            key = old[key]
        if not tidy.get(key):
            tidy[key] = _tidied(value, shapes[key]) if key in shapes else value
    for key in _DATE_KEYS:
        if key in shapes and isinstance(tidy.get(key), str):
            tidy[key] = _date(tidy[key])
    return tidy


def _date(text: str) -> str:
    if re.fullmatch(r"\d{4}(?:-\d\d){0,2}", text):
        return text
    from appliedin.resume.importers.dates import iso_date

    date = iso_date(text)
    return text if date is None else date


def _wrong_shape(error: ValidationError, text: str, name: str) -> str:
    detail = error.errors()[0]
    at = 0
    for step in detail["loc"]:
        at = max(at, text.find(f'"{step}"', at))
    wanted = {"string": "text in double quotes", "list": "a list in [ ]"}
    shape = wanted.get(detail["type"].split("_")[0], "an object in { }")
    where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in detail["loc"])[1:]
    return f"{name}, at or after line {text.count(chr(10), 0, at) + 1}: {where} must be {shape}."
