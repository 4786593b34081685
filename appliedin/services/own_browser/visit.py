"""One application in the person's own browser, from opening its tab to its outcome.

The loop takes the tab's events, looks at the page, and does the one thing that is due: go on to the form,
fill it, or judge a press. It never presses the form's own button, not even "Next".
"""

import time
from contextlib import suppress

from appliedin.browser.destination import destination_of
from appliedin.browser.timeouts import page_timeout
from appliedin.extension.messaging import CallFailed, LinkClosed
from appliedin.extension.tab import BrowserTab, OpenPage, TabEvent
from appliedin.extension.view import PanelView
from appliedin.postings.urls import origin
from appliedin.services.own_browser import panel, routing
from appliedin.services.own_browser.actions import PanelActions
from appliedin.services.own_browser.arrival import Approach, ApprovedDestination
from appliedin.services.own_browser.attempts import NO_PROOF, AttemptWatcher
from appliedin.services.own_browser.ending import OutcomeRecorder
from appliedin.services.own_browser.filling import TabFiller
from appliedin.services.own_browser.gate import TabGate
from appliedin.services.own_browser.progress import SendAttempt, VisitProgress

# Seconds between looks, by how long the tab has been still.
LOOK_INTERVALS = ((2, 0.08), (10, 0.3), (120, 1.0), (float("inf"), 3.0))
CLOSED_SECONDS = 2.0  # For which a page must say that the posting is closed.
_MARK_IT = "Look for the employer's email, then settle it in `appliedin review`."


class TabVisit:
    def __init__(self, tab: BrowserTab, gate: TabGate, progress: VisitProgress) -> None:
        self._tab, self._gate, self._progress = tab, gate, progress
        self._filler = TabFiller(tab, gate.store, gate.job, progress)
        self._destination = ApprovedDestination(gate.job, progress)
        self._approach = Approach(tab)
        self._watcher = AttemptWatcher(progress)
        self._recorder = OutcomeRecorder(tab, gate, progress, self._watcher)
        self._actions = PanelActions(tab, gate, self._filler, progress)
        self._stirred = time.monotonic()
        self._person_has_acted = self._is_typing = self._is_closed = False
        self._final: PanelView | None = None
        self._saved = ""
        self._focused_for: object = None

    def run(self, *, is_resumed: bool) -> None:
        try:
            self._save()
            if not is_resumed:
                self._tab.link.call("navigate", routing.start_url(self._gate.job))
            while not self._is_closed:
                still = time.monotonic() - self._stirred
                self._take_events(next(wait for limit, wait in LOOK_INTERVALS if still < limit))
                with suppress(CallFailed):  # The page moved on in the middle, and the next look shows where.
                    self._step()
                self._save()
        except LinkClosed:
            self._leave()
            raise
        self._leave()

    def _leave(self) -> None:
        if self._final is None:
            if self._progress.attempt is None and self._filler.page:
                self._watcher.find_unpressed(self._filler.page, is_form_gone=False, wait=False)
            self._recorder.leave(is_tab_closed=self._is_closed)

    def _save(self) -> None:
        if (state := self._progress.model_dump_json()) != self._saved and not self._is_closed:
            self._tab.link.call("save", state, self._progress.last_event)
            self._saved = state

    def _take_events(self, wait: float) -> bool:
        """True if any of them bears on a verdict."""
        events = self._tab.events(self._progress.last_event, wait)
        for event in events:
            self._progress.last_event, self._stirred = event.number, time.monotonic()
            with suppress(CallFailed):
                self._take(event)
        return any(
            event.type in ("press", "navigated") or event in self._progress.traffic for event in events
        )

    def _take(self, event: TabEvent) -> None:
        attempt = self._progress.attempt
        match event.type:
            case "closed":
                self._is_closed = True
            case "action":
                self._actions.take(event)
            case _ if self._final:
                pass
            case "request" | "reply":
                self._watcher.note_traffic(event)
            case "touch":
                self._person_has_acted = self._is_typing = True
                self._watcher.note_touch(event)
            case "press":
                self._note_press(event)
            case "navigated" if event.by_person:
                self._person_has_acted = True
                self._end_attempt()
            case "navigated" if attempt:
                attempt.opened.add(event.url)
            case "opened" if (attempt or not self._gate.has_claimed) and self._destination.is_on_site(
                event.url
            ):
                if not (attempt and attempt.wandered):
                    self._tab.link.call("follow", event.tab)

    def _note_press(self, event: TabEvent) -> None:
        self._is_typing = False
        page = OpenPage.of(event.document, event.reading, touched=True, is_loading=False)
        if not self._is_ours(page) and not self._continues(page):
            # Whatever follows is a sign-in's or another form's, and proves nothing about this application.
            self._end_attempt()
            if self._gate.has_claimed and page.reading.state == "form":
                self._doubt_other_press(page)
            return
        self._claim()
        self._destination.add(page.reading)
        if self._tab.top and self._tab.top.document != page.document:
            # Later looks take in the text round a framed form, which must not then count as news.
            page.reading.text += f"\n{self._tab.surrounding_text}"
        attempt = SendAttempt(
            began=event.time, document=page.document, before=page.reading, baseline=event.baseline
        )
        self._watcher.begin(attempt)
        if page.reading.state == "form":
            self._filler.record(page.reading, event.own_files)
        self._watcher.know_form(page.reading)

    def _doubt_other_press(self, page: OpenPage) -> None:
        """A site that keeps drafts can file what was filled from a page that was never seen to lead there."""
        if self._destination.may_continue_at(page.reading.url):
            self._progress.doubt = self._progress.doubt or NO_PROOF

    def _end_attempt(self) -> None:
        doubt = self._progress.doubt
        if self._progress.attempt:
            self._watcher.end()
            self._progress.locked |= self._progress.doubt != doubt

    def _step(self) -> None:
        if self._is_closed:
            return
        frames, attempt = self._tab.frames(), self._progress.attempt
        top, is_on_site = self._tab.top, any(self._destination.is_on_site(frame.url) for frame in frames)
        if self._final is None and self._gate.is_overruled:
            self._final = PanelView(headline="This was settled elsewhere", detail="The tab is not watched.")
        is_seeking = not (self._destination.is_known or self._progress.addresses)
        if top is None or not (is_on_site or attempt or is_seeking or not self._person_has_acted):
            self._tab.link.call("watchRequests", "")
            return
        self._tab.link.call("addPanel", top.document)
        if self._final:
            self._show(self._final.model_copy(update={"primary": self._actions.next_application()}))
            return
        page = self._tab.look(frames, attempt.baseline if attempt else None)
        if page.is_loading or self._take_events(0) or self._is_closed:
            return
        if page.reading.state == "login":
            self._tab.link.call("watchRequests", "")
        if self._progress.attempt is None and (last := self._filler.page):
            is_form_gone = page.reading.state == "none" and not self._progress.locked
            if self._watcher.find_unpressed(last, is_form_gone=is_form_gone):
                self._filler.record(last.reading, [])
        self._show(self._judge(page) if self._progress.attempt else self._prepare(page))

    def _judge(self, page: OpenPage) -> PanelView:
        watcher, attempt = self._watcher, self._progress.attempt
        assert attempt
        verdict = watcher.judge(page.reading)
        assert watcher.evidence
        if self._is_ours(page):
            self._tab.call(page.document, "holdSubmit", watcher.must_hold_button)
        if not (watcher.has_stood or (watcher.is_refused and not watcher.evidence.exchanges)):
            self._stirred = max(self._stirred, time.monotonic() - LOOK_INTERVALS[0][0])
            return PanelView(headline="Waiting for the site…")
        if verdict.kind == "applied" or verdict.kind == "closed":
            return self._finish(verdict.kind, verdict.detail)
        if verdict.kind == "blocked":
            view = self._prepare(page)
            said = f"{verdict.detail} {view.headline}." if not view.sections else verdict.detail
            return view.model_copy(update={"tone": "warning", "headline": "Not sent yet", "detail": said})
        if watcher.evidence.other_page and self._continues(page):
            # After "Submit", other questions may as well be a survey that follows the filing.
            is_review = watcher.evidence.is_review
            watcher.end(
                went_on=verdict.kind == "further" and (is_review or not watcher.evidence.pressed_submit)
            )
            self._destination.add(page.reading)
            self._filler.turn()
            return self._prepare(page)
        if not attempt.pressed and self._is_ours(page) and watcher.evidence.same_form:
            watcher.end()
            return self._prepare(page)
        self._recorder.note_doubt(verdict.detail)
        return self._doubt_view(verdict.detail)

    def _doubt_view(self, detail: str) -> PanelView:
        is_held = self._watcher.must_hold_button
        view = PanelView(tone="warning", headline="It may have been sent", detail=f"{detail} {_MARK_IT}")
        view.sections = [panel.unlock_section()] if is_held else []
        view.primary = None if is_held else self._actions.next_application()
        return view

    def _finish(self, kind: str, detail: str) -> PanelView:
        if kind == "applied":
            self._recorder.photograph("applied")
            self._recorder.settle("applied", detail)
            self._final = PanelView(tone="good", headline="Sent, and the receipt is saved", detail=detail)
        elif doubt := self._progress.doubt:
            self._recorder.note_doubt(doubt)
            return self._doubt_view(doubt)
        else:
            self._recorder.settle("closed", detail)
            self._final = PanelView(tone="warning", headline="The posting is closed", detail=detail)
        self._tab.link.call("watchRequests", "")
        return self._final

    def _prepare(self, page: OpenPage) -> PanelView:
        """Whatever is due while nothing is being sent."""
        reading = page.reading
        if self._approach.clear_cookie_dialog(page):
            return PanelView(headline="Opening the form…")
        if self._is_ours(page) and (page.snapshot.sure or page.touched or self._gate.has_claimed):
            return self._fill(page)
        if reading.state == "closed" and not (self._gate.has_claimed or self._person_has_acted):
            if time.monotonic() - self._stirred > CLOSED_SECONDS:
                return self._finish("closed", reading.notice)
        elif not self._gate.has_claimed and not (reading.state == "form" and page.snapshot.sure):
            self._approach.go_on(page)
        if reading.state != "form" or not reading.fields or self._approach.is_under_way:
            return panel.waiting_view(reading)
        seen = destination_of(reading, routing.start_url(self._gate.job))
        if self._destination.is_known:
            return panel.other_form_view(seen, self._destination.address, self._filler.approved.fields)
        self._actions.unknown_form = seen
        return panel.unknown_form_view(seen)

    def _fill(self, page: OpenPage) -> PanelView:
        filler = self._filler
        self._tab.link.call("watchRequests", origin(page.reading.url))
        if page.document != self._progress.document and self._tab.await_quiet(page_timeout() / 6):
            return PanelView(
                headline="Opening the form…"
            )  # A form is often dead until its scripts have come.
        self._claim()
        self._destination.add(page.reading)
        self._tab.call(page.document, "holdSubmit", self._progress.locked)
        if self._progress.locked:
            self._tab.call(page.document, "guard")
            return self._doubt_view(self._progress.doubt)
        if page.reading.state == "code":
            return panel.waiting_view(page.reading)
        filler.see(page)
        if filler.has_work:
            self._show(PanelView(headline="Filling…"))
            began = time.time()
            try:
                filler.fill()
            finally:
                if any(field.posts_back for field in filler.wanted()):
                    self._watcher.expect_postbacks(began, time.time())
            self._show(self._form_view(page))
            self._recorder.photograph(f"page-{filler.steps.number + 1}")
        return self._form_view(page)

    def _form_view(self, page: OpenPage) -> PanelView:
        filler = self._filler
        if filler.page is None or filler.page.document != page.document or page.reading.state != "form":
            return panel.waiting_view(page.reading)
        filler.compare()
        self._watcher.know_form(filler.page.reading)
        stuck = panel.refused_fields(filler, self._progress)
        self._tab.call(page.document, "pointOut", [filler.key_of(field) for field in stuck])
        doubt = self._progress.doubt and "The page has sent something already that may be the application."
        return panel.form_view(
            filler, self._progress, filler.page.reading, self._watcher.failed_save or doubt
        )

    def _is_ours(self, page: OpenPage) -> bool:
        is_form = page.reading.state in ("form", "code")
        return is_form and self._destination.holds(page.reading, self._tab.top.url if self._tab.top else "")

    def _continues(self, page: OpenPage) -> bool:
        """Whether the last press, and not the person's own browsing, led to this page."""
        attempt, evidence = self._progress.attempt, self._watcher.evidence
        if not attempt or page.reading.state not in ("form", "code"):
            return False
        was_saved = evidence is not None and evidence.submit is not None and evidence.submit.accepted
        is_led_to = (was_saved or not attempt.wandered) and self._destination.may_continue_at(
            page.reading.url
        )
        return is_led_to or self._is_ours(page)

    def _claim(self) -> None:
        if not self._gate.has_claimed:
            self._gate.claim()

    def _show(self, view: PanelView) -> None:
        view = view.model_copy(update={"subject": self._gate.job.name})
        view.sections = [*view.sections, *panel.keep_section(self._actions.keepable())]
        view.detail = f"{view.detail} {self._actions.remark}".strip()
        self._tab.show(view)
        # Taking the keyboard from someone who is typing would let their next space accept an answer.
        occasion = (self._tab.top, self._filler.steps.number, view.primary.action if view.primary else None)
        if view.primary and self._tab.top and occasion != self._focused_for:
            self._focused_for = occasion
            if view.primary.action != "use_form" and (self._final or not self._is_typing):
                self._tab.call(self._tab.top.document, "focusPanel")
