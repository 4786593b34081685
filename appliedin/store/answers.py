"""The answers that the person has given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from appliedin.errors import BadInput
from appliedin.store.connection import Connection

if TYPE_CHECKING:
    from appliedin.answers.kept import Kept, KeptReading


class Answers:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def all(self) -> list[Kept]:
        """Oldest first."""
        from appliedin.answers.kept import Kept, KeptReading

        found = []
        for key, text, *reading in self._sql.run(
            "SELECT id, answer, rules, meaning, reach, terms FROM answers"
            " LEFT JOIN answer_meanings ON answer_id = id ORDER BY id"
        ):
            kept = Kept.model_validate_json(text)
            kept.id, kept.reading = key, KeptReading(*reading) if reading[0] else None
            found.append(kept)
        return found

    def save_readings(self, readings: dict[int, KeptReading]) -> None:
        """By answer id. One that has been forgotten meanwhile is passed over."""
        with self._sql.transaction():
            for answer_id, reading in readings.items():
                self._sql.run(
                    "INSERT OR REPLACE INTO answer_meanings SELECT id, ?, ?, ?, ? FROM answers WHERE id = ?",
                    *reading,
                    answer_id,
                )

    def get(self, answer_id: int) -> Kept:
        for kept in self.all():
            if kept.id == answer_id:
                return kept
        raise BadInput(f"There is no answer {answer_id}. `appliedin answers` shows the ids.")

    def add(self, kept: Kept) -> Kept:
        made = self._sql.run("INSERT INTO answers (answer) VALUES (?)", kept.model_dump_json(exclude={"id"}))
        return kept.model_copy(update={"id": made.lastrowid})

    def forget(self, answer_id: int) -> None:
        self._sql.run("DELETE FROM answers WHERE id = ?", answer_id)

    def version(self) -> str:
        """Changes with every add and forget, since ids are never used again."""
        return str(self._sql.value("SELECT coalesce(max(id), 0) || '/' || count(*) FROM answers"))
