"""Further base resumes, accepted wording, and gaps that the person has been asked about."""

from sqlite_utils import Database


def apply(db: Database) -> None:
    db.table("base_resumes").create({"name": str, "resume": str}, pk="name")
    db.table("kept_wording").create({"id": int, "wording": str}, pk="id")
    db.table("kept_wording").create_index(["wording"], unique=True)
    db.table("dismissed_gaps").create({"key": str}, pk="key")
