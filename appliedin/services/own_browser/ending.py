"""Records how a visit ended: the job's state, its receipt and its pictures."""

from typing import Literal

from appliedin.browser.results import SendResult
from appliedin.extension.tab import BrowserTab
from appliedin.services.own_browser.attempts import AttemptWatcher
from appliedin.services.own_browser.gate import TabGate
from appliedin.services.own_browser.progress import VisitProgress
from appliedin.store.home import write_whole

TAB_CLOSED = "The tab was closed with nothing sent."
PAGE_TAKEN = "The site took the first part of this form before the tab was closed, and may have filed it."
UNWATCHED = (
    "The browser or the extension stopped while the form was filled. No press of Submit had been seen, "
    "but one at the last moment would not have been."
)


class OutcomeRecorder:
    def __init__(
        self, tab: BrowserTab, gate: TabGate, progress: VisitProgress, watcher: AttemptWatcher
    ) -> None:
        self._tab, self._gate, self._progress, self._watcher = tab, gate, progress, watcher
        self._recorded_doubt = ""

    def photograph(self, name: str) -> None:
        """A later picture of the same name replaces the earlier one."""
        if self._gate.has_claimed and (picture := self._tab.screenshot()):
            path = self._progress.folder / f"{name}.jpg"
            write_whole(path, picture)
            self._progress.screenshots = list(dict.fromkeys([*self._progress.screenshots, str(path)]))

    def settle(self, kind: Literal["applied", "uncertain", "blocked", "closed"], detail: str) -> None:
        self._gate.settle(self._outcome(kind, detail))

    def note_doubt(self, detail: str) -> None:
        """The claim stays open, so proof that comes later still counts."""
        if detail != self._recorded_doubt:
            self._recorded_doubt = detail
            self.photograph("uncertain")
            self.settle("uncertain", detail)

    def leave(self, *, is_tab_closed: bool) -> None:
        """The job is freed only if the tab was watched to its end, and no attempt is in doubt."""
        watcher, verdict = self._watcher, self._watcher.verdict
        if not self._gate.has_claimed:
            return
        last = self._outcome(verdict.kind, verdict.detail) if verdict and verdict.kind != "further" else None
        was_refused = watcher.is_refused and bool(watcher.proof())
        watcher.end()
        # A site may file on "Continue" and then ask more.
        unproven = UNWATCHED if not is_tab_closed else PAGE_TAKEN if self._progress.page_taken else ""
        if last and last.kind == "applied":
            self._gate.settle(last)
        elif doubt := self._progress.doubt or unproven:
            outcome = last or self._outcome("uncertain", doubt)
            self._gate.settle(outcome.model_copy(update={"kind": "uncertain", "detail": doubt}))
        elif last and was_refused:
            self._gate.settle(last)
        else:
            self._gate.release(TAB_CLOSED)

    def _outcome(self, kind: Literal["applied", "uncertain", "blocked", "closed"], detail: str) -> SendResult:
        watcher, progress = self._watcher, self._progress
        return SendResult(
            kind=kind,
            detail=detail,
            wall=watcher.verdict.wall if watcher.verdict else None,
            fields=sorted(progress.record.values(), key=lambda field: field.step),
            destination=next(iter(progress.addresses), ""),
            proof=watcher.proof(),
            screenshots=progress.screenshots,
            good_reply=bool(watcher.verdict and watcher.verdict.needs_reading),
            page_words=watcher.evidence.news if watcher.evidence else [],
        )
