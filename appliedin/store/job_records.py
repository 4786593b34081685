"""A job's contacts, notes and interviews. A removed one stays in its table, so that it can be put back."""

from dataclasses import asdict, dataclass, fields, replace
from typing import ClassVar, Generic, TypeVar

from appliedin.errors import BadInput
from appliedin.store.connection import Connection, marks, now


@dataclass(kw_only=True)
class JobRecord:
    table: ClassVar[str]
    noun: ClassVar[str]
    id: int = 0  # 0 until it is saved.
    job_id: str


@dataclass(kw_only=True)
class JobContact(JobRecord):
    table, noun = "contacts", "contact"
    name: str
    role: str = ""
    email: str = ""
    phone: str = ""
    link: str = ""


@dataclass(kw_only=True)
class JobNote(JobRecord):
    table, noun = "job_notes", "note"
    text: str
    time: str = ""


@dataclass(kw_only=True)
class InterviewTime(JobRecord):
    table, noun = "interviews", "interview"
    start: str  # In UTC.
    minutes: int = 60
    title: str = ""
    place: str = ""  # An address, or the link of a call.


Record = TypeVar("Record", bound=JobRecord)


class JobRecords(Generic[Record]):
    """The records of one kind, as in `JobRecords(store.sql, JobNote).of("3")`."""

    def __init__(self, sql: Connection, kind: type[Record]) -> None:
        self._sql, self._kind = sql, kind

    def of(self, job_id: str) -> list[Record]:
        return self._select("job_id = ? AND removed IS NULL", job_id)

    def all(self) -> list[Record]:
        return self._select("removed IS NULL")

    def get(self, record_id: int) -> Record:
        if found := self._select("id = ?", record_id):
            return found[0]
        noun = self._kind.noun
        raise BadInput(f"There is no {noun} {record_id}. `appliedin track ID` lists a job's {noun}s.")

    def save(self, record: Record) -> Record:
        values = asdict(record) | {"id": record.id or None}
        made = self._sql.run(
            f"INSERT OR REPLACE INTO {record.table} ({', '.join(values)}) VALUES ({marks(list(values))})",
            *values.values(),
        )
        return replace(record, id=made.lastrowid or 0)

    def set_removed(self, record_id: int, removed: bool) -> Record:
        sql = f"UPDATE {self._kind.table} SET removed = ? WHERE id = ?"
        self._sql.run(sql, now() if removed else None, record_id)
        return self.get(record_id)

    def _select(self, where: str, *values: object) -> list[Record]:
        columns = ", ".join(each.name for each in fields(self._kind))
        rows = self._sql.rows(f"SELECT {columns} FROM {self._kind.table} WHERE {where} ORDER BY id", *values)
        return [replace(self._kind(**row), job_id=str(row["job_id"])) for row in rows]
