"""Applies to a site through the extension. The person only accepts offers and presses buttons."""

import re
import time
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import BrowserContext, Error

from benchmarks.extension.browser import WAIT_SECONDS, PersonAtTab
from benchmarks.sites.applicant import Applicant, Approval, GaveUp
from benchmarks.sites.log import sha256
from benchmarks.sites.matching import Json
from benchmarks.sites.server import RunningSite

MOST_PRESSES = 8
_AT_REST = (
    r"Look it over|needs? you|differs|Not sent|Sent,|may have been|closed|stopped|not the form|check for"
)
_ENDED = "Sent,|may have been|closed"
_OFFERS = """() => [...document.querySelectorAll('li')].filter((item) => item.innerText.endsWith('Accept'))
    .map((item) => [item.querySelector('.label').innerText, item.querySelector('.value').innerText])"""


class OwnBrowserApplicant(Applicant):
    def __init__(self, running: RunningSite, home: Path, context: BrowserContext, profile: Path) -> None:
        super().__init__(running, home)
        self._context = context
        self.cli.json("extension", "install", "--user-data-dir", profile)

    def _approve(self, job: Json) -> None:
        if self.attempt.approvals:
            raise GaveUp(f"came back for a second approval ({job['reason']})")
        paths = [Path(shown["file"]["path"]) for shown in job["fields"] if shown.get("file")]
        hashes = {sha256(path.read_bytes()) for path in (*paths, Path(job["resume_file"]))}
        self.attempt.approvals.append(Approval(job, hashes))
        self._on_job("approve", "--digest", job["digest"], "--own-browser")
        first = len(self.log.requests)
        person = PersonAtTab(self._context, self.attempt.job["own_browser_url"])
        try:
            self._finish(person, job)
        except (TimeoutError, Error) as error:
            raise GaveUp(" ".join(str(error).split())[:400]) from error
        finally:
            person.page.screenshot(path=self.attempt.home / "tab.png")
            person.page.close()
            self.approved_requests.update(range(first, len(self.log.requests)))
        self._on_job("show")

    def _finish(self, person: PersonAtTab, job: Json) -> None:
        for _ in range(MOST_PRESSES):
            headline = person.wait_for(_AT_REST)
            if offers := person.panel.evaluate(_OFFERS):
                accepted = {"kind": "text", "source": "accepted in the panel"}
                job["fields"] += [{"label": label, "answer": value} | accepted for label, value in offers]
                person.press_in_panel("Accept th")
                person.until(lambda shown=offers: not person.panel_text or _offers(person) != shown)
                continue
            if re.search(_ENDED, headline):
                return
            if "Look it over" not in headline:
                raise GaveUp(f"the panel says: {' '.join(person.panel_text.split())[:400]}")
            if self.log.filings:
                # While a form post is on its way, the panel may still show the page that was left.
                person.wait_for(_ENDED)
                return
            shown = person.panel_text
            person.press_forward()
            _await_change(person, shown)


def _offers(person: PersonAtTab) -> object:
    with suppress(Error):
        return person.panel.evaluate(_OFFERS)
    return None


def _await_change(person: PersonAtTab, shown: str) -> None:
    end = time.monotonic() + WAIT_SECONDS
    while person.panel_text == shown and time.monotonic() < end:
        person.page.wait_for_timeout(30)
