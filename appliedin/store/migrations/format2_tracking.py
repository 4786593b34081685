"""Format 2: evidence for outcomes; each job's contacts, notes and interviews; entries not yet saved."""

from sqlite_utils import Database
from sqlite_utils.db import ForeignKey

_RECORDS: dict[str, dict[str, type]] = {
    "contacts": {"name": str, "role": str, "email": str, "phone": str, "link": str},
    "job_notes": {"text": str, "time": str},
    "interviews": {"start": str, "minutes": int, "title": str, "place": str},
}


def apply(db: Database) -> None:
    for column in ("evidence", "source"):
        db.table("outcomes").add_column(column, str, not_null_default="")
    db.table("outcomes").add_column("removed", str)
    for name, columns in _RECORDS.items():
        _create(db, name, {"id": int, "job_id": int, **columns, "removed": str}, "id")
    unsaved = {"key": str, "job_id": int, "page": str, "entered": str, "file_name": str, "file": bytes}
    _create(db, "unsaved_entries", unsaved, "key")


def _create(db: Database, name: str, columns: dict[str, type], key: str) -> None:
    of_job = ForeignKey(name, "job_id", "jobs", "id", on_delete="CASCADE")
    db.table(name).create(columns, pk=key, foreign_keys=[of_job]).create_index(["job_id"])
