"""The brief on each employer. It goes when the job that it was made for is forgotten."""

from sqlite_utils import Database


def apply(db: Database) -> None:
    db.execute(
        """CREATE TABLE briefs (
            employer TEXT PRIMARY KEY,
            job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
            brief TEXT NOT NULL
        )"""
    )
    db.table("briefs").create_index(["job_id"])
