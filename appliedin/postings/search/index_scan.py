"""Picking the best rows of the index's files for a search, in little memory."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from appliedin.postings.search.parquet import as_text, batches, each_group
from appliedin.postings.search.place_filter import Nearness, PlaceFilter
from appliedin.postings.search.title_filter import TitleFilter
from appliedin.postings.values import flag

_PLACE_AND_DATE = ("location", "country_iso", "is_remote", "posted_at")
_STEP = 5000  # Rows that become Python objects at once.


class RowAddress(NamedTuple):
    file: int
    group: int
    row: int  # Within the row group.


def candidates(path: Path, number: int, titles: TitleFilter, places: PlaceFilter) -> list[pa.Table]:
    """The place, date and `RowAddress` of each row whose title matches and whose country may."""

    def scan(file: pq.ParquetFile, group: int) -> list[pa.Table]:
        found = []
        for first, batch in batches(file, group, ("title", *_PLACE_AND_DATE)):
            if len(matching := titles.positions(batch["title"].cast(pa.string()))):
                rows = as_text(batch.take(matching), _PLACE_AND_DATE)
                address = pa.repeat(number, len(rows)), pa.repeat(group, len(rows)), pc.add(matching, first)
                for name, column in zip(RowAddress._fields, address, strict=True):
                    rows = rows.append_column(name, column.cast(pa.int32()))
                found.append(rows)
        return [places.in_reach(pa.concat_tables(found).combine_chunks())] if found else []

    return [rows for found in each_group(path, None, scan) for rows in found]


def best_rows(found: Sequence[pa.Table], places: PlaceFilter, limit: int) -> list[RowAddress]:
    """The newest rows that are at the place, then the newest that may be."""
    if not found:
        return []
    rows = pa.concat_tables(found)
    order = pc.sort_indices(rows, [("posted_at", "descending")])

    @cache
    def nearness(location: str | None, country: str | None, remote: str | None) -> Nearness:
        return places.nearness(location or "", (country or "").upper(), flag(remote))

    kept: dict[Nearness, list[RowAddress]] = {Nearness.THERE: [], Nearness.PERHAPS: []}
    for start in range(0, len(order), _STEP):
        columns = rows.take(order[start : start + _STEP]).drop_columns("posted_at").to_pydict().values()
        for location, country, remote, *address in zip(*columns, strict=True):
            if (near := nearness(location, country, remote)) and len(kept[near]) < limit:
                kept[near].append(RowAddress(*address))
            if len(kept[Nearness.THERE]) == limit:
                return kept[Nearness.THERE]
    return (kept[Nearness.THERE] + kept[Nearness.PERHAPS])[:limit]
