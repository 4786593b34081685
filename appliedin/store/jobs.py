"""The jobs table, with each job's posting and dossier."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from appliedin.errors import BadInput
from appliedin.store.connection import Connection, marks, now
from appliedin.store.home import Home
from appliedin.store.states import PAUSED, WAITING, Row, State
from appliedin.store.transitions import TRANSITIONS, ReasonCode

if TYPE_CHECKING:
    from appliedin.postings.posting import Posting
    from appliedin.store.job import Dossier, Job

ROW = "CAST(jobs.id AS TEXT) AS id, title, company, url, state, reason, score"
# Stands for the jobs folder at the start of a stored path, so that a home can be moved or restored anywhere.
_FILES = '"appliedin-home:jobs/'


class NoSuchJob(BadInput):
    def __init__(self, job_id: str) -> None:
        super().__init__(f"There is no job {job_id}. `appliedin list` shows the ids.")


class Jobs:
    def __init__(self, sql: Connection, home: Home) -> None:
        self._sql = sql
        self._files = json.dumps(f"{home.jobs}{os.sep}", ensure_ascii=False)[:-1]

    def add(self, posting: Posting, dossier: Dossier, board: str | None = None) -> str:
        with self._sql.transaction():
            made = self._sql.run(
                "INSERT INTO jobs"
                " (title, company, url, state, reason_code, reason, employer, board, added, updated)"
                " VALUES ('', '', '', 'queued', 'added', 'waits for a run', '', ?1, ?2, ?2)",
                board,
                now(),
            )
            job_id = str(made.lastrowid)
            self._sql.run("INSERT INTO dossiers VALUES (?, ?)", job_id, _json(dossier))
            self.set_posting(job_id, posting)
        return job_id

    def set_posting(self, job_id: str, posting: Posting) -> None:
        from appliedin.postings.identity import company_key, likeness_key

        shown = posting.title, posting.company, posting.url
        with self._sql.transaction():
            self._sql.run(
                "UPDATE jobs SET title = ?, company = ?, url = ?, employer = ?, likeness = ?, stamp = ''"
                " WHERE id = ?",
                *(*shown, company_key(posting.company), likeness_key(posting), job_id),
            )
            self._sql.run("INSERT OR REPLACE INTO postings VALUES (?, ?)", job_id, _json(posting))

    def get(self, job_id: str) -> Job:
        from appliedin.postings.posting import Posting
        from appliedin.store.job import Dossier, Job

        found = self._sql.rows(
            "SELECT CAST(id AS TEXT) AS id, state, reason_code, reason, stamp, held, version,"
            " posting, dossier FROM jobs JOIN postings p ON p.job_id = id"
            " JOIN dossiers d ON d.job_id = id WHERE id = ?",
            job_id,
        )
        if not found:
            raise NoSuchJob(job_id)
        row = found[0]
        posting, dossier = row.pop("posting"), row.pop("dossier").replace(_FILES, self._files)
        return Job(
            **row, posting=Posting.model_validate_json(posting), dossier=Dossier.model_validate_json(dossier)
        )

    def each(self, job_ids: Iterable[str]) -> Iterator[Job]:
        """Without any that another process has forgotten meanwhile."""
        for job_id in job_ids:
            with suppress(NoSuchJob):
                yield self.get(job_id)

    def save(self, job: Job) -> None:
        """Everything but the posting. The caller holds the job's lock, or has checked `is_current`."""
        job.version += 1
        with self._sql.transaction():
            self._sql.run(
                "UPDATE jobs SET state = ?1, reason = ?2, score = ?3, stamp = ?4, held = ?5, version = ?6,"
                " updated = CASE state WHEN ?1 THEN updated ELSE ?7 END, reason_code = ?9 WHERE id = ?8",
                *(job.state, job.reason, job.score, job.stamp, job.held, job.version, now(), job.id),
                job.reason_code,
            )
            dossier = _json(job.dossier).replace(self._files, _FILES)
            self._sql.run("UPDATE dossiers SET dossier = ? WHERE job_id = ?", dossier, job.id)

    def delete(self, job_id: str) -> None:
        """With its events, approvals, claims and outcomes."""
        self._sql.run("DELETE FROM jobs WHERE id = ?", job_id)

    def is_current(self, job: Job) -> bool:
        return bool(self._sql.value("SELECT version = ? FROM jobs WHERE id = ?", job.version, job.id))

    def row(self, job_id: str) -> Row:
        found = self._sql.rows(f"SELECT {ROW} FROM jobs WHERE id = ?", job_id)
        if not found:
            raise NoSuchJob(job_id)
        return cast(Row, found[0])

    def rows(self, *states: State) -> list[Row]:
        where = f"WHERE state IN ({marks(states)})" if states else ""
        found = self._sql.run(f"SELECT {ROW} FROM jobs {where} ORDER BY jobs.id", *states)
        # Spelt out, since this may be 30,000 rows and zipping the names to each takes half as long again.
        return [
            {
                "id": id_,
                "title": title,
                "company": firm,
                "url": url,
                "state": state,
                "reason": why,
                "score": score,
            }
            for id_, title, firm, url, state, why, score in found
        ]

    def ids(self, *states: State) -> list[str]:
        """Best score first."""
        sql = f"SELECT id FROM jobs WHERE state IN ({marks(states)}) ORDER BY score DESC, id"
        return [str(found) for found in self._sql.column(sql, *states)]

    def with_reason(self, code: ReasonCode) -> list[Row]:
        sql = f"SELECT {ROW} FROM jobs WHERE state = ? AND reason_code = ? ORDER BY jobs.id"
        return cast(list[Row], self._sql.rows(sql, TRANSITIONS[code].target, code))

    def last_id(self) -> int:
        return int(self._sql.value("SELECT coalesce(max(id), 0) FROM jobs"))

    def counts(self) -> dict[State, int]:
        return dict(self._sql.run("SELECT state, count(*) FROM jobs GROUP BY state"))

    def held(self) -> list[str]:
        sql = f"SELECT id FROM jobs WHERE state IN ({marks(PAUSED)}) AND held ORDER BY id"
        return [str(found) for found in self._sql.column(sql, *PAUSED)]

    def stale(self, stamp: str) -> list[str]:
        """Waiting jobs that were assembled before the person's last change."""
        sql = f"SELECT id FROM jobs WHERE state IN ({marks(WAITING)}) AND stamp != ?"
        return [str(found) for found in self._sql.column(sql, *WAITING, stamp)]

    def skipped_under_other(self, search_key: str, eligibility_key: str, career_key: str) -> list[str]:
        """Skipped by other preferences than today's, or by a free score of another resume."""
        sql = """
            SELECT id FROM jobs JOIN dossiers ON job_id = id
            WHERE state = 'skipped' AND json_extract(dossier, '$.duplicate_of') IS NULL AND (
                json_extract(dossier, '$.screened_for') NOT IN (?, ?)
                OR json_extract(dossier, '$.scored_for') != ? AND json_extract(dossier, '$.fit.lane') IS NULL
            )"""
        return [str(found) for found in self._sql.column(sql, search_key, eligibility_key, career_key)]

    def duplicates_of(self, job_id: str) -> list[str]:
        sql = "SELECT job_id FROM dossiers WHERE json_extract(dossier, '$.duplicate_of') = ?"
        return [str(found) for found in self._sql.column(sql, job_id)]

    def at_employer(self, employer: str, states: tuple[State, ...]) -> int:
        sql = f"SELECT count(*) FROM jobs WHERE employer = ? AND state IN ({marks(states)})"
        return int(self._sql.value(sql, employer, *states))

    def listed_by(self, board: str) -> list[str]:
        """The board's jobs that could still be sent."""
        states = ("queued", "failed", *WAITING)
        sql = f"SELECT id FROM jobs WHERE state IN ({marks(states)}) AND board = ?"
        return [str(found) for found in self._sql.column(sql, *states, board)]


def _json(model: Posting | Dossier) -> str:
    return model.model_dump_json(exclude_defaults=True)
