import ast
from typing import get_args

import pytest

from appliedin.graph.context import RunContext
from appliedin.graph.direct import refresh_in_place, run_step
from appliedin.store.approvals import ClaimRefused
from appliedin.store.states import SENT, STATES
from appliedin.store.transitions import TRANSITIONS, IllegalTransition, ReasonCode, is_allowed
from tests.conftest import ROOT
from tests.jobs import approve, change, queue, view, waiting


def leaving(state):
    return {code: TRANSITIONS[code].target for code in TRANSITIONS if is_allowed(state, code)}


def test_every_code_has_a_row_and_every_state_can_be_reached():
    assert set(TRANSITIONS) == set(get_args(ReasonCode))
    assert {row.target for row in TRANSITIONS.values()} == set(STATES)


def test_only_the_person_takes_a_job_out_of_applied():
    assert leaving("applied") == {
        "outcome_recorded": "applied",
        "unmarked": "queued",
        "confirmation_undone": "uncertain",
    }


def test_an_uncertain_job_is_freed_only_by_evidence_or_by_the_person():
    freeing = {code for code, target in leaving("uncertain").items() if target not in SENT}
    assert freeing == {"not_filed", "gone_at_submit", "send_failed", "marked_not_sent"}


def test_a_refused_change_leaves_the_job_as_it_was(store):
    job = store.jobs.get(queue(store))
    with pytest.raises(IllegalTransition, match="queued"):
        job.transition("confirmed", "Thanks")
    assert (job.state, job.reason_code) == ("queued", "added")


def test_the_code_is_stored_and_follows_the_approval(store):
    job_id = waiting(store)
    assert view(store, job_id)["reason_code"] == "ready"
    approve(store, job_id, send=False)
    assert [row["id"] for row in store.jobs.with_reason("approved")] == [job_id]
    store.approvals.withdraw(job_id)
    assert view(store, job_id)["reason_code"] == "ready"


def test_a_claim_obeys_the_table(store):
    job = store.jobs.get(queue(store))
    store.approvals.approve(job.id, "digest", "in a test")
    with pytest.raises(ClaimRefused):
        store.approvals.claim(job.id, "digest")
    assert store.approvals.status(job.id) is None and store.jobs.row(job.id)["state"] == "queued"


def test_nothing_else_assigns_a_jobs_state():
    def assigns(node):
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        return stored and node.attr == "state" and ast.unparse(node.value).endswith("job")

    sources = (ROOT / "appliedin").rglob("*.py")
    assert [path for path in sources if any(map(assigns, ast.walk(ast.parse(path.read_text("utf-8")))))] == []


def test_only_the_dashed_nodes_run_outside_the_graph(store):
    job, context = store.jobs.get(queue(store)), RunContext.begin(store)
    assert [note.kind for note in run_step("screen", job, context)] == ["node", "edge"]
    with pytest.raises(ValueError, match="only inside the graph"):
        run_step("apply", job, context)


def test_a_refresh_stays_at_ask_unless_another_node_is_due(store):
    job = store.jobs.get(waiting(store))
    change(store.home.profile, "notice_weeks = 2", "notice_weeks = 3")
    assert refresh_in_place(job, RunContext.begin(store)) and view(store, job.id)["digest"]
    change(store.home.resume, "Mentored 2", "Mentored 3")
    assert not refresh_in_place(job, RunContext.begin(store))
