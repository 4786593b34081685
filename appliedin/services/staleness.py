"""The quick check, before anything is shown, that waiting jobs follow the person's latest facts."""

from appliedin.graph.fingerprints import facts_stamp, files_intact, stamp
from appliedin.store.states import WAITING
from appliedin.store.store import Store


def freshen(store: Store, job_id: str | None = None) -> list[str]:
    """Refresh one job or all that wait, with no model call. Gives news of outdated sent answers."""
    stale = store.jobs.stale(stamp(store))
    if job_id is not None:
        job = store.jobs.get(job_id)
        stale = [job.id] if job.id in stale or (job.state in WAITING and not files_intact(job)) else []
    facts_changed = store.last_seen("facts") not in (None, facts_stamp(store))
    if not stale and not facts_changed:
        return []
    # Only now is the graph worth its import time.
    from appliedin.services import refresh

    work = refresh.unpaid_work(store)
    refresh.refresh(work, stale)
    return refresh.outdated(work) if facts_changed else []
