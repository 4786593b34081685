"""Approvals and claims. Each approval can be claimed once, and only one claim on a job may have filed."""

import sqlite3
from typing import Literal, NamedTuple

from appliedin.errors import AppliedInError
from appliedin.store.connection import Connection, marks, now
from appliedin.store.transitions import TRANSITIONS, ReasonCode

# "filed" has the employer's proof; "marked" has only the person's word, which they may take back.
Status = Literal["open", "filed", "marked", "not_filed"]

READY = "Ready for your approval."
APPROVED = "Approved; the next run sends it."
IN_FLIGHT = "Sending began and no confirmation is recorded, so it may have been filed."
# An approval given this way is for the person to finish in a visible browser. No run may spend it.
HAND_OVER = "for a hand-over"
# This one counts as approved, but only the extension spends it.
OWN_BROWSER = "for your own browser"
WAITS_IN_BROWSER = "Approved; it waits for you to send it from your own browser."

_LIVE = "withdrawn IS NULL AND id NOT IN (SELECT approval_id FROM claims)"


class Approval(NamedTuple):
    id: int
    digest: str
    via: str


class ClaimRefused(AppliedInError):
    pass


class Approvals:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def approve(self, job_id: str, digest: str, via: str) -> int | None:
        sql = "INSERT INTO approvals (job_id, digest, via, given) VALUES (?, ?, ?, ?)"
        with self._sql.transaction():
            self.withdraw(job_id)
            return self._sql.run(sql, job_id, digest, via, now()).lastrowid

    def approval(self, job_id: str, digest: str | None, by_hand: bool = False) -> int | None:
        """The unspent approval of exactly this content."""
        sql = f"SELECT id FROM approvals WHERE job_id = ? AND digest = ? AND (via = ?) = ? AND {_LIVE}"
        found: int | None = self._sql.value(sql, job_id, digest, HAND_OVER, by_hand)
        return found

    def unspent(self, job_id: str) -> Approval | None:
        found = self._sql.rows(f"SELECT id, digest, via FROM approvals WHERE job_id = ? AND {_LIVE}", job_id)
        return Approval(**found[0]) if found else None

    def is_for_own_browser(self, job_id: str) -> bool:
        return (approval := self.unspent(job_id)) is not None and approval.via == OWN_BROWSER

    def approved_jobs(self) -> list[str]:
        sql = f"SELECT job_id FROM approvals WHERE via != ? AND {_LIVE} ORDER BY id"
        return [str(found) for found in self._sql.column(sql, HAND_OVER)]

    def withdraw(self, job_id: str, keep: str | None = None) -> bool:
        """Void the job's unspent approvals, but for one of the digest `keep`. True if there was one."""
        sql = f"UPDATE approvals SET withdrawn = ? WHERE job_id = ? AND digest IS NOT ? AND {_LIVE}"
        with self._sql.transaction():
            if voided := self._sql.run(sql, now(), job_id, keep).rowcount > 0:
                self._transition(job_id, "ready", READY, only_if="approved")
        return voided

    def claim(self, job_id: str, digest: str) -> None:
        """Commit to one try. The same commit makes the job `uncertain`, which is true if we die next."""
        insert = f"""
            INSERT INTO claims (approval_id, job_id, status, opened)
            SELECT id, job_id, 'open', ? FROM approvals WHERE job_id = ? AND digest = ? AND {_LIVE} LIMIT 1"""
        with self._sql.transaction():
            try:
                made = self._sql.run(insert, now(), job_id, digest)
            except sqlite3.IntegrityError:
                raise ClaimRefused(f"Job {job_id} has been sent already, or may have been.") from None
            if made.rowcount != 1 or not self._transition(job_id, "sending", IN_FLIGHT):
                raise ClaimRefused(f"Job {job_id} has no unspent approval of this exact application.")

    def status(self, job_id: str) -> Status | None:
        """Of the job's one claim that may have filed."""
        sql = "SELECT status FROM claims WHERE job_id = ? AND status != 'not_filed'"
        found: Status | None = self._sql.value(sql, job_id)
        return found

    def close(self, job_id: str, status: Status) -> bool:
        """True if there was a claim without proof to settle."""
        sql = "UPDATE claims SET status = ?, closed = ? WHERE job_id = ? AND status IN ('open', 'marked')"
        return self._sql.run(sql, status, now(), job_id).rowcount > 0

    def reopen(self, job_id: str) -> bool:
        """Take back a confirmation that was only the person's word. The claim stays, so nothing is freed."""
        sql = "UPDATE claims SET status = 'open', closed = NULL WHERE job_id = ? AND status = 'marked'"
        return self._sql.run(sql, job_id).rowcount > 0

    def restate(self, job_id: str, status: Status) -> None:
        """Record a claim that another database made."""
        with self._sql.transaction():
            if not self.close(job_id, status) and self.status(job_id) is None:
                spent = self.approve(job_id, "", "before a restore")
                self._sql.run("INSERT INTO claims VALUES (?, ?, ?, ?, NULL)", spent, job_id, status, now())

    def _transition(
        self, job_id: str, code: ReasonCode, reason: str, only_if: ReasonCode | None = None
    ) -> bool:
        """`Job.transition` in SQL, for changes that share a commit with an approval. False if not allowed."""
        sources, target = TRANSITIONS[code]
        sql = f"""
            UPDATE jobs SET updated = iif(state = ?, updated, ?), state = ?, reason_code = ?, reason = ?
            WHERE id = ? AND reason_code = coalesce(?, reason_code) AND state IN ({marks(sources)})"""
        return self._sql.run(sql, target, now(), target, code, reason, job_id, only_if, *sources).rowcount > 0
