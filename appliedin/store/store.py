"""The way in to everything stored. One Store may be shared between threads."""

from contextlib import AbstractContextManager

from appliedin.store.answers import Answers
from appliedin.store.approvals import Approvals
from appliedin.store.boards import Boards
from appliedin.store.briefs import Briefs
from appliedin.store.connection import Connection
from appliedin.store.events import Events
from appliedin.store.home import Home
from appliedin.store.identities import Identities
from appliedin.store.jobs import Jobs
from appliedin.store.outcomes import Outcomes
from appliedin.store.reports import Reports
from appliedin.store.writing import WritingStore


class Store:
    def __init__(self, home: Home | None = None) -> None:
        self.home = home or Home.locate()
        self.sql = Connection(self.home)
        self.jobs = Jobs(self.sql, self.home)
        self.identities = Identities(self.sql)
        self.events = Events(self.sql)
        self.approvals = Approvals(self.sql)
        self.answers = Answers(self.sql)
        self.outcomes = Outcomes(self.sql)
        self.boards = Boards(self.sql)
        self.writing = WritingStore(self.sql)
        self.briefs = Briefs(self.sql)
        self.reports = Reports(self.sql)

    def transaction(self) -> AbstractContextManager[None]:
        return self.sql.transaction()

    def job_lock(self, job_id: str, wait: float = 0) -> AbstractContextManager[None]:
        """Whoever holds this is the only one working on the job."""
        return self.home.lock(f"job {self.jobs.row(job_id)['id']}", wait)

    def paid_score(self, key: str) -> str | None:
        found: str | None = self.sql.value("SELECT fit FROM paid_scores WHERE key = ?", key)
        return found

    def keep_paid_score(self, key: str, job_id: str, fit: str) -> None:
        self.sql.run("INSERT OR REPLACE INTO paid_scores VALUES (?, ?, ?)", key, job_id, fit)

    def last_seen(self, name: str) -> str | None:
        found: str | None = self.sql.value("SELECT value FROM seen WHERE name = ?", name)
        return found

    def see(self, name: str, value: str) -> None:
        self.sql.run("INSERT OR REPLACE INTO seen VALUES (?, ?)", name, value)
