"""What becomes of a job after each kind of outcome. The browser's part is given, and tested elsewhere."""

import sqlite3
from pathlib import Path

import pytest

from appliedin.browser.results import SendResult
from appliedin.cli.screens.uncertain import print_page_shown
from appliedin.errors import AppliedInError
from appliedin.forms import Field, UnreadControl
from appliedin.graph import receipts
from appliedin.graph.nodes import apply
from appliedin.services import answers
from appliedin.services.uncertain import what_the_page_showed
from tests import jobs

WELSH = ["Diolch, Priya Raman-Okafor.", "Mae eich cais wedi cyrraedd.", "Pupur Street"]
STREET = Field(id="street", label="Favourite street", prefilled="Pupur Street")


@pytest.fixture
def ends_as(monkeypatch):
    def arrange(kind, then=lambda: None, **more):
        def send(application, claim, *, folder, **_):
            claim()
            (picture := folder / f"2-{kind}.png").write_bytes(b"picture")
            then()
            return SendResult(kind=kind, detail="As the site says.", screenshots=[str(picture)], **more)

        monkeypatch.setattr(apply, "send", send)

    return arrange


def test_every_refused_field_comes_back_at_once_with_the_sites_words(store, ends_as):
    job_id = jobs.waiting(store, [*jobs.BASICS, Field(id="badge", label="Badge number")])
    ends_as("blocked", faults={"email": "Użyj adresu firmowego", "badge": "To pole jest wymagane"})
    job = jobs.approve(store, job_id)
    assert job.state == "blocked"
    assert [(one.id, one.problem) for one in job.questions] == [
        ("email", 'The site says: "Użyj adresu firmowego"'),
        ("badge", 'The site says: "To pole jest wymagane"'),
    ]
    assert len(answers.open_questions(store)) == 2
    answers.answer(store, job_id, "email", "priya@work.example")
    assert answers.answer(store, job_id, "badge", "71").job.state == "needs_approval"


def test_an_optional_answer_that_was_refused_may_be_taken_back(store, ends_as):
    job_id = jobs.waiting(store, [*jobs.BASICS, Field(id="badge", label="Badge number")])
    answers.answer(store, job_id, "badge", "seven")
    ends_as("blocked", faults={"badge": "Digits only"})
    assert [one.id for one in jobs.approve(store, job_id).questions] == ["badge"]
    job = answers.answer(store, job_id, "badge", "").job
    assert (job.state, job.dossier.fields[-1].answer) == ("needs_approval", None)


def test_a_resume_that_never_left_is_in_the_reason_and_the_receipt(store, ends_as):
    ends_as("applied", missing_files=["cv.pdf"])
    job = jobs.approve(store, jobs.waiting(store))
    assert (job.state, job.reason.startswith("Filed without cv.pdf")) == ("applied", True)
    assert receipts.read(Path(job.dossier.receipt))["missing_files"] == ["cv.pdf"]


def test_an_uncertain_send_shows_the_pages_words_and_picture(store, ends_as, capsys):
    ends_as("uncertain", page_words=["[red]Diolch\x1b[2J"], proof={"status": "200"})
    job = jobs.approve(store, jobs.waiting(store))
    assert what_the_page_showed(store, job).picture.read_bytes() == b"picture"
    print_page_shown(store, job)
    shown = capsys.readouterr().out
    assert ("[red]Diolch" in shown, "\x1b" in shown, "status 200" in shown) == (True, False, True)


def test_a_disk_that_fills_after_the_submit_says_that_it_may_have_been_filed(store, ends_as, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    job_id = jobs.waiting(store)
    ends_as("applied", then=lambda: monkeypatch.setattr(type(store.jobs), "save", full))
    with pytest.raises(AppliedInError, match="may have been filed, and will not be sent again"):
        jobs.approve(store, job_id)
    assert (store.jobs.get(job_id).state, store.approvals.status(job_id)) == ("uncertain", "open")


@pytest.mark.parametrize(
    ("kind", "good_reply", "says", "quote", "state"),
    [
        ("uncertain", True, "received", WELSH[1], "applied"),
        ("uncertain", False, "received", WELSH[1], "uncertain"),
        ("uncertain", True, "received", "Your application has arrived.", "uncertain"),
        ("uncertain", True, "not_received", WELSH[1], "uncertain"),
        ("applied", True, "more_to_do", WELSH[1], "uncertain"),
        ("applied", True, "not_received", "Words that the page lacks", "applied"),
    ],
)
def test_a_model_must_quote_the_page_and_confirms_only_a_good_reply(
    store, ends_as, request, kind, good_reply, says, quote, state
):
    job_id = jobs.waiting(store, [*jobs.BASICS, STREET])
    server = request.getfixturevalue("model_server")
    server.script("read_outcome", {"quote": quote, "says": says})
    ends_as(kind, good_reply=good_reply, page_words=WELSH)
    assert jobs.approve(store, job_id).state == state
    pages = [one.block("page") for one in server.asked("read_outcome")]
    assert [("cyrraedd" in page, "Okafor" in page, "Pupur" in page) for page in pages] == [
        (True, False, False)
    ] * good_reply


def test_unread_controls_page_defaults_and_a_missing_submit_are_said_before_approval(store):
    job = store.jobs.get(jobs.queue(store, [*jobs.BASICS, STREET]))
    job.dossier.form.unread, job.dossier.form.no_submit = [UnreadControl(label="Shift", value="Nights")], True
    store.jobs.save(job)
    jobs.run(store, job.id)
    assert jobs.view(store, job.id)["warnings"] == [
        'The page filled in: Favourite street ("Pupur Street")',
        'AppliedIn cannot fill "Shift". The page would send its own value, "Nights".',
        "No button that submits this form was found. You may have to finish it by hand.",
    ]
