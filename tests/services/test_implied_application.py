"""An uncertain send that a reply settled rests on that reply."""

import pytest

from appliedin.services import outcomes
from tests.jobs import approve, view, waiting


@pytest.mark.parametrize(
    ("is_confirmed", "ending"), [(False, ("uncertain", "open", 0)), (True, ("applied", "marked", 1))]
)
def test_a_reply_that_is_taken_back_proves_nothing(store, is_confirmed, ending):
    job_id = waiting(store)
    approve(store, job_id, send=False)
    store.approvals.claim(job_id, view(store, job_id)["digest"])
    rejection = outcomes.record(store, job_id, "rejected", evidence="We chose another.", source="mail:1")
    assert store.jobs.row(job_id)["state"] == "applied"
    if is_confirmed:
        outcomes.record(store, job_id, "applied", evidence="We have received it.", source="mail:2")
    outcomes.remove(store, rejection)
    state, standing = store.jobs.row(job_id)["state"], store.outcomes.of(job_id)
    assert (state, store.approvals.status(job_id), len(standing)) == ending
