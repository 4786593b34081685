"""What the person has entered in a form of the web inbox and not yet saved."""

import json
from typing import NamedTuple

from appliedin.store.connection import Connection


class UnsavedEntry(NamedTuple):
    key: str  # Of the form.
    page: str  # Where the form is, without the launch's secret path.
    entered: dict[str, list[str]]
    file_name: str | None = None


class UnsavedEntries:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def all(self) -> list[UnsavedEntry]:
        rows = self._sql.run("SELECT key, page, entered, file_name FROM unsaved_entries")
        return [UnsavedEntry(key, page, json.loads(entered), name) for key, page, entered, name in rows]

    def keep(self, entry: UnsavedEntry, job_id: str | None, file: bytes | None = None) -> None:
        """A file chosen earlier stays, unless another comes."""
        self._sql.run(
            """INSERT INTO unsaved_entries (key, job_id, page, entered, file_name, file)
            VALUES (?1, (SELECT id FROM jobs WHERE id = ?2), ?3, ?4, ?5, ?6)
            ON CONFLICT (key) DO UPDATE SET
                page = ?3, entered = ?4, file_name = coalesce(?5, file_name), file = coalesce(?6, file)""",
            *(entry.key, job_id, entry.page, json.dumps(entry.entered), entry.file_name, file),
        )

    def file(self, key: str) -> tuple[str, bytes] | None:
        sql = "SELECT file_name, file FROM unsaved_entries WHERE key = ? AND file_name IS NOT NULL"
        found: tuple[str, bytes] | None = self._sql.run(sql, key).fetchone()
        return found

    def discard(self, key: str) -> None:
        self._sql.run("DELETE FROM unsaved_entries WHERE key = ?", key)
