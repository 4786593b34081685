"""One visit to send an application: its page, its gate and its claim."""

import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Error

from appliedin.browser.destination import destination_of, is_same_destination
from appliedin.browser.form_page import FormPage
from appliedin.browser.network.gate import RequestGate
from appliedin.browser.reading import PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.sending.approved import Approved
from appliedin.browser.sending.bookmark import Bookmark, sent_before
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.filling import Filler
from appliedin.browser.sending.proof import NO_REPLY, SubmitVerdict, judge
from appliedin.browser.session import Session
from appliedin.browser.timeouts import page_timeout


class ClaimFailed(BaseException):
    """Carries whatever `claim` raised past the handlers that turn errors into outcomes."""

    def __init__(self, error: Exception) -> None:
        self.error = error


class SubmitSession:
    def __init__(
        self,
        session: Session,
        sheet: FormPage,
        application: Application,
        claim: Callable[[], None],
        folder: Path,
    ) -> None:
        self.session = session
        self.sheet = sheet
        self.application = application
        self.gate = RequestGate(session.relay, session.wait)
        self.filler = Filler(session, sheet, self.gate, Approved(application.fields, application.rows))
        self.destination = application.destination
        self.in_doubt = False  # A click is under way, and has not been shown to be harmless.
        self.bookmark: Bookmark | None = None
        self._claim: Callable[[], None] | None = claim
        self._folder = folder
        self._screenshots: list[str] = []
        self._before = self.latest = PageReading(url="", state="none")
        self._socket_messages = 0
        self._frames: set[str] = set()
        session.tap.intercept(self.gate.handle)
        session.context.on("requestfailed", lambda request: self.gate.forget(request.url))

    def check_destination(self, reading: PageReading) -> None:
        seen = destination_of(reading, self.application.url)
        if self.destination and not is_same_destination(self.destination, seen, self.application.url):
            self.destination = seen
            self.filler.look()
            raise self.filler.changed(f"it is now at {self.destination}")

    def resume(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        self.gate.entries |= bookmark.entries
        self.gate.saved_answers = True
        self.filler.steps.skip_to(bookmark.step, self.application.fields)

    def turn(self) -> PageReading:
        """Goes on to a further page. One that a form post brought owes nothing to the page before it."""
        steps, submit = self.filler.steps, self.evidence(self.latest).submit
        steps.turn()
        self.gate.saved_answers |= bool(submit and submit.answers)
        self.sheet.settle()
        reading = self.sheet.read()
        if submit and submit.request.kind == "Document" and submit.landed == reading.url.partition("#")[0]:
            is_reply = submit.request.method == "POST" and submit.reply and submit.reply.status < 300
            self.bookmark = Bookmark(
                url=submit.landed,
                page=submit.reply if is_reply else None,
                cookies=self.session.context.cookies(),
                step=steps.number,
                labels=[one.label for one in reading.fields],
                entries=self.gate.entries,
                sent=sent_before(steps.number, self.application),
                made=time.time(),
            )
        elif submit:
            self.bookmark = None
        return reading

    def claim(self) -> None:
        if self._claim is None:
            return
        try:
            with self.session.watchdog.resting():
                self._claim()
        except Exception as error:
            raise ClaimFailed(error) from error
        self._claim = None

    def arm(self, before: PageReading) -> None:
        """The only way to let a submit out, and it commits the claim first."""
        self.claim()
        self._before = self.latest = before
        self._socket_messages = self.session.socket_messages
        self._frames = self._frame_addresses()
        self.session.dialogs.clear()
        self.in_doubt = True
        self.gate.arm()

    def disarm(self, verdict: SubmitVerdict) -> None:
        """After a filing the gate stays as it is: it refuses repeats and lets late uploads out."""
        if verdict.kind not in ("applied", "uncertain"):
            self.gate.hold()
            self.in_doubt = False

    def watch(self, is_enough: Callable[[SubmitVerdict, float], bool] | None = None) -> SubmitVerdict:
        """Judges the page again and again, until one verdict has stood for as long as it must."""
        started = since = time.monotonic()
        last: object = None
        while True:
            verdict, now = self._judge(), time.monotonic()
            if (state := (verdict.kind, verdict.wall, len(self.gate.exchanges))) != last:
                last, since = state, now
            stood = now - since >= verdict.stands * page_timeout()
            if is_enough(verdict, now - since) if is_enough else stood or now - started > 4 * page_timeout():
                return verdict
            if not self.session.pause(min(0.01 + (now - since) / 10, 0.25)):
                raise Error("The browser was closed.")

    def evidence(self, after: PageReading) -> SubmitEvidence:
        used_socket = self.session.socket_messages > self._socket_messages
        dialogs = list(self.session.dialogs)
        exchanges, opened = list(self.gate.exchanges), self._frame_addresses() - self._frames
        saved, altered = self.gate.saved_answers, self.gate.altered
        return SubmitEvidence(self._before, after, exchanges, dialogs, saved, used_socket, opened, altered)

    def _frame_addresses(self) -> set[str]:
        return {frame.url for frame in self.sheet.page.frames}

    def snap(self, name: str) -> None:
        path = self._folder / f"{len(self._screenshots) + 1}-{name}.png"
        self._screenshots += filter(None, [self.session.screenshot(self.sheet.page, path)])

    def outcome(self, kind: str, detail: str, **more: object) -> SendResult:
        proof = self._proof(detail if kind in ("applied", "blocked") else "")
        known = {"destination": self.destination, "screenshots": self._screenshots, "proof": proof}
        return SendResult.model_validate({"kind": kind, "detail": detail} | known | more)

    def finish(self, verdict: SubmitVerdict) -> SendResult:
        if verdict.kind == "applied":
            # Some sites upload the files after they have filed the answers.
            self.gate.wait_for_quiet(page_timeout() / 3)
        # A verdict of not filed must stay true while the picture is taken.
        if verdict.kind != "applied" or self.gate.is_busy:
            self.session.relay.cut()
        self.snap(verdict.kind)
        return self.outcome(verdict.kind, verdict.detail, wall=verdict.wall)

    def after_error(self, error: Exception) -> SendResult:
        """With the network cut first, the list of what left is final."""
        self.session.relay.cut()
        evidence, cause = self.evidence(self._before), self.session.explain(error)
        if self.in_doubt and (evidence.exchanges or evidence.used_socket):
            return self.outcome("uncertain", f"The application may have left. {cause}")
        return self.outcome("failed", f"Nothing was filed. {cause}")

    def _judge(self) -> SubmitVerdict:
        # A page cannot be read while its own form post is out.
        if not self.session.wait(lambda: not self.gate.is_busy, 2 * page_timeout()):
            return SubmitVerdict("uncertain", NO_REPLY)
        count = len(self.gate.exchanges)
        self._follow_new_tab()
        after = self.latest = self.sheet.read()
        if self.gate.is_busy or len(self.gate.exchanges) != count:
            return self._judge()
        return judge(self.evidence(after))

    def _follow_new_tab(self) -> None:
        landed = {one.landed for one in self.gate.exchanges if one.request.kind == "Document"}
        tabs = [page for page in self.session.context.pages if page.url in landed]
        self.sheet.page = tabs[-1] if tabs else self.sheet.page

    def _proof(self, said: str) -> dict[str, str]:
        submit = self.evidence(self._before).submit
        if submit is None:
            return {}
        proof = {"request": f"{submit.request.method} {submit.request.address}"} | (
            {"said": said} if said else {}
        )
        return proof | {
            "status": str(submit.reply.status) if submit.reply else "no reply",
            "page": self.sheet.page.url,
        }
