"""The person's earlier applications, taken in so that none is made twice."""

from pathlib import Path

from appliedin.postings.identity import identity_keys, likeness_key
from appliedin.postings.sources import Past, read_history
from appliedin.services.decisions import record_outcome
from appliedin.services.refresh import LOCK_WAIT
from appliedin.store.job import Dossier
from appliedin.store.states import WAITING, Row
from appliedin.store.store import Store


def import_history(store: Store, path: Path, day_first: bool | None = None) -> list[Row]:
    rows = []
    for past in list(read_history(path, day_first)):
        job_id = _job_for(store, past)
        with store.job_lock(job_id, LOCK_WAIT), store.transaction():
            job = store.jobs.get(job_id)
            if past.outcome not in {known["outcome"] for known in store.outcomes.of(job_id)}:
                record_outcome(
                    store, job, past.outcome, "imported", past.date.isoformat() if past.date else ""
                )
                job.transition(
                    "outcome_recorded", f"Imported from your earlier applications: {past.outcome}."
                )
                store.jobs.save(job)
                store.events.add(job.id, "ask", "stop", f"applied: {job.reason}")
        _screen_lookalikes(store, job_id)
        rows.append(store.jobs.row(job_id))
    return rows


def _job_for(store: Store, past: Past) -> str:
    posting = past.posting
    keys = identity_keys(posting) if posting.url else [f"history:{likeness_key(posting)}:{past.date}"]
    with store.transaction():
        owners = store.identities.owners(keys)
        job_id = owners[0] if owners else store.jobs.add(posting, Dossier(origin="history"))
        store.identities.add(job_id, keys)
        if not owners:
            # Never left queued, even for a moment: a run could take it up.
            job = store.jobs.get(job_id)
            job.transition("importing", "An earlier application, not yet fully imported.")
            store.jobs.save(job)
    return job_id


def _screen_lookalikes(store: Store, job_id: str) -> None:
    for row in store.identities.alike(job_id, ("queued", "failed", *WAITING)):
        with store.job_lock(row["id"], LOCK_WAIT):
            job = store.jobs.get(row["id"])
            job.dossier.screened_for = job.stamp = ""
            store.jobs.save(job)
