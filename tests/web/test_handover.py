import shutil
import subprocess

import pytest

from appliedin.browser import handover, launch, prelaunch
from appliedin.practice.wire import HttpResponse
from appliedin.services import handover as handover_service
from tests.browser.test_handover import PERSON, SUBMIT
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


@pytest.fixture
def screen(monkeypatch):
    """A real X display, on which a window is worked by real key presses."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            monkeypatch.setenv("DISPLAY", f":{xvfb.stdout.readline().strip()}")
            monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
            yield lambda *words: subprocess.run(
                ["xdotool", *words], capture_output=True, text=True, check=True
            )
        finally:
            xvfb.terminate()


def test_a_sign_in_is_no_approval_and_the_form_behind_it_is_then_sent(store, employer, visitor, screen):
    job_id = prepare(
        store, employer, behaviour="login", extra_html="<script>window.username?.focus()</script>"
    )
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Sign in")
    errand = visitor.server.inbox.outbox.busy()[job_id]
    visitor.until(lambda: errand.note)
    window = screen("search", "--sync", "--onlyvisible", "--name", "Sign in").stdout.split()[0]
    screen("windowfocus", "--sync", window)
    screen("type", "--delay", "40", "priya.ro@example.com\thunter2\n")
    visitor.until_idle()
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
