"""Bringing waiting jobs up to date with the profile, the resume and the kept answers."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from appliedin.errors import AppliedInError
from appliedin.forms import Field, as_text
from appliedin.graph.context import RunContext
from appliedin.graph.direct import refresh_in_place
from appliedin.graph.fingerprints import facts_stamp
from appliedin.graph.pool import for_each_job
from appliedin.graph.state import Reply
from appliedin.store.home import Busy
from appliedin.store.job import Job
from appliedin.store.jobs import NoSuchJob
from appliedin.store.states import SENT, WAITING
from appliedin.store.store import Store

# Long enough for another process to finish refreshing or sending the job.
LOCK_WAIT = 30.0
_BATCH = 50  # Jobs to a commit.


def context_without_model(store: Store) -> RunContext:
    """Looking at a job, or answering it, never spends money. What needs the model waits for a run."""
    context = RunContext.begin(store)
    context.budget.stop("your change needs the model again; the next run does that")
    return context


def advance(job_id: str, context: RunContext, reply: Reply = "change") -> Job:
    from appliedin.graph.runner import run_job

    return run_job(job_id, context, reply)


def refresh(context: RunContext, job_ids: list[str]) -> None:
    """Most jobs are untouched by a change, and most of the rest only need their answers looked up again."""
    if not job_ids:
        return
    from appliedin.graph.lookups import pass_unaffected

    context.catch_up()
    affected, further = pass_unaffected(job_ids, context), []
    for start in range(0, len(affected), _BATCH):
        # The locks outlast the commit. None is waited for: a job that another process holds is left to it.
        with ExitStack() as locks, context.store.transaction():
            for job_id in affected[start : start + _BATCH]:
                with suppress(Busy, NoSuchJob):
                    locks.enter_context(context.store.job_lock(job_id))
                    further += [] if refresh_in_place(context.store.jobs.get(job_id), context) else [job_id]
    for_each_job(further, context, lambda job_id: up_to_date(job_id, context))


def up_to_date(job_id: str, context: RunContext) -> Job:
    """The caller holds the job's lock. A change that does not touch this job leaves no event."""
    context.catch_up()
    job = context.store.jobs.get(job_id)
    return job if refresh_in_place(job, context) else advance(job_id, context)


@contextmanager
def changing(context: RunContext, job_id: str) -> Iterator[Job]:
    """A waiting job for the person to change. It is then saved and refreshed, unless the change raises."""
    with context.store.job_lock(job_id, LOCK_WAIT):
        job = up_to_date(job_id, context)
        if job.state not in WAITING:
            raise AppliedInError(f"Job {job.id} is {job.state} and cannot be changed now: {job.reason}")
        yield job
        job.stamp = ""
        context.store.jobs.save(job)
        context.catch_up()
        advance(job.id, context)


def outdated(context: RunContext) -> list[str]:
    """Sent applications that carried a value which is no longer the person's. Each is reported once."""
    store, news = context.store, []
    seen = facts_stamp(store)
    for job_id in store.jobs.ids(*SENT):
        if store.jobs.get(job_id).dossier.receipt:
            with suppress(Busy), store.job_lock(job_id):
                news += _note_outdated(store.jobs.get(job_id), context)
    store.see("facts", seen)
    return news


def _note_outdated(job: Job, context: RunContext) -> list[str]:
    from appliedin.answers.resolve import answer_fields

    dossier = job.dossier
    # As of the day it was answered, so that a start date does not drift out of date by itself.
    current = answer_fields(dossier.fields, context.inputs.context(job, dossier.answered_on))
    notes = [
        _note(sent, now) for sent, now in zip(dossier.fields, current, strict=True) if _overtaken(sent, now)
    ]
    news = [note for note in notes if note not in dossier.outdated]
    if notes != dossier.outdated:
        dossier.outdated = notes
        context.store.jobs.save(job)
    return [f"Job {job.id} ({job.name}): {note}" for note in news]


def _overtaken(sent: Field, now: Field) -> bool:
    return (
        not sent.file
        and not sent.draft
        and None not in (sent.answer, now.answer)
        and sent.answer != now.answer
    )


def _note(sent: Field, now: Field) -> str:
    return f'"{sent.label}" was sent as "{as_text(sent.answer)}"; your answer is now "{as_text(now.answer)}".'
