"""The messages that belong to an application, and how far each mail folder has been read."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from appliedin.errors import BadInput
from appliedin.mail.kinds import MailKind
from appliedin.store.connection import Connection, marks
from appliedin.store.states import SENT, WAITING

# unclear: the person must say what it is. open: it needs an answer. dismissed: only its id is kept.
MessageStatus = Literal["unclear", "open", "done", "dismissed"]


@dataclass(kw_only=True)
class StoredMessage:
    id: int = 0  # 0 until it is saved.
    message_id: str
    job_id: str | None = None
    candidates: list[str] = field(default_factory=list)  # The jobs that it could be about.
    kind: MailKind = "other"
    status: MessageStatus
    question: str = ""  # Why it is unclear.
    sender: str = ""
    subject: str = ""
    time: str = ""
    text: str = ""
    evidence: str = ""
    code: str = ""
    link: str = ""
    outcome_id: int | None = None


class Messages:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def save(self, message: StoredMessage) -> None:
        values = asdict(message) | {"id": message.id or None}
        del values["candidates"]
        with self._sql.transaction():
            self._sql.run("DELETE FROM messages WHERE id = ?", message.id)
            sql = f"INSERT INTO messages ({', '.join(values)}) VALUES ({marks(list(values))})"
            message.id = self._sql.run(sql, *values.values()).lastrowid or 0
            for job_id in message.candidates:
                self._sql.run(
                    "INSERT INTO message_candidates (message, job_id) VALUES (?, ?)", message.id, job_id
                )

    def get(self, number: int) -> StoredMessage:
        if found := self._select("id = ? AND status != 'dismissed'", number):
            return found[0]
        raise BadInput(f"There is no message {number}. `appliedin mail list` shows the numbers.")

    def of(self, job_id: str) -> list[StoredMessage]:
        return self._select("job_id = ?", job_id)

    def with_status(self, *statuses: MessageStatus) -> list[StoredMessage]:
        return self._select(f"status IN ({marks(statuses)})", *statuses)

    def is_known(self, message_id: str) -> bool:
        return bool(self._sql.value("SELECT 1 FROM messages WHERE message_id = ?", message_id))

    def job_of_thread(self, references: list[str]) -> str | None:
        sql = (
            f"SELECT CAST(job_id AS TEXT) FROM messages WHERE message_id IN ({marks(references)}) AND job_id"
        )
        found: str | None = self._sql.value(sql, *references) if references else None
        return found

    def applications(self) -> list[dict[str, Any]]:
        """The jobs that mail can be about, with when each was sent. A prepared one may have gone by hand."""
        sql = f"""
            SELECT CAST(id AS TEXT) AS id, company, title, url, state, coalesce(
                (SELECT min(opened) FROM claims WHERE job_id = jobs.id),
                (SELECT min(time) FROM outcomes WHERE job_id = jobs.id AND removed IS NULL), added) AS time
            FROM jobs WHERE state IN ({marks((*SENT, *WAITING))})"""
        return self._sql.rows(sql, *SENT, *WAITING)

    def last_uid(self, folder: str, validity: int) -> int:
        sql = "SELECT last_uid FROM mail_folders WHERE name = ? AND validity = ?"
        return int(self._sql.value(sql, folder, validity) or 0)

    def set_last_uid(self, folder: str, validity: int, uid: int) -> None:
        sql = "INSERT OR REPLACE INTO mail_folders (name, validity, last_uid) VALUES (?, ?, ?)"
        self._sql.run(sql, folder, validity, uid)

    def rewind(self) -> None:
        """The next check reads every folder from its start."""
        self._sql.run("DELETE FROM mail_folders")

    def _select(self, where: str, *values: object) -> list[StoredMessage]:
        sql = f"""
            SELECT *, (SELECT group_concat(job_id) FROM message_candidates WHERE message = id) AS candidates
            FROM messages WHERE {where} ORDER BY time DESC, id DESC"""
        found = self._sql.rows(sql, *values)
        for row in found:
            row["job_id"] = row["job_id"] and str(row["job_id"])
            row["candidates"] = row["candidates"].split(",") if row["candidates"] else []
        return [StoredMessage(**row) for row in found]
