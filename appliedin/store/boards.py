"""The boards that the person watches."""

from typing import TypedDict, cast

from appliedin.store.connection import Connection, now


class Watched(TypedDict):
    id: int
    url: str
    board: str  # The adapter's own description of it, as JSON.
    checked: str | None
    error: str | None


class Boards:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(self, url: str, board: str) -> None:
        self._sql.run(
            "INSERT INTO boards (url, board) VALUES (?, ?) ON CONFLICT (url) DO NOTHING", url, board
        )

    def all(self) -> list[Watched]:
        return cast(list[Watched], self._sql.rows("SELECT * FROM boards ORDER BY id"))

    def remove(self, url: str) -> None:
        self._sql.run("DELETE FROM boards WHERE url = ?", url)

    def checked(self, url: str, error: str | None) -> None:
        self._sql.run("UPDATE boards SET checked = ?, error = ? WHERE url = ?", now(), error, url)
