"""The connected mailbox. Its password is in the system keyring or a variable, never in the database."""

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from appliedin.errors import AppliedInError, BadInput
from appliedin.store.environment import save_environment
from appliedin.store.home import Home, write_whole
from appliedin.store.mail import Messages
from appliedin.store.store import Store

PASSWORD_VARIABLE = "APPLIEDIN_MAIL_PASSWORD"
KEYRING_SERVICE = "appliedin-mail"
LAST_CHECK, LAST_ERROR = "mail check", "mail error"
IMAP_PORT = 993

_HOSTS = {
    r"(gmail|googlemail)\.com": "imap.gmail.com",
    r"(icloud|me|mac)\.com": "imap.mail.me.com",
    r"fastmail\.\w+": "imap.fastmail.com",
    r"(yahoo|ymail)\.[\w.]+": "imap.mail.yahoo.com",
    r"aol\.com": "imap.aol.com",
    r"gmx\.(de|net|at|ch)": "imap.gmx.net",
    r"web\.de": "imap.web.de",
}
_OAUTH_ONLY = r"(outlook|hotmail|live|msn)\.(com|[a-z]{2}|com?\.[a-z]{2})"


class NoKeyring(BadInput):
    pass


@dataclass(frozen=True)
class MailAccount:
    address: str
    host: str
    port: int
    password_variable: str = ""  # Empty for the keyring.

    @property
    def key(self) -> str:
        return f"{self.address} at {self.host}:{self.port}"


def connect(
    store: Store,
    address: str,
    password: str = "",
    *,
    host: str = "",
    port: int = 0,
    password_variable: str = "",
    in_file: bool = False,
) -> MailAccount:
    """Nothing is kept unless signing in works. `in_file` keeps the password in the home's settings file."""
    from appliedin.mail.imap import signed_in

    address, variable = address.strip(), password_variable or (PASSWORD_VARIABLE if in_file else "")
    account = MailAccount(address, *server_of(address, host, port), variable)
    password = password_of(account) if password_variable else password.strip()
    if not password or not (password + address).isprintable():
        raise BadInput("Give the address and its app password, each as one line of text.")
    with signed_in(account.host, account.port, address, password) as mailbox:
        mailbox.folders()
    before = connected(store.home)
    if not variable:
        _keep_in_keyring(account, password)
    if before and before != account:
        disconnect(store.home, keep_password=before.key == account.key and not variable)
    if in_file and not password_variable:
        save_environment(store.home, {PASSWORD_VARIABLE: password})
    if not before or before.key != account.key:
        Messages(store.sql).rewind()
    write_whole(_record(store.home), json.dumps(asdict(account)).encode())
    store.see(LAST_ERROR, "")
    return account


def server_of(address: str, host: str = "", port: int = 0) -> tuple[str, int]:
    domain, host = address.strip().rpartition("@")[2].lower(), host.strip().lower()
    if not host and re.fullmatch(_OAUTH_ONLY, domain):
        raise BadInput(
            "Outlook.com takes no app password. Save the messages as .eml and use `appliedin mail import`, "
            "or forward them to another mailbox."
        )
    host = host or next((name for known, name in _HOSTS.items() if re.fullmatch(known, domain)), "")
    if not host:
        raise BadInput(f"The mail server of {address} is not known. Give its host, as in imap.example.com.")
    found = re.fullmatch(r"(?:imaps?://)?([\w.-]+)(?::(\d{1,5}))?/?", host)
    if not found or not 0 < (port := port or int(found[2] or IMAP_PORT)) < 2**16:
        raise BadInput("That is not a mail server. Write it like imap.example.com or imap.example.com:993.")
    return found[1], port


def connected(home: Home) -> MailAccount | None:
    try:
        return MailAccount(**json.loads(_record(home).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return None


def status(store: Store) -> dict[str, Any]:
    account = connected(store.home)
    return {
        "connected": account is not None,
        **{name: getattr(account, name, None) for name in ("address", "host", "port")},
        "password_in": account and (account.password_variable or "keyring"),
        "last_check": store.last_seen(LAST_CHECK),
        "last_error": account and (store.last_seen(LAST_ERROR) or None),
    }


def disconnect(home: Home, keep_password: bool = False) -> bool:
    """False if none was connected. The messages that were kept stay."""
    if not (account := connected(home)):
        return False
    if account.password_variable == PASSWORD_VARIABLE and home.environment.exists():
        save_environment(home, {PASSWORD_VARIABLE: ""})
    elif not account.password_variable and not keep_password:
        import keyring

        with suppress(keyring.errors.KeyringError):
            keyring.delete_password(KEYRING_SERVICE, account.key)
    _record(home).unlink()
    return True


def password_of(account: MailAccount) -> str:
    if name := account.password_variable:
        if not os.environ.get(name):
            # The name is not repeated unless it looks like one: it may be the password, given by mistake.
            shown = name if re.fullmatch(r"[A-Z][A-Z\d]*_[A-Z\d_]+", name) else "that you named"
            raise BadInput(f"The variable {shown} is not set. Set it to the mailbox's app password.")
        return os.environ[name]
    import keyring

    with suppress(keyring.errors.KeyringError):
        if password := keyring.get_password(KEYRING_SERVICE, account.key):
            return password
    raise AppliedInError(
        "The system keyring is locked, or has lost the mail password. Unlock it, or use "
        "`appliedin mail connect` again; with --in-file, scheduled runs need no keyring."
    )


def _keep_in_keyring(account: MailAccount, password: str) -> None:
    import keyring

    try:
        keyring.set_password(KEYRING_SERVICE, account.key, password)
    except keyring.errors.KeyringError:
        raise NoKeyring(
            "This computer has no open keyring for the password. Keep it in the home's private settings "
            "file (--in-file), or name a variable that holds it (--password-env NAME)."
        ) from None


def _record(home: Home) -> Path:
    return home.root / "mail.json"
