"""Reading a mailbox over IMAP. Folders are opened read-only and messages only peeked at."""

import imaplib
import ipaddress
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date

from imap_tools import AND, BaseMailBox, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.errors import ImapToolsError, MailboxLoginError

from appliedin.errors import AppliedInError
from appliedin.mail.message import MAX_MESSAGE_BYTES

TIMEOUT_SECONDS = 60
STARTTLS_PORT = 143

_HEADERS = "BODY.PEEK[HEADER.FIELDS (FROM REPLY-TO SUBJECT DATE MESSAGE-ID IN-REPLY-TO REFERENCES)]"
_UNREAD_FLAGS = {"\\noselect", "\\nonexistent", "\\sent", "\\drafts", "\\trash", "\\junk", "\\flagged"}
_UNREAD_NAMES = re.compile(r"(?i)(^|[./])(sent|drafts?|trash|deleted|junk|spam|outbox)( \w+)?$")


class ReadOnlyMailbox:
    def __init__(self, box: BaseMailBox) -> None:
        self._box = box

    def folders(self) -> list[str]:
        """Those that hold received mail, since people archive and filter. Gmail has it all in one."""
        listed = {each.name: {flag.lower() for flag in each.flags} for each in self._box.folder.list()}
        received = [
            name
            for name, flags in listed.items()
            if not (flags & _UNREAD_FLAGS or _UNREAD_NAMES.search(name))
        ]
        return [name for name in received if "\\all" in listed[name]] or received

    def open(self, folder: str) -> int:
        """Its UIDVALIDITY. When that changes, the server has numbered the messages afresh."""
        self._box.folder.set(folder, readonly=True)
        return int(self._box.client.response("UIDVALIDITY")[1][-1] or 0)

    def uids_after(self, last: int, since: date) -> list[int]:
        found = self._box.uids(f"UID {last + 1}:* {AND(date_gte=since)}", charset=None)
        # A range that ends in * always holds the newest message, however old.
        return sorted(uid for uid in map(int, found) if uid > last)

    def headers(self, uids: list[int]) -> dict[int, bytes]:
        return self._fetch(uids, _HEADERS)

    def message(self, uid: int) -> bytes:
        """Empty if it has been deleted meanwhile."""
        return self._fetch([uid], f"BODY.PEEK[]<0.{MAX_MESSAGE_BYTES}>").get(uid, b"")

    def _fetch(self, uids: list[int], part: str) -> dict[int, bytes]:
        # imap-tools' own fetch has no way to ask for some headers, or for the start of a message.
        status, items = self._box.client.uid("FETCH", ",".join(map(str, uids)), f"(UID {part})")
        if status != "OK":
            raise imaplib.IMAP4.error(status)
        found = {}
        for item, rest in zip(items, [*items[1:], b""], strict=True):
            # A server may give the UID before the text or after it.
            if isinstance(item, tuple) and (uid := re.search(rb"UID (\d+)", item[0] + b" " + bytes(rest))):
                found[int(uid[1])] = item[1]
        return found


@contextmanager
def signed_in(host: str, port: int, user: str, password: str) -> Iterator[ReadOnlyMailbox]:
    box = _connect(host, port)
    try:
        sign_in = box.login if (user + password).isascii() else box.login_utf8
        sign_in(user, password, initial_folder=None)
        yield ReadOnlyMailbox(box)
        with suppress(ImapToolsError, imaplib.IMAP4.error, OSError):
            box.logout()
    except (ImapToolsError, imaplib.IMAP4.error, ConnectionError, TimeoutError, ssl.SSLError) as error:
        # The server's own words are left out, as some repeat what they were sent.
        refused = type(error) is imaplib.IMAP4.error and box.login_result is None
        if refused or isinstance(error, MailboxLoginError):
            raise AppliedInError(
                f"{host} refused the password of {user}. Most providers need an app password, made in the "
                "account's security settings. Give it with `appliedin mail connect`."
            ) from None
        raise AppliedInError(
            f"The connection to {host} was lost. The next check goes on from where this one stopped."
        ) from None
    finally:
        with suppress(OSError):
            box.client.shutdown()


def _connect(host: str, port: int) -> BaseMailBox:
    try:
        if _is_this_computer(host):
            return MailBoxUnencrypted(host, port, TIMEOUT_SECONDS)
        # imaplib checks no certificate unless it is given a context.
        secure = MailBoxStartTls if port == STARTTLS_PORT else MailBox
        return secure(host, port, TIMEOUT_SECONDS, ssl_context=ssl.create_default_context())
    except ssl.SSLCertVerificationError:
        raise AppliedInError(
            f"The certificate of {host} cannot be trusted, so no password was sent. Check the server's name."
        ) from None
    except (OSError, UnicodeError, ImapToolsError, imaplib.IMAP4.error) as error:
        # imaplib says "TLS not supported by server" when STARTTLS is not offered.
        if isinstance(error, ssl.SSLError) or "TLS" in str(error):
            raise AppliedInError(
                f"{host} offers no encrypted connection at port {port}, so no password was sent. "
                "Most servers use port 993."
            ) from None
        raise AppliedInError(
            f"No mail server answers at {host}, port {port}. Check the name, the port and your connection."
        ) from None


def _is_this_computer(host: str) -> bool:
    """A local bridge, such as Proton's, has no certificate to check, and its traffic stays here."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
