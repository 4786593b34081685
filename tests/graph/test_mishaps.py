"""Things that go wrong around a job, none of which may lose it or send it twice."""

import pytest

from appliedin.errors import AppliedInError, BadInput, Damaged
from appliedin.graph.context import RunContext
from appliedin.postings.posting import Posting
from appliedin.practice import adverts
from appliedin.services import approvals, backup, decisions, intake, job_json, onboarding
from appliedin.store.store import Store
from tests.jobs import BASICS, approve, change, details, prepare, queue, run, view, waiting


def test_a_receipt_that_cannot_be_finished_leaves_the_job_applied(store, employer):
    job_id = prepare(store, employer)

    class Shredding(list):
        def append(self, request):
            for receipt in store.home.job(job_id).glob("receipt-*/receipt.json"):
                receipt.unlink()

    employer.requests = Shredding()
    assert approve(store, job_id).state == "applied"
    assert "receipt lacks" in details(store, job_id, "failure")[0]


def test_no_run_spends_an_approval_given_for_a_hand_over(store, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    job_id, work = waiting(store), RunContext.begin(store)
    work.by_hand = print
    approvals.approve(work, job_id, view(store, job_id)["digest"], "in a test", send=False)
    run(store)
    assert "apply" not in view(store, job_id)["path"] and job_json.to_review(store) == [job_id]


def test_a_process_that_was_open_during_a_restore_cannot_approve(store, tmp_path):
    job_id = waiting(store)
    digest = view(store, job_id)["digest"]
    backup.backup(store, tmp_path / "all.zip")
    backup.restore(store.home, tmp_path / "all.zip")
    with pytest.raises(AppliedInError, match="restored"):
        approve(store, job_id, digest, send=False)


def test_an_emptied_database_is_damage_and_not_a_fresh_start(store):
    waiting(store)
    store.sql.close()
    store.home.database.write_bytes(b"")
    with pytest.raises(Damaged):
        Store()


def test_damaged_checkpoints_are_replaced(store):
    job_id = waiting(store)
    store.home.checkpoints.write_bytes(b"damaged" * 1000)
    assert decisions.decline(store, job_id).state == "declined"
    assert details(store, job_id, "stop")[-1].startswith("declined")


def test_silence_is_no_proof_and_the_persons_own_word_can_be_taken_back(store):
    job_id = waiting(store)
    store.approvals.approve(job_id, "digest", "in a test")
    store.approvals.claim(job_id, "digest")
    with pytest.raises(AppliedInError, match="does not say whether"):
        decisions.mark(store, job_id, "no-reply")
    decisions.mark(store, job_id, "applied")
    decisions.mark(store, job_id, "not-sent")
    assert [row["state"] for row in run(store)] == ["needs_approval"]


def test_a_posting_that_joins_two_jobs_stops_the_unsent_one(store):
    first, second = "https://ats.example.com/jobs/123456", "https://acme.example.com/careers/987654"
    decisions.mark(store, queue(store, url=first), "applied")
    twin = waiting(store, url=second, title="Backend Engineer, Payments")
    approve(store, twin, send=False)
    queue(store, url=second, apply_url=first)
    assert view(store, twin)["reason"] == "a duplicate of job 1" and store.approvals.approved_jobs() == []


def test_a_job_over_the_employers_limit_comes_back_when_there_is_room(store):
    change(store.home.profile, "min_score = 60", "max_per_company = 1")
    first, second = queue(store, BASICS), queue(store, BASICS)
    run(store)
    decisions.decline(store, first)
    run(store)
    assert view(store, second)["state"] == "needs_approval"


def test_text_completes_a_job_that_was_only_an_address(store):
    url = "https://acme.example.com/careers/987654"
    ids = list(intake.queue_all(store, [Posting(url=url), Posting(url=url, description=adverts.BACKEND)]))
    assert ids == ["1", "1"] and store.jobs.get("1").posting.description == adverts.BACKEND


def test_an_empty_resume_replaces_nothing(store, tmp_path):
    before = store.home.resume.read_bytes()
    (empty := tmp_path / "empty.json").write_text("{}")
    with pytest.raises(BadInput):
        onboarding.import_resume(store, empty)
    assert store.home.resume.read_bytes() == before
