"""Format 2: messages that belong to an application, and how far each mail folder has been read."""

from sqlite_utils import Database
from sqlite_utils.db import ForeignKey

_TEXTS = (
    "message_id",
    "kind",
    "status",
    "question",
    "sender",
    "subject",
    "time",
    "text",
    "evidence",
    "code",
    "link",
)


def apply(db: Database) -> None:
    columns = {"id": int, "job_id": int, "outcome_id": int, **dict.fromkeys(_TEXTS, str)}
    messages = db.table("messages").create(
        columns, pk="id", foreign_keys=[_follows("messages", "job_id", "jobs")]
    )
    messages.create_index(["message_id"], unique=True).create_index(["job_id"])
    name = "message_candidates"
    keys = [_follows(name, "message", "messages"), _follows(name, "job_id", "jobs")]
    db.table(name).create({"message": int, "job_id": int}, pk=("job_id", "message"), foreign_keys=keys)
    db.table("mail_folders").create({"name": str, "validity": int, "last_uid": int}, pk="name")
    # An unclear message goes with the last job that it could be about.
    db.execute(
        "CREATE TRIGGER unclear_message_follows_jobs AFTER DELETE ON message_candidates BEGIN"
        " DELETE FROM messages WHERE id = old.message AND job_id IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM message_candidates WHERE message = old.message); END"
    )


def _follows(table: str, column: str, other: str) -> ForeignKey:
    return ForeignKey(table, column, other, "id", on_delete="CASCADE")
