"""What a message does to an application, through saved files."""

from datetime import UTC, datetime, timedelta

import pytest

from appliedin.services import backup, decisions
from appliedin.services.mail import intake, review
from appliedin.services.mail.news import what_waits
from tests.jobs import approve, queue, view, waiting
from tests.llm.scripted import completion
from tests.mail.letters import letter

NO = "We have decided not to move forward with your application."
RECEIVED = "We have received your application."


@pytest.fixture
def take(store, tmp_path):
    def take(*messages):
        (path := tmp_path / "saved.mbox").write_bytes(
            b"".join(b"From x\n" + each + b"\n" for each in messages)
        )
        return intake.import_files(store, [path]).kept

    return take


def applied(store, **posting):
    return decisions.mark(store, queue(store, **posting), "applied").id


def outcomes_of(store, job_id):
    return [each["outcome"] for each in store.outcomes.of(job_id)]


def test_a_confirmation_settles_an_uncertain_send_unless_it_is_older(store, take):
    job_id = waiting(store)
    approve(store, job_id, send=False)
    store.approvals.claim(job_id, view(store, job_id)["digest"])
    (old,) = take(letter("Thanks", RECEIVED, time=datetime.now(UTC) - timedelta(days=3)))
    assert (old.status, store.jobs.row(job_id)["state"]) == ("unclear", "uncertain")
    (new,) = take(letter("Thanks", RECEIVED))
    assert store.jobs.row(job_id)["state"] == "applied"
    review.undo(store, new.id)
    assert store.jobs.row(job_id)["state"] == "uncertain"


def test_mail_never_changes_a_job_that_was_not_sent_and_a_code_is_only_shown(store, take):
    job_id = waiting(store)
    code, confirmation = take(letter("Code", "Your security code is 482913"), letter("Approved", RECEIVED))
    assert (code.status, code.code, confirmation.status) == ("open", "482913", "unclear")
    assert store.jobs.row(job_id)["state"] == "needs_approval" and not store.approvals.approved_jobs()
    assert "482913" not in " ".join(what_waits(store))


def test_the_title_or_the_thread_picks_the_job_and_otherwise_the_person_does(store, take):
    plain, senior = applied(store), applied(store, title="Senior Backend Engineer")
    (first,) = take(letter("Sr. Backend Engineer", "We would like to invite you to an interview."))
    (reply,) = take(
        letter("Re: hello", NO, "Sam <sam@agency.example>", headers={"In-Reply-To": first.message_id})
    )
    assert first.job_id == reply.job_id == senior and not review.waiting(store)[1:]
    (unclear,) = take(message := letter("Update", NO))
    assert (unclear.status, unclear.candidates, outcomes_of(store, plain)) == (
        "unclear",
        ["1", "2"],
        ["applied"],
    )
    for _ in range(2):
        review.settle(store, unclear.id, plain)
        assert outcomes_of(store, plain) == ["applied", "rejected"]
        review.undo(store, unclear.id)
        assert outcomes_of(store, plain) == ["applied"]
    review.dismiss(store, unclear.id)
    assert take(message) == [] and len(review.kept(store)) == 2


def test_doubtful_ties_are_asked_about_and_other_mail_is_not_kept(store, take):
    job_id = applied(store, company="Target Labs, Inc.")
    kept = take(
        letter("Update", f"Thanks for applying for the Store Manager position. {NO}", "jobs@target.example"),
        letter("Your application to Target", NO, "someone@else.example"),
        letter("Your application", f"We have a target to meet. {NO}", "Birch <jobs@birch.example>"),
        letter("Sale", "Your security code is 123456", "Target <shop@target.example>"),
    )
    assert [each.status for each in kept] == ["unclear"] * 2 and outcomes_of(store, job_id) == ["applied"]
    backup.forget_job(store, job_id)
    assert review.kept(store) == []


def test_what_only_reads_like_an_interview_is_not_recorded_but_leads_the_digest(store, take):
    job_id = applied(store)
    (kept,) = take(letter("Chat?", "Our CTO would love to get to know you. Grab whatever suits."))
    assert (kept.kind, kept.status, outcomes_of(store, job_id)) == ("interview", "unclear", ["applied"])
    assert kept.evidence in kept.text and what_waits(store)[0].startswith("Interview? Backend Engineer")


def test_a_model_reads_only_tied_mail_masked_and_must_quote(store, take, model_server):
    job_id = applied(store)
    body = "Priya, our paths part here for this role. See https://a.example/t0ken or write to sam@a.example."
    quotes = ("our paths part here", "we reject your application")
    model_server.script(
        "classify_mail", *(completion(f'{{"kind": "rejection", "quote": "{q}"}}') for q in quotes)
    )
    kept = take(
        letter("One", body), letter("Two", body), letter("Your job", body, "a@b.example"), letter("No", NO)
    )
    assert (kept[0].kind, kept[0].status) == ("rejection", "unclear") and kept[1].kind != "rejection"
    asked = model_server.asked("classify_mail")
    assert len(asked) == 2 and not any(word in asked[0].text for word in ("Priya", "t0ken", "sam@"))
    assert outcomes_of(store, job_id) == ["applied", "rejected"]
