"""One visit to send an application: its page, its gate and its claim."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error

from appliedin.browser.destination import destination_of, is_same_destination
from appliedin.browser.form_page import FormPage
from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.gate import RequestGate
from appliedin.browser.network.taken_pages import TakenRequest
from appliedin.browser.network.uploads import UploadLog
from appliedin.browser.reading import PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.sending.bookmark import PLACE_LOST, Bookmark, moved_on, sent_before
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.filling import Filler
from appliedin.browser.sending.foreseen import ApprovedWithForeseen
from appliedin.browser.sending.proof import NO_REPLY, judge
from appliedin.browser.sending.replies import redirects
from appliedin.browser.sending.verdict import BRIEFLY, SubmitVerdict
from appliedin.browser.sending.wording import CONFIRMS, asserting
from appliedin.browser.session import Session
from appliedin.browser.timeouts import page_timeout

MAX_PAGE_WORDS = 40  # Lines.
BACK_AT_START = "The site went back to the first page of the form, which was not sent again. It may be filed."


class ClaimFailed(BaseException):
    """Carries whatever `claim` raised past the handlers that turn errors into outcomes."""

    def __init__(self, error: Exception) -> None:
        self.error = error


class SubmitSession:
    def __init__(
        self,
        session: Session,
        form_page: FormPage,
        application: Application,
        claim: Callable[[], None],
        folder: Path,
    ) -> None:
        self.session = session
        self.form_page = form_page
        self.application = application
        self.gate = RequestGate(session.relay, session.wait, UploadLog(application.fields), self._try_claim)
        self.approved = ApprovedWithForeseen(application.fields, application.rows, application.unread)
        self.filler = Filler(session, form_page, self.gate, self.approved)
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

    def resume(self, bookmark: Bookmark, step: int) -> None:
        self.bookmark = bookmark
        self.gate.entries |= bookmark.entries if step == bookmark.last_step else {}
        self.gate.saved_answers = True
        self.gate.uploads.forget_before(bookmark.last_step)
        self.filler.steps.skip_to(step, self.approved.fields)

    def turn(self) -> PageReading:
        """Goes on to a further page, and keeps the way back to it. The hand-over turns here too."""
        evidence, was_taken = self.evidence(self.latest), bool(self._taken())
        submit = evidence.submit
        self.filler.steps.turn()
        self.gate.saved_answers |= bool(submit and submit.answers)
        self.form_page.settle()
        reading = self.form_page.read()
        if was_taken and self.bookmark:
            self.session.context.add_cookies(self.bookmark.cookies)
        elif submit and reading.fields:  # A confirm page shows that the press before it filed nothing.
            self._keep_place(submit, reading)
        return reading

    def _keep_place(self, submit: Exchange, reading: PageReading) -> None:
        step = self.filler.steps.number
        self.bookmark = moved_on(self.bookmark, step, reading, submit, self.gate.exchanges)
        if self.bookmark and self.bookmark.last_step == step:
            self.bookmark.cookies, self.bookmark.entries = (
                list(self.session.context.cookies()),
                self.gate.entries,
            )
            self.bookmark.sent = sent_before(step, self.application)

    def _taken(self) -> list[TakenRequest]:
        """The requests of this page that the site had on an earlier try."""
        return (
            [one for one in self.bookmark.taken if one.step == self.filler.steps.number]
            if self.bookmark
            else []
        )

    def _note_refusal(self, faults: dict[str, str]) -> None:
        """A refusal may use up the kept page's token, or show that no earlier page was filed either."""
        submit, earlier = self.evidence(self.latest).submit, self.filler.steps.earlier
        if not (self.bookmark and submit):
            return
        if faults.keys() & {one.id for one in earlier}:
            self.bookmark = None
        elif (
            submit.request.kind == "Document" and self.evidence(self.latest).same_form and self.latest.fields
        ):
            self._keep_place(submit, self.latest)
        elif self.bookmark.page:
            self.bookmark = self.bookmark.model_copy(update={"url": "", "page": None, "taken": []})

    def claim(self) -> None:
        if self._claim is None:
            return
        try:
            with self.session.watchdog.resting():
                self._claim()
        except Exception as error:
            raise ClaimFailed(error) from error
        self._claim = None

    def _try_claim(self) -> bool:
        """For the gate, which cannot raise. A claim that fails here fails again before the press."""
        with suppress(ClaimFailed):
            self.claim()
        return self._claim is None

    def arm(self, before: PageReading) -> None:
        """The only way to let a submit out, and it commits the claim first."""
        self.claim()
        self._before = self.latest = before
        self._socket_messages = self.session.socket_messages
        self._frames = self._frame_addresses()
        self.session.dialogs.clear()
        self.form_page.mark()
        self.in_doubt = True
        self.gate.arm(self._taken())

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
        return SubmitEvidence(
            self._before,
            after,
            list(self.gate.exchanges),
            list(self.session.dialogs),
            self.gate.saved_answers,
            self.session.socket_messages > self._socket_messages,
            self._frame_addresses() - self._frames,
            self.gate.altered,
            list(self.gate.held_back),
        )

    def _frame_addresses(self) -> set[str]:
        return {frame.url for frame in self.form_page.page.frames}

    def snap(self, name: str) -> None:
        path = self._folder / f"{len(self._screenshots) + 1}-{name}.png"
        self._screenshots += filter(None, [self.session.screenshot(self.form_page.page, path)])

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
        outcome = self.outcome(
            verdict.kind, verdict.detail, wall=verdict.wall, good_reply=verdict.needs_reading
        )
        outcome.page_words = self.evidence(self.latest).news[:MAX_PAGE_WORDS]
        if verdict.kind == "blocked":
            steps = self.filler.steps
            ids = {
                steps.on_page(one).id: self.approved.approved_as.get(one.id, one.id) for one in steps.fields
            }
            outcome.faults = {ids[name]: words for name, words in verdict.faults.items() if name in ids}
            self._note_refusal(outcome.faults)
        elif any(one.foreseen for one in self.application.fields):
            outcome.fields = self.approved.fields
        # What goes over a WebSocket cannot be seen.
        if verdict.kind in ("applied", "uncertain") and not self.session.socket_messages:
            outcome.missing_files = self.gate.uploads.missing()
        return outcome

    def postback_doubt(self) -> SubmitVerdict | None:
        """A post made while filling may have been taken for the submit, unless the form just came back."""
        if not self.gate.postbacks:
            return None
        with suppress(Error):
            after = self.form_page.read()
            is_thanked = asserting(CONFIRMS, SubmitEvidence(self.latest, after).news)
            if all(one.accepted for one in self.gate.postbacks) and after.fields and not is_thanked:
                return None
        return SubmitVerdict(
            "uncertain", "The page posted the form as it was being filled, and may have filed it."
        )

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
        self._follow_redirect()
        self._follow_new_tab()
        after = self.latest = self.form_page.read()
        if self.gate.is_busy or len(self.gate.exchanges) != count:
            return self._judge()
        verdict = judge(self.evidence(after))
        # A reply from an earlier try can turn the page, and proves nothing else.
        if self._taken() and (self.gate.exchanges or self.gate.held_back) and verdict.kind != "further":
            return SubmitVerdict("uncertain", PLACE_LOST, max(verdict.stands, BRIEFLY))
        if verdict.kind == "further" and self._is_first_page(after):
            return SubmitVerdict("uncertain", BACK_AT_START, BRIEFLY)
        return verdict

    def _is_first_page(self, reading: PageReading) -> bool:
        first = {(one.label, one.section) for one in self.filler.steps.earlier if one.step == 0}
        return bool(first) and first == {(one.label, one.section) for one in reading.fields}

    def _follow_redirect(self) -> None:
        """A form post that was held back would have gone where the script's twin of it was sent on to."""
        for held in [one for one in self.gate.held_back if one.request.kind == "Document"]:
            twins = [one for one in self.gate.exchanges if one.request.endpoint == held.request.endpoint]
            if twins and twins[0].request.kind != "Document" and redirects(twins[0]):
                self.gate.held_back.remove(held)
                self.form_page.page.goto(twins[0].landed, wait_until="domcontentloaded")

    def _follow_new_tab(self) -> None:
        landed = {one.landed for one in self.gate.exchanges if one.request.kind == "Document"}
        tabs = [page for page in self.session.context.pages if page.url in landed]
        self.form_page.page = tabs[-1] if tabs else self.form_page.page

    def _proof(self, said: str) -> dict[str, str]:
        submit = self.evidence(self._before).submit
        if submit is None:
            return {}
        proof = {"request": f"{submit.request.method} {submit.request.address}"} | (
            {"said": said} if said else {}
        )
        return proof | {
            "status": str(submit.reply.status) if submit.reply else "no reply",
            "page": self.form_page.page.url,
        }
