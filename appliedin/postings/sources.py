"""What `add` and `import` are given, as postings. Nothing here touches the network."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, BinaryIO

from appliedin.errors import BadInput
from appliedin.postings.inputs.history import TrackerEntry, entries_in
from appliedin.postings.inputs.rows import posting_of
from appliedin.postings.inputs.single import from_saved_page, from_text, listed_urls
from appliedin.postings.inputs.stream import as_text, opened
from appliedin.postings.inputs.tables import TableRow, csv_rows, find_header, is_json_lines, json_rows
from appliedin.postings.inputs.workbook import sheets_of
from appliedin.postings.net.reply import decode_page
from appliedin.postings.pages.documents import document_text, is_document
from appliedin.postings.posting import Posting
from appliedin.postings.urls import typed_url
from appliedin.textfile import MB

MAX_DOCUMENT_BYTES = 30 * MB
MAX_HISTORY_ROWS = 100_000

_TABLES = (".csv", ".tsv", ".tab")
_JSON_LINES = (".jsonl", ".ndjson")
_HTML = re.compile(
    r"\s*<(!doctype html|!--|\?xml|html|head|body|meta|title|div|h1|p|main|article|section|script)", re.I
)


def read_source(source: str) -> Iterator[Posting]:
    """The postings at a URL, in a file, or on standard input for "-"."""
    if not os.path.lexists(source) and (url := typed_url(source)):
        yield Posting(url=url)
        return
    if re.match(r"\s*[a-z][a-z0-9+.-]+://", source, re.I) or "\0" in source or not source.strip():
        raise BadInput(f"{source[:200]!r} is not an http(s) URL or a file's path. Check it.")
    path = None if source == "-" else Path(os.path.expanduser(source))  # noqa: PTH111 - leaves "~$job" alone
    name, empty = str(path or "Standard input"), True
    with opened(path) as file:
        for posting in _postings(file, name, path.suffix.lower() if path else ""):
            empty = False
            yield posting
    if empty:
        raise BadInput(
            f"{name} holds no posting. Give a posting's text, a list of URLs, or a table with rows."
        )


def read_history(path: Path, day_first: bool | None = None) -> list[TrackerEntry]:
    """Every row of a tracker. `day_first` settles dates like 03/04/2026 where no other row does."""
    with opened(path) as file:
        start = file.read(1024)
        if start.startswith(b"PK\x03\x04"):
            sheets = sheets_of(file, str(path))
        elif is_document(start) or start.startswith(b"\xd0\xcf\x11\xe0"):
            raise BadInput(f"{path} cannot be read as a table. Save it as .xlsx with no password, or as CSV.")
        else:
            text, suffix = _text(file, str(path)), path.suffix.lower()
            table = _rows(text, str(path), suffix if suffix in (".json", *_JSON_LINES) else ".csv")
            sheets = {"": list(islice(table or (), MAX_HISTORY_ROWS + 1))}
    if not any(sheets.values()):
        raise BadInput(f"{path} holds no applications. Give a table with a header and a row for each.")
    if sum(map(len, sheets.values())) > MAX_HISTORY_ROWS:
        raise BadInput(f"{path} is over the limit of {MAX_HISTORY_ROWS:,} rows. Split it into smaller files.")
    return entries_in(sheets, day_first)


def _postings(file: BinaryIO, name: str, suffix: str) -> Iterator[Posting]:
    if is_document(file.read(1024)):
        yield from_text(document_text(_whole(file, name), name), name)
        return
    text = _text(file, name)
    if suffix in (".html", ".htm") or (suffix != ".md" and _HTML.match(_head(text))):
        yield from from_saved_page(decode_page(_whole(file, name)), name)
    elif (rows := _rows(text, name, suffix)) is not None:
        yield from map(posting_of, rows)
    elif _head(text).strip():
        content = decode_page(_whole(file, name))
        urls = listed_urls(content, name)
        yield from [Posting(url=url) for url in urls] if urls else [from_text(content, name)]


def _rows(text: IO[str], name: str, suffix: str) -> Iterator[TableRow] | None:
    """None where the text is no table."""
    head = _head(text).lstrip()
    if not head:
        return None
    if suffix in (".json", *_JSON_LINES) or re.match(r'\{\s*"|\[\s*[{"]', head):
        one_a_line = is_json_lines(text) or (suffix in _JSON_LINES and not re.match(r"\[|\{\n", head))
        return json_rows(text, name, one_a_line)
    header = find_header(text)
    if header and (suffix in _TABLES or (header.known > 1 and header.line <= 3 and header.delimiter != "|")):
        return csv_rows(text, name, header)
    if suffix in _TABLES and not typed_url(head.split()[0]):
        raise BadInput(
            f"{name} has no header that names its columns. "
            "Start it with a line such as: title,company,location,description,url"
        )
    return None


def _text(file: BinaryIO, name: str) -> IO[str]:
    text = as_text(file)
    head = _head(text)
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", head)) > max(2, len(head) / 50):
        raise BadInput(f"{name} is not text. Give text, Markdown, HTML, PDF, DOCX, CSV, JSON or JSON Lines.")
    return text


def _head(text: IO[str]) -> str:
    text.seek(0)
    return text.read(4096)


def _whole(file: BinaryIO, name: str) -> bytes:
    file.seek(0)
    data = file.read(MAX_DOCUMENT_BYTES + 1)
    if len(data) > MAX_DOCUMENT_BYTES:
        raise BadInput(f"{name} is over the limit of {MAX_DOCUMENT_BYTES // MB} MB. Save only the posting.")
    return data
