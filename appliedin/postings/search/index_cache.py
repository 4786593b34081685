"""The index as this machine holds it: brought up to date where the server allows, else as it last was."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import client_for
from appliedin.postings.search.manifest import IndexFile, Manifest, read_manifest, short_hash
from appliedin.postings.search.parquet import TAIL_BYTES, UNREADABLE, column_spans, footer_span, open_parquet
from appliedin.postings.search.partial_file import MAX_FILE_BYTES, PartialFile, Span
from appliedin.postings.urls import hostname
from appliedin.textfile import MB

SILENCE_SECONDS = 10
# After this many files that did not come, the rest are not asked for.
MAX_FAILURES = 3


class IndexCache:
    """The caller holds a lock on `folder`. What went wrong on the way is collected in `problems`."""

    def __init__(self, url: str, folder: Path, tell: Callable[[str], object] = lambda news: None) -> None:
        self.url, self._folder, self._tell = url, folder / short_hash(url), tell
        self.client = replace(client_for(url, trusted=True, tries=2), silence=SILENCE_SECONDS, paced=False)
        self.problems: list[str] = []
        self._downloaded = self._failures = 0

    def manifest(self) -> Manifest:
        """Raises FetchError only if there is no earlier one either."""
        kept = self._folder / "manifest.json"
        try:
            body = self.client.get(self.url).body
            manifest = read_manifest(body, self.url)
        except FetchError as error:
            if not kept.exists():
                raise FetchError(_explained(error, self.url)) from None
            manifest, self._failures = read_manifest(kept.read_bytes(), self.url), MAX_FAILURES
            age = f" from {manifest.generated_at[:10]}" if manifest.generated_at else ""
            self.problems.append(f"{_explained(error, self.url)} Only what this machine has{age} was used.")
            return manifest
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept.write_bytes(body)
        self._drop_unlisted(manifest)
        return manifest

    def copy_of(
        self, file: IndexFile, columns: Sequence[str] | None, required: Sequence[str] = ()
    ) -> PartialFile | None:
        """With these columns of a Parquet file, or whole. An older copy if this one cannot be had."""
        folder = self._folder / short_hash(file.name)
        copy = PartialFile(folder / f"{file.version}.data", file.url)
        if copy.ready:
            return copy
        others = [PartialFile(path) for path in folder.glob("*.data") if path != copy.path]
        older = next((other for other in others if other.ready), None)
        problem = "" if self._failures >= MAX_FAILURES else self._download(copy, file, columns, required)
        for other in others:
            if copy.ready or other is not older:
                other.discard()
        if problem:
            self.problems.append(f"{problem} An older copy was used." if older else problem)
        return copy if copy.ready else older

    def fetch(self, copy: PartialFile, spans: list[Span]) -> bool:
        """Whether the copy has these bytes. For what a search can do without, so no failure is reported."""
        if self._failures < MAX_FAILURES:
            try:
                copy.fetch(spans, self.client, self._count)
            except FetchError:
                self._failures = MAX_FAILURES
        return not copy.missing(spans)

    def _download(
        self, copy: PartialFile, file: IndexFile, columns: Sequence[str] | None, required: Sequence[str]
    ) -> str:
        """What went wrong, if anything did."""
        try:
            if columns is None:
                copy.fetch([(0, MAX_FILE_BYTES)], self.client, self._count)
            elif lacking := self._download_columns(copy, columns, required):
                return f'Its file "{file.name}" has changed, and has no {lacking} column. Upgrade AppliedIn.'
        except FetchError as error:
            self._failures += error.transient
            return _explained(error, file.url)
        except UNREADABLE:
            copy.discard()
            return f'Its file "{file.name}" is cut short or is not Parquet. Try again later.'
        copy.mark_ready()
        return ""

    def _download_columns(self, copy: PartialFile, columns: Sequence[str], required: Sequence[str]) -> str:
        """The name of a required column that the file lacks, if there is one."""
        copy.fetch([(0, TAIL_BYTES)], self.client, self._count)
        copy.fetch([(max(0, copy.size - TAIL_BYTES), copy.size)], self.client, self._count)
        copy.fetch([footer_span(copy.path, copy.size)], self.client, self._count)
        with open_parquet(copy.path) as parquet:
            if lacking := [name for name in required if name not in parquet.schema_arrow.names]:
                return lacking[0]
            spans = column_spans(parquet, columns, range(parquet.num_row_groups))
        if any(start < 0 or end > copy.size for start, end in spans):
            raise pa.ArrowInvalid("A column lies outside the file.")
        copy.fetch(spans, self.client, self._count)
        return ""

    def _count(self, size: int) -> None:
        before, self._downloaded = self._downloaded, self._downloaded + size
        if not before or before // MB != self._downloaded // MB:
            self._tell(f"Downloading the job index from {hostname(self.url)}: {self._downloaded // MB} MB")

    def _drop_unlisted(self, manifest: Manifest) -> None:
        listed = {short_hash(name) for name in ("all", "companies", *manifest.by_ats)}
        for path in self._folder.iterdir():
            if path.is_dir() and path.name not in listed:
                with suppress(OSError):
                    shutil.rmtree(path)


def _explained(error: FetchError, url: str) -> str:
    if error.status and not error.transient:
        return f"{hostname(url)} answered HTTP {error.status} for {url}. Check the address, or try later."
    return str(error)
