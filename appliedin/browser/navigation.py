"""From an address to the form: waits, cookie dialogs, Apply links, frames and popups."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error, Page, Request, Response

from appliedin.browser.clicks import QUIET_MS, press, settle, steadily
from appliedin.browser.driver import call, look
from appliedin.browser.protocol import FrameSnapshot
from appliedin.browser.reading import Control, FillError
from appliedin.browser.results import Pick
from appliedin.browser.timeouts import page_timeout
from appliedin.errors import AppliedInError

MAX_PRESSES = 4
MAX_PICKS = 4
RENDER_SECONDS = 15  # For a page that shows it is still loading.
LATE_SECONDS = 2  # For a page that looks finished and has no form.
REQUEST_SECONDS = 4  # A request that takes longer is a long poll, and nothing waits for it.

_GONE = (404, 410)
_OPEN_ROOTS = """{
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (init) {
    return attach.call(this, this.localName.includes('-') ? { ...init, mode: 'open' } : init);
  };
}"""


class FormFinder:
    """One trip from a posting's address to its form."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.frame = page.main_frame
        self.posting_html = ""
        self._status = 200
        self._popups: list[Page] = []
        self._requests: dict[Request, float] = {}
        self._tried: set[tuple[str, str]] = set()
        self._script_came = 0.0
        self._refusals = 0
        self._is_known = True

    def travel(self, url: str, pick: Pick | None) -> FrameSnapshot:
        context = self.page.context
        listeners: dict[str, Callable[..., None]] = {
            "request": lambda request: self._started(request),
            "requestfinished": lambda request: self._ended(request),
            "requestfailed": lambda request: self._ended(request),
            "response": lambda response: self._answered(response),
            "page": lambda popup: self._popups.append(popup),
        }
        for event, listener in listeners.items():
            context.on(event, listener)  # type: ignore[call-overload]
        try:
            snapshot = self._find_form(url, pick)
            # Changing how a page's components are made could upset one that works, so it is the last resort.
            if snapshot.state == "none" and steadily(self.page, lambda: call(self.frame, "hasClosedRoot")):
                context.add_init_script(_OPEN_ROOTS)
                self._tried.clear()
                snapshot = self._find_form(url, None)
            return snapshot
        finally:
            for event, listener in listeners.items():
                context.remove_listener(event, listener)

    def _find_form(self, url: str, pick: Pick | None) -> FrameSnapshot:
        self._is_known = any(self.page.context.storage_state().values())
        self._load(url)
        snapshot = self._arrive()
        self.posting_html = steadily(self.page, self.page.content)
        if not snapshot.sure and self._was_sent_to_list(url):
            notice = "The posting's address now leads to the employer's list of jobs."
            return snapshot.model_copy(update={"state": "closed", "notice": notice, "fields": []})
        picks = 0
        for _ in range(MAX_PRESSES + MAX_PICKS):
            control = self._way_on(snapshot)
            if not control and pick and snapshot.state == "none" and picks < MAX_PICKS:
                control, picks = self._picked(snapshot, pick), picks + 1
            if not control:
                break
            snapshot = self._follow(control, snapshot)
        return snapshot

    def _was_sent_to_list(self, url: str) -> bool:
        """An Apply link there would be another job's. A list whose address names this job may yet show it."""
        path, now = urlsplit(url).path.rstrip("/"), self.page.url
        is_kept = path.rpartition("/")[2] in now or any(
            number in now for number in re.findall(r"\d{3,}", path)
        )
        return not is_kept and bool(steadily(self.page, lambda: call(self.page.main_frame, "listsJobs")))

    def _load(self, url: str, again: bool = True) -> None:
        try:
            self.page.goto(url, wait_until="domcontentloaded", timeout=page_timeout() * 1000)
        except Error as error:
            if again and "interrupted by another navigation" in error.message:
                settle(self.page, self.page.main_frame)
                return self._load(url, again=False)
            if self._status in _GONE:  # Chromium calls an error with an empty body a failure.
                return None
            cause = re.search(r"net::\w+|Timeout|Download|invalid URL", error.message)
            reason = f"HTTP {self._status}" if self._status >= 400 else cause[0] if cause else "no reply"
            raise AppliedInError(
                f"Could not open {url} ({reason}). Check the address and your connection, then try again."
            ) from error

    def _way_on(self, snapshot: FrameSnapshot) -> Control | None:
        if snapshot.state in ("closed", "code", "captcha") or (snapshot.state == "form" and snapshot.sure):
            return None
        # To a site that knows who we are, a bare post may be the whole application.
        ways = [way for way in snapshot.ways if not (way.posts and self._is_known)]
        fresh = [way for way in ways if (snapshot.url, way.text) not in self._tried]
        return fresh[0] if fresh and len(self._tried) < MAX_PRESSES else None

    def _picked(self, snapshot: FrameSnapshot, pick: Pick) -> Control | None:
        listed = [Control.model_validate(control) for control in call(self.frame, "otherControls")]
        controls = [control for control in listed if (snapshot.url, control.text) not in self._tried]
        index = pick(snapshot.text, [control.text for control in controls]) if controls else None
        return controls[index] if index is not None and 0 <= index < len(controls) else None

    def _follow(self, control: Control, before: FrameSnapshot) -> FrameSnapshot:
        self._tried.add((before.url, control.text))
        start, address = self.page, self.page.url
        with suppress(FillError, Error):  # The next look shows what came of it.
            press(self.frame, control)
        snapshot = self._arrive(before)
        if not self.page.url.startswith("chrome-error:") or self._status in _GONE:
            return snapshot
        # The link leads nowhere that can be reached, so what the posting itself shows is all there is.
        if self.page is start:
            self._load(address)
        self.page = start
        return self._arrive()

    def _arrive(self, before: FrameSnapshot | None = None) -> FrameSnapshot:
        """Looks until the page has shown what it has to show."""
        began, first_ms, restless = time.monotonic(), 0, 0
        has_looked_again = False  # Finding nothing takes a second look, once the page has come to rest.
        while True:
            self._enter_popup()
            # Both are noted before the look, since a slow page may draw its form while the look is under way.
            waited, idle = time.monotonic() - began, time.monotonic() - max(began, self._script_came)
            self.frame, snapshot = steadily(self.page, lambda: look(self.page))
            if self._refuse_cookies(snapshot):
                continue
            if waited > RENDER_SECONDS or not (snapshot.scripted or self._pending() or before):
                return self._judged(snapshot)
            if not snapshot.sure:
                steadily(self.page, lambda: call(self.page.main_frame, "wakeFrames"))
            ready = not self._pending() and (_is_answer(snapshot, before) or self._is_spent(snapshot, idle))
            changed = settle(self.page, self.frame, QUIET_MS if ready else first_ms + QUIET_MS)
            if ready and not self._pending() and not self._popups:
                restless += 1
                if not changed or restless > 2:  # A clock or a carousel never comes to rest.
                    if _is_answer(snapshot, before) or has_looked_again:
                        return self._judged(snapshot)
                    has_looked_again = True
            first_ms = min(first_ms + QUIET_MS, 200)

    def _is_spent(self, snapshot: FrameSnapshot, waited: float) -> bool:
        is_dead_end = self._status >= 400 or self.page.url.startswith("chrome-error:")
        return is_dead_end or waited > (
            (RENDER_SECONDS if snapshot.loading else LATE_SECONDS) if snapshot.scripted else 0.3
        )

    def _judged(self, snapshot: FrameSnapshot) -> FrameSnapshot:
        if snapshot.state == "form" and snapshot.sure and snapshot.fields:
            return snapshot
        if self._status in _GONE:
            notice = (
                snapshot.notice if snapshot.state == "closed" else f"The page is gone (HTTP {self._status})."
            )
            return snapshot.model_copy(update={"state": "closed", "notice": notice, "fields": []})
        if snapshot.state == "none" and self._status == 401:
            return snapshot.model_copy(update={"state": "login", "notice": "The site asks you to sign in."})
        if snapshot.state != "captcha" and (self._status >= 500 or self._status == 429):
            raise AppliedInError(f"{self.page.url} answered HTTP {self._status}. Try again later.")
        return snapshot

    def _refuse_cookies(self, snapshot: FrameSnapshot) -> bool:
        inner = self.frame is not self.page.main_frame
        if not (snapshot.cookies or (inner and not self._refusals)) or self._refusals >= 3:
            return False
        self._refusals += 1 if snapshot.scripted or inner else 3
        for frame in {self.page.main_frame, self.frame}:
            with suppress(Error):  # Refusing may reload the page.
                call(frame, "refuseCookies")
                call(frame, "settle")
        return True

    def _enter_popup(self) -> None:
        while self._popups:
            popup = self._popups.pop()
            if self._tried and not popup.is_closed():
                with suppress(Error):
                    popup.wait_for_load_state("domcontentloaded", timeout=page_timeout() * 1000)
                self.page = popup

    def _pending(self) -> bool:
        now = time.monotonic()
        return any(
            now - began < (RENDER_SECONDS if request.resource_type == "document" else REQUEST_SECONDS)
            for request, began in self._requests.items()
        )

    def _started(self, request: Request) -> None:
        if request.resource_type in ("document", "script", "stylesheet", "xhr", "fetch"):
            self._requests[request] = time.monotonic()

    def _ended(self, request: Request) -> None:
        if self._requests.pop(request, None) and request.resource_type in ("document", "script"):
            self._script_came = time.monotonic()

    def _answered(self, response: Response) -> None:
        request = response.request
        if not request.is_navigation_request() or 300 <= response.status < 400:
            return
        try:
            is_inner = request.frame.parent_frame is not None
        except Error:  # A popup's first request comes before its frame.
            is_inner = False
        if not is_inner:
            self._status = response.status


def _is_answer(snapshot: FrameSnapshot, before: FrameSnapshot | None) -> bool:
    if before and (snapshot.url, snapshot.state, _texts(snapshot)) == (
        before.url,
        before.state,
        _texts(before),
    ):
        return False
    if snapshot.state == "form":
        return bool(snapshot.fields and (snapshot.forward or snapshot.ways))
    return snapshot.state in ("closed", "login", "code") or bool(snapshot.ways or (before and snapshot.email))


def _texts(snapshot: FrameSnapshot) -> list[str]:
    return [way.text for way in snapshot.ways] + [field.label for field in snapshot.fields] + [snapshot.email]
