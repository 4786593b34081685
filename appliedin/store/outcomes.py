"""What became of each application."""

from typing import TypedDict, cast

from appliedin.store.connection import Connection, now


class Outcome(TypedDict):
    outcome: str
    time: str  # Empty for an imported application with no date.
    note: str


class Outcomes:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(self, job_id: str, outcome: str, note: str = "", time: str | None = None) -> None:
        self._sql.run(
            "INSERT INTO outcomes (job_id, outcome, time, note) VALUES (?, ?, ?, ?)",
            *(job_id, outcome, now() if time is None else time, note),
        )

    def of(self, job_id: str) -> list[Outcome]:
        sql = "SELECT outcome, time, note FROM outcomes WHERE job_id = ? ORDER BY id"
        return cast(list[Outcome], self._sql.rows(sql, job_id))

    def clear(self, job_id: str) -> None:
        self._sql.run("DELETE FROM outcomes WHERE job_id = ?", job_id)
