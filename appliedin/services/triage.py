"""Keeping or dropping jobs before any of their questions is asked. Keeping a job approves nothing."""

from appliedin.errors import AppliedInError
from appliedin.services.job_json import to_review
from appliedin.store.job import Job
from appliedin.store.kept_jobs import KeptJobs
from appliedin.store.states import WAITING
from appliedin.store.store import Store


def to_triage(store: Store) -> list[str]:
    """Jobs with open questions that the person has neither kept nor dropped, best first."""
    undecided = set(store.jobs.ids("needs_answer")) - KeptJobs(store.sql).ids()
    return [job_id for job_id in to_review(store) if job_id in undecided]


def is_kept(store: Store, job_id: str) -> bool:
    return job_id in KeptJobs(store.sql).ids()


def keep(store: Store, job_id: str) -> Job:
    with store.transaction():
        job = store.jobs.get(job_id)
        if job.state not in WAITING:
            raise AppliedInError(f"Job {job.id} does not wait for you, so it cannot be kept: {job.reason}")
        if KeptJobs(store.sql).add(job.id):
            store.events.add(job.id, "ask", "human", "kept at triage")
    return job


def drop(store: Store, job_id: str) -> Job:
    """The same as declining it, so `appliedin retry` brings it back."""
    from appliedin.services.decisions import decline

    return decline(store, job_id)
