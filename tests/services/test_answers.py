from pathlib import Path

import pytest

from appliedin.errors import AppliedInError, BadInput
from appliedin.forms import Field
from appliedin.practice import adverts
from appliedin.services import answers, decisions
from appliedin.services.staleness import freshen
from tests.jobs import BASICS, ON_CALL, SPONSORSHIP, answer_of, approve, change, view, waiting


def states(store):
    return [row["state"] for row in store.jobs.rows()]


def test_an_answer_reaches_as_far_as_asked_and_never_approves(store):
    first, _, _, _ = (waiting(store, [ON_CALL], company=name) for name in ("Acme", "Acme", "Birch", "Cedar"))
    answers.answer(store, first, "call", "y")
    assert states(store) == ["needs_approval", "needs_answer", "needs_answer", "needs_answer"]
    assert answers.answer(store, first, "call", "no", "employer").freed == ["2"]
    assert answers.answer(store, first, "call", "yes", "everyone").freed == ["3", "4"]
    assert [answer_of(store, job_id, "call") for job_id in "1234"] == ["Yes"] * 4
    assert store.approvals.approved_jobs() == [] and len(store.answers.all()) == 1


def test_a_bad_answer_changes_nothing(store):
    job_id = waiting(store, [ON_CALL])
    with pytest.raises(BadInput, match=r"1\. Yes"):
        answers.answer(store, job_id, "call", "Perhaps")
    with pytest.raises(BadInput, match="Use one of: call"):
        answers.answer(store, job_id, "nope", "Yes")
    decisions.decline(store, job_id)
    with pytest.raises(AppliedInError, match="declined"):
        answers.answer(store, job_id, "call", "Yes")
    assert store.answers.all() == []


def test_why_us_stays_with_its_employer(store):
    why = Field(id="why", label="Why do you want to work here?", kind="textarea", required=True)
    acme, birch = waiting(store, [why], company="Acme"), waiting(store, [why], company="Birch")
    assert answers.answer(store, acme, "why", "I admire Acme.", "everyone").scope != "everyone"
    assert answer_of(store, birch, "why") is None


def test_questions_are_merged_and_those_that_free_most_come_first(store):
    shoe = Field(id="shoe", label="Shoe size", required=True)
    for number, fields in enumerate(([shoe, ON_CALL], [ON_CALL], [ON_CALL])):
        waiting(store, fields, company=f"Employer {number}")
    found = answers.open_questions(store)
    assert [(question.field.id, len(question.asked_by)) for question in found] == [("call", 3), ("shoe", 1)]


def test_waiting_jobs_follow_an_edited_or_forgotten_answer(store):
    job_id = waiting(store, [ON_CALL])
    answers.answer(store, job_id, "call", "Yes", "everyone")
    approve(store, job_id, send=False)
    answers.edit_kept(store, store.answers.all()[0].id, "no")
    assert answer_of(store, job_id, "call") == "No" and store.approvals.approved_jobs() == []
    answers.forget_kept(store, store.answers.all()[0].id)
    assert states(store) == ["needs_answer"]


def test_a_changed_fact_moves_what_waits_and_names_what_was_sent(store):
    sent, waits = waiting(store, [SPONSORSHIP]), waiting(store, [SPONSORSHIP], company="Birch")
    job = decisions.mark(store, sent, "applied")
    job.dossier.receipt = "receipt-1"
    store.jobs.save(job)
    digest = view(store, waits)["digest"]

    change(store.home.profile, "needs_sponsorship = true", "needs_sponsorship = false")
    assert view(store, waits)["digest"] is None
    (news,) = freshen(store)

    assert news.startswith(f"Job {sent} ") and 'sent as "Yes"' in news
    assert (answer_of(store, sent, "visa"), answer_of(store, waits, "visa")) == ("Yes", "No")
    assert view(store, waits)["digest"] not in (None, digest)
    assert freshen(store) == []


def test_a_knock_out_and_a_likely_duplicate_are_pointed_out(store):
    waiting(store)
    job_id = waiting(
        store, [SPONSORSHIP], description=f"{adverts.BACKEND}\nWe do not offer visa sponsorship."
    )
    twin, knock_out = view(store, job_id)["warnings"][:2]
    assert "duplicate: job 1" in twin and "sponsor" in knock_out


def test_a_file_field_takes_a_copy_of_a_file_or_sets_a_letter(store, tmp_path):
    files = [
        Field(id=name, label=name, kind="file", required=True) for name in ("Transcript", "Cover letter")
    ]
    job_id = waiting(store, [*BASICS, *files])
    (transcript := tmp_path / "grades.pdf").write_bytes(Path(view(store, job_id)["resume_pdf"]).read_bytes())
    with pytest.raises(BadInput, match="no file"):
        answers.answer(store, job_id, "Cover letter", "missing.pdf")
    answers.answer(store, job_id, "Transcript", str(transcript))
    transcript.unlink()
    answers.answer(store, job_id, "Cover letter", "Dear team,\n\nI would like to join.")
    assert [field["answer"] for field in view(store, job_id)["fields"][-2:]] == [
        "grades.pdf",
        "Priya-Raman-Okafor-Cover-Letter.pdf",
    ]
    assert states(store) == ["needs_approval"]
