"""Saying what is wrong in a profile: the line, and what to write there."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from appliedin.profile.schema import Profile

MAX_SHOWN = 8

_FIXES = {
    "bool": "Write true or false, without quotes.",
    "int": "Write a whole number in digits alone, as in 60.",
    "float": "Write a number in digits alone, as in 85000 or 2.5.",
    "finite": "Write a number in digits alone, as in 85000 or 2.5.",
    "string": 'Write text in double quotes, as in "Yes".',
    "list": 'Write a list in square brackets, as in ["first", "second"].',
}
_SYNTAX_FIXES = (
    (r"twice|overwrite|redefine|Duplicate", "This key or table is given twice. Keep one."),
    (r"Unescaped|hex value|scalar value", "Write each backslash twice, or put the text in single quotes."),
    (r"Illegal character '\\n'|Unterminated|Expected \"'", "Close the quote on this line."),
    (r"Unclosed array", "Put a comma between the items and close the list with ]."),
    (r"table declaration", "Write a table's name in square brackets, with _ for spaces."),
    (r"Expected '='", 'Write key = value. A key with spaces goes in double quotes: "My key" = "value".'),
    (r"Invalid statement", "Write key = value or [table], or start a comment with #."),
)


def syntax_mistake(error: str, text: str, name: str) -> str:
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", error)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    fix = next((fix for cause, fix in _SYNTAX_FIXES if re.search(cause, error)), None) or _value_fix(line)
    return f"{name}, line {number}: cannot read `{_shown(line)}`. {fix}"


def _value_fix(line: str) -> str:
    key, equals, value = (part.strip() for part in line.split(" #")[0].partition("="))
    if not equals or value.startswith("["):
        return 'Put each item in double quotes and close the list, as in ["first", "second"].'
    if not value:
        return "Give it a value, or delete the line if it is unknown."
    if value.lower() in ("true", "false", "yes", "no"):
        truth = "true" if value.lower() in ("true", "yes") else "false"
        return f'Write {truth} in lower case, or "{value}" in quotes if it is text.'
    if re.fullmatch(r"[$€£]?[1-9]\d*(?:[,. ]\d+)*[kK]?", value):
        return "Write a number in digits alone, as in 85000 or 2.5, or put text in double quotes."
    if value[0] in "\"'“”‘":
        return 'Use one pair of quotes round the text, and \\" for a quote inside it.'
    return f'Put text in double quotes: {_shown(key)} = "{_shown(value)}".'


def value_mistakes(error: ValidationError, text: str, name: str) -> str:
    places = dict(reversed(list(_places(text))))
    found: dict[int, str] = {}
    for detail in error.errors():
        path = tuple(str(step) for step in detail["loc"])
        if isinstance(detail["input"], dict) and detail["type"] == "value_error":
            path += tuple(key for key in detail["input"] if repr(key) in detail["msg"])[:1]
        found.setdefault(_line_of(path, places), _explain(detail, path))
    told = [f"{name}{f', line {line}' if line else ''}: {why}" for line, why in sorted(found.items())]
    more = [f"There are {len(told) - MAX_SHOWN} more."] if len(told) > MAX_SHOWN else []
    return "\n".join(told[:MAX_SHOWN] + more)


def _explain(detail: ErrorDetails, path: tuple[str, ...]) -> str:
    dotted = _shown(".".join(step for step in path if not step.isdigit()))
    if detail["type"] == "extra_forbidden":
        return _unknown(path, isinstance(detail["input"], dict))
    kind = detail["type"].split("_")[0]
    if len(path) == 2 and path[0] == "authorization" and path[1] in _keys(("authorization", "US")):
        return f"{dotted} needs a country. Put it under a heading such as [authorization.US]."
    if kind == "value":
        return f"{dotted}: {detail['msg'].removeprefix('Value error, ').rstrip('.')[:300]}."
    if kind in ("model", "dict"):
        return f"{dotted} is a table. Write [{dotted}] on a line of its own, with its keys below."
    fix = _FIXES.get(kind) or detail["msg"].replace("Input", "It", 1)
    return f"{dotted} cannot be {_shown(repr(detail['input']))}. {fix.rstrip('.')}."


def _unknown(path: tuple[str, ...], is_table: bool) -> str:
    key, known = path[-1], _keys(path[:-1])
    what = f"[{'.'.join(path)}] is not a known table" if is_table else f"{key} is not a known key"
    what = _shown(what) + (f" in [{_shown('.'.join(path[:-1]))}]" if path[:-1] and not is_table else "")
    plain = re.sub(r"[ -]", "_", key.lower())[:60]
    homes = [table for table in Profile.model_fields if plain in _keys((table,)) + _keys((table, "US"))]
    if homes and plain not in known:
        return f"{what}. Move it under [{homes[0] if _keys((homes[0],)) else homes[0] + '.US'}]."
    close = get_close_matches(plain, known, 1, 0.65) or [name for name in known if plain in name]
    if close:
        return f"{what}. Did you mean {f'[{close[0]}]' if is_table else close[0]}?"
    return f"{what}. Use one of: {', '.join(known)}."


def _keys(path: Sequence[str]) -> list[str]:
    table: Any = Profile
    for step in path:
        if get_origin(table) is dict:
            table = get_args(table)[1]
        elif step in getattr(table, "model_fields", {}):
            table = table.model_fields[step].annotation
        else:
            return []
    return list(table.model_fields) if isinstance(table, type) and issubclass(table, BaseModel) else []


def _places(text: str) -> Iterator[tuple[tuple[str, ...], int]]:
    table: tuple[str, ...] = ()
    for number, line in enumerate(text.split("\n"), 1):
        if heading := re.match(r"\s*\[+([^\]]+)\]+\s*(?:#|$)", line):
            path = table = _steps(heading[1])
        elif key := re.match(r"""((?:"[^"]*"|'[^']*'|[^=#"'])+)=""", line):
            path = table + _steps(key[1])
        else:
            continue
        yield from ((path[:length], number) for length in range(1, len(path) + 1))


def _steps(key: str) -> tuple[str, ...]:
    return tuple("".join(step) for step in re.findall(r""""([^"]*)"|'([^']*)'|([\w-]+)""", key))


def _line_of(path: tuple[str, ...], places: dict[tuple[str, ...], int]) -> int:
    return next((places[path[:end]] for end in range(len(path), 0, -1) if path[:end] in places), 0)


def _shown(text: str) -> str:
    text = "".join(char if char.isprintable() else " " for char in text[:100])
    return text if len(text) < 100 else text + "…"
