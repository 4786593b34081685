"""Recording what became of an application, and correcting that record. Nothing here frees a send."""

from datetime import datetime

from appliedin.errors import AppliedInError, BadInput
from appliedin.services.dates import past_day, stored_time
from appliedin.services.decisions import checked_note, deciding, outcome_named, record_outcome, summarize
from appliedin.store.connection import now
from appliedin.store.job import Job
from appliedin.store.outcomes import OutcomeRecord
from appliedin.store.store import Store

MAX_EVIDENCE = 1000
# Starts the source of an application that is known to have arrived only by a later outcome.
_IMPLIED_BY = "implied by "


def record(
    store: Store,
    job_id: str,
    outcome: str,
    *,
    time: datetime | None = None,
    note: str = "",
    evidence: str = "",
    source: str = "",
) -> int:
    """The outcome's id. Any outcome settles the job as applied.

    One source gives one outcome, even after the person has removed or corrected it.
    """
    outcome, when = outcome_named(outcome), stored_time(time) if time else None
    with deciding(store, job_id) as job:
        for known in store.outcomes.history(job.id):
            if source and known["source"] == source:
                return known["id"]
        was_uncertain = job.state == "uncertain"
        made = store.outcomes.get(record_outcome(store, job, outcome, checked_note(note), when))
        if was_uncertain and source and outcome != "applied":
            implied = _application(store, job)
            implied["source"] = _IMPLIED_BY + source
            store.outcomes.save(implied)
        if not made["source"] or (source and made["source"].startswith(_IMPLIED_BY)):
            made["evidence"], made["source"] = evidence[:MAX_EVIDENCE], source
            store.outcomes.save(made)
        store.events.add(job.id, "ask", "human", ": ".join(filter(None, (f"recorded {outcome}", evidence))))
    return made["id"]


def correct(
    store: Store,
    outcome_id: int,
    *,
    outcome: str | None = None,
    on: str | None = None,
    note: str | None = None,
) -> OutcomeRecord:
    """What is not given stays."""
    with deciding(store, store.outcomes.get(outcome_id)["job_id"]) as job:
        found = store.outcomes.get(outcome_id)
        before, after = found["outcome"], outcome_named(outcome or found["outcome"])
        if before != after and "applied" in (before, after):
            raise BadInput("An application is made once: its day and note can change, but not its kind.")
        found["outcome"] = after
        found["time"] = past_day(on) if on else found["time"]
        found["note"] = found["note"] if note is None else checked_note(note)
        _save(store, job, found, f"corrected the record of {before}")
    return found


def remove(store: Store, outcome_id: int) -> OutcomeRecord:
    """`restore` undoes it. A confirmation that is removed leaves the job `uncertain`, never free to send."""
    with deciding(store, store.outcomes.get(outcome_id)["job_id"]) as job:
        found = store.outcomes.get(outcome_id)
        if found["removed"]:
            return found
        if found["outcome"] != "applied" or _unconfirm(store, job):
            found["removed"] = now()
        elif found["evidence"]:
            # The application rests on more than this message, so only the message goes.
            found["evidence"] = ""
        else:
            raise AppliedInError(
                f"That stays on record. If job {job.id} was never sent, mark it as not sent."
            )
        _save(store, job, found, f"removed the record of {found['outcome']}")
        if job.state == "applied":
            _unconfirm_if_implied(store, job)
    return found


def restore(store: Store, outcome_id: int) -> OutcomeRecord:
    with deciding(store, store.outcomes.get(outcome_id)["job_id"]) as job:
        found = store.outcomes.get(outcome_id)
        if job.state != "applied" or found["outcome"] == "applied":
            raise AppliedInError(
                f"That cannot be put back. To say that job {job.id} was sent, mark it applied."
            )
        found["removed"] = None
        _save(store, job, found, f"put back the record of {found['outcome']}")
    return found


def _unconfirm(store: Store, job: Job) -> bool:
    """True if this confirmation alone had settled an uncertain send."""
    if len(store.outcomes.of(job.id)) > 1 or not store.approvals.reopen(job.id):
        return False
    job.transition(
        "confirmation_undone", "You took back its confirmation, so it may or may not have been filed."
    )
    return True


def _unconfirm_if_implied(store: Store, job: Job) -> None:
    """An uncertain send that only a reply had settled is uncertain again once no reply stands."""
    application = _application(store, job)
    if application["source"].startswith(_IMPLIED_BY) and _unconfirm(store, job):
        application["removed"] = now()
        store.outcomes.save(application)


def _application(store: Store, job: Job) -> OutcomeRecord:
    return next(each for each in store.outcomes.history(job.id) if not each["removed"])


def _save(store: Store, job: Job, changed: OutcomeRecord, event: str) -> None:
    store.outcomes.save(changed)
    store.events.add(job.id, "ask", "human", event)
    if job.state == "applied":
        summarize(store, job)
