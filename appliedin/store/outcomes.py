"""What became of each application. A removed outcome stays in the table, so that it can be put back."""

from collections.abc import Iterator
from itertools import groupby
from typing import NotRequired, TypedDict, cast

from appliedin.errors import BadInput
from appliedin.store.connection import Connection, now

# The application comes first whatever its date, since the rest follows from it.
IN_ORDER = "outcome != 'applied', time, id"
_RECORD = "id, CAST(job_id AS TEXT) AS job_id, outcome, time, note, evidence, source, removed"


class Outcome(TypedDict):
    outcome: str
    time: str  # Empty for an imported application with no date.
    note: str
    evidence: NotRequired[str]  # The words that it was read from, such as a sentence of a message.
    source: NotRequired[str]  # What those words are in, as in "mail:<Message-ID>". Empty for the person.


class OutcomeRecord(Outcome):
    id: int
    job_id: str
    removed: str | None  # When.


class Outcomes:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(
        self,
        job_id: str,
        outcome: str,
        note: str = "",
        time: str | None = None,
        evidence: str = "",
        source: str = "",
    ) -> int:
        made = self._sql.run(
            "INSERT INTO outcomes (job_id, outcome, time, note, evidence, source) VALUES (?, ?, ?, ?, ?, ?)",
            *(job_id, outcome, now() if time is None else time, note, evidence, source),
        )
        return cast(int, made.lastrowid)

    def of(self, job_id: str) -> list[Outcome]:
        """Those that stand, oldest first."""
        return [_outcome(record) for record in self.history(job_id) if not record["removed"]]

    def history(self, job_id: str) -> list[OutcomeRecord]:
        """With the removed ones."""
        sql = f"SELECT {_RECORD} FROM outcomes WHERE job_id = ? ORDER BY {IN_ORDER}"
        return cast(list[OutcomeRecord], self._sql.rows(sql, job_id))

    def by_job(self) -> Iterator[tuple[str, list[OutcomeRecord]]]:
        sql = f"SELECT {_RECORD} FROM outcomes WHERE removed IS NULL ORDER BY outcomes.job_id, {IN_ORDER}"
        records = cast(list[OutcomeRecord], self._sql.rows(sql))
        return ((job_id, list(own)) for job_id, own in groupby(records, lambda record: record["job_id"]))

    def get(self, outcome_id: int) -> OutcomeRecord:
        found = self._sql.rows(f"SELECT {_RECORD} FROM outcomes WHERE id = ?", outcome_id)
        if not found:
            raise BadInput(f"There is no outcome {outcome_id}. `appliedin track ID` lists a job's outcomes.")
        return cast(OutcomeRecord, found[0])

    def save(self, record: OutcomeRecord) -> None:
        columns = ("outcome", "time", "note", "evidence", "source", "removed")
        values = dict(record)
        self._sql.run(
            f"UPDATE outcomes SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?",
            *(*(values.get(name) for name in columns), record["id"]),
        )

    def remove_all(self, job_id: str) -> None:
        self._sql.run("UPDATE outcomes SET removed = ? WHERE job_id = ? AND removed IS NULL", now(), job_id)


def _outcome(record: OutcomeRecord) -> Outcome:
    outcome = Outcome(outcome=record["outcome"], time=record["time"], note=record["note"])
    if record["evidence"] or record["source"]:
        outcome["evidence"], outcome["source"] = record["evidence"], record["source"]
    return outcome
