"""What keeps a job uncertain, and which frames count as its form. The tab's events are given directly."""

from types import SimpleNamespace

import pytest

from appliedin.extension.tab import BrowserTab, OpenPage, TabEvent, TabFrame
from appliedin.services.own_browser import routing
from appliedin.services.own_browser.gate import TabGate
from appliedin.services.own_browser.progress import VisitProgress
from appliedin.services.own_browser.visit import TabVisit
from tests import jobs
from tests.extension.person import approve_for_browser

SITE = "http://127.0.0.1"
SUBMIT = {"ref": "1", "text": "Submit", "role": "submit"}
EMAIL = {"key": "email", "field": {"label": "Email", "kind": "email", "prefilled": "priya.ro@example.com"}}
FORM = {"url": f"{SITE}/jobs/1", "state": "form", "questions": [EMAIL], "forward": SUBMIT}
SILENT = {"url": f"{SITE}/jobs/1", "state": "none", "text": "Juniper Freight"}
CLOSED = {"url": f"{SITE}/jobs/7", "state": "closed", "text": "This job is no longer accepting applications."}
SIGN_IN = {"url": f"{SITE}/account", "state": "login", "text": "Please sign in to continue."}


class ScriptedTab:
    """A claimed visit whose browser does nothing."""

    def __init__(self, store, destination=None):
        job = store.jobs.get(jobs.queue(store, jobs.BASICS))
        job.dossier.form.destination = destination or job.dossier.form.destination
        store.jobs.save(job)
        jobs.run(store)
        self.store, self.id, self.time = store, job.id, 0
        gate = TabGate(store, approve_for_browser(store, job.id).partition("#")[2])
        gate.claim()
        self.tab = BrowserTab(SimpleNamespace(helpers={}, call=lambda *_: None))
        self.visit = TabVisit(self.tab, gate, VisitProgress(folder=gate.folder))

    def event(self, kind, /, **values):
        self.time += 1000
        self.visit._take(TabEvent(number=self.time, time=self.time, type=kind, **values))

    def submit(self, status, form=FORM):
        self.event("press", document="form", reading=form)
        sent = {"id": str(self.time), "url": f"{SITE}/jobs/1/apply"}
        self.event("request", method="POST", kind="XHR", body="email=priya.ro@example.com", **sent)
        self.event("reply", status=status, done=True, **sent)

    def show(self, reading):
        """For as long as any verdict has to stand."""
        for _ in range(2):
            if self.visit._progress.attempt is None:
                return
            self.visit._judge(page_of(reading))
            self.visit._watcher._since = float("-inf")

    def close(self):
        self.event("closed")
        self.visit._leave()
        return self.store.jobs.get(self.id).state, self.store.approvals.status(self.id)


def page_of(reading):
    return OpenPage.of("document", reading, touched=True, is_loading=False)


def test_a_submit_that_is_answered_with_a_closed_posting_is_closed(store):
    tab = ScriptedTab(store)
    tab.submit(200)
    tab.show(CLOSED)
    assert tab.close() == ("closed", None)


@pytest.mark.parametrize("later", [CLOSED, SIGN_IN], ids=["closed", "sign-in"])
def test_a_page_that_the_person_clicks_on_to_is_no_answer_to_their_submit(store, later):
    tab = ScriptedTab(store)
    tab.submit(200)
    tab.show(SILENT)
    tab.event("touch")
    tab.show(later)
    assert tab.close() == ("uncertain", "open")


def test_a_posting_that_closes_before_a_second_press_may_have_had_the_first(store):
    tab = ScriptedTab(store)
    tab.submit(500)
    tab.show(FORM)
    tab.submit(200)
    tab.show(CLOSED)
    assert tab.close() == ("uncertain", "open")


def test_a_page_that_the_site_took_on_continue_may_have_been_filed(store, monkeypatch):
    tab = ScriptedTab(store)
    monkeypatch.setattr(tab.visit, "_prepare", lambda page: None)
    tab.submit(200, FORM | {"forward": SUBMIT | {"text": "Continue", "role": "next"}})
    tab.show(FORM | {"questions": [{"key": "desk", "field": {"label": "Favourite kind of desk"}}]})
    assert tab.visit._progress.step == 1
    assert tab.close() == ("uncertain", "open")


@pytest.mark.parametrize(
    ("pressed_on", "ending"),
    [
        (FORM | {"url": f"{SITE}/drafts/review", "questions": []}, ("uncertain", "open")),
        (SIGN_IN | {"forward": SUBMIT}, ("needs_approval", None)),
        (FORM | {"url": "http://localhost/newsletter"}, ("needs_approval", None)),
    ],
    ids=["saved draft", "sign-in", "other site"],
)
def test_a_press_elsewhere_on_the_site_may_have_sent_what_was_filled(store, pressed_on, ending):
    tab = ScriptedTab(store)
    tab.event("press", document="other", reading=pressed_on)
    assert tab.close() == ending
    assert routing.waiting(store) == []


@pytest.mark.parametrize(("top", "is_ours"), [(f"{SITE}/jobs/1", True), ("http://localhost/jobs/1", False)])
def test_a_frame_with_no_address_is_the_form_only_on_the_approved_site(store, top, is_ours):
    tab = ScriptedTab(store, "about:srcdoc")
    tab.tab.top = TabFrame(document="top", url=top, top=True)
    assert tab.visit._is_ours(page_of(FORM | {"url": "about:srcdoc"})) == is_ours
