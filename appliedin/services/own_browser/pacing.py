"""Waits for what a page does with an answer: an upload, a resume parser, an autosave."""

import time

from appliedin.browser.network.roles import FormFacts, Role, role_of
from appliedin.browser.network.traffic import Request
from appliedin.browser.timeouts import page_timeout
from appliedin.extension.tab import BrowserTab, OpenPage
from appliedin.forms import Field
from appliedin.postings.urls import origin

SAVE_DELAY = 1.0  # Seconds after an answer by which a page that autosaves has begun to.
MAX_CHAIN = 4  # An upload may be a chain of requests: a ticket, the file, then the parser.
POLL = 0.03


class FillPacer:
    """Saves that overlap can undo each other, and an extension cannot queue them.

    So the first answer goes alone, and a site that saves it gets the rest one at a time.
    """

    def __init__(self, tab: BrowserTab) -> None:
        self._tab = tab
        self._saves: bool | None = None
        self._before: dict[str, int] = {}

    @property
    def takes_batches(self) -> bool:
        return self._saves is False

    def mark(self) -> None:
        """Call before typing."""
        self._before = self._writes()

    def wait(self, page: OpenPage, typed: list[Field]) -> None:
        if any(field.file for field in typed):
            self._await_upload(page)
        elif any(field.answer for field in typed) and not self.takes_batches:
            # A page that has never written to its own site is not worth the wait for a late save.
            may_save = self._saves or origin(page.reading.url) in map(origin, self._before)
            end = time.monotonic() + (SAVE_DELAY if may_save else 0)
            while not (has_saved := self._writes() != self._before) and time.monotonic() < end:
                time.sleep(POLL)
            self._saves = self._saves or has_saved
        self._tab.await_quiet(page_timeout())

    def _await_upload(self, page: OpenPage) -> None:
        for link in range(MAX_CHAIN):
            if not self._tab.await_quiet(page_timeout()) and link:
                break
            self._tab.call(page.document, "settle")
        end = time.monotonic() + page_timeout()
        while self._tab.reread(page).reading.busy and time.monotonic() < end:
            time.sleep(POLL)

    def _writes(self) -> dict[str, int]:
        writes = self._tab.writes().items()
        return {url: n for url, n in writes if role_of(Request("POST", url), FormFacts()) > Role.NOISE}
