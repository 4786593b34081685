"""A real IMAP server on loopback, for root and for an ordinary user."""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

PROGRAM = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
COMMON = """
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/log
protocols = imap
listen = 127.0.0.1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
first_valid_gid = 0
mail_uid = {user}
mail_gid = {group}
mail_fsync = never
auth_failure_delay = 0
{tls}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""
# Dovecot 2.4 renamed these settings.
BY_VERSION = {
    "2.3": "mail_location = maildir:{root}/mail\npassdb {{\n driver = passwd-file\n args = {root}/users\n}}\n"
    "userdb {{\n driver = static\n args = home={root}\n}}\n",
    "2.4": "dovecot_config_version = 2.4.0\ndovecot_storage_version = 2.4.0\nmail_driver = maildir\n"
    "mail_path = {root}/mail\nmail_home = {root}\npassdb passwd-file {{\n"
    " passwd_file_path = {root}/users\n}}\n"
    "userdb static {{\n}}\n",
}
TLS_BY_VERSION = {
    "2.3": "ssl = yes\nssl_cert = <{pem}\nssl_key = <{pem}",
    "2.4": "ssl = yes\nssl_server_cert_file = {pem}\nssl_server_key_file = {pem}",
}


class Dovecot:
    address, password = "priya@example.com", "tuvw-xyza-bcde-fghi"

    def __init__(self, certificate=None):
        """With a trustme certificate, `port` offers STARTTLS and `tls_port` speaks TLS from the start."""
        self._certificate = certificate

    def __enter__(self):
        if not PROGRAM:
            pytest.skip("Dovecot is not installed; on Debian it is dovecot-imapd")
        # Dovecot keeps no mail as root, and pytest's own folder is closed to other users.
        self.owner = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        self.root = Path(tempfile.mkdtemp(prefix="imap-", dir="/tmp"))
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
            self.port, self.tls_port = one.getsockname()[1], two.getsockname()[1]
        version = subprocess.check_output([PROGRAM, "--version"], text=True)[:3]
        names = {"user": self.owner.pw_name, "group": grp.getgrgid(self.owner.pw_gid).gr_name}
        names |= {"tls": "ssl = no", "tls_port": 0}
        if self._certificate:
            self._certificate.private_key_and_cert_chain_pem.write_to_path(pem := self.root / "server.pem")
            names |= {"tls": TLS_BY_VERSION[version].format(pem=pem), "tls_port": self.tls_port}
        settings = (BY_VERSION[version] + COMMON).format(root=self.root, port=self.port, **names)
        (self.root / "dovecot.conf").write_text(settings)
        (self.root / "users").write_text(f"{self.address}:{{PLAIN}}{self.password}\n")
        for folder in ("cur", "new", "tmp"):
            (self.root / "mail" / folder).mkdir(parents=True)
        for path in (self.root, *self.root.rglob("*")):
            os.chown(path, self.owner.pw_uid, self.owner.pw_gid)
        # Started by root it drops to its owner at once, so both kinds of user run the same server.
        user = {"user": self.owner.pw_uid, "group": self.owner.pw_gid} if os.getuid() == 0 else {}
        self._process = subprocess.Popen([PROGRAM, "-F", "-c", self.root / "dovecot.conf"], cwd="/", **user)
        self._delivered = 0
        while self._process.poll() is None:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return self
            except ConnectionRefusedError:
                time.sleep(0.05)
        raise RuntimeError(f"Dovecot did not start: see {self.root}/log")

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self.root, ignore_errors=True)

    def deliver(self, data):
        """Into the inbox, unread."""
        self._delivered += 1
        draft = self.root / "mail" / "tmp" / f"{1_700_000_000 + self._delivered}.test"
        draft.write_bytes(data)
        os.chown(draft, self.owner.pw_uid, self.owner.pw_gid)
        draft.rename(self.root / "mail" / "new" / draft.name)

    @contextmanager
    def client(self):
        with imaplib.IMAP4("127.0.0.1", self.port) as client:
            client.login(self.address, self.password)
            yield client
