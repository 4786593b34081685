"""Follows each press of the form's button to a verdict, with the judge that every send uses."""

import time

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import FormFacts, Role
from appliedin.browser.network.systems import saves_to_draft
from appliedin.browser.network.traffic import Reply, Request, marks_of
from appliedin.browser.reading import PageReading
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.proof import judge
from appliedin.browser.sending.verdict import SubmitVerdict
from appliedin.browser.timeouts import page_timeout
from appliedin.extension.tab import OpenPage, TabEvent
from appliedin.services.own_browser.progress import SendAttempt, VisitProgress

CLOCK_SLACK_MS = 30  # The page and the network stamp their events by different clocks.
PRESS_LAG_MS = 700  # A request can be reported before the press that caused it.
SHORTEST_STAND = 0.2  # Seconds.
NO_PROOF = "You pressed the button, and nothing shows whether the application left."


class AttemptWatcher:
    def __init__(self, progress: VisitProgress) -> None:
        self._progress = progress
        self.form = FormFacts()
        self.evidence: SubmitEvidence | None = None
        self.verdict: SubmitVerdict | None = None
        self.failed_save = ""
        self._state: object = None
        self._since = 0.0
        self._touched_at = 0.0
        self._postbacks: list[tuple[float, float]] = []

    def know_form(self, reading: PageReading) -> None:
        held = [field.model_copy(update={"answer": field.prefilled}) for field in reading.fields]
        self.form.url, self.form.action, self.form.page_marks = reading.url, reading.action, marks_of(held)
        self.form.all_marks = self.form.page_marks | marks_of(list(self._progress.record.values()))

    def expect_postbacks(self, began: float, ended: float) -> None:
        """Form posts between these times are the page's way of taking an answer, and file nothing."""
        self._postbacks.append((began * 1000, ended * 1000 + PRESS_LAG_MS))

    def note_touch(self, event: TabEvent) -> None:
        self._touched_at = event.time
        if (attempt := self._progress.attempt) and event.time > attempt.began + PRESS_LAG_MS:
            attempt.wandered = True
            if self.verdict and self.evidence and self.verdict.kind == "uncertain":
                attempt.is_unanswered |= all(one.done for one in self.evidence.exchanges)

    def note_traffic(self, event: TabEvent) -> None:
        traffic = self._progress.traffic
        if event.type == "reply":
            traffic += [event] if any(earlier.id == event.id for earlier in traffic) else []
        elif Exchange.of(_request(event), self.form).role > Role.NOISE:
            traffic.append(event)

    def begin(self, attempt: SendAttempt) -> None:
        """An earlier attempt is over, and is judged on what left before this one."""
        self.end(until=attempt.began - CLOCK_SLACK_MS)
        self._progress.attempt, self._progress.locked = attempt, False

    def end(self, until: float = float("inf"), *, went_on: bool = False) -> None:
        """Keeps any doubt of the attempt. `went_on` means that it opened a further page of the form."""
        progress = self._progress
        attempt, exchanges = progress.attempt, self._exchanges(until=until)
        if attempt and not went_on and not (attempt.pressed is False and not exchanges):
            progress.doubt = progress.doubt or self._doubt(attempt, exchanges)
        # A confirm page, which asks nothing, shows that the press before it filed nothing.
        if went_on and self.evidence and self.evidence.after.fields and (submit := self.evidence.submit):
            progress.page_taken |= not submit.only_saved
        self._forget(until)
        progress.attempt = self.verdict = self.evidence = self._state = None

    def find_unpressed(self, last: OpenPage, *, is_form_gone: bool, wait: bool = True) -> bool:
        """Starts an attempt if the form seems to have been sent by other means than its button."""
        until = time.time() * 1000 - PRESS_LAG_MS if wait else float("inf")
        for event, exchange in self._exchanges(until=until):
            is_postback = event.kind == "Document" and any(a <= event.time <= b for a, b in self._postbacks)
            follows_touch = 0 <= event.time - self._touched_at < 3 * PRESS_LAG_MS
            least = Role.UNKNOWN if is_form_gone else Role.LIKELY if follows_touch else Role.SUBMIT
            if exchange.role >= least and not is_postback:
                self.begin(
                    SendAttempt(began=event.time, document=last.document, before=last.reading, pressed=False)
                )
                return True
        pending = [event.time for event, one in self._exchanges(until=until) if not one.done]
        self._forget(min([until - 4 * PRESS_LAG_MS, *pending]))
        return False

    def judge(self, after: PageReading) -> SubmitVerdict:
        attempt = self._progress.attempt
        assert attempt
        exchanges = [exchange for _, exchange in self._exchanges(since=attempt.began - CLOCK_SLACK_MS)]
        saved = self._progress.saved_answers
        self.evidence = SubmitEvidence(
            attempt.before, after, exchanges, saved_answers=saved, opened=attempt.opened
        )
        verdict = judge(self.evidence)
        if attempt.is_unanswered and verdict.kind in ("blocked", "closed") and verdict.wall != "code":
            # A sign-in or a closed posting that the person has clicked on to is no refusal of their press.
            verdict = SubmitVerdict("uncertain", NO_PROOF, verdict.stands)
        self.verdict = verdict
        if (state := (verdict.kind, verdict.wall, len(exchanges))) != self._state:
            self._state, self._since = state, time.monotonic()
        return verdict

    @property
    def has_stood(self) -> bool:
        """The verdict has held for as long as its kind must."""
        needed = max(self.verdict.stands * page_timeout(), SHORTEST_STAND) if self.verdict else float("inf")
        return time.monotonic() - self._since >= needed

    @property
    def is_refused(self) -> bool:
        """The site said no. Mere silence is not enough, since a WebSocket's messages cannot be seen."""
        if not (self.verdict and self.evidence) or self.verdict.kind not in ("blocked", "closed"):
            return False
        after = self.evidence.after
        return bool(self.evidence.submit or self.verdict.wall or after.errors or after.faults)

    @property
    def must_hold_button(self) -> bool:
        attempt, evidence = self._progress.attempt, self.evidence
        if not (attempt and evidence and self.verdict):
            return self._progress.locked
        is_out = evidence.submit is not None and self.verdict.kind in ("uncertain", "applied")
        return is_out and attempt.pressed and not attempt.unlocked and evidence.same_form

    def proof(self) -> dict[str, str]:
        submit = self.evidence.submit if self.evidence else None
        if not (submit and self.evidence and self.verdict):
            return {}
        return {
            "request": f"{submit.request.method} {submit.request.address}",
            "status": str(submit.reply.status) if submit.reply else "no reply",
            "page": self.evidence.after.url,
        } | ({} if self.verdict.kind == "uncertain" else {"said": self.verdict.detail})

    def _doubt(self, attempt: SendAttempt, exchanges: list[tuple[TabEvent, Exchange]]) -> str:
        since = [one for event, one in exchanges if event.time >= attempt.began - CLOCK_SLACK_MS]
        judged = len(self.evidence.exchanges) if self.evidence else 0
        is_news = any(one.role > Role.ROUTINE for one in since[judged:])
        if self.is_refused and not is_news:
            return ""
        return self.verdict.detail if self.verdict and self.verdict.kind == "uncertain" else NO_PROOF

    def _forget(self, until: float) -> None:
        """What is forgotten was no application, so it was a save, and a later call like it is one too."""
        old = self._exchanges(until=until)
        for _, exchange in old:
            self._progress.saved_answers |= exchange.answers > 0
            if self._progress.attempt is None and exchange.role < Role.SUBMIT:
                self.form.saves_to.add(exchange.request.endpoint)
            if saves_to_draft(exchange.request) and exchange.done and not exchange.accepted:
                self.failed_save = "The site failed to save one of your answers, and may send it blank."
        ids = {event.id for event, _ in old}
        self._progress.traffic = [event for event in self._progress.traffic if event.id not in ids]

    def _exchanges(self, since: float = 0, until: float = float("inf")) -> list[tuple[TabEvent, Exchange]]:
        found: dict[str, tuple[TabEvent, Exchange]] = {}
        for event in self._progress.traffic:
            if event.type == "request" and since <= event.time < until:
                found[event.id] = event, Exchange.of(_request(event), self.form)
            elif event.type == "reply" and event.id in found:
                exchange = found[event.id][1]
                if exchange.reply is None and event.status and event.status > 0:
                    exchange.reply = Reply(event.status, body_seen=False)
                exchange.landed, exchange.done = event.url, event.done
        return list(found.values())


def _request(event: TabEvent) -> Request:
    return Request(event.method, event.url, event.kind, body=event.body.encode())
