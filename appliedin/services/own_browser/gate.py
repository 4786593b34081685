"""The gate for the person's own browser: the same approval, claim and settlement as for any send."""

from pathlib import Path

from appliedin.browser.results import SendResult
from appliedin.browser.sending.approved import Approved
from appliedin.errors import AppliedInError
from appliedin.graph import claims
from appliedin.graph.context import RunContext
from appliedin.graph.steps import PendingEvent, commit, leave, state_of
from appliedin.services.own_browser import routing
from appliedin.services.refresh import LOCK_WAIT, advance, context_without_model, up_to_date
from appliedin.store import checkpoints
from appliedin.store.approvals import Approval
from appliedin.store.store import Store

IN_TAB = "It was filled in your browser. Until the site confirms it or the tab is closed, it may be sent."
_REFUSALS = {
    "applied": "has been sent already, and nothing is sent twice.",
    "uncertain": "may have been sent. Check your email, then `appliedin mark {id} applied` or `not-sent`.",
}
_NOT_APPROVED = "is not approved as it stands. Approve it with `appliedin approve {id} --own-browser`."


class TabGate:
    """Each step takes the job's lock only briefly, so that other commands work while the tab is open."""

    def __init__(self, store: Store, ticket: str, folder: Path | None = None) -> None:
        """`folder` is the receipt's, when a host takes over from one that died."""
        self.store, self.ticket = store, ticket
        self.context: RunContext = context_without_model(store)
        self.job = store.jobs.get(ticket.partition("-")[0])
        if folder is None or not self._holds_claim(folder):
            with store.job_lock(self.job.id, LOCK_WAIT):
                folder = store.home.job(self.job.id) / f"receipt-{self._approval().id}"
        self.folder = folder
        self.has_claimed = self._holds_claim(folder)

    @property
    def is_overruled(self) -> bool:
        """The person has settled the job by other means, such as `mark`."""
        return self.has_claimed and self.store.approvals.status(self.job.id) != "open"

    def claim(self) -> None:
        """Call before the first value is typed. From here on a crash leaves the job `uncertain`."""
        with self.store.job_lock(self.job.id, LOCK_WAIT):
            approval = self._approval()
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            claims.claim(self.job, self.context, self.folder, approval.digest)
            self.has_claimed = True
            self.job = self.store.jobs.get(self.job.id)
            self.job.transition("unconfirmed", IN_TAB)
            commit(
                self.job,
                self.context,
                [PendingEvent("ask", "edge", "to apply: you opened it in your own browser")],
            )

    def settle(self, outcome: SendResult) -> None:
        with self.store.job_lock(self.job.id, LOCK_WAIT), claims.reporting_if_sent(self.store, self.job.id):
            if self.has_claimed and not self._holds_claim(self.folder):
                return
            self.job = job = self.store.jobs.get(self.job.id)
            if not self.has_claimed and not routing.approval_for(self.store, job):
                return
            claims.settle(job, self.context, outcome, self.folder)
            done = PendingEvent("apply", "node", f"{outcome.kind}, in your own browser: {outcome.detail}")
            commit(job, self.context, [done, *leave("apply", job, state_of(job, self.context))])
            checkpoints.sweep(self.store)

    def release(self, why: str) -> None:
        """Nothing was filed, so the job waits for the person again, as it did before they approved it."""
        if not self.has_claimed:
            return  # The approval is unspent, and its address still works.
        with self.store.job_lock(self.job.id, LOCK_WAIT):
            if not self._holds_claim(self.folder):
                return
            job = self.store.jobs.get(self.job.id)
            with self.store.transaction():
                wall = job.dossier.setback if job.wall else None
                claims.settle(job, self.context, SendResult(kind="blocked", detail=why), self.folder)
                job.dossier.setback = wall
                commit(
                    job,
                    self.context,
                    [PendingEvent("apply", "node", f"sent nothing, in your own browser: {why}")],
                )
            self.job = advance(job.id, self.context)

    def note(self, detail: str) -> None:
        self.store.events.add(self.job.id, "apply", "human", detail)

    def _holds_claim(self, folder: Path) -> bool:
        is_open = self.store.approvals.status(self.job.id) == "open"
        return is_open and self.store.jobs.get(self.job.id).dossier.receipt == str(folder)

    def _approval(self) -> Approval:
        """The approval that the ticket names, if nothing has changed since. The caller holds the lock."""
        self.job = job = up_to_date(self.job.id, self.context)
        approval = routing.approval_for(self.store, job)
        if approval is None or routing.ticket_of(job.id, approval) != self.ticket:
            raise AppliedInError(f"Job {job.id} " + _REFUSALS.get(job.state, _NOT_APPROVED).format(id=job.id))
        Approved(job.dossier.fields).check_files()
        return approval
