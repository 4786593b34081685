"""The jobs that the person chose to keep at triage."""

from appliedin.store.connection import Connection


class KeptJobs:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(self, job_id: str) -> bool:
        """False if it was kept already."""
        return bool(self._sql.run("INSERT OR IGNORE INTO kept_jobs VALUES (?)", job_id).rowcount)

    def ids(self) -> set[str]:
        return set(map(str, self._sql.column("SELECT job_id FROM kept_jobs")))
