"""Approvals and claims. An approval buys one claim, and a job has at most one that may have filed."""

import sqlite3
from typing import Literal

from appliedin.errors import AppliedInError
from appliedin.store.connection import Connection, now

_LIVE = "withdrawn IS NULL AND id NOT IN (SELECT approval_id FROM claims)"

IN_FLIGHT = "Sending began and no confirmation is recorded, so it may have been filed."


class ClaimRefused(AppliedInError):
    pass


class Gate:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def approve(self, job_id: str, digest: str, via: str) -> None:
        with self._sql.transaction():
            self.withdraw(job_id)
            self._sql.run(
                "INSERT INTO approvals (job_id, digest, via, given) VALUES (?, ?, ?, ?)",
                job_id,
                digest,
                via,
                now(),
            )

    def approval(self, job_id: str, digest: str | None) -> int | None:
        """The unspent approval of exactly this content."""
        found: int | None = self._sql.value(
            f"SELECT id FROM approvals WHERE job_id = ? AND digest = ? AND {_LIVE}", job_id, digest
        )
        return found

    def approved_jobs(self) -> list[str]:
        return [
            str(found)
            for found in self._sql.column(f"SELECT job_id FROM approvals WHERE {_LIVE} ORDER BY id")
        ]

    def withdraw(self, job_id: str, keep: str | None = None) -> bool:
        """Void the job's unspent approvals, but for one of the digest `keep`. True if there was one."""
        sql = f"UPDATE approvals SET withdrawn = ? WHERE job_id = ? AND digest IS NOT ? AND {_LIVE}"
        return self._sql.run(sql, now(), job_id, keep).rowcount > 0

    def claim(self, job_id: str, digest: str) -> None:
        """Commit to one try. The same commit makes the job `uncertain`, which is true if we die next."""
        with self._sql.transaction():
            try:
                made = self._sql.run(
                    f"""INSERT INTO claims (approval_id, job_id, status, opened)
                    SELECT id, job_id, 'open', ?1 FROM approvals WHERE job_id = ?2 AND digest = ?3 AND {_LIVE}
                    AND (SELECT state FROM jobs WHERE id = ?2) IN ('needs_approval', 'blocked') LIMIT 1""",
                    *(now(), job_id, digest),
                )
            except sqlite3.IntegrityError:
                raise ClaimRefused(f"Job {job_id} has been sent already, or may have been.") from None
            if made.rowcount != 1:
                raise ClaimRefused(f"Job {job_id} has no unspent approval of this exact application.")
            self._sql.run(
                "UPDATE jobs SET state = 'uncertain', reason = ?, updated = ? WHERE id = ?",
                IN_FLIGHT,
                now(),
                job_id,
            )

    def is_open(self, job_id: str) -> bool:
        return self._status(job_id) == "open"

    def is_filed(self, job_id: str) -> bool:
        return self._status(job_id) == "filed"

    def close(self, job_id: str, status: Literal["filed", "not_filed"]) -> bool:
        """True if there was an open claim to close."""
        sql = "UPDATE claims SET status = ?, closed = ? WHERE job_id = ? AND status = 'open'"
        return self._sql.run(sql, status, now(), job_id).rowcount > 0

    def _status(self, job_id: str) -> object:
        return self._sql.value("SELECT status FROM claims WHERE job_id = ? AND status != 'not_filed'", job_id)
