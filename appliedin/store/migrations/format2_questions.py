"""Format 2: the jobs kept at triage, and the indexes that say which jobs a new answer can affect."""

from sqlite_utils import Database
from sqlite_utils.db import ForeignKey


def apply(db: Database) -> None:
    def owner(table: str, column: str, other: str) -> list[ForeignKey]:
        return [ForeignKey(table, column, other, "id", on_delete="CASCADE")]

    db.table("kept_jobs").create(
        {"job_id": int}, pk="job_id", foreign_keys=owner("kept_jobs", "job_id", "jobs")
    )
    db.table("answer_lookups").create(
        {"job_id": int, "stamp": str, "basis": str, "keys": str, "found": str, "dated": str},
        pk="job_id",
        foreign_keys=owner("answer_lookups", "job_id", "jobs"),
    )
    db.table("answer_meanings").create(
        {"answer_id": int, "rules": str, "meaning": str, "reach": str, "terms": str},
        pk="answer_id",
        foreign_keys=owner("answer_meanings", "answer_id", "answers"),
    )
