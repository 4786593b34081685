"""Reading profile.toml as people type it, with errors that name the line and the fix."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from appliedin.errors import BadInput
from appliedin.profile.schema import Profile
from appliedin.textfile import MB, read_text

MAX_PROFILE_BYTES = MB

_OPENING = {"“": '"', "„": '"', "”": '"', "«": '"', "‘": "'", "’": "'", "‚": "'"}
_CLOSING = {'"': '"”“»', "'": "'’‘"}
_SETTLED = re.compile(r'"""[\s\S]*?"""(?!")|\'\'\'[\s\S]*?\'\'\'(?!\')|"(?:[^"\\\n]|\\.)*"|\'[^\'\n]*\'|#.*')
_CURLY_BLOCK = re.compile(r'[“”"]{3}([\s\S]*?)[“”"]{3}')
_AFTER_STRING = re.compile(r"\s*(?:$|[=\]}#]|,\s*(?:$|[\"'“”„«‘’#\]]|[\w-]+\s*=))")
_CODE_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)
_ODD_SPACES = "\u00a0\u202f\u2009\u3000\u200b\ufeff"


def load_profile(path: Path) -> Profile:
    return parse_profile(read_text(path, MAX_PROFILE_BYTES, "profile"), str(path))


def parse_profile(text: str, name: str) -> Profile:
    """`name` says in errors where the text came from."""
    if len(text) > MAX_PROFILE_BYTES:
        raise BadInput(f"{name} is over the limit of {MAX_PROFILE_BYTES // MB} MB for a profile. Shorten it.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n")
    try:
        return Profile.model_validate(_tables(text, name))
    except ValidationError as error:
        from appliedin.profile.mistakes import value_mistakes

        raise BadInput(value_mistakes(error, straightened(text), name)) from None


def check_values(values: Mapping[tuple[str, ...], Any]) -> None:
    """Refuse a value that no profile could hold, by its key and with no line of a file."""
    tables: dict[str, Any] = {}
    for path, value in values.items():
        if value is not None:
            place = tables
            for name in path[:-1]:
                place = place.setdefault(name, {})
            if not isinstance(place, dict):
                raise BadInput(f"{path[0]} is a table. Name a key in it, as in person.email.")
            place[path[-1]] = value
    if isinstance(tables.get("search"), dict):
        tables["search"].setdefault("pay_currency", "USD")  # The file may hold it; that is checked later.
    try:
        Profile.model_validate(tables)
    except ValidationError as error:
        from appliedin.profile.mistakes import value_mistakes

        raise BadInput(value_mistakes(error, "", "That cannot be saved")) from None


def _tables(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        return tomllib.loads(straightened(text))
    except (ValueError, RecursionError) as error:
        from appliedin.profile.mistakes import syntax_mistake

        raise BadInput(syntax_mistake(str(error), text, name)) from None


def straightened(text: str) -> str:
    """The text with a word processor's quotes and spaces undone wherever they are syntax, not content."""
    text = _CODE_FENCE.sub("", text)
    pieces, at = [], 0
    while at < len(text):
        piece, at = _next_piece(text, at)
        pieces.append(piece)
    return "".join(pieces)


def _next_piece(text: str, at: int) -> tuple[str, int]:
    char = text[at]
    if settled := _SETTLED.match(text, at):
        return settled[0], settled.end()
    if block := _CURLY_BLOCK.match(text, at):
        return f'"""{block[1]}"""', block.end()
    if char in _OPENING or char in _CLOSING:
        return _curly_string(text, at)
    return " " if char in _ODD_SPACES else char, at + 1


def _curly_string(text: str, start: int) -> tuple[str, int]:
    end = text.find("\n", start)
    end = len(text) if end < 0 else end
    closers = _CLOSING[_OPENING.get(text[start], text[start])]
    for at in range(start + 1, end):
        if text[at] in closers and _AFTER_STRING.match(text, at + 1, end):
            inner = re.sub(r'(?<!\\)"', r'\\"', text[start + 1 : at])
            return f'"{inner}"', at + 1
    return text[start:end], end
