import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from appliedin.forms import Field
from tests.jobs import BASICS, COMMAND, cli, view, waiting


def get(address, **options):
    return httpx.get(address, trust_env=False, **options)


def test_the_token_becomes_a_cookie_for_a_secret_path(server):
    access = server.inbox.access
    reply = get(access.address)
    cookie = reply.headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Strict", f"Path={access.prefix}/"))
    assert access.token not in cookie + reply.headers["location"]
    once = access.single_use_address()
    assert [get(once).status_code, get(once).status_code] == [303, 403]


def test_without_the_token_nothing_is_shown_or_given_away(visitor):
    for address in (
        visitor.origin,
        f"{visitor.origin}/?token=é",
        f"{visitor.origin}/jobs/1",
        f"{visitor.root}/",
    ):
        reply = get(address)
        assert reply.status_code == 403 and visitor.prefix not in reply.text + str(reply.headers)


def test_an_approval_needs_our_host_our_origin_our_form_and_a_glance(store, visitor):
    visitor.open(f"/jobs/{waiting(store)}")
    address, values = visitor.form("Approve for later")
    for headers, changed in [
        ({"Host": "jobs.example"}, {}),
        ({"Origin": "https://jobs.example"}, {}),
        ({"Origin": "null"}, {}),
        ({"Sec-Fetch-Site": "same-site"}, {}),
        ({}, {"form_token": ""}),
    ]:
        assert visitor.http.post(address, data=values | changed, headers=headers).status_code == 403
    assert visitor.http.get(address, params=values).status_code == 405
    assert "has changed" in visitor.post(address, values | {"digest": ""})
    assert "Nothing was approved" in visitor.post(address, values | {"when": ""})
    visitor.server.inbox.glance = 3600
    assert "as the page was opening" in visitor.post(address, values)
    assert store.approvals.approved_jobs() == []
    visitor.server.inbox.glance = 0
    assert "The next run sends it" in visitor.post(address, values)


def test_text_from_a_posting_stays_text(store, visitor):
    markup = '"><img id=planted src=x>{{7*7}}`<i id=planted>`\u202e'
    fields = [
        *BASICS,
        Field(id=markup, label=markup, help=markup, kind="radio", options=[markup], required=True),
    ]
    job_id = waiting(store, fields, company=markup)
    job = store.jobs.get(job_id)
    job.dossier.form.destination = "javascript://jobs.example/%0Avoid(0)"
    store.jobs.save(job)
    for path in (
        "/",
        "/questions",
        "/board/needs_answer",
        *(f"/jobs/{job_id}{to}" for to in ("/why", "/finish", "")),
    ):
        assert "<img id=planted src=x>{{7*7}}" in visitor.open(path) and "\u202e" not in visitor.text
        assert not visitor.page.css("#planted, a[href^=javascript]")
    headers = visitor.reply.headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert (headers["x-frame-options"], headers["referrer-policy"]) == ("DENY", "same-origin")
    visitor.press("Save", "needs your answer", value=markup, back="https://jobs.example/")
    assert str(visitor.reply.url) == f"{visitor.root}/#" + visitor.reply.url.fragment
    assert view(store, job_id)["state"] == "needs_approval"


def test_files_come_only_from_the_jobs_own_folder_and_as_they_were_shown(store, visitor):
    first, second = waiting(store), waiting(store, company="Birch")
    theirs = Path(view(store, second)["resume_pdf"]).relative_to(store.home.jobs).as_posix()
    for name in ("%2e%2e/%2e%2e/profile.toml", f"%2e%2e/{theirs}", "missing.pdf", "a%00"):
        assert "no such file" in visitor.open(f"/jobs/{first}/files/{name}")
    visitor.open(f"/jobs/{first}")
    picture = visitor.origin + visitor.page.css_first(".paper img").attributes["src"]
    assert visitor.http.get(picture).content.startswith(b"\x89PNG")
    Path(view(store, first)["resume_pdf"]).write_bytes(b"changed")
    assert visitor.http.get(picture).status_code == 409


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_the_command_prints_its_address_without_a_terminal_and_stops_cleanly():
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    def interruptible():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen([*COMMAND, "web"], text=True, preexec_fn=interruptible, **pipes) as web:
        try:
            address = web.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            assert "appliedin init" in get(address, follow_redirects=True).text
        finally:
            web.send_signal(signal.SIGINT)
        said = web.stderr.read()
    assert web.returncode == 0 and "token" not in said and "Traceback" not in said


def test_a_port_in_use_is_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Choose another with --port" in cli("web", "--port", taken.getsockname()[1], code=1).err
