"""The two commits around a send: the claim before anything can be filed, and the outcome after.

Both senders use them, the automated browser and the person's own. Importing this starts no browser library.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliedin.browser.results import Rehearsal, SendResult
from appliedin.errors import AppliedInError, explain
from appliedin.forms import Field
from appliedin.graph import receipts
from appliedin.graph.assemble import digest
from appliedin.graph.context import RunContext
from appliedin.store.job import Dossier, Job, Setback, Unmatched
from appliedin.store.store import Store

_SETTLE_IT = " Then look for the employer's email, and use `appliedin mark {id} applied` or `not-sent`."


def claim(job: Job, context: RunContext, folder: Path, approved: str | None = None) -> None:
    """The receipt is on disk before the claim. `approved` is the approval's digest, if not the job's own."""
    receipts.begin(folder, job, approved)
    with context.store.transaction():
        job.dossier.receipt = str(folder)
        context.store.jobs.save(job)
        context.store.approvals.claim(job.id, approved or digest(job) or "")


def settle(job: Job, context: RunContext, outcome: SendResult, folder: Path) -> None:
    """One commit, so that a closed claim and the job's state cannot disagree. Then the receipt."""
    store = context.store
    if outcome.kind == "applied" and outcome.missing_files:
        names = " and ".join(outcome.missing_files)
        outcome.detail = (
            f"Filed without {names}, which the page never sent. Email it to the employer. {outcome.detail}"
        )
    with store.transaction():
        _record(job, context, outcome)
        store.jobs.save(job)
    if job.dossier.receipt == str(folder):
        try:
            receipts.close(folder, outcome)
        except (OSError, ValueError) as error:
            store.events.add(job.id, "apply", "failure", f"the receipt lacks the outcome: {explain(error)}")


@contextmanager
def reporting_if_sent(store: Store, job_id: str) -> Iterator[None]:
    """Once there is a claim, a storage error must not read as "run this again; nothing is lost"."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        status: str | None = "open"
        with suppress(sqlite3.Error):
            status = store.approvals.status(job_id)
        if status is None:
            raise
        fate = "was filed" if status == "filed" else "may have been filed"
        advice = "" if status == "filed" else _SETTLE_IT.format(id=job_id)
        raise AppliedInError(
            f"The application of job {job_id} {fate}, and will not be sent again. "
            f"Its record could not be finished ({error}): check that the disk has room.{advice}"
        ) from error


def _record(job: Job, context: RunContext, outcome: SendResult) -> None:
    store, dossier = context.store, job.dossier
    if outcome.kind == "uncertain":
        job.transition("unconfirmed", outcome.detail)
        return
    if store.approvals.close(job.id, "filed" if outcome.kind == "applied" else "not_filed"):
        dossier.tries += outcome.kind != "applied"
    dossier.setback = None
    # Only a failure that came before the claim leaves the approval standing for another try.
    if outcome.kind != "failed":
        store.approvals.withdraw(job.id)
    match outcome.kind:
        case "applied":
            job.transition("confirmed", outcome.detail)
            # After a hand-over, the record is what the person left in the form.
            dossier.fields = outcome.fields or dossier.fields
            dossier.warnings += [f"{name} did not go with the application." for name in outcome.missing_files]
            store.outcomes.add(job.id, "applied")
        case "closed":
            job.transition("gone_at_submit", outcome.detail)
        case "failed":
            job.transition("send_failed", outcome.detail)
            dossier.failures += 1
            store.events.add(job.id, "apply", "failure", outcome.detail)
        case "blocked" | "changed":
            # A job with refused answers has no digest until each has been answered again.
            turned_down = None if _reopen_questions(dossier, outcome.faults) else digest(job)
            dossier.setback = Setback(
                kind=outcome.kind, detail=outcome.detail, wall=outcome.wall, digest=turned_down
            )
            job.transition("not_filed", outcome.detail)
            job.stamp = ""
    if outcome.kind == "changed" and dossier.form:
        _take_form_as_seen(dossier, dossier.form, outcome)


def _reopen_questions(dossier: Dossier, faults: dict[str, str]) -> bool:
    """Makes each refused field an open question that carries the site's words. False if there is none."""
    faulty = [one for one in dossier.fields if one.id in faults and not one.file]
    for field in faulty:
        words = f'The site says: "{faults[field.id]}"' if faults[field.id] else "The site marks it as wrong."
        dossier.unmatched[field.id] = Unmatched(value=field.answer or "", problem=words)
    # A refused blank shows that the field is required. A refused answer may still be taken back.
    ids = {one.id for one in faulty if not one.answer}
    for field in dossier.form.fields if dossier.form else []:
        field.required |= field.id in ids
    dossier.seen_live |= bool(faulty)
    return bool(faulty)


def _take_form_as_seen(dossier: Dossier, form: Rehearsal, outcome: SendResult) -> None:
    form.fields = outcome.fields or form.fields
    form.destination = outcome.destination or form.destination
    form.unread = form.unread if outcome.unread is None else outcome.unread
    dossier.seen_live = True
    dossier.unmatched |= _unmatched(dossier.fields, outcome.fields)


def _unmatched(approved: list[Field], seen: list[Field]) -> dict[str, Unmatched]:
    """Approved values that none of the site's own options turned out to mean."""
    values = {field.id: field.answer for field in approved}
    return {
        field.id: Unmatched(value=value, problem=field.problem)
        for field in seen
        if field.answer is None and field.problem and (value := values.get(field.id))
    }
