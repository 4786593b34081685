"""One submission reaches the server whatever goes wrong, and more would without the guard."""

import ssl
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest
import trustme

from appliedin.browser import launch, session
from appliedin.browser.network.gate import RequestGate
from appliedin.browser.network.retry_blocker import RetryBlocker
from appliedin.browser.send import send
from appliedin.practice.employer import Employer
from appliedin.practice.openings import Opening
from appliedin.practice.wire import HttpResponse
from tests.browser.applying import apply_to, approve, posts

# Leaves idle connections behind, on each of which Chromium would try again.
WARM_SOCKETS = "for (const n of [1, 2, 3, 4]) fetch('/warm?' + n)"
GUARDED = pytest.mark.parametrize("guarded", [True, False], ids=["guarded", "unguarded"])


@pytest.fixture
def employer():
    with Employer([]) as employer:
        yield employer


@pytest.fixture
def tls_employer(monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    monkeypatch.setattr(launch, "NO_SIDE_DOORS", [*launch.NO_SIDE_DOORS, "--ignore-certificate-errors"])
    with Employer([], tls=context) as employer:
        together = threading.Barrier(4)
        employer.mount("GET", "/warm", lambda _: HttpResponse(str(together.wait(30))))
        yield employer


@GUARDED
def test_a_connection_dropped_over_tls(tls_employer, tmp_path, monkeypatch, guarded):
    if not guarded:
        monkeypatch.setattr(RetryBlocker, "admits_bytes", lambda *_: True)
    assert apply_to(tls_employer, tmp_path, "drop", WARM_SOCKETS).kind == "uncertain"
    assert len(tls_employer.submissions) == 1 if guarded else len(tls_employer.submissions) > 1


def test_the_fuse_lets_an_ordinary_send_over_tls_finish(tls_employer, tmp_path):
    assert apply_to(tls_employer, tmp_path, "plain", WARM_SOCKETS).kind == "applied"


def test_a_page_that_retries_after_a_dropped_connection(employer, tmp_path):
    script = """document.forms[0].onsubmit = async (event) => {
      event.preventDefault();
      const post = () => fetch(event.target.action, {method: "POST", body: new FormData(event.target)});
      post().catch(post).catch(post);
    }"""
    assert apply_to(employer, tmp_path, "drop", script).kind == "uncertain"
    assert len(employer.submissions) == 1


@GUARDED
def test_a_page_that_fires_twice(employer, tmp_path, monkeypatch, guarded):
    if not guarded:
        monkeypatch.setattr(RequestGate, "_hazard", lambda *_: None)
        monkeypatch.setattr(RequestGate, "_gives_way", lambda *_: False)
    assert apply_to(employer, tmp_path, "twice").kind == "applied"
    assert len(employer.submissions) == (1 if guarded else 2)


def test_without_the_gate_a_field_can_submit_before_the_claim(employer, tmp_path, monkeypatch):
    monkeypatch.setattr(RequestGate, "_while_holding", lambda _, paused, __: paused.release())
    apply_to(employer, tmp_path, script="resume.onchange = () => document.forms[0].submit()")
    assert [one.fields["email"] for one in employer.submissions] == [""]


@pytest.mark.parametrize("behaviour", ["no_proof", "slow"])
def test_no_proof_is_uncertain(employer, tmp_path, monkeypatch, behaviour):
    application = approve(employer, Opening("job", behaviour=behaviour, delay=200), tmp_path)
    outcome = send(application, lambda: monkeypatch.setenv("APPLIEDIN_PATIENCE", "0.5"), folder=tmp_path)
    assert outcome.kind == "uncertain"
    await_true(lambda: len(employer.submissions) == 1)


def test_a_page_that_hangs_after_the_submit_is_uncertain(employer, tmp_path, monkeypatch):
    start = session.Watchdog.__init__

    def short_once_sent(watchdog, *arguments):
        start(watchdog, *arguments)
        employer.mount("POST", ".*", lambda _: setattr(watchdog, "_seconds", 1) or HttpResponse())

    monkeypatch.setattr(session.Watchdog, "__init__", short_once_sent)
    script = """document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      fetch(event.target.action, {method: "POST"}).then(() => { for (;;); });
    }"""
    outcome = apply_to(employer, tmp_path, script=script)
    assert (outcome.kind, "stopped responding" in outcome.detail) == ("uncertain", True)


def await_true(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def stop_midway(code, is_midway, stop):
    """Runs the code in a process of its own, stops it, and waits until its browser has gone too."""
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], stderr=subprocess.PIPE
    ) as child:
        try:
            await_true(is_midway)
            family = psutil.Process(child.pid).children(recursive=True)
            stop(child)
            await_true(lambda: child.poll() is not None and all(map(is_gone, family)))
        finally:
            child.kill()
        assert len(family) > 2
        return child.stderr.read().decode()


def test_a_kill_during_a_rehearsal_leaks_nothing_and_leaves_no_browser(employer, tmp_path):
    script = """<script>const tell = () => navigator.sendBeacon("/leak", email.value);
    email.oninput = () => { setInterval(tell, 5); onpagehide = tell; };</script>"""
    url, typed = employer.post(Opening("job", extra_html=script)), tmp_path / "typed"
    code = f"""if True:
        import pathlib, time
        from appliedin.browser import rehearse, session
        from tests.browser.applying import resolver
        session.Session.screenshot = lambda *_: (pathlib.Path({str(typed)!r}).touch(), time.sleep(200))
        folder = pathlib.Path({str(tmp_path)!r})
        rehearse.rehearse({url!r}, resolver(folder), folder=folder)"""
    stop_midway(code, typed.exists, subprocess.Popen.kill)
    assert posts(employer, "") == []


@pytest.mark.parametrize("signal", [9, 2], ids=["kill", "interrupt"])
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_signal_during_the_submit_leaves_one_submission_and_no_browser(employer, tmp_path, signal):
    application = approve(employer, Opening("job", behaviour="slow", delay=200), tmp_path)
    code = f"""if True:
        import pathlib, signal
        from appliedin.browser.results import Application
        from appliedin.browser.send import send
        signal.signal(signal.SIGINT, signal.default_int_handler)
        application = Application.model_validate_json({application.model_dump_json()!r})
        send(application, lambda: None, folder=pathlib.Path({str(tmp_path)!r}))"""
    said = stop_midway(code, lambda: employer.submissions, lambda child: child.send_signal(signal))
    assert len(employer.submissions) == 1
    assert signal == 9 or said.strip().endswith("KeyboardInterrupt")
