"""The person's yes. This is the only code that writes an approval, and only for the digest that they saw."""

from appliedin.errors import AppliedInError
from appliedin.graph.context import RunContext
from appliedin.services.refresh import LOCK_WAIT, advance, up_to_date
from appliedin.store.approvals import APPROVED, HAND_OVER
from appliedin.store.job import Job

_NOT_NOW = {
    "applied": "has been sent already, and nothing is sent twice.",
    "uncertain": "may have been sent. Check your email, then `appliedin mark {id} applied` or `not-sent`.",
    "needs_answer": "has open questions. Answer them with `appliedin review`.",
    "queued": "is not prepared yet. Use `appliedin run {id}`.",
    "blocked": "needs you on the site. Use `appliedin finish {id}`.",
}


def approve(work: RunContext, job_id: str, digest: str, via: str, *, send: bool = True) -> Job:
    """Record the approval and, unless that is left to later, send."""
    store = work.store
    with store.job_lock(job_id, LOCK_WAIT):
        job = ready(job_id, work)
        if digest.strip() != job.dossier.digest:
            raise AppliedInError(
                f"Nothing was sent: that digest is not of job {job.id} as it stands now. "
                f"Read it again with `appliedin show {job.id}`."
            )
        _record(work, job, via)
        if not send:
            return job
        try:
            return advance(job.id, work, "approval")
        except KeyboardInterrupt:
            # Ctrl-C means stop, not later.
            store.approvals.withdraw(job.id)
            raise


def _record(work: RunContext, job: Job, via: str) -> None:
    store, dossier, via = work.store, job.dossier, HAND_OVER if work.by_hand else via
    assert dossier.digest
    with store.transaction():
        store.approvals.approve(job.id, dossier.digest, via)
        store.events.add(job.id, "ask", "human", f"approved digest {dossier.digest} ({via})")
        job.held, dossier.failures = False, 0
        if not work.by_hand:
            dossier.setback = None
            job.transition("approved", APPROVED)
        store.jobs.save(job)


def ready(job_id: str, work: RunContext) -> Job:
    """The job, refreshed, if it can be approved. The caller holds its lock."""
    job = work.store.jobs.get(job_id)
    if job.state == "failed" and job.dossier.digest:
        job.transition("requeued", "waits for another try")
        work.store.jobs.save(job)
        advance(job.id, work)
    job = up_to_date(job.id, work)
    walled = bool(job.dossier.form and job.dossier.form.wall) and not work.by_hand
    if job.state not in ("needs_approval", "blocked") or walled or not job.dossier.digest:
        why = _NOT_NOW.get(job.state, "is {state} and cannot be approved: {reason}")
        raise AppliedInError(f"Job {job.id} " + why.format(id=job.id, state=job.state, reason=job.reason))
    return job


def send_approved(job_id: str, work: RunContext) -> Job:
    """Send what the person approved earlier, if it is unchanged. The caller holds the job's lock."""
    job = up_to_date(job_id, work)
    if job.state == "needs_approval" and work.store.approvals.approval(job.id, job.dossier.digest):
        return advance(job.id, work, "approval")
    return job
