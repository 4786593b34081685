"""The quick check, before anything is shown, that waiting jobs follow the person's latest facts."""

from datetime import date

from appliedin.graph.fingerprints import facts_stamp, files_intact, stamp
from appliedin.store.answer_lookups import AnswerLookups
from appliedin.store.states import WAITING
from appliedin.store.store import Store


def freshen(store: Store, job_id: str | None = None) -> list[str]:
    """Refresh one job or all that wait, with no model call.

    Gives news: of facts carried between the profile and the resume, of approvals that this withdrew, and of
    sent answers that are out of date.
    """
    news, approved = [], store.approvals.approved_jobs()
    if store.last_seen("shared facts stamp") != facts_stamp(store):
        from appliedin.services.shared_facts import carry_over

        news += carry_over(store)
    # An approved date is the person's own, and stands until it is sent.
    AnswerLookups(store.sql).expire(date.today(), spare=approved)
    stale = store.jobs.stale(stamp(store))
    if job_id is not None:
        job = store.jobs.get(job_id)
        stale = [job.id] if job.id in stale or (job.state in WAITING and not files_intact(job)) else []
    facts_changed = store.last_seen("facts") not in (None, facts_stamp(store))
    if not stale and not facts_changed:
        return news
    # Only now is the graph worth its import time.
    from appliedin.graph.pool import for_each_job
    from appliedin.services import refresh

    context = refresh.context_without_model(store)
    if job_id is None:
        refresh.refresh(context, stale)
    else:
        for_each_job(stale, context, lambda one: refresh.up_to_date(one, context))
    return news + withdrawn_since(approved, store) + (refresh.outdated(context) if facts_changed else [])


def withdrawn_since(approved: list[str], store: Store) -> list[str]:
    """A sentence for each of those jobs that has lost its approval. One that was sent has not."""
    lost = set(approved) - set(store.approvals.approved_jobs())
    return [
        f"Your approval of job {job.id} ({job.name}) was withdrawn, because what it would send has changed."
        for job in store.jobs.each(job_id for job_id in approved if job_id in lost)
        if not store.approvals.status(job.id)
    ]
