"""What the person keeps for their writing: further base resumes, accepted wording, and dismissed gaps."""

from __future__ import annotations

from appliedin.resume.edits import KeptWording
from appliedin.store.connection import Connection


class WritingStore:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def base_resumes(self) -> dict[str, str]:
        """Each one's JSON Resume text, by name. The main resume is a file, and is not among them."""
        return dict(self._sql.run("SELECT name, resume FROM base_resumes ORDER BY name").fetchall())

    def save_base_resume(self, name: str, resume_json: str) -> None:
        self._sql.run("INSERT OR REPLACE INTO base_resumes VALUES (?, ?)", name, resume_json)

    def remove_base_resume(self, name: str) -> None:
        self._sql.run("DELETE FROM base_resumes WHERE name = ?", name)

    def wording(self) -> list[KeptWording]:
        """Oldest first."""
        rows = self._sql.run("SELECT id, wording FROM kept_wording ORDER BY id")
        return [KeptWording.model_validate_json(text).model_copy(update={"id": key}) for key, text in rows]

    def keep_wording(self, wording: KeptWording) -> None:
        text = wording.model_dump_json(exclude={"id"})
        self._sql.run("INSERT OR IGNORE INTO kept_wording (wording) VALUES (?)", text)

    def forget_wording(self, wording_id: int) -> bool:
        return bool(self._sql.run("DELETE FROM kept_wording WHERE id = ?", wording_id).rowcount)

    def dismissed_gaps(self) -> set[str]:
        return set(self._sql.column("SELECT key FROM dismissed_gaps"))

    def dismiss_gap(self, key: str) -> None:
        self._sql.run("INSERT OR IGNORE INTO dismissed_gaps VALUES (?)", key)

    def forget_dismissed_gaps(self) -> None:
        self._sql.run("DELETE FROM dismissed_gaps")
