"""Searching the open ats-scrapers index. The words and the place never leave this machine."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from appliedin.postings.failures import FetchError
from appliedin.postings.pages.text import plain_text, without_markdown
from appliedin.postings.posting import Posting
from appliedin.postings.search.directory import has_slug_for_name, name_employers, read_directory
from appliedin.postings.search.index_cache import IndexCache
from appliedin.postings.search.index_rows import COLUMNS, REQUIRED_COLUMNS, posting_from_row
from appliedin.postings.search.index_scan import RowAddress, best_rows, candidates
from appliedin.postings.search.manifest import Manifest
from appliedin.postings.search.parquet import (
    BATCH_ROWS,
    UNREADABLE,
    column_spans,
    each_group,
    open_parquet,
    rows_at,
)
from appliedin.postings.search.partial_file import PartialFile
from appliedin.postings.search.place_filter import PlaceFilter
from appliedin.postings.search.query import SearchQuery
from appliedin.postings.search.source import SourceResult
from appliedin.postings.search.title_filter import TitleFilter
from appliedin.textfile import MB

# Texts are nearly all of the index, and come a whole row group at a time. Past this much for one search,
# the employers' own pages are the cheaper way to them.
MAX_TEXT_DOWNLOAD = 64 * MB
TEXT_BATCH_ROWS = 1024
_DAMAGED = "A part of the copy on this machine was damaged, and is removed. Search again to download it."


def search_index(
    cache: IndexCache, query: SearchQuery, limit: int, wants_text: Callable[[Posting], bool]
) -> SourceResult:
    try:
        manifest = cache.manifest()
    except FetchError as error:
        return SourceResult(problem=str(error))
    titles, places = TitleFilter(query.titles), PlaceFilter(query)
    files = manifest.job_files(places.countries)
    copies: list[PartialFile] = []
    found: list[pa.Table] = []
    for copy in filter(None, (cache.copy_of(file, COLUMNS, REQUIRED_COLUMNS) for file in files)):
        try:
            found += candidates(copy.path, len(copies), titles, places)
            copies.append(copy)
        except UNREADABLE:
            _give_up(copy, cache)
    best = best_rows(found, places, limit + 1)
    postings = _postings(best[:limit], copies, cache)
    problem = " ".join(list(dict.fromkeys(cache.problems))[:3])
    if 0 < len(copies) < len(files):
        problem += f" {len(files) - len(copies)} of its {len(files)} parts could not be searched."
    _name_employers(postings.values(), cache, manifest)
    _add_texts({at: posting for at, posting in postings.items() if wants_text(posting)}, copies, cache)
    in_order = [postings[at] for at in best if at in postings]
    return SourceResult(in_order, problem.strip(), bool(copies) or not files, len(best) > limit)


def _postings(
    rows: list[RowAddress], copies: list[PartialFile], cache: IndexCache
) -> dict[RowAddress, Posting]:
    postings = {}
    for number, copy in enumerate(copies):
        try:
            read = _read(copy, [at for at in rows if at.file == number], COLUMNS, BATCH_ROWS)
        except UNREADABLE:
            _give_up(copy, cache)
            continue
        for at, row in read.items():
            if posting := posting_from_row(row, trusted=cache.client.private):
                postings[at] = posting
    return postings


def _name_employers(postings: Iterable[Posting], cache: IndexCache, manifest: Manifest) -> None:
    if unnamed := list(filter(has_slug_for_name, postings)):
        directory = None
        with suppress(FetchError):
            directory = read_directory(cache, manifest)
        name_employers(unnamed, directory)


def _add_texts(postings: dict[RowAddress, Posting], copies: list[PartialFile], cache: IndexCache) -> None:
    held = _download_texts(list(postings), copies, cache)
    for number, copy in enumerate(copies):
        with suppress(*UNREADABLE):
            rows = [at for at in held if at.file == number]
            for at, row in _read(copy, rows, ["description"], TEXT_BATCH_ROWS).items():
                postings[at].description = without_markdown(plain_text(row["description"]))


def _download_texts(rows: list[RowAddress], copies: list[PartialFile], cache: IndexCache) -> list[RowAddress]:
    """The rows whose texts are here now: those of the row groups that give the most texts for their bytes."""
    offers = []
    for number in {at.file for at in rows}:
        with suppress(*UNREADABLE), open_parquet(copies[number].path) as file:
            for group, wanted in _by_group(at for at in rows if at.file == number).items():
                if spans := column_spans(file, ["description"], [group]):
                    cost = sum(end - start for start, end in copies[number].missing(spans))
                    offers.append((cost / len(wanted), cost, wanted, spans))
    budget, held = MAX_TEXT_DOWNLOAD, []
    for _, cost, wanted, spans in sorted(offers):
        if cost <= budget and cache.fetch(copies[wanted[0].file], spans):
            budget -= cost
            held += wanted
    return held


def _read(
    copy: PartialFile, rows: list[RowAddress], columns: Sequence[str], batch_rows: int
) -> dict[RowAddress, dict[str, Any]]:
    groups = _by_group(rows)

    def read(file: pq.ParquetFile, group: int) -> dict[RowAddress, dict[str, Any]]:
        found = rows_at(file, group, [at.row for at in groups[group]], columns, batch_rows)
        return {at: found[at.row] for at in groups[group]}

    parts = each_group(copy.path, groups, read) if rows else []
    return {at: row for part in parts for at, row in part.items()}


def _by_group(rows: Iterable[RowAddress]) -> dict[int, list[RowAddress]]:
    groups = defaultdict(list)
    for at in rows:
        groups[at.group].append(at)
    return groups


def _give_up(copy: PartialFile, cache: IndexCache) -> None:
    copy.discard()
    cache.problems.append(_DAMAGED)
