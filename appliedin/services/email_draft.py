"""Handing the person the draft of an application by email."""

from pathlib import Path

from appliedin.errors import AppliedInError
from appliedin.graph.email_draft import write_email_draft
from appliedin.services import handover, manual_receipts
from appliedin.services.refresh import LOCK_WAIT, context_without_model, up_to_date
from appliedin.store.store import Store


def write_draft(store: Store, job_id: str) -> Path:
    context = context_without_model(store)
    with store.job_lock(job_id, LOCK_WAIT):
        job = up_to_date(job_id, context)
        path = write_email_draft(job, context) if handover.can_finish(job) else None
        if path is None:
            raise AppliedInError(f"Job {job.id} has no email to send. See `appliedin show {job.id}`.")
        manual_receipts.note_handed_over(store, job, [])
    return path
