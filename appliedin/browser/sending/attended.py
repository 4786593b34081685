"""A sitting with the person at the window: we fill and watch, and they press Submit."""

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


def read_newest(session: Session, sheet: FormPage) -> PageReading:
    """Follows the person into a popup or a new tab, and back when it closes."""
    while pages := session.context.pages:
        sheet.page = pages[-1]
        try:
            return sheet.read()
        except Error:
            if not sheet.page.is_closed():
                raise
    raise Error("The browser was closed.")


class AttendedSession:
    def __init__(self, sitting: SubmitSession, logins: Path | None, tell: Tell) -> None:
        self._sitting = sitting
        self._logins = logins
        self._tell = tell
        self._urls = [sitting.application.url, sitting.application.destination]
        self._deadline = time.monotonic() + time_allowed()
        self._wall: Wall | None = None
        self._as_filled: dict[str, object] = {}
        self._by_hand: dict[str, Field] = {}

    def run(self, reading: PageReading) -> SendResult:
        if (
            reading.state == "form"
            and self._sitting.application.fields
            and not self._sitting.filler.steps.number
        ):
            self._sitting.check_destination(reading)
        self._sitting.claim()
        try:
            verdict = self._attend(reading)
        except Error:
            return self._left("The window was closed")
        if verdict is None:
            return self._left("The time ran out")
        outcome = self._sitting.finish(verdict)
        outcome.fields = self._as_sent() if verdict.kind in ("applied", "uncertain") else []
        # The person may have taken a file out, or put in one of their own.
        kept = {one.answer for one in outcome.fields if one.file}
        outcome.missing_files = [name for name in outcome.missing_files if name in kept]
        return outcome

    def _attend(self, reading: PageReading) -> SubmitVerdict | None:
        sitting, needs_filling = self._sitting, True
        while not self._is_late():
            if needs_filling and not self._is_ours(reading) and not self._pass_wall(reading):
                return None
            if needs_filling:
                self._fill_and_arm()
            else:
                sitting.arm(sitting.filler.look())
            verdict = sitting.watch(self._is_enough)
            if self._is_late() and verdict.kind != "applied":
                return None
            sitting.disarm(verdict)
            if verdict.kind not in ("further", "blocked"):
                return verdict
            if verdict.kind == "further":
                reading, needs_filling = sitting.turn(), True
            else:
                reading, needs_filling = sitting.latest, self._note_refusal(verdict)
        return None

    def _note_refusal(self, verdict: SubmitVerdict) -> bool:
        """Tells the person. True if the site has emptied the page, which then needs filling again."""
        self._wall = verdict.wall
        self._tell(f"Nothing was filed yet. The site says: {verdict.detail}")
        reading = self._sitting.latest
        typed = [one.prefilled for one in reading.fields if one.kind in ("text", "email")]
        return reading.state == "login" or (reading.state == "form" and bool(typed) and not any(typed))

    def _is_ours(self, reading: PageReading) -> bool:
        """Answers are typed only on a host that the person approved."""
        hosts = {urlsplit(url).hostname for url in self._urls}
        return reading.state == "form" and urlsplit(reading.url).hostname in hosts

    def _pass_wall(self, reading: PageReading) -> bool:
        sitting, signed_in = self._sitting, False
        sitting.arm(reading)
        sitting.gate.open()
        self._tell(_WALL_WORDS.get(reading.state, "Open the application form in the browser window."))
        while not self._is_ours(reading):
            if self._is_late():
                return False
            at_wall = reading.state in _WALL_WORDS and not reading.fields
            signed_in |= reading.state == "login"
            self._wall = "login" if signed_in else self._wall
            earlier = len(sitting.gate.exchanges)
            sitting.session.pause(0.1)
            reading = read_newest(sitting.session, sitting.sheet)
            if at_wall:  # What a sign-in page posts is no application.
                del sitting.gate.exchanges[earlier:]
        sitting.disarm(SubmitVerdict("further", ""))
        if signed_in and self._logins:
            save_logins(sitting.session.context.storage_state(), self._urls, self._logins)
        self._wall = None
        return True

    def _fill_and_arm(self) -> None:
        sitting = self._sitting
        sitting.sheet.settle()
        left = sitting.filler.fill_what_is_known()
        sitting.snap("filled")
        reading = sitting.filler.look()
        self._as_filled |= {one.id: one.prefilled for one in reading.fields}
        sitting.arm(reading)
        forward = reading.forward
        is_known = bool(sitting.application.fields) and not left and not reading.captcha
        if forward and forward.role == "next" and is_known and sitting.filler.steps.number < MAX_PAGES:
            with suppress(FillError):
                return sitting.sheet.press(forward)
        return self._tell(_request(reading, left))

    def _is_enough(self, verdict: SubmitVerdict, stood: float) -> bool:
        """The person takes their time, and their own edits and the page's remarks on them end nothing."""
        evidence = self._sitting.evidence(self._sitting.latest)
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
        for seen, one in zip(reading.fields, self._sitting.filler.steps.see(reading.fields), strict=True):
            if seen.prefilled != self._as_filled.get(seen.id):
                self._by_hand[one.id] = one.model_copy(update={"answer": seen.prefilled, "source": BY_HAND})
            else:
                self._by_hand.pop(one.id, None)

    def _as_sent(self) -> list[Field]:
        approved = self._sitting.approved
        return [
            self._by_hand.get(one.id) or approved.answer(one) for one in self._sitting.filler.steps.fields
        ]

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _left(self, how: str) -> SendResult:
        sitting = self._sitting
        sitting.session.relay.cut()
        evidence = sitting.evidence(sitting.latest)
        if sitting.in_doubt and (evidence.risky or evidence.used_socket):
            return sitting.outcome(
                "uncertain", f"{how} with no confirmation, and the application may have left."
            )
        return sitting.outcome("blocked", f"{how} before anything was filed.", wall=self._wall)


def _request(reading: PageReading, left: list[str]) -> str:
    tasks = ["Check the form in the browser window"]
    tasks += [f"answer {'; '.join(dict.fromkeys(left))}"] if left else []
    tasks += ["solve the CAPTCHA"] if reading.captcha else []
    return f'{", ".join(tasks)}, then press "{reading.forward.text if reading.forward else "Submit"}".'
