"""A local copy of a remote file that holds only the byte ranges asked for.

The copy is a sparse file with each range at its true offset, so Arrow reads it as any other. A JSON file
beside it lists the ranges, which also lets a download that was cut short go on from where it stopped.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import httpx
from pydantic import BaseModel, ValidationError

from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import Client
from appliedin.postings.urls import hostname
from appliedin.textfile import MB

MAX_FILE_BYTES = 20 * 1024 * MB
MAX_REQUEST_BYTES = 16 * MB
# Fewer bytes than this are cheaper to download than to ask around.
MIN_GAP_BYTES = 32 * 1024

Span = tuple[int, int]  # From the first byte up to, and not including, the last.


class _Record(BaseModel):
    url: str = ""
    size: int = 0
    etag: str = ""
    held: list[Span] = []
    ready: bool = False


class PartialFile:
    def __init__(self, path: Path, url: str = "") -> None:
        self.path, self._record_path = path, path.with_suffix(".json")
        try:
            self._record = _Record.model_validate_json(self._record_path.read_bytes())
            is_sound = path.stat().st_size >= max((end for _, end in self._record.held), default=0)
        except (OSError, ValidationError):
            is_sound = False
        if not is_sound:
            self._record = _Record(url=url)

    @property
    def size(self) -> int:
        """Of the remote file. Zero before the first fetch."""
        return self._record.size

    @property
    def ready(self) -> bool:
        return self._record.ready

    def mark_ready(self) -> None:
        """The owner's word that it has all that a search needs."""
        self._record.ready = True
        self._save()

    def missing(self, spans: Iterable[Span]) -> list[Span]:
        gaps = []
        for start, end in _joined(spans, MIN_GAP_BYTES):
            for held_start, held_end in self._record.held:
                if held_start < end and start < held_end:
                    gaps.append((start, held_start))
                    start = held_end
            gaps.append((start, min(end, self.size or end)))
        return [(start, end) for start, end in gaps if start < end]

    def fetch(self, spans: list[Span], client: Client, on_bytes: Callable[[int], object]) -> None:
        while gaps := self.missing(spans):
            start, end = gaps[0][0], min(gaps[0][1], gaps[0][0] + MAX_REQUEST_BYTES)
            headers = {"Range": f"bytes={start}-{end - 1}", "Accept-Encoding": "identity"}
            self._request(replace(client, headers=headers), start, on_bytes)

    def discard(self) -> None:
        self._record_path.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)
        self._record = _Record(url=self._record.url)

    def _request(self, client: Client, start: int, on_bytes: Callable[[int], object]) -> None:
        client.stream(self._record.url, lambda response: self._take(response, start, client, on_bytes))

    def _take(
        self, response: httpx.Response, start: int, client: Client, on_bytes: Callable[[int], object]
    ) -> None:
        """Writes a range, or the whole file from a server that ignores ranges."""
        record, host = self._record, hostname(self._record.url)
        given = re.fullmatch(r"bytes (\d+)-(\d+)/(\d+)", response.headers.get("content-range", ""))
        first, last, size = map(int, given.groups()) if given else (0, 0, 0)
        if response.status_code == 206 and not (given and first <= start <= last < size <= MAX_FILE_BYTES):
            raise FetchError(f"{host} sent another part of the file than was asked for. Try again later.")
        etag = response.headers.get("etag") or response.headers.get("last-modified", "")
        if record.held and (etag != record.etag or size not in (0, record.size)):
            if not record.ready:
                self.discard()
            raise FetchError(f"{host} replaced the file while it was being read. Try again.")
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self.path.open("r+b" if record.held else "wb") as file:
            file.seek(first)
            for chunk in client.chunks(response, last + 1 - first if given else MAX_FILE_BYTES):
                on_bytes(file.write(chunk))
            end = file.tell()
        if end <= max(start, last):
            raise FetchError(f"The reply of {host} was cut short. Try again later.", transient=True)
        record.size, record.etag, record.held = size or end, etag, _joined([*record.held, (first, end)])
        self._save()

    def _save(self) -> None:
        draft = self.path.with_suffix(".draft")
        draft.write_text(self._record.model_dump_json(), "utf-8")
        draft.replace(self._record_path)


def _joined(spans: Iterable[Span], gap: int = 0) -> list[Span]:
    """In order, with those that touch or lie within `gap` of each other made one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + gap:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
