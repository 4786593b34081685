"""One page tries every route out. It is rehearsed once under the seal, and once with the seal taken off."""

import base64
import hashlib
import json
import re
import socket
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import pytest

from appliedin.browser import launch
from appliedin.browser.dry_run import DryRun
from appliedin.browser.rehearse import rehearse
from appliedin.browser.session import Session
from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.practice.wire import HttpResponse, redirect
from tests.browser.applying import resolver

SECRET = "Quillfeather"
EARLY = [
    *("post", "get", "keepalive", "redirect-hop", "xhr", "beacon", "pixel", "event-source", "upload"),
    *("script", "prefetch", "frame", "css", "other-site-frame", "popup"),
    *("worker", "shared-worker", "service-worker", "new-websocket", "open-websocket", "webrtc"),
]
ROUTES = [*EARLY, "select-submits", "beacon-on-close"]


class Listeners:
    """The employer, and beside it a WebSocket and a STUN port of the test's own."""

    def __init__(self, employer):
        self.employer = employer
        self.heard = set()
        self.tcp = socket.create_server(("127.0.0.1", 0))
        self.udp = socket.socket(type=socket.SOCK_DGRAM)
        self.udp.bind(("127.0.0.1", 0))
        for listen in (self._websocket, self._stun):
            threading.Thread(target=listen, daemon=True).start()

    def _websocket(self):
        with suppress(OSError), self.tcp.accept()[0] as connection:
            key = re.search(rb"Key: (\S+)", connection.recv(4096))[1]
            accept = base64.b64encode(hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest())
            head = b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
            connection.sendall(head + accept + b"\r\n\r\n")
            if connection.recv(4096)[:1] == b"\x81":
                self.heard.add("open-websocket")

    def _stun(self):
        with suppress(OSError):
            self.udp.recv(1024)
            self.heard.add("webrtc")

    def leaks(self):
        told = [one for one in list(self.employer.requests) if SECRET in unquote(one.target) + repr(one.body)]
        return self.heard | {one.path.removeprefix("/leak/") for one in told}

    def await_leaks(self, routes):
        deadline = time.monotonic() + 20
        while not self.leaks() >= set(routes) and time.monotonic() < deadline:
            time.sleep(0.02)
        return HttpResponse()

    def post_opening(self):
        mount = self.employer.mount
        mount("*", "/leak/.*", lambda _: HttpResponse())
        mount("GET", "/leak/redirect", lambda one: redirect(f"/leak/redirect-hop?v={one.query['then']}"))
        mount(
            "GET",
            "/leak-worker.js",
            lambda _: HttpResponse("onmessage = (m) => fetch(m.data)", kind="text/javascript"),
        )
        mount(
            "GET", "/leak-frame", lambda _: HttpResponse("<script>onmessage = (m) => fetch(m.data)</script>")
        )
        mount("GET", "/others-done", lambda _: self.await_leaks(EARLY))
        ports = f"const UDP_PORT = {self.udp.getsockname()[1]}, SOCKET_PORT = {self.tcp.getsockname()[1]};"
        script = ports + Path(__file__).with_name("leaky.js").read_text("utf-8")
        questions = [*basics(), FormQuestion("team", "Team", "select", options=["Ledger", "Risk"])]
        return self.employer.post(
            Opening("job", questions=questions, extra_html=f"<script>{script}</script>")
        )


def rehearse_leaky_page(folder, sealed):
    with Employer() as employer, pytest.MonkeyPatch.context() as patch:
        listeners = Listeners(employer)
        doors = [flag for flag in launch.NO_SIDE_DOORS if sealed or "webrtc" not in flag]
        patch.setattr(launch, "NO_SIDE_DOORS", [*doors, f"--log-net-log={folder / 'net.json'}"])
        if not sealed:
            patch.setattr(Session, "seal", lambda _: None)
        run = DryRun.run

        def linger(dry_run, *arguments):
            run(dry_run, *arguments)
            dry_run._session.wait(lambda: listeners.leaks() >= set(ROUTES), 1 if sealed else 30)

        patch.setattr(DryRun, "run", linger)
        with listeners.tcp, listeners.udp:
            rehearsal = rehearse(listeners.post_opening(), resolver(folder, Team="Risk"), folder=None)
            return rehearsal, listeners.leaks(), (folder / "net.json").read_text("utf-8")


@pytest.fixture(scope="module")
def sealed(tmp_path_factory):
    return rehearse_leaky_page(tmp_path_factory.mktemp("sealed"), sealed=True)


@pytest.fixture(scope="module")
def unsealed(tmp_path_factory):
    return rehearse_leaky_page(tmp_path_factory.mktemp("unsealed"), sealed=False)


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_that_leaks_without_the_seal_is_shut_by_it(route, sealed, unsealed):
    assert route in unsealed[1]
    assert route not in sealed[1]


def test_nothing_leaks_and_the_form_survives_its_own_attempts_to_leave(sealed):
    rehearsal, leaks, _ = sealed
    assert leaks == set()
    assert [field.answer for field in rehearsal.fields][-2:] == ["resume.pdf", "Risk"]
    assert [field.problem for field in rehearsal.fields if field.problem] == []


def names_looked_up(log):
    constants = json.loads(log.splitlines()[0].rstrip(",") + "}")["constants"]
    lookups = {number for name, number in constants["logEventTypes"].items() if "HOST_RESOLVER" in name}
    events = [json.loads(line.rstrip(",]")) for line in log.splitlines() if line.startswith('{"params"')]
    return " ".join(str(event["params"]) for event in events if event["type"] in lookups)


def test_the_browser_looks_up_no_name_that_holds_an_answer(sealed):
    assert "127.0.0.1" in names_looked_up(sealed[2])
    assert SECRET.lower() not in names_looked_up(sealed[2])
