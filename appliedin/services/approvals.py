"""The person's yes. This is the only code that writes an approval, and only for the digest that they saw."""

from appliedin.errors import AppliedInError
from appliedin.graph.context import RunContext
from appliedin.graph.early_fill import fill_early
from appliedin.services.own_browser import routing
from appliedin.services.refresh import LOCK_WAIT, advance, up_to_date
from appliedin.store.approvals import APPROVED, HAND_OVER, OWN_BROWSER, WAITS_IN_BROWSER
from appliedin.store.job import Job

_NOT_NOW = {
    "applied": "has been sent already, and nothing is sent twice.",
    "uncertain": "may have been sent. Check your email, then `appliedin mark {id} applied` or `not-sent`.",
    "needs_answer": "has open questions. Answer them with `appliedin review`.",
    "queued": "is not prepared yet. Use `appliedin run {id}`.",
    "blocked": "needs you on the site. Use `appliedin finish {id}`.",
}


def approve(
    context: RunContext, job_id: str, digest: str, via: str, *, send: bool = True, own_browser: bool = False
) -> Job:
    """Record the approval and send, unless that is left to later or to the person's own browser."""
    store = context.store
    with store.job_lock(job_id, LOCK_WAIT):
        job = ready(job_id, context, own_browser=own_browser)
        if digest.strip() != (job.dossier.digest or ""):
            raise AppliedInError(
                f"Nothing was sent: that digest is not of job {job.id} as it stands now. "
                f"Read it again with `appliedin show {job.id}`."
            )
        if uses_own_browser(context, job, own_browser):
            _record_for_own_browser(context, job, via)
            return job
        _record(context, job, via)
        if not send:
            return job
        try:
            fill_early(job, context)
            return advance(job.id, context, "approval")
        except KeyboardInterrupt:
            # Ctrl-C means stop, not later.
            store.approvals.withdraw(job.id)
            raise


def uses_own_browser(context: RunContext, job: Job, asked_for: bool) -> bool:
    return asked_for or (not context.by_hand and routing.is_default(context.store, job))


def _record_for_own_browser(context: RunContext, job: Job, via: str) -> None:
    """A wall stays on record, so that the job comes this way again if its tab is closed."""
    store, digest = context.store, routing.approval_digest(job)
    approved = f"digest {digest}" if job.dossier.digest else "opening the form"
    with store.transaction():
        store.approvals.approve(job.id, digest, OWN_BROWSER)
        store.events.add(job.id, "ask", "human", f"approved {approved} ({via}, {OWN_BROWSER})")
        job.held, job.dossier.failures = False, 0
        if job.state == "needs_approval":
            job.transition("approved", WAITS_IN_BROWSER)
        store.jobs.save(job)


def _record(context: RunContext, job: Job, via: str) -> None:
    store, dossier, via = context.store, job.dossier, HAND_OVER if context.by_hand else via
    assert dossier.digest
    with store.transaction():
        store.approvals.approve(job.id, dossier.digest, via)
        store.events.add(job.id, "ask", "human", f"approved digest {dossier.digest} ({via})")
        job.held, dossier.failures = False, 0
        if not context.by_hand:
            dossier.setback = None
            job.transition("approved", APPROVED)
        store.jobs.save(job)


def ready(job_id: str, context: RunContext, *, own_browser: bool = False) -> Job:
    """The job, refreshed, if it can be approved. The caller holds its lock."""
    job = context.store.jobs.get(job_id)
    if job.state == "failed" and job.dossier.digest:
        job.transition("requeued", "waits for another try")
        context.store.jobs.save(job)
        advance(job.id, context)
    job = up_to_date(job.id, context)
    if job.state in ("needs_approval", "blocked") and uses_own_browser(context, job, own_browser):
        if not routing.is_possible(job):
            raise AppliedInError(
                f"Job {job.id} has no address that the extension may fill. Use `appliedin finish {job.id}`."
            )
        if routing.has_sent_part(context.store, job):
            raise AppliedInError(
                f"The site took the first part of job {job.id} on an earlier try, and may have filed it. "
                f"Your browser would send that part again: go on with `appliedin finish {job.id}`."
            )
        return job
    walled = bool(job.dossier.form and job.dossier.form.wall) and not context.by_hand
    if job.state not in ("needs_approval", "blocked") or walled or not job.dossier.digest:
        why = _NOT_NOW.get(job.state, "is {state} and cannot be approved: {reason}")
        raise AppliedInError(f"Job {job.id} " + why.format(id=job.id, state=job.state, reason=job.reason))
    return job


def send_approved(job_id: str, context: RunContext) -> Job:
    """Send what the person approved earlier, if it is unchanged. The caller holds the job's lock."""
    job = up_to_date(job_id, context)
    if routing.approval_for(context.store, job):
        return job
    if job.state == "needs_approval" and context.store.approvals.approval(job.id, job.dossier.digest):
        return advance(job.id, context, "approval")
    return job
