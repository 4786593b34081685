"""CSV, TSV, JSON and JSON Lines as rows of named fields."""

import csv
import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import IO, Any, NamedTuple

from appliedin.errors import BadInput
from appliedin.postings.inputs.columns import columns_of
from appliedin.postings.inputs.stream import MAX_ROW_CHARACTERS, lines_of

HEADER_LINES = 30  # How far down the header may be, under titles and notes.
MAX_JSON_CHARACTERS = 50_000_000  # One JSON value is read whole. JSON Lines have no such limit.

_BLANKS = frozenset({"", "nan", "none", "null", "n/a", "#n/a", "nat", "<na>", "-", "–", "—", "\\n"})
_COMMENTS = ("#", "//", "```")
_MAIN_FIELDS = frozenset({"title", "company", "description", "url", "direct_url", "apply_url"})


class TableRow(NamedTuple):
    where: str  # As in "jobs.csv, line 7".
    fields: dict[str, Any]  # By the names in `columns`, without the blank ones.
    raw: Any = None  # The object that a JSON row came from.
    names: tuple[str, ...] = ()  # Of all its columns, known or not.
    cells: Sequence[Any] = ()


class Header(NamedTuple):
    line: int
    delimiter: str
    names: tuple[str, ...]
    known: int  # How many of the main fields it names.


def main_fields(names: tuple[str, ...]) -> int:
    return len({field for field, _ in columns_of(names)} & _MAIN_FIELDS)


def table_row(where: str, names: tuple[str, ...], cells: Sequence[Any], raw: Any = None) -> TableRow:
    return TableRow(where, _fields(columns_of(names), cells), raw, names, cells)


def find_header(text: IO[str]) -> Header | None:
    text.seek(0)
    best = None
    for number, row in enumerate(text.read(100_000).split("\n")[:HEADER_LINES], 1):
        for delimiter in ",\t;|":
            names = tuple(next(csv.reader([row], delimiter=delimiter, skipinitialspace=True), []))
            known = main_fields(names)
            if known > (best.known if best else 0):
                best = Header(number, delimiter, names, known)
        if best and best.known > 1:
            break
    return best


def csv_rows(text: IO[str], name: str, header: Header) -> Iterator[TableRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    lines = islice(lines_of(text, name), header.line, None)
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    width = len(header.names)
    while True:
        where = f"{name}, line {header.line + reader.line_num + 1}"
        if (cells := _next_cells(reader, where)) is None:
            return
        if tuple(cells) == header.names or is_remark(cells):
            continue
        if any(cell.strip() for cell in cells[width:]):
            raise BadInput(
                f"{where} has {len(cells)} cells, but the header has {width}. "
                f"Put double quotes around text that contains {header.delimiter!r}."
            )
        if (row := table_row(where, header.names, cells)).fields:
            yield row


def json_rows(text: IO[str], name: str, one_a_line: bool) -> Iterator[TableRow]:
    if not one_a_line:
        text.seek(0)
        source = text.read(MAX_JSON_CHARACTERS + 1)
        if len(source) > MAX_JSON_CHARACTERS:
            raise BadInput(f"{name} is over the limit of {MAX_JSON_CHARACTERS:,} characters. Use JSON Lines.")
        for number, item in enumerate(_items(_loaded(source, name, 1)), 1):
            yield _json_row(item, f"{name}, item {number}")
        return
    for number, row in enumerate(lines_of(text, name), 1):
        if (source := row.strip().lstrip("\ufeff")) and not source.startswith(_COMMENTS):
            for item in _items(_loaded(source.removesuffix(","), name, number)):
                yield _json_row(item, f"{name}, line {number}")


def is_json_lines(text: IO[str]) -> bool:
    """Whether the first line that holds anything is a whole JSON object."""
    text.seek(0)
    rows = (row.strip() for row in iter(lambda: text.readline(MAX_ROW_CHARACTERS), ""))
    first = next((row for row in rows if row and not row.startswith(_COMMENTS)), "")
    return first.startswith("{") and first.endswith(("}", "},"))


def _next_cells(reader: Iterator[list[str]], where: str) -> list[str] | None:
    try:
        return next(reader, None)
    except csv.Error as error:
        raise BadInput(
            f"{where} is not valid CSV ({error}). Close each quoted cell, and double any quote inside one."
        ) from None


def is_remark(cells: list[str]) -> bool:
    """A comment, a code fence, or the totals under a table."""
    first = cells[0].strip().lower() if cells else ""
    # Total is an employer too.
    has_words = any(cell.strip()[:1].isalpha() for cell in cells[1:])
    is_total = first.rstrip(":") in ("total", "totals", "sum") and not has_words
    return is_total or first.startswith(("# ", "```"))


def _fields(columns: list[tuple[str, int]], values: Sequence[Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for field, at in columns:
        value = values[at] if at < len(values) else None
        is_text = isinstance(value, str) and len(value) > 20
        if field not in fields and (is_text or str(value).strip().lower() not in _BLANKS):
            fields[field] = value
    return fields


def _loaded(source: str, name: str, first_line: int) -> Any:
    try:
        return json.loads(source, strict=False)
    except json.JSONDecodeError as error:
        where = f"{name}, line {first_line + error.lineno - 1}"
        raise BadInput(
            f"{where} is not valid JSON ({error.msg}, column {error.colno}). Correct it."
        ) from None
    except (RecursionError, ValueError):
        raise BadInput(
            f"{name}, line {first_line} has JSON too deep or too large to read. Remove it."
        ) from None


def _items(data: Any) -> list[Any]:
    if isinstance(data, dict):
        lists = (data.get(name) for name in ("jobs", "postings", "results", "items", "data", "applications"))
        return next(
            (found for found in lists if isinstance(found, list) and "description" not in data), [data]
        )
    return data if isinstance(data, list) else [data]


def _json_row(item: Any, where: str) -> TableRow:
    if isinstance(item, str):
        return TableRow(where, {"url": item})
    if not isinstance(item, dict):
        raise BadInput(f"{where} is not a posting. Give an object with title, company, description and url.")
    return table_row(where, tuple(item), list(item.values()), item)
