"""Opens a visible browser, so that the person can do the part that only they can."""

import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error

from appliedin.browser.landing import arrive
from appliedin.browser.launch import has_display
from appliedin.browser.logins import save_logins
from appliedin.browser.network.upstream import OffLimits
from appliedin.browser.reading import PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.sending.attended import AttendedSession, Tell, read_newest
from appliedin.browser.sending.visit import Claim, visit
from appliedin.browser.session import Session, open_session
from appliedin.browser.timeouts import time_allowed
from appliedin.errors import AppliedInError


def hand_over(
    application: Application, claim: Claim, *, folder: Path, logins: Path | None, trusted: bool, tell: Tell
) -> SendResult:
    """Fills the form and waits while the person sends it. An applied outcome's fields are as last seen."""
    _check_display()
    return visit(
        application,
        claim,
        folder,
        logins,
        trusted,
        lambda submission, reading: AttendedSession(submission, logins, tell).run(reading),
        visible=True,
    )


def sign_in(url: str, *, logins: Path, tell: Tell, trusted: bool = True) -> bool:
    """Waits until the person has got past the sign-in, and keeps this employer's cookies in `logins`."""
    _check_display()
    try:
        with open_session(url, trusted, logins, visible=True) as session:
            return _await_sign_in(session, url, logins, tell)
    except OffLimits as error:
        raise AppliedInError(str(error)) from error


def _await_sign_in(session: Session, url: str, logins: Path, tell: Tell) -> bool:
    deadline = time.monotonic() + time_allowed()
    signed_in = False
    try:
        form_page, reading = arrive(session, url)
        if not _is_application(reading, url):
            tell("Sign in in the browser window, then open the application form or close the window.")
        walled, saved_at = False, ""
        while not _is_application(reading, url):
            walled |= reading.state == "login"
            signed_in = walled and reading.state == "none" and _same_host(reading.url, url)
            # Once the window is closed, there may be no browser left to ask.
            if signed_in and saved_at != reading.url:
                save_logins(session.context.storage_state(), [url], logins)
                saved_at = reading.url
            if time.monotonic() > deadline or not session.pause(0.25):
                return signed_in
            reading = read_newest(session, form_page)
        save_logins(session.context.storage_state(), [url, reading.url], logins)
    except Error:
        return signed_in
    return True


def _is_application(reading: PageReading, url: str) -> bool:
    """A sign-in provider has forms of its own, but none asks for a file."""
    asks_for_file = any(field.kind == "file" for field in reading.fields)
    return reading.state == "form" and (asks_for_file or _same_host(reading.url, url))


def _same_host(one: str, other: str) -> bool:
    return urlsplit(one).hostname == urlsplit(other).hostname


def _check_display() -> None:
    if not has_display():
        raise AppliedInError(
            "There is no display to show a browser on. Run this on a desktop, or apply in your own browser "
            "and then run `appliedin mark ID applied`."
        )
