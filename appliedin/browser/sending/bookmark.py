"""Where a send stopped for the person, kept as an open tab would keep it.

A site may file on "Continue" and then ask more. Going back to that page, rather than through the pages
before it, is what keeps them from being filed twice.
"""

import json
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from appliedin.browser.form_page import FormPage
from appliedin.browser.landing import arrive
from appliedin.browser.network.interceptor import PausedRequest
from appliedin.browser.network.payload import PayloadEntry
from appliedin.browser.network.traffic import Reply
from appliedin.browser.reading import PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.session import Session
from appliedin.errors import AppliedInError

# Seconds. Servers forget a visitor after twenty minutes or more, and some would then file the rest alone.
LIFETIME = 15 * 60


class Bookmark(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    url: str
    page: Reply | None  # A page that came as the reply to a post cannot be asked for again.
    cookies: list[Any]
    step: int
    labels: list[str]
    entries: dict[str, PayloadEntry]
    sent: str  # What the pages before it held.
    made: float

    def reopen(self, session: Session) -> tuple[FormPage, PageReading] | None:
        """The page, if the site still shows it."""
        context = session.context
        own: list[Any] = context.cookies()
        context.add_cookies(self.cookies)
        session.tap.intercept(self._serve)
        with suppress(AppliedInError):
            sheet, reading = arrive(session, self.url)
            if reading.state == "form" and [one.label for one in reading.fields] == self.labels:
                return sheet, reading
        session.tap.intercept(PausedRequest.release)
        context.clear_cookies()
        context.add_cookies(own)
        return None

    def _serve(self, paused: PausedRequest) -> None:
        request = paused.request()
        if self.page and (request.kind, request.method, request.url) == ("Document", "GET", self.url):
            return paused.answer(self.page)
        return paused.release()


def leave_bookmark(path: Path, bookmark: Bookmark | None, outcome: SendResult) -> None:
    # A refused post may have used up the token in a page that cannot be fetched again.
    is_spent = outcome.kind == "blocked" and bool(outcome.proof and bookmark and bookmark.page)
    with suppress(OSError):
        path.unlink(missing_ok=True)
        if bookmark and outcome.kind in ("changed", "failed", "blocked") and not is_spent:
            path.touch(mode=0o600)
            path.write_text(bookmark.model_dump_json(), "utf-8")


def find_bookmark(path: Path, application: Application) -> Bookmark | None:
    """A bookmark serves only while the pages before it are approved just as they were sent."""
    try:
        found = Bookmark.model_validate_json(path.read_bytes())
    except (OSError, ValueError):
        return None
    is_fresh = 0 <= time.time() - found.made < LIFETIME
    return found if is_fresh and found.sent == sent_before(found.step, application) else None


def sent_before(step: int, application: Application) -> str:
    earlier = [one for one in application.fields if one.step < step]
    values = sorted(json.dumps([one.id, one.answer, one.file and one.file.sha256]) for one in earlier)
    return sha256(json.dumps([application.url, application.destination, values]).encode()).hexdigest()
