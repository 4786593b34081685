"""Against Dovecot with a certificate. It is on loopback, and is treated as a server elsewhere."""

import pytest
import trustme

from appliedin.errors import AppliedInError
from appliedin.mail import imap
from appliedin.services import decisions
from appliedin.services.mail import account, intake
from tests.jobs import queue
from tests.mail.dovecot import Dovecot
from tests.mail.letters import letter


@pytest.fixture
def authority(tmp_path, monkeypatch):
    made = trustme.CA()
    made.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    monkeypatch.setenv("MAIL_SECRET", Dovecot.password)
    monkeypatch.setattr(imap, "_is_this_computer", lambda host: False)
    return made


@pytest.fixture(params=["tls", "starttls"])
def connect(request, store, monkeypatch):
    def to(server):
        monkeypatch.setattr(imap, "STARTTLS_PORT", server.port)
        port = server.tls_port if request.param == "tls" else server.port
        account.connect(store, server.address, host="127.0.0.1", port=port, password_variable="MAIL_SECRET")

    return to


def sign_ins(server):
    return [line for line in (server.root / "log").read_text().splitlines() if "user=<priya" in line]


def test_mail_is_checked_over_tls(store, authority, connect):
    job = decisions.mark(store, queue(store), "applied").id
    with Dovecot(authority.issue_cert("127.0.0.1")) as server:
        server.deliver(letter("Thank you", "We will not proceed with your application."))
        connect(server)
        assert [(each.kind, each.job_id) for each in intake.check(store).kept] == [("rejection", job)]
        assert sign_ins(server) and all(", TLS" in line for line in sign_ins(server))


@pytest.mark.parametrize("fault", ["unknown authority", "another name"])
def test_no_password_goes_to_a_server_with_a_bad_certificate(authority, connect, fault):
    stranger = trustme.CA().issue_cert("127.0.0.1")
    with Dovecot(authority.issue_cert("mail.example") if fault == "another name" else stranger) as server:
        with pytest.raises(AppliedInError, match="cannot be trusted"):
            connect(server)
        assert not sign_ins(server)


def test_a_server_that_does_not_offer_starttls_gets_no_password(store, authority, monkeypatch):
    with Dovecot() as server:
        monkeypatch.setattr(imap, "STARTTLS_PORT", server.port)
        with pytest.raises(AppliedInError, match="no encrypted connection"):
            account.connect(store, server.address, server.password, host="127.0.0.1", port=server.port)
        assert not sign_ins(server)
