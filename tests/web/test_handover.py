import pytest

from appliedin.browser import handover, launch, prelaunch
from appliedin.practice.wire import HttpResponse
from appliedin.services import handover as handover_service
from tests.browser.test_handover import PERSON, SIGN_IN, SUBMIT
from tests.jobs import prepare, view

SOLVE = "frames[0].document.querySelector('span').click(); setTimeout(() => " + SUBMIT + ", 500)"


@pytest.fixture
def person(employer, monkeypatch):
    """What is put in this list is done in the window, which is drawn off screen."""
    for module in (handover, handover_service):
        monkeypatch.setattr(module, "has_display", lambda: True)
    monkeypatch.setattr(prelaunch, "launch", lambda playwright, _: launch.launch(playwright, visible=False))
    deeds = []
    employer.mount("GET", "/person", lambda _: HttpResponse(deeds.pop() if deeds else ""))
    return deeds


def do_when_told(visitor, job_id, person, deed):
    errand = visitor.server.inbox.outbox.busy()[job_id]
    visitor.until(lambda: errand.note)
    person.append(deed)
    visitor.until_idle()


def test_a_sign_in_is_no_approval_and_the_form_behind_it_is_then_sent(store, employer, visitor, person):
    job_id = prepare(store, employer, behaviour="login", extra_html=PERSON)
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Sign in")
    do_when_told(visitor, job_id, person, SIGN_IN)
    assert (view(store, job_id)["state"], employer.submissions) == ("needs_approval", [])

    visitor.open(f"/jobs/{job_id}")
    visitor.press("Approve and send")
    visitor.until_idle()
    assert (view(store, job_id)["state"], len(employer.submissions)) == ("applied", 1)


def test_a_captcha_is_left_to_the_person_in_the_filled_form(store, employer, visitor, person):
    job_id = prepare(store, employer, behaviour="captcha", extra_html=PERSON)
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Approve, and open the filled form")
    do_when_told(visitor, job_id, person, SOLVE)
    assert view(store, job_id)["state"] == "applied"
    assert [sent.fields["email"] for sent in employer.submissions] == ["priya.ro@example.com"]
