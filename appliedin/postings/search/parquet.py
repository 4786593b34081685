"""Reading some columns of a Parquet file: which bytes they take, and their rows a batch at a time."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
import pyarrow.parquet as pq

from appliedin.postings.search.partial_file import Span
from appliedin.textfile import MB

# Arrow reads this much of a file's end in the hope that the footer is in it.
TAIL_BYTES = 64 * 1024
BATCH_ROWS = 32_768
MAX_THREADS = 8  # Each holds one batch.
# What Arrow raises for a file that is not what it should be.
UNREADABLE = (pa.ArrowException, OSError, UnicodeDecodeError)

_Read = TypeVar("_Read")


def open_parquet(path: Path, metadata: pq.FileMetaData | None = None) -> pq.ParquetFile:
    # Buffered, or Arrow would hold a whole column of a row group, which can be gigabytes.
    return pq.ParquetFile(path, metadata=metadata, buffer_size=MB // 4, pre_buffer=False)


def each_group(
    path: Path, groups: Iterable[int] | None, read: Callable[[pq.ParquetFile, int], _Read]
) -> list[_Read]:
    """What `read` gives for these row groups, or for all, side by side: Arrow works without Python's lock."""
    metadata = pq.read_metadata(path)

    def read_one(group: int) -> _Read:
        with open_parquet(path, metadata) as file:
            return read(file, group)

    with ThreadPoolExecutor(min(MAX_THREADS, os.cpu_count() or 1)) as pool:
        return list(pool.map(read_one, range(metadata.num_row_groups) if groups is None else groups))


def footer_span(path: Path, size: int) -> Span:
    """Where the file's table of contents is. Its last eight bytes say."""
    with path.open("rb") as file:
        file.seek(max(0, size - 8))
        tail = file.read(8)
    length = int.from_bytes(tail[:4], "little")
    if tail[4:] != b"PAR1" or length > min(size - 8, 64 * MB):
        raise pa.ArrowInvalid("It does not end as a Parquet file does.")
    return size - 8 - length, size


def column_spans(file: pq.ParquetFile, columns: Sequence[str], groups: Sequence[int]) -> list[Span]:
    metadata, spans = file.metadata, []
    wanted = [at for at in range(metadata.num_columns) if metadata.schema.column(at).path in columns]
    for group in map(metadata.row_group, groups):
        for chunk in map(group.column, wanted):
            start = min(filter(None, (chunk.dictionary_page_offset, chunk.data_page_offset)), default=0)
            spans.append((start, start + chunk.total_compressed_size))
    return spans


def batches(
    file: pq.ParquetFile, group: int, columns: Sequence[str], size: int = BATCH_ROWS
) -> Iterator[tuple[int, pa.RecordBatch]]:
    """Each batch with the number of its first row in the group. Columns that the file lacks are left out."""
    first, present = 0, [name for name in columns if name in file.schema_arrow.names]
    for batch in file.iter_batches(size, [group], present, use_threads=False):
        yield first, batch
        first += batch.num_rows


def rows_at(
    file: pq.ParquetFile, group: int, positions: Sequence[int], columns: Sequence[str], size: int
) -> dict[int, dict[str, Any]]:
    """The rows at these positions in a row group, with every value as text or None."""
    found: dict[int, dict[str, Any]] = {}
    for first, batch in batches(file, group, columns, size):
        if here := [at for at in positions if first <= at < first + batch.num_rows]:
            rows = as_text(batch.take([at - first for at in here]), columns).to_pylist()
            found |= zip(here, rows, strict=True)
        if len(found) == len(positions):
            break
    return found


def as_text(batch: pa.RecordBatch | pa.Table, columns: Sequence[str]) -> pa.Table:
    """The full index has only text, while each slice has whatever types its publisher's reader guessed."""
    names, absent = batch.schema.names, pa.nulls(batch.num_rows, pa.string())
    return pa.table({name: batch[name].cast(pa.string()) if name in names else absent for name in columns})
