"""Where a send stopped for the person, kept as an open tab would keep it.

A site may file on "Continue" and then ask more, and nothing tells it from one that only saves. So a page that
the site has taken is never sent again: the next try goes back to where this one stopped, or it stops too.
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
from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.interceptor import PausedRequest
from appliedin.browser.network.payload import PayloadEntry
from appliedin.browser.network.taken_pages import TakenRequest
from appliedin.browser.network.traffic import Reply
from appliedin.browser.reading import PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.sending.replies import redirects
from appliedin.browser.session import Session
from appliedin.errors import AppliedInError

# Seconds. Servers forget a session after twenty minutes or more, and some would then file the rest alone.
LIFETIME = 15 * 60
_CANNOT_GO_BACK = (
    "The site took the first part of this form on an earlier try, and may have filed it. {why}, "
    "so nothing was sent this time. If no confirmation has come, mark the job as not sent: "
    "one approval then sends every page."
)
PLACE_LOST = _CANNOT_GO_BACK.format(why="It no longer shows the page where that try stopped")


class Bookmark(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    # The last page that a form post opened. With no address, the way back starts at the posting.
    url: str = ""
    page: Reply | None = None  # A page that came as the reply to a post cannot be asked for again.
    step: int = 0
    labels: list[str] = []
    # The pages that a script turned after that one, and the page that they led to.
    taken: list[TakenRequest] = []
    reached: int = 0
    reached_labels: list[str] = []

    cookies: list[Any] = []
    entries: dict[str, PayloadEntry] = {}
    sent: str = ""  # What the pages before the last held.
    made: float = 0
    may_have_filed: bool = True  # False if every page so far was shown to be only saved.

    @property
    def last_step(self) -> int:
        return max(self.step, self.reached)

    def obstacle(self, application: Application) -> str:
        """Why the earlier try cannot be continued, or nothing."""
        if self.sent != sent_before(self.last_step, application):
            return _CANNOT_GO_BACK.format(why="Your answers on that part have changed since")
        now = time.time()
        # A cookie with a date is the server's promise to remember. With no cookie, the page holds it all.
        is_remembered = 0 <= now - self.made < LIFETIME or all(one["expires"] > now for one in self.cookies)
        return "" if is_remembered else _CANNOT_GO_BACK.format(why="It may have forgotten that visit by now")

    def reopen(self, session: Session, start: str) -> tuple[FormPage, PageReading, int] | None:
        """The page to go on from, with its step, if the site still shows it."""
        context = session.context
        own: list[Any] = context.cookies()
        context.add_cookies(self.cookies)
        session.tap.intercept(self._serve)
        with suppress(AppliedInError):
            form_page, reading = arrive(session, self.url or start)
            if (step := self._step_of(reading)) is not None:
                return form_page, reading, step
        session.tap.intercept(PausedRequest.release)
        context.clear_cookies()
        context.add_cookies(own)
        return None

    def _step_of(self, reading: PageReading) -> int | None:
        labels = [one.label for one in reading.fields]
        if reading.state != "form":
            return None
        if self.taken and labels == self.reached_labels:
            return self.reached
        return self.step if (labels == self.labels if self.url else self.taken) else None

    def _serve(self, paused: PausedRequest) -> None:
        request = paused.request()
        if self.page and (request.kind, request.method, request.url) == ("Document", "GET", self.url):
            return paused.answer(self.page)
        return paused.release()


def moved_on(
    bookmark: Bookmark | None, step: int, page: PageReading, submit: Exchange, requests: list[Exchange]
) -> Bookmark | None:
    """The way back to `page`, which a press has just opened with `submit` among its `requests`."""
    earlier, labels = bookmark or Bookmark(may_have_filed=False), [one.label for one in page.fields]
    if submit.request.kind == "Document" and submit.landed == page.url.partition("#")[0]:
        is_reply = submit.request.method == "POST" and not redirects(submit)
        place = Bookmark(url=submit.landed, page=submit.reply if is_reply else None, step=step, labels=labels)
    elif submit.only_saved:
        return earlier if earlier.may_have_filed else None
    else:
        taken = [TakenRequest.of(step - 1, one.request, one.reply) for one in requests if one.reply]
        place = earlier.model_copy(
            update={"taken": earlier.taken + taken, "reached": step, "reached_labels": labels}
        )
    place.made, place.may_have_filed = time.time(), earlier.may_have_filed or not submit.only_saved
    return place


def leave_bookmark(path: Path, bookmark: Bookmark | None, outcome: SendResult) -> None:
    with suppress(OSError):
        if bookmark and outcome.kind in ("changed", "failed", "blocked"):
            path.touch(mode=0o600)
            path.write_text(bookmark.model_dump_json(), "utf-8")
        else:
            path.unlink(missing_ok=True)


def find_bookmark(path: Path) -> Bookmark | None:
    """One that cannot be read still says that a page was taken."""
    try:
        return Bookmark.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValueError):
        return Bookmark()


def sent_before(step: int, application: Application) -> str:
    earlier = [one for one in application.fields if one.step < step and not one.foreseen]
    values = sorted(json.dumps([one.id, one.answer, one.file and one.file.sha256]) for one in earlier)
    return sha256(json.dumps([application.url, application.destination, values]).encode()).hexdigest()
