"""A send with the person at the window: we fill and watch, and they press Submit."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error

from appliedin.browser.form_page import FormPage
from appliedin.browser.logins import save_logins
from appliedin.browser.network.roles import Role
from appliedin.browser.reading import FillError, PageReading
from appliedin.browser.results import SendResult, Wall
from appliedin.browser.sending.submit_session import SubmitSession
from appliedin.browser.sending.verdict import SubmitVerdict
from appliedin.browser.session import Session
from appliedin.browser.steps import MAX_PAGES
from appliedin.browser.timeouts import page_timeout, time_allowed
from appliedin.forms import Field

Tell = Callable[[str], None]
BY_HAND = "you, in the browser"
_WALL_WORDS = {
    "login": "Sign in in the browser window. The form is filled once it opens.",
    "captcha": "Solve the CAPTCHA in the browser window.",
    "code": "Enter the emailed code in the browser window.",
}


def read_newest(session: Session, form_page: FormPage) -> PageReading:
    """Follows the person into a popup or a new tab, and back when it closes."""
    while pages := session.context.pages:
        form_page.page = pages[-1]
        try:
            return form_page.read()
        except Error:
            if not form_page.page.is_closed():
                raise
    raise Error("The browser was closed.")


class AttendedSession:
    def __init__(self, submission: SubmitSession, logins: Path | None, tell: Tell) -> None:
        self._submission = submission
        self._logins = logins
        self._tell = tell
        self._urls = [submission.application.url, submission.application.destination]
        self._deadline = time.monotonic() + time_allowed()
        self._wall: Wall | None = None
        self._as_filled: dict[str, object] = {}
        self._by_hand: dict[str, Field] = {}

    def run(self, reading: PageReading) -> SendResult:
        if (
            reading.state == "form"
            and self._submission.application.fields
            and not self._submission.filler.steps.number
        ):
            self._submission.check_destination(reading)
        self._submission.claim()
        try:
            verdict = self._attend(reading)
        except Error:
            return self._left("The window was closed")
        if verdict is None:
            return self._left("The time ran out")
        outcome = self._submission.finish(verdict)
        outcome.fields = self._as_sent() if verdict.kind in ("applied", "uncertain") else []
        # The person may have taken a file out, or put in one of their own.
        kept = {one.answer for one in outcome.fields if one.file}
        outcome.missing_files = [name for name in outcome.missing_files if name in kept]
        return outcome

    def _attend(self, reading: PageReading) -> SubmitVerdict | None:
        submission, needs_filling = self._submission, True
        while not self._is_late():
            if needs_filling and not self._is_ours(reading) and not self._pass_wall(reading):
                return None
            if needs_filling:
                self._fill_and_arm()
            else:
                submission.arm(submission.filler.look())
            verdict = submission.watch(self._is_enough)
            if self._is_late() and verdict.kind != "applied":
                return None
            submission.disarm(verdict)
            if verdict.kind not in ("further", "blocked"):
                return verdict
            if verdict.kind == "further":
                reading, needs_filling = submission.turn(), True
            else:
                reading, needs_filling = submission.latest, self._note_refusal(verdict)
        return None

    def _note_refusal(self, verdict: SubmitVerdict) -> bool:
        """Tells the person. True if the site has emptied the page, which then needs filling again."""
        self._wall = verdict.wall
        self._tell(f"Nothing was filed yet. The site says: {verdict.detail}")
        reading = self._submission.latest
        typed = [one.prefilled for one in reading.fields if one.kind in ("text", "email")]
        return reading.state == "login" or (reading.state == "form" and bool(typed) and not any(typed))

    def _is_ours(self, reading: PageReading) -> bool:
        """Answers are typed only on a host that the person approved."""
        hosts = {urlsplit(url).hostname for url in self._urls}
        return reading.state == "form" and urlsplit(reading.url).hostname in hosts

    def _pass_wall(self, reading: PageReading) -> bool:
        submission, signed_in = self._submission, False
        submission.arm(reading)
        submission.gate.open()
        self._tell(_WALL_WORDS.get(reading.state, "Open the application form in the browser window."))
        while not self._is_ours(reading):
            if self._is_late():
                return False
            at_wall = reading.state in _WALL_WORDS and not reading.fields
            signed_in |= reading.state == "login"
            self._wall = "login" if signed_in else self._wall
            earlier = len(submission.gate.exchanges)
            submission.session.pause(0.1)
            reading = read_newest(submission.session, submission.form_page)
            if at_wall:  # What a sign-in page posts is no application.
                del submission.gate.exchanges[earlier:]
        submission.disarm(SubmitVerdict("further", ""))
        if signed_in and self._logins:
            save_logins(submission.session.context.storage_state(), self._urls, self._logins)
        self._wall = None
        return True

    def _fill_and_arm(self) -> None:
        submission = self._submission
        submission.form_page.settle()
        left = submission.filler.fill_what_is_known()
        submission.snap("filled")
        reading = submission.filler.look()
        self._as_filled |= {one.id: one.prefilled for one in reading.fields}
        submission.arm(reading)
        forward = reading.forward
        is_known = bool(submission.application.fields) and not left and not reading.captcha
        if forward and forward.role == "next" and is_known and submission.filler.steps.number < MAX_PAGES:
            with suppress(FillError):
                return submission.form_page.press(forward)
        return self._tell(_request(reading, left))

    def _is_enough(self, verdict: SubmitVerdict, stood: float) -> bool:
        """The person takes their time, and their own edits and the page's remarks on them end nothing."""
        evidence = self._submission.evidence(self._submission.latest)
        sent = evidence.submit is not None and evidence.submit.role >= Role.LIKELY
        if evidence.same_form and not sent:
            self._note_edits(evidence.after)
        if self._is_late():
            return True
        if stood < verdict.stands * page_timeout():
            return False
        if verdict.kind == "uncertain":
            return sent and stood >= page_timeout()
        if verdict.kind == "further":
            return not evidence.same_form
        return verdict.kind != "blocked" or evidence.submit is not None or verdict.wall == "login"

    def _note_edits(self, reading: PageReading) -> None:
        for seen, one in zip(reading.fields, self._submission.filler.steps.see(reading.fields), strict=True):
            if seen.prefilled != self._as_filled.get(seen.id):
                self._by_hand[one.id] = one.model_copy(update={"answer": seen.prefilled, "source": BY_HAND})
            else:
                self._by_hand.pop(one.id, None)

    def _as_sent(self) -> list[Field]:
        approved = self._submission.approved
        return [
            self._by_hand.get(one.id) or approved.answer(one) for one in self._submission.filler.steps.fields
        ]

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _left(self, how: str) -> SendResult:
        submission = self._submission
        submission.session.relay.cut()
        evidence = submission.evidence(submission.latest)
        if submission.in_doubt and (evidence.risky or evidence.used_socket):
            return submission.outcome(
                "uncertain", f"{how} with no confirmation, and the application may have left."
            )
        return submission.outcome("blocked", f"{how} before anything was filed.", wall=self._wall)


def _request(reading: PageReading, left: list[str]) -> str:
    tasks = ["Check the form in the browser window"]
    tasks += [f"answer {'; '.join(dict.fromkeys(left))}"] if left else []
    tasks += ["solve the CAPTCHA"] if reading.captcha else []
    return f'{", ".join(tasks)}, then press "{reading.forward.text if reading.forward else "Submit"}".'
