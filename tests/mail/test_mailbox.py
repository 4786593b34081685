"""Against Dovecot."""

import logging
import os
import re
import socket
import threading
import zipfile
from contextlib import contextmanager, suppress

import keyring
import pytest
from keyring.backends import fail

from appliedin.errors import AppliedInError, BadInput
from appliedin.mail import imap
from appliedin.services import backup, decisions
from appliedin.services.mail import account, intake
from tests.jobs import cli, cli_json, queue
from tests.mail.dovecot import Dovecot
from tests.mail.letters import letter

NO = "Unfortunately, we won’t be moving forward with your application."
CHATTER = "Mum <mum@family.example>"


class MemoryKeyring(keyring.backend.KeyringBackend):
    priority = 0

    def __init__(self):
        self.kept = {}

    def get_password(self, service, username):
        return self.kept.get(username)

    def set_password(self, service, username, password):
        self.kept[username] = password

    def delete_password(self, service, username):
        del self.kept[username]


@pytest.fixture(autouse=True)
def ring(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", made := MemoryKeyring())
    # So that what a test saves in the environment is undone.
    monkeypatch.setenv(account.PASSWORD_VARIABLE, "")
    return made


@pytest.fixture
def server():
    with Dovecot() as running:
        yield running


@pytest.fixture
def job(store):
    return decisions.mark(store, queue(store), "applied").id


def connect(store, server, port=None, **options):
    account.connect(
        store, server.address, server.password, host="127.0.0.1", port=port or server.port, **options
    )


def outcomes_of(store, job_id):
    return [each["outcome"] for each in store.outcomes.of(job_id)]


@contextmanager
def relay(port, cut_at):
    """Passes IMAP on to the server, and hangs up once on the command that holds `cut_at`."""
    listener, cuts = socket.create_server(("127.0.0.1", 0)), [cut_at]

    def pump(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if cuts and cuts[0] in data:
                    cuts.clear()
                    break
                target.sendall(data)
        for end in (source, target):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        source.close()

    def serve():
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=pump, args=pair, daemon=True).start()

    threading.Thread(target=serve, daemon=True).start()
    with listener:
        yield listener.getsockname()[1]


def test_a_check_records_a_rejection_changes_nothing_and_fetches_only_what_is_new(store, server, job):
    server.deliver(letter("Sunday", "Lunch at one?", CHATTER))
    server.deliver(letter("Thank you", NO))
    connect(store, server)
    report = intake.check(store)
    assert (report.read, report.fetched, outcomes_of(store, job)) == (2, 1, ["applied", "rejected"])
    assert store.outcomes.of(job)[-1]["evidence"] == NO
    assert intake.check(store).read == 0
    server.deliver(letter("Monday", "Or dinner?", CHATTER))
    assert intake.check(store).read == 1
    with server.client() as client:
        client.select("INBOX", readonly=True)
        assert client.search(None, "UNSEEN")[1] == client.search(None, "RECENT")[1] == [b"1 2 3"]


def test_the_password_and_other_mail_are_in_no_file_and_no_backup(store, server, job, ring, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    server.deliver(letter("Your job", "Aunt Zelda asks about your job.", CHATTER))
    connect(store, server)
    assert intake.check(store).fetched == 1
    backup.backup(store, tmp_path / "copy.zip")
    with zipfile.ZipFile(tmp_path / "copy.zip") as copy:
        stored = [copy.read(name) for name in copy.namelist()] + [caplog.text.encode()]
    stored += [path.read_bytes() for path in store.home.root.rglob("*") if path.is_file()]
    assert not any(secret in data for data in stored for secret in (server.password.encode(), b"Zelda"))
    assert list(ring.kept.values()) == [server.password]
    backup.forget_everything(store.home)
    assert not ring.kept and not account.connected(store.home)


def test_a_wrong_password_is_named_and_not_kept(store, server, ring):
    for wrong in ("wrong-one", "wröng-one"):
        with pytest.raises(AppliedInError, match="refused the password") as refusal:
            account.connect(store, server.address, wrong, host=f"127.0.0.1:{server.port}")
        assert wrong not in str(refusal.value)
    assert not ring.kept and not account.status(store)["connected"]


def test_with_no_keyring_the_person_chooses_the_settings_file(store, server, monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", fail.Keyring())
    with pytest.raises(account.NoKeyring):
        connect(store, server)
    connect(store, server, in_file=True)
    assert intake.check(store).summary == "No new mail."
    account.disconnect(store.home)
    assert server.password not in store.home.environment.read_text()


def test_a_dropped_connection_loses_nothing_and_repeats_nothing(store, server, job, monkeypatch):
    monkeypatch.setattr(intake, "BATCH", 2)
    server.deliver(letter("Sunday", "Lunch?", CHATTER))
    server.deliver(letter("Thanks", "We have received your application."))
    server.deliver(letter("Next steps", "We would like to invite you to an interview."))
    server.deliver(letter("Update", NO))
    with relay(server.port, b"FETCH 4 ") as port:
        connect(store, server, port)
        with pytest.raises(AppliedInError, match="was lost"):
            intake.check(store)
        assert "was lost" in account.status(store)["last_error"]
        report = intake.check(store)
    assert (report.read, report.fetched) == (2, 1) and not account.status(store)["last_error"]
    assert outcomes_of(store, job) == ["applied", "interview", "rejected"]


def test_a_changed_uidvalidity_is_read_afresh_and_sent_mail_is_not_read(store, server, job):
    invitation = letter("Next steps", "We would like to invite you to an interview.")
    connect(store, server)

    def fill(folder, *messages):
        with server.client() as client:
            client.delete(folder)
            client.create(folder)
            for message in messages:
                client.append(folder, None, None, message)
            return re.search(rb"UIDVALIDITY (\d+)", client.status(folder, "(UIDVALIDITY)")[1][0])[1]

    fill("Sent", letter("Offer", "We are pleased to offer you the position."))
    first = fill("Jobs", letter("Sunday", "Lunch?", CHATTER), invitation)
    intake.check(store)
    assert fill("Jobs", letter("Update", NO), invitation) != first
    assert intake.check(store).fetched == 1
    assert outcomes_of(store, job) == ["applied", "interview", "rejected"]


def test_html_only_oddly_encoded_and_huge_messages(store, server):
    german = "Leider können wir Ihre Bewerbung nicht berücksichtigen."
    html = "<style>p{}</style><p>We won&rsquo;t be <b>moving</b>&nbsp;forward with your application.</p>"
    bodies = [
        (html, {"subtype": "html", "cte": "base64"}),
        (german, {"charset": "iso-8859-1", "cte": "quoted-printable"}),
        (german, {"charset": "gb18030", "cte": "base64"}),
        (NO, {"charset": "cp1252", "cte": "8bit"}),
        (NO + "\n\n" + "x y z\n" * 300_000, {}),
    ]
    for name, (body, content) in zip(("Alder", "Birch", "Cèdre", "Dogwood", "Elm"), bodies, strict=True):
        decisions.mark(store, queue(store, company=name), "applied")
        data = letter("Bewerbung – Rückmeldung", body, f"{name} <jobs@mail.example>", **content)
        server.deliver(data.replace(b"cp1252", b"unknown-8bit"))
    connect(store, server)
    kept = intake.check(store).kept
    assert [(each.kind, each.job_id) for each in kept] == [("rejection", job_id) for job_id in "12345"]
    assert kept[1].evidence == kept[2].evidence == german and kept[0].subject == "Bewerbung – Rückmeldung"


def test_no_password_goes_to_a_server_elsewhere_that_has_no_tls(store, server, monkeypatch):
    monkeypatch.setattr(imap, "_is_this_computer", lambda host: False)
    with pytest.raises(AppliedInError, match="no encrypted connection"):
        connect(store, server)


def test_servers_are_known_or_asked_for():
    assert account.server_of("me@GMail.com") == ("imap.gmail.com", 993)
    assert account.server_of("me@a.example", "imaps://mail.a.example:1993/") == ("mail.a.example", 1993)
    for address, host, why in (
        ("me@outlook.com", "", "mail import"),
        ("me@a.example", "", "host"),
        ("a", "b:0", "like"),
    ):
        with pytest.raises(BadInput, match=why):
            account.server_of(address, host)


def test_a_scheduled_run_reads_mail_and_its_digest_leads_with_the_interview(store, server, job):
    server.deliver(letter("Next steps", "Could we schedule a call? Pick a time: https://cal.example/secret"))
    where = ("--host", "127.0.0.1", "--port", server.port)
    cli("mail", "connect", server.address, *where, "--in-file", stdin=server.password.encode())
    del os.environ[account.PASSWORD_VARIABLE]
    out = cli("run", "--discover").out
    assert out.startswith("Interview: Backend Engineer at Juniper Freight") and "secret" not in out
    assert cli_json("mail", "list")[0]["link"] == "https://cal.example/secret"
