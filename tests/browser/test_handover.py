"""A script in the page plays the person. It acts when we tell the person to."""

import json
import sys
import threading

import pytest

from appliedin.browser import handover, launch, prelaunch, session
from appliedin.browser.handover import hand_over, sign_in
from appliedin.browser.logins import load_logins, save_logins
from appliedin.browser.send import send
from appliedin.errors import AppliedInError
from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.practice.wire import HttpResponse
from tests.browser.applying import Claim, approve, posts, stopped_on_page_two

PERSON = """<script>const asking = setInterval(async () => {
  const deed = await (await fetch("/person")).text();
  if (deed) eval(deed);
}, 100);</script>"""
SIGN_IN = "username.value = 'zoe.q@example.com'; password.value = 'hunter2'; document.forms[0].submit()"
SUBMIT = "[...document.querySelectorAll('button')].pop().click()"


class Person:
    def __init__(self, employer, *deeds):
        self.told = []
        self._deeds = list(deeds)
        self._due = threading.Semaphore(0)
        employer.mount(
            "GET", "/person", lambda _: HttpResponse(self._deeds.pop(0) if self._due.acquire(False) else "")
        )

    def __call__(self, words):
        self.told.append(words)
        self._due.release()


@pytest.fixture
def employer(monkeypatch):
    """The window is drawn off screen, so that the tests need no display and show none."""
    monkeypatch.setattr(handover, "has_display", lambda: True)
    monkeypatch.setattr(prelaunch, "launch", lambda playwright, _: launch.launch(playwright, visible=False))
    with Employer([]) as employer:
        yield employer


def attend(application, claim, person, folder, logins=None):
    return hand_over(application, claim, folder=folder, logins=logins, trusted=True, tell=person)


def test_the_person_is_refused_then_solves_the_captcha_and_sends(employer, tmp_path):
    application = approve(employer, Opening("job", behaviour="captcha", extra_html=PERSON), tmp_path)
    solve = "first_name.value = 'Zoe Ann'; frames[0].document.querySelector('span').click();"
    seen = "fetch('/person').then(() => setTimeout(() => " + SUBMIT + ", 2000))"
    person, claim = Person(employer, SUBMIT, "", solve + seen), Claim(employer)
    outcome = attend(application, claim, person, tmp_path)
    assert (outcome.kind, claim.posts_before) == ("applied", [0])
    assert ["CAPTCHA" in words for words in person.told] == [True, True, True]
    assert [one.fields["first_name"] for one in employer.submissions] == ["Zoe Ann"]
    assert [(one.answer, one.source) for one in outcome.fields[:2]] == [
        ("Zoe Ann", "you, in the browser"),
        ("Quillfeather", None),
    ]


def test_after_the_sign_in_it_fills_each_page_and_remembers_no_password(employer, tmp_path):
    questions = [*basics(), FormQuestion("why", "Why us", "textarea")]
    opening = Opening("job", behaviour="login", questions=questions, extra_html=PERSON)
    application = approve(employer, opening, tmp_path)
    application.fields.pop()
    person, logins = (
        Person(employer, SIGN_IN, "why.value = 'Ledgers.';" + SUBMIT),
        tmp_path / "logins" / "a.json",
    )
    assert attend(application, Claim(employer), person, tmp_path, logins).kind == "applied"
    assert "answer Why us" in person.told[1]
    assert [(one.fields["last_name"], one.fields["why"]) for one in employer.submissions] == [
        ("Quillfeather", "Ledgers.")
    ]
    assert "session" in logins.read_text("utf-8")
    assert "hunter2" not in logins.read_text("utf-8")


def test_a_remembered_sign_in_lets_a_send_through(employer, tmp_path):
    application = approve(employer, Opening("job", behaviour="login", extra_html=PERSON), tmp_path)
    logins = tmp_path / "a.json"
    assert sign_in(application.url, logins=logins, tell=Person(employer, SIGN_IN))
    assert send(application, Claim(employer), folder=tmp_path, logins=logins).kind == "applied"


def test_closing_the_window_unsent_files_nothing(employer, tmp_path, monkeypatch):
    pages, start = [], session.Session.__init__
    monkeypatch.setattr(
        session.Session, "__init__", lambda one, *more: start(one, *more) or pages.append(one.page)
    )
    outcome = attend(
        approve(employer, Opening("job"), tmp_path), Claim(employer), lambda _: pages[0].close(), tmp_path
    )
    assert (outcome.kind, outcome.detail) == ("blocked", "The window was closed before anything was filed.")
    assert posts(employer) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_explained(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(AppliedInError, match="no display"):
        sign_in("http://127.0.0.1/", logins=tmp_path / "a.json", tell=print)


def test_only_the_employers_own_cookies_are_kept_and_privately(tmp_path):
    def cookie(name, domain):
        return {"name": name, "value": "1", "domain": domain, "path": "/"}

    cookies = [
        cookie("id", ".jobs.example"),
        cookie("id", "sso.example"),
        cookie("password", "acme.jobs.example"),
    ]
    stored = [{"name": "token", "value": "1"}, {"name": "form", "value": json.dumps({"password": "hunter2"})}]
    origins = [
        {"origin": origin, "localStorage": stored}
        for origin in ("https://acme.jobs.example", "https://sso.example")
    ]
    path = tmp_path / "a.json"
    save_logins({"cookies": cookies, "origins": origins}, ["https://acme.jobs.example/7"], path)
    assert load_logins(path) == {
        "cookies": cookies[:1],
        "origins": [origins[0] | {"localStorage": stored[:1]}],
    }
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
    path.write_text("{broken")
    assert load_logins(path) is None


def test_a_hand_over_goes_on_from_the_page_where_a_send_stopped(employer, tmp_path):
    questions = [*basics(), FormQuestion("why", "Why us", "textarea", step=1)]
    opening = Opening("job", questions=questions, behaviour="pages", extra_html=PERSON)
    person = Person(employer, SUBMIT)
    application = stopped_on_page_two(employer, tmp_path, opening)
    assert attend(application, Claim(employer), person, tmp_path / "second").kind == "applied"
    assert [b"Quillfeather" in one.body for one in posts(employer)] == [True, False]
