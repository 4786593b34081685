"""Which job an opening already is. A key belongs to one job only, so one opening cannot be queued twice."""

from typing import cast

from appliedin.store.connection import Connection, marks
from appliedin.store.jobs import ROW
from appliedin.store.states import SENT, Row, State

# Enough to catch a repost, without a scan of every look-alike in a large import.
MOST_ALIKE = 8


class Identities:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def owners(self, keys: list[str]) -> list[str]:
        sql = f"SELECT DISTINCT job_id FROM identities WHERE key IN ({marks(keys)}) ORDER BY job_id"
        return [str(found) for found in self._sql.column(sql, *keys)]

    def of(self, job_id: str) -> list[str]:
        return self._sql.column("SELECT key FROM identities WHERE job_id = ?", job_id)

    def add(self, job_id: str, keys: list[str]) -> None:
        for key in keys:
            self._sql.run("INSERT OR IGNORE INTO identities VALUES (?, ?)", key, job_id)

    def move(self, old_id: str, new_id: str) -> None:
        self._sql.run("UPDATE identities SET job_id = ? WHERE job_id = ?", new_id, old_id)

    def latest_alike(self, likeness: str | None) -> list[str]:
        sql = "SELECT id FROM jobs WHERE likeness = ? ORDER BY id DESC LIMIT ?"
        return [str(found) for found in self._sql.column(sql, likeness, MOST_ALIKE)]

    def alike(self, job_id: str, states: tuple[State, ...]) -> list[Row]:
        """Other jobs in those states that may be the same opening."""
        sql = f"""
            SELECT {ROW} FROM jobs WHERE likeness = (SELECT likeness FROM jobs WHERE id = ?1)
            AND jobs.id != ?1 AND state IN ({marks(states)}) ORDER BY jobs.id LIMIT {MOST_ALIKE}"""
        return cast(list[Row], self._sql.rows(sql, job_id, *states))

    def sent_to_employers_like(self, start: str) -> list[Row]:
        """Applications to the employers whose key begins so."""
        sql = f"SELECT {ROW} FROM jobs WHERE state IN ({marks(SENT)}) AND employer >= ? AND employer < ?"
        return cast(list[Row], self._sql.rows(sql, *SENT, start, f"{start}\U0010ffff")) if start else []
