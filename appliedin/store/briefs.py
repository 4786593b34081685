"""The brief on each employer, and the employer's other openings."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from appliedin.store.connection import Connection

if TYPE_CHECKING:
    from appliedin.research.brief import Brief
    from appliedin.research.cautions import HeldOpening
    from appliedin.store.job import Job

MAX_OPENINGS = 200


def employer_of(job: Job) -> str:
    """A job whose employer has no name shares its brief with no other."""
    from appliedin.postings.identity import company_key

    return company_key(job.posting.company) or f"job {job.id}"


class Briefs:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def get(self, job: Job) -> Brief | None:
        from appliedin.research.brief import Brief

        found = self._sql.value("SELECT brief FROM briefs WHERE employer = ?", employer_of(job))
        return Brief.model_validate_json(found) if found else None

    def save(self, job: Job, brief: Brief) -> None:
        text = brief.model_dump_json(exclude_defaults=True)
        self._sql.run("INSERT OR REPLACE INTO briefs VALUES (?, ?, ?)", employer_of(job), job.id, text)

    def openings(self, job: Job) -> list[HeldOpening]:
        """The employer's latest stored postings, with this job's among them."""
        from appliedin.postings.posting import Posting
        from appliedin.research.cautions import HeldOpening

        sql = """
            SELECT posting, added FROM jobs JOIN postings ON job_id = id
            WHERE employer = ?1 OR id = ?2 ORDER BY id = ?2 DESC, id DESC LIMIT ?3"""
        return [
            HeldOpening(Posting.model_validate_json(posting), date.fromisoformat(added[:10]))
            for posting, added in self._sql.run(sql, employer_of(job), job.id, MAX_OPENINGS)
        ]
