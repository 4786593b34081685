"""Saved searches, and the count of calls to the sources that limit them."""

import time
from typing import TypedDict, cast

from appliedin.store.connection import Connection, now

KEEP_CALLS_SECONDS = 32 * 24 * 3600


class SavedSearch(TypedDict):
    id: str
    words: str  # Empty for a search that follows the profile.
    location: str
    checked: str | None
    error: str | None


class Searches:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(self, words: str, location: str) -> SavedSearch:
        """The same search is kept once, whatever its case."""
        with self._sql.transaction():
            for saved in self.all():
                if (saved["words"].lower(), saved["location"].lower()) == (words.lower(), location.lower()):
                    return saved
            self._sql.run("INSERT INTO searches (words, location) VALUES (?, ?)", words, location)
            return self.all()[-1]

    def all(self) -> list[SavedSearch]:
        sql = "SELECT CAST(id AS TEXT) AS id, words, location, checked, error FROM searches s ORDER BY s.id"
        return cast(list[SavedSearch], self._sql.rows(sql))

    def remove(self, search_id: str) -> None:
        self._sql.run("DELETE FROM searches WHERE id = ?", search_id)

    def checked(self, search_id: str, error: str | None) -> None:
        self._sql.run("UPDATE searches SET checked = ?, error = ? WHERE id = ?", now(), error, search_id)


class ApiCalls:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def in_last(self, source: str, seconds: float) -> int:
        sql = "SELECT count(*) FROM api_calls WHERE source = ? AND at > ?"
        return int(self._sql.value(sql, source, time.time() - seconds))

    def add(self, source: str) -> None:
        self._sql.run("DELETE FROM api_calls WHERE at < ?", time.time() - KEEP_CALLS_SECONDS)
        self._sql.run("INSERT INTO api_calls VALUES (?, ?)", source, time.time())
