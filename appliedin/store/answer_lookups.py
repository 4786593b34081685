"""For each waiting job, the keys under which it looked for kept answers, and what it found.

A job whose keys find the same answers as before is up to date without being opened.
"""

import json
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from appliedin.store.connection import Connection, marks
from appliedin.store.states import WAITING


class JobLookups(NamedTuple):
    job_id: str
    stamp: str  # The job's at the time. With any other, the record says nothing.
    basis: str  # Fingerprint of everything else that its answers rest on.
    keys: list[str]
    found: str  # Fingerprint of the answers that the keys found.
    dated: str  # The day, if a date on the form was counted from it.


class AnswerLookups:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def save(self, record: JobLookups) -> None:
        values = record._replace(keys=json.dumps(record.keys))  # type: ignore[arg-type]
        self._sql.run("INSERT OR REPLACE INTO answer_lookups VALUES (?, ?, ?, ?, ?, ?)", *values)

    def resting_on(self, basis: str) -> list[JobLookups]:
        rows = self._sql.run(
            "SELECT l.* FROM answer_lookups l JOIN jobs ON id = job_id AND jobs.stamp = l.stamp"
            f" WHERE basis = ? AND state IN ({marks(WAITING)})",
            basis,
            *WAITING,
        )
        return [JobLookups(str(row[0]), row[1], row[2], json.loads(row[3]), row[4], row[5]) for row in rows]

    def restamp(self, records: Collection[JobLookups], stamp: str) -> None:
        """A job that another process has changed meanwhile is left as it is."""
        with self._sql.transaction():
            for record in records:
                given = stamp, record.job_id, record.stamp
                if self._sql.run("UPDATE jobs SET stamp = ? WHERE id = ? AND stamp = ?", *given).rowcount:
                    self._sql.run(
                        "UPDATE answer_lookups SET stamp = ? WHERE job_id = ? AND stamp = ?", *given
                    )

    def expire(self, today: date, spare: Collection[str]) -> None:
        """Mark as stale each waiting job with a date that was counted from an earlier day."""
        due = self._sql.column(
            "SELECT job_id FROM answer_lookups JOIN jobs ON id = job_id"
            f" WHERE dated != '' AND dated < ? AND jobs.stamp != '' AND state IN ({marks(WAITING)})",
            today.isoformat(),
            *WAITING,
        )
        if due := [job_id for job_id in due if str(job_id) not in spare]:
            self._sql.run(
                "UPDATE jobs SET stamp = '' WHERE id IN (SELECT value FROM json_each(?))", json.dumps(due)
            )
