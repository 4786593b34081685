"""Triage, accepting suggestions together, and what a remembered answer does to the rest of the queue."""

from datetime import date, timedelta

import pytest

from appliedin.errors import BadInput
from appliedin.forms import Field
from appliedin.services import answers, triage
from appliedin.services.staleness import freshen
from tests.jobs import BASICS, ON_CALL, answer_of, approve, cli, cli_json, view, waiting

CHATTY = [
    Field(id="pay", label="Awkward one: what are you hoping to be paid?", required=True),
    Field(id="home", label="Where do you hang your hat?", required=True),
]
START = Field(id="start", label="Possible start date", kind="date", required=True)


def test_only_kept_jobs_ask_their_questions(store):
    first, second, third = (waiting(store, [ON_CALL], company=name) for name in ("Ash", "Birch", "Cedar"))
    assert triage.to_triage(store) == [first, second, third]
    triage.keep(store, second)
    assert triage.drop(store, first).state == "declined"
    assert triage.to_triage(store) == [third]
    (question,) = answers.open_questions(store, kept_only=True)
    assert [job.id for job, _ in question.asked_by] == [second]


def test_suggestions_are_accepted_together_and_remembered(store):
    first, second = waiting(store, CHATTY), waiting(store, CHATTY, company="Birch")
    with pytest.raises(BadInput, match="has changed"):
        answers.accept_suggestions(store, first, {"home": "Austin, Texas, United States", "pay": "1"})
    assert store.answers.all() == []
    assert cli_json("answers", "accept", first)["state"] == "needs_approval"
    assert answer_of(store, second, "pay") == "165000 USD per year"
    assert store.approvals.approved_jobs() == []


def test_two_fields_with_one_label_are_two_questions(store):
    labels = {"r1": "Reference 1 name", "p1": "Phone Number", "r2": "Reference 2 name", "p2": "Phone Number"}
    job_id = waiting(store, [Field(id=key, label=label, required=True) for key, label in labels.items()])
    assert len(answers.open_questions(store)) == 4
    for key in ("p1", "p2"):
        answers.answer(store, job_id, key, f"555 010 000{key[1]}", "everyone")
    assert [answer_of(store, job_id, key) for key in ("p1", "p2")] == ["555 010 0001", "555 010 0002"]


def test_a_job_that_an_answer_does_not_touch_is_not_opened(store):
    asking, also, other = (
        waiting(store, fields, company=name)
        for fields, name in (([ON_CALL], "Ash"), ([ON_CALL], "Birch"), (CHATTY, "Cedar"))
    )
    version = store.jobs.get(other).version
    assert answers.answer(store, asking, "call", "Yes", "everyone").freed == [also]
    assert store.jobs.get(other).version == version and freshen(store) == []
    answers.forget_kept(store, store.answers.all()[0].id)
    assert view(store, also)["state"] == "needs_answer"


def test_a_new_answer_becomes_a_suggestion_for_a_waiting_job(store):
    alike = ON_CALL.model_copy(
        update={"label": "We share the pager. Can you join our weekly on-call rotation?"}
    )
    first, second = waiting(store, [ON_CALL]), waiting(store, [alike], company="Birch")
    answers.answer(store, first, "call", "No", "everyone")
    assert view(store, second)["questions"][0]["suggestion"]["value"] == "No"


def test_a_remembered_phone_corrects_the_resume_and_names_the_approval_that_it_withdrew(store):
    fields = [*BASICS, Field(id="phone", label="Phone", required=True)]
    first, second = waiting(store, fields), waiting(store, BASICS, company="Birch")
    approve(store, second, send=False)
    done = answers.answer(store, first, "phone", "+1 512 555 0199", "everyone")
    assert "0199" in store.home.resume.read_text("utf-8")
    assert any(f"approval of job {second}" in news for news in done.news)


def test_a_date_counted_from_an_earlier_day_is_worked_out_again(store):
    job_id = waiting(store, [START])
    answers.accept_suggestions(store, job_id)
    job = store.jobs.get(job_id)
    job.dossier.fields[0].answer = "2020-01-15"
    store.jobs.save(job)
    store.sql.run("UPDATE answer_lookups SET dated = '2020-01-01'")
    freshen(store)
    assert answer_of(store, job_id, "start") == str(date.today() + timedelta(days=14))


def test_the_model_is_not_fetched_without_consent(store):
    assert "Add --yes" in " ".join(cli("answers", "model", code=BadInput.exit_code).err.split())
    assert not (store.home.root / "models").exists()
