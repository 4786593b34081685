"""Every resting state, by the path that leads to it."""

from pathlib import Path

import pytest

from appliedin.errors import AppliedInError
from appliedin.graph import receipts
from appliedin.graph.runner import checkpoints
from appliedin.practice import adverts
from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.practice.wire import HttpResponse
from appliedin.services import answers, decisions, intake
from tests.jobs import BASICS, YES_NO, approve, change, details, prepare, queue, run, view, waiting

PREPARED = ["screen", "score", "rehearse", "tailor", "critic", "render", "ask"]


def ended(store, job_id):
    job = view(store, job_id)
    assert store.events.of(job_id)[-1]["kind"] == "stop"
    return job["state"], job["path"]


def has_checkpoints(store):
    with checkpoints(store) as saver:
        return any(saver.list(None))


def test_applied_with_a_receipt_and_no_checkpoints_left(store, employer):
    job_id = prepare(store, employer)
    assert ended(store, job_id) == ("needs_approval", PREPARED)
    assert has_checkpoints(store)
    assert not any(
        b"priya" in (request.body + request.path.encode()).lower() for request in employer.requests
    )

    job = approve(store, job_id)

    assert ended(store, job_id) == ("applied", [*PREPARED, "apply"])
    assert not has_checkpoints(store)
    (sent,) = employer.submissions
    (copy,) = store.home.job(job_id).glob("receipt-*/files/*/*.pdf")
    assert sent.files["resume"].content == copy.read_bytes()
    assert sent.files["resume"].name == "Priya-Raman-Okafor-Resume.pdf"
    receipt = receipts.read(Path(job.dossier.receipt))
    assert (receipt["result"], receipt["posting"]["title"]) == ("applied", "Backend Engineer")
    assert receipt["proof"] and receipt["screenshots"]
    assert "priya.ro@example.com" in [field["answer"] for field in receipt["fields"]]


def test_skipped_by_a_filter(store):
    job_id = queue(store, company="Tidewater Payments")
    run(store)
    assert ended(store, job_id) == ("skipped", ["screen"])
    assert "which you exclude" in view(store, job_id)["reason"]


def test_skipped_by_its_score_unless_min_score_is_zero(store):
    job_id = queue(store, title="Software Engineer, Firmware", description=adverts.FIRMWARE)
    run(store)
    assert ended(store, job_id) == ("skipped", ["screen", "score"])
    assert "under your minimum of 60" in view(store, job_id)["reason"]

    change(store.home.profile, "min_score = 60", "min_score = 0")
    run(store, until_score=True)
    assert view(store, job_id)["state"] == "queued"


def test_until_score_leaves_it_queued_and_the_next_run_goes_on(store):
    job_id = queue(store, BASICS)
    run(store, until_score=True)
    assert ended(store, job_id) == ("queued", ["screen", "score"])
    run(store)
    assert ended(store, job_id) == ("needs_approval", PREPARED)


def test_closed_before_any_model_call(store, employer, model_server):
    (row,), _ = intake.add(store, [employer.post(Opening("job"))])
    employer.close("job")
    run(store)
    assert view(store, row["id"])["state"] == "closed"
    assert model_server.requests == []


def test_closed_between_approval_and_sending(store, employer):
    job_id = prepare(store, employer)
    approve(store, job_id, send=False)
    employer.close("job")
    run(store)
    assert ended(store, job_id) == ("closed", [*PREPARED, "apply"])
    assert employer.submissions == [] and store.approvals.approved_jobs() == []


def test_failed_after_retries_and_safe_to_run_again(store, employer):
    employer.mount("GET", "/down", lambda request: HttpResponse("Try later", 503))
    (row,), _ = intake.add(store, [f"{employer.origin}/down"])
    good = queue(store, BASICS)
    run(store)
    assert ended(store, row["id"]) == ("failed", ["screen"])
    assert len(details(store, row["id"], "retry")) == 2
    assert view(store, good)["state"] == "needs_approval"

    employer.mount("GET", "/down", lambda request: HttpResponse("Gone", 404))
    run(store)
    assert view(store, row["id"])["state"] == "closed"


def test_a_job_that_ends_outside_the_graph_loses_its_checkpoints_at_the_next_run(store):
    job = store.jobs.get(waiting(store))
    job.transition("unlisted", "The employer's board no longer lists it.")
    store.jobs.save(job)
    run(store)
    assert not has_checkpoints(store)


def test_declined(store):
    job_id = waiting(store)
    decisions.decline(store, job_id, "too far")
    assert ended(store, job_id) == ("declined", PREPARED)
    assert details(store, job_id, "edge")[-1] == "to declined: You declined it: too far"
    assert not has_checkpoints(store)


def test_blocked_without_a_form_still_gets_its_resume(store):
    job_id = queue(store)
    run(store)
    assert ended(store, job_id) == ("blocked", PREPARED)
    assert Path(view(store, job_id)["resume_pdf"]).read_bytes().startswith(b"%PDF")
    assert view(store, job_id)["digest"] is None


def test_a_refusal_is_blocked_and_neither_a_run_nor_the_old_digest_tries_again(store, employer):
    job_id = prepare(store, employer, behaviour="spam")
    digest = view(store, job_id)["digest"]
    approve(store, job_id)
    assert ended(store, job_id) == ("blocked", [*PREPARED, "apply", "ask"])
    assert "spam" in view(store, job_id)["reason"]

    seen = len(employer.requests)
    run(store)
    with pytest.raises(AppliedInError, match="digest"):
        approve(store, job_id, digest)
    assert len(employer.requests) == seen


def test_uncertain_is_never_retried_and_only_mark_settles_it(store, employer):
    job_id = prepare(store, employer, behaviour="drop")
    digest = view(store, job_id)["digest"]
    approve(store, job_id)
    assert ended(store, job_id) == ("uncertain", [*PREPARED, "apply", "ask"])

    run(store)
    run(store, job_id)
    for refused in (decisions.decline, decisions.retry, approve):
        with pytest.raises(AppliedInError, match="may have been sent"):
            refused(store, job_id)
    assert len(employer.submissions) == 1

    decisions.mark(store, job_id, "not-sent")
    run(store)
    assert view(store, job_id)["state"] == "needs_approval"
    assert view(store, job_id)["digest"] != digest
    assert len(employer.submissions) == 1


def test_an_answer_that_reveals_a_question_is_rehearsed_before_approval(store, employer):
    questions = [
        *basics(),
        FormQuestion("call", "Can you join an on-call rotation?", "radio", options=YES_NO),
        FormQuestion("nights", "Which nights suit you?", shown_if=("call", "Yes")),
    ]
    job_id = prepare(store, employer, questions=questions)
    assert ended(store, job_id) == ("needs_answer", PREPARED)
    for label, value in (("Can you join an on-call rotation?", "Yes"), ("Which nights suit you?", "Mondays")):
        (question,) = view(store, job_id)["questions"]
        assert question["label"] == label
        answers.answer(store, job_id, question["id"], value)
    assert view(store, job_id)["path"].count("tailor") == 1
    assert employer.submissions == []

    approve(store, job_id)
    assert employer.submissions[0].fields["nights"] == "Mondays"


def test_a_question_added_after_approval_comes_back_to_the_person(store, employer):
    job_id = prepare(store, employer)
    employer.post(
        Opening("job", questions=[*basics(), FormQuestion("pet", "What is your favourite animal?")])
    )
    approve(store, job_id)
    (question,) = view(store, job_id)["questions"]
    assert employer.submissions == []

    answers.answer(store, job_id, question["id"], "Otter")
    run(store)
    assert employer.submissions == []
    assert approve(store, job_id).state == "applied"
    assert [sent.fields["pet"] for sent in employer.submissions] == ["Otter"]
