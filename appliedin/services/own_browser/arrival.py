"""Gets from the posting to its form, and says whether a form is the approved one."""

import time
from contextlib import suppress

from appliedin.browser.destination import destination_of, is_same_destination
from appliedin.browser.reading import Control, PageReading
from appliedin.extension.messaging import CallFailed
from appliedin.extension.tab import BrowserTab, OpenPage
from appliedin.postings.addresses import address_of
from appliedin.postings.urls import origin, without_apply
from appliedin.services.own_browser.progress import VisitProgress
from appliedin.services.own_browser.routing import start_url
from appliedin.store.job import Job

MAX_PRESSES = 4
PRESS_SECONDS = 1.5  # For a pressed link or button to show where it leads.
LOAD_SECONDS = 4.0


class ApprovedDestination:
    """Hiring systems put many employers on one host, so the host alone is never enough."""

    def __init__(self, job: Job, progress: VisitProgress) -> None:
        assert job.dossier.form
        self._start, self._progress = start_url(job), progress
        self._form = job.dossier.form
        # Behind a wall, the rehearsal's destination is the wall's, and no form has been approved.
        self.is_known = bool(self._form.fields and self._form.destination)

    @property
    def address(self) -> str:
        return self._form.destination

    def is_on_site(self, url: str) -> bool:
        sites = map(origin, (self._start, self._form.destination, *self._progress.addresses))
        return url.startswith(("http:", "https:")) and origin(url) in sites

    def holds(self, reading: PageReading, top_url: str) -> bool:
        # Every site's srcdoc frames have the same address, so the page round one says whose it is.
        if reading.url.startswith("about:") and not self.may_continue_at(top_url):
            return False
        seen = destination_of(reading, self._start)
        known = [*self._progress.addresses, *([self._form.destination] if self.is_known else [])]
        if any(is_same_destination(address, seen, self._start) for address in known):
            return True
        return not known and _is_under(reading.url, self._start)

    def may_continue_at(self, url: str) -> bool:
        """Whether a page that the form's own button led to can be a further page of it."""
        here, there = address_of(self._start), address_of(url)
        is_other_job = here and there and here.job and there.job and here.job != there.job
        return self.is_on_site(url) and not is_other_job

    def add(self, reading: PageReading) -> None:
        if (seen := destination_of(reading, self._start)) not in self._progress.addresses:
            self._progress.addresses.append(seen)


def _is_under(url: str, posting_url: str) -> bool:
    """ "/jobs/42/apply/step-1" is under "/jobs/42", and "/jobs/421" is not."""
    posting = without_apply(posting_url).rstrip("/")
    return url.startswith(posting) and url[len(posting) :][:1] in ("", "/", "?", "#", "&")


class Approach:
    """Presses Apply links until the form shows. Once the person takes a hand, the way there is theirs."""

    def __init__(self, tab: BrowserTab) -> None:
        self._tab = tab
        self._tried: set[tuple[str, str]] = set()
        self._cookie_documents: set[str] = set()
        self._pressed_at = -PRESS_SECONDS

    @property
    def is_under_way(self) -> bool:
        return time.monotonic() - self._pressed_at < PRESS_SECONDS

    def clear_cookie_dialog(self, page: OpenPage) -> bool:
        """Such a dialog can swallow typing. True if there was one to refuse."""
        if not page.snapshot.cookies or page.touched or page.document in self._cookie_documents:
            return False
        self._cookie_documents.add(page.document)
        self._tab.call(page.document, "refuseCookies")
        return True

    def go_on(self, page: OpenPage) -> None:
        if page.touched or page.reading.state not in ("none", "form") or len(self._tried) >= MAX_PRESSES:
            return
        # To a site that knows the person, a bare post may be the whole application.
        ways = [way for way in page.snapshot.ways if not way.posts]
        fresh = [way for way in ways if (page.reading.url, way.text) not in self._tried]
        if not fresh or self._tab.await_quiet(LOAD_SECONDS):
            return
        if self.is_under_way and len(fresh) < len(ways) and fresh[0] is not ways[0]:
            return
        self._tried.add((page.reading.url, fresh[0].text))
        self._press(page, fresh[0])
        self._pressed_at = time.monotonic()

    def _press(self, page: OpenPage, way: Control) -> None:
        """A button may be a one-click application, so the tab can write nothing while it is pressed."""
        is_button = not self._tab.call(page.document, "linkOf", way.ref)
        self._tab.link.call("refuseWrites", is_button)
        end = time.monotonic() + PRESS_SECONDS
        try:
            with suppress(CallFailed):  # The page has gone where the press led.
                self._tab.call(page.document, "press", way.ref)
                while is_button and time.monotonic() < end and not self._tab.reread(page).reading.fields:
                    time.sleep(0.05)
        finally:
            self._tab.link.call("refuseWrites", False)
