"""The person's other decisions about a job: no, later, again, and what became of it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from appliedin.errors import AppliedInError, BadInput
from appliedin.forms import BOOKMARK
from appliedin.graph import duplicates
from appliedin.services import manual_receipts
from appliedin.services.dates import past_day
from appliedin.services.refresh import LOCK_WAIT, advance, context_without_model
from appliedin.store.approvals import READY
from appliedin.store.job import Job
from appliedin.store.states import OUTCOMES, PAUSED, SENT, STATE_WORDS, WAITING
from appliedin.store.store import Store

NOT_SENT = "not-sent"
MARKS = (*OUTCOMES, NOT_SENT)
_NO_SIGN_OF_SENDING = ("no-reply", "withdrawn", "followed-up")
_EMPLOYER_ANSWERED = ("replied", "interview", "offer", "rejected")
MAX_NOTE = 5000


def decline(store: Store, job_id: str, reason: str = "") -> Job:
    with deciding(store, job_id) as job:
        _refuse_if_sent(job, "declined")
        store.approvals.withdraw(job.id)
        job.transition("declined", f"You declined it: {reason}" if reason else "You declined it.")
        store.events.add(job.id, "ask", "human", job.reason)
    return store.jobs.get(job_id)


def hold(store: Store, job_id: str, held: bool = True) -> Job:
    """A held job keeps its place but stays out of the review, and loses any approval."""
    with store.job_lock(job_id, LOCK_WAIT), store.transaction():
        job = store.jobs.get(job_id)
        if job.state in ("applied", "declined", "skipped", "closed"):
            raise AppliedInError(f"Job {job.id} is {job.state}, so there is nothing to hold.")
        if held and store.approvals.withdraw(job.id) and job.reason_code == "approved":
            job.transition("ready", READY)
        job.held = held
        store.events.add(job.id, "ask", "human", "held for later" if held else "no longer held")
        store.jobs.save(job)
    return job


def retry(store: Store, job_id: str) -> Job:
    """Queue it again with a new budget. A skipped job then passes the filters and the lowest score."""
    with store.job_lock(job_id, LOCK_WAIT), store.transaction():
        job = store.jobs.get(job_id)
        dossier = job.dossier
        _refuse_if_sent(job, "tried again")
        if not dossier.duplicate_of:
            duplicates.settle(store, job, job.posting)
        if dossier.duplicate_of:
            raise AppliedInError(
                f"Job {job.id} is the same opening as job {dossier.duplicate_of}. Use that one."
            )
        dossier.wanted = dossier.wanted or job.state in ("skipped", "closed")
        if job.state in ("closed", *WAITING):
            dossier.form, dossier.seen_live = None, False
        dossier.screened_for, dossier.failures, dossier.setback = "", 0, None
        dossier.budget_from, job.held = store.events.last_id(), False
        store.approvals.withdraw(job.id)
        store.events.add(job.id, "ask", "human", f"brought it back from {job.state}")
        job.transition("retried", "waits for a run")
        store.jobs.save(job)
    return job


def mark(store: Store, job_id: str, outcome: str, note: str = "", on: str | None = None) -> Job:
    """The person's word on what happened, today or `on` an earlier day."""
    outcome, note = outcome_named(outcome, MARKS), checked_note(note)
    time = past_day(on) if on else None
    with deciding(store, job_id) as job:
        if outcome == NOT_SENT:
            _not_sent(store, job)
        elif outcome in _NO_SIGN_OF_SENDING and job.state != "applied":
            raise AppliedInError(
                f"Job {job.id} is {STATE_WORDS[job.state]}, and {outcome} does not say whether it was sent. "
                f"First mark it applied or not-sent, or decline it."
            )
        else:
            record_outcome(store, job, outcome, note, time)
        store.events.add(job.id, "ask", "human", ": ".join(filter(None, (f"marked {outcome}", note))))
    return store.jobs.get(job_id)


def outcome_named(text: str, known: tuple[str, ...] = OUTCOMES) -> str:
    outcome = text.strip().lower().replace("_", "-").replace(" ", "-")
    if outcome not in known:
        raise BadInput(f"{outcome or 'That'} is not an outcome. Use one of: {', '.join(known)}.")
    return outcome


def checked_note(note: str) -> str:
    if len(note) > MAX_NOTE:
        raise BadInput(f"A note may have {MAX_NOTE:,} characters at most. Shorten it.")
    return note


def record_outcome(store: Store, job: Job, outcome: str, note: str = "", time: str | None = None) -> int:
    """The outcome's id. Any outcome means that an application was made. The caller saves the job."""
    if job.dossier.duplicate_of:
        raise AppliedInError(
            f"Job {job.id} is the same opening as job {job.dossier.duplicate_of}. Mark that one."
        )
    if job.state != "applied":
        store.approvals.withdraw(job.id)
        # An open claim has its own receipt, of what was really in the form.
        if not store.approvals.close(job.id, "marked") and job.dossier.origin != "history":
            manual_receipts.issue(store, job)
        job.transition("marked_applied", "You marked it as applied.")
    standing = [each["id"] for each in store.outcomes.history(job.id) if not each["removed"]]
    if not standing:
        standing = [store.outcomes.add(job.id, "applied", note if outcome == "applied" else "", time)]
    if outcome == "applied":
        return standing[0]
    made = store.outcomes.add(job.id, outcome, note, time)
    summarize(store, job)
    return made


def summarize(store: Store, job: Job) -> None:
    """Has an applied job's reason name its latest outcome."""
    later = store.outcomes.of(job.id)[1:]
    job.transition("outcome_recorded", f"Applied; then: {later[-1]['outcome']}." if later else "Applied.")


def check_not_sent(store: Store, job: Job) -> None:
    """Raises if anything on record shows that the employer has the application."""
    if store.approvals.status(job.id) == "filed":
        raise AppliedInError(f"Job {job.id} was confirmed by the employer, and nothing is sent twice.")
    if job.state not in (*SENT, "blocked"):
        raise AppliedInError(
            f"Job {job.id} is {STATE_WORDS[job.state]}: nothing has been sent, so there is nothing to settle."
        )
    for each in store.outcomes.of(job.id):
        if each["outcome"] in _EMPLOYER_ANSWERED or each.get("evidence"):
            raise AppliedInError(
                f"The employer has answered job {job.id} ({each['outcome']}), so they have your application. "
                "If that record is a mistake, remove it first."
            )


def _not_sent(store: Store, job: Job) -> None:
    check_not_sent(store, job)
    job.dossier.tries += store.approvals.close(job.id, "not_filed")
    store.outcomes.remove_all(job.id)
    manual_receipts.retract(job)
    job.stamp, job.dossier.setback, job.dossier.outdated = "", None, []
    job.transition("unmarked" if job.state == "applied" else "marked_not_sent", "You marked it as not sent.")


def _refuse_if_sent(job: Job, action: str) -> None:
    if job.state == "applied":
        raise AppliedInError(f"Job {job.id} has been sent, so it cannot be {action}.")
    if job.state == "uncertain":
        raise AppliedInError(
            f"Job {job.id} may have been sent. First use `appliedin mark {job.id} applied` or `not-sent`."
        )


@contextmanager
def deciding(store: Store, job_id: str) -> Iterator[Job]:
    """The decision is stored first; a job that was paused in the graph then takes the edge that follows."""
    with store.job_lock(job_id, LOCK_WAIT):
        with store.transaction():
            job = store.jobs.get(job_id)
            before = job.state
            yield job
            store.jobs.save(job)
        (store.home.job(job.id) / BOOKMARK).unlink(missing_ok=True)
        # A typo in the profile must not stand in the way of a no.
        with suppress(BadInput):
            if before in PAUSED:
                advance(job.id, context_without_model(store))
        if job.state != before and store.events.of(job.id)[-1]["kind"] != "stop":
            store.events.add(job.id, "ask", "stop", f"{job.state}: {job.reason}")
