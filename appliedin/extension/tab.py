"""The application's tab as the host sees it: its documents, what happens in them, and the form engine."""

import base64
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from appliedin.browser.protocol import (
    MAX_FRAMES,
    FillResult,
    FrameSnapshot,
    answer_for,
    approved_bytes,
    best_of,
    engine_phrases,
    may_hold_form,
)
from appliedin.browser.reading import PageReading
from appliedin.extension.messaging import CallFailed, NativeLink
from appliedin.extension.view import PanelView
from appliedin.forms import Field
from appliedin.postings.addresses import aggregator


class TabEvent(BaseModel):
    """Which of the fields are set depends on the type."""

    number: int
    time: float  # Milliseconds since 1970.
    type: Literal["press", "touch", "request", "reply", "navigated", "opened", "action", "closed"]
    id: str = ""  # Of a request, or of what an action is about.
    url: str = ""
    document: str = ""
    reading: dict[str, Any] = {}
    baseline: dict[str, Any] | None = None
    own_files: list[str] = []
    method: str = ""
    kind: str = ""
    body: str = ""
    status: int | None = None
    done: bool = False
    by_person: bool = False  # They typed the address, reloaded or went back.
    tab: int = 0
    action: str = ""


class TabFrame(BaseModel):
    document: str
    url: str
    top: bool
    broken: bool = False  # It shows the browser's own error page.

    @property
    def is_readable(self) -> bool:
        is_web_page = self.url.startswith(("http:", "https:", "about:srcdoc"))
        return is_web_page and not self.broken and not aggregator(self.url)


@dataclass
class OpenPage:
    """One look at the document that matters most."""

    document: str
    snapshot: FrameSnapshot
    reading: PageReading
    touched: bool = False  # The person has used the mouse or the keyboard in it.
    is_loading: bool = False

    @classmethod
    def of(cls, document: str, reading: dict[str, Any], touched: bool, is_loading: bool) -> "OpenPage":
        snapshot = FrameSnapshot.model_validate(reading)
        return cls(document, snapshot, snapshot.reading(), touched, is_loading)


class BrowserTab:
    def __init__(self, link: NativeLink) -> None:
        self.link = link
        self.top: TabFrame | None = None
        self.surrounding_text = ""  # Of the last look's other documents.
        self._started: set[str] = set()
        self._given: set[tuple[str, str]] = set()
        # Each file that was given, by field id and digest, with the document that took it.
        self._uploads: dict[tuple[str, str], str] = {}
        self._shown: PanelView | None = None
        link.helpers["pickPlace"] = _pick_place

    def events(self, after: int, wait: float) -> list[TabEvent]:
        return [TabEvent.model_validate(event) for event in self.link.call("events", after, wait * 1000)]

    def show(self, view: PanelView) -> None:
        if view != self._shown:
            self.link.call("show", view.model_dump())
            self._shown = view

    def frames(self) -> list[TabFrame]:
        frames = [TabFrame.model_validate(frame) for frame in self.link.call("frames")]
        self.top = next((frame for frame in frames if frame.top and frame.is_readable), None)
        return frames

    def look(self, frames: list[TabFrame], baseline: dict[str, Any] | None = None) -> OpenPage:
        """The document that holds the form, or failing that the one with most to say."""
        assert self.top
        main = self._read(self.top.document, "read", baseline)
        assert main
        inner = [
            frame for frame in frames if not frame.top and frame.is_readable and may_hold_form(frame.url)
        ]
        pages = [main]
        for frame in [] if main.snapshot.outranks_frames else inner[:MAX_FRAMES]:
            with suppress(CallFailed):  # Advertising frames come and go.
                pages += filter(None, [self._read(frame.document, "read", baseline, if_shown=True)])
        texts = {page.document: page.snapshot.text for page in pages}
        best = best_of(main.snapshot, [page.snapshot for page in pages[1:]])
        page = next(page for page in pages if page.snapshot is best)
        page.reading = best.reading()
        self.surrounding_text = "\n".join(texts[one.document] for one in pages if one is not page)
        return page

    def reread(self, page: OpenPage, *, with_options: bool = False) -> OpenPage:
        again = self._read(page.document, "readOptions" if with_options else "read")
        assert again
        return again

    def fill(self, page: OpenPage, fields: list[Field]) -> list[FillResult]:
        """A result for each field in turn. They stop after an answer that makes the page load again."""
        for field in fields:
            if field.file and (page.document, field.file.sha256) not in self._given:
                content = base64.b64encode(approved_bytes(field.label, field.file)).decode()
                self.call(page.document, "keepFile", field.file.sha256, content)
                self._given.add((page.document, field.file.sha256))
        answers = self._answers(page, fields)
        raw = self.call(page.document, "fill", answers, any(field.posts_back for field in fields))
        results = [FillResult.model_validate(result) for result in raw]
        for field, result in zip(fields, results, strict=False):
            if field.file and result.status != "failed":
                self._uploads[field.id, field.file.sha256] = page.document
        return results

    def verify(self, page: OpenPage, fields: list[Field]) -> list[str]:
        """How each field differs from its answer, or nothing where it holds it."""
        answers = self._answers(page, fields)
        problems = {one["key"]: one["problem"] for one in self.call(page.document, "verify", answers)}
        return [problems.get(answer["key"], "") for answer in answers]

    def call(self, document: str, name: str, *arguments: object) -> Any:
        if document not in self._started:
            self.link.call("call", document, "start", [engine_phrases()])
            self._started.add(document)
        return self.link.call("call", document, name, arguments)

    def await_quiet(self, seconds: float) -> bool:
        """Waits for the tab's requests to end. True if there were any."""
        return bool(self.link.call("awaitQuiet", seconds * 1000))

    def writes(self) -> dict[str, int]:
        """How many times the page's scripts have written to each address."""
        return dict(self.link.call("writes"))

    def screenshot(self) -> bytes | None:
        """A JPEG of what is on show, if this tab is."""
        with suppress(CallFailed):
            if address := self.link.call("screenshot"):
                return base64.b64decode(address.partition(",")[2])
        return None

    def _read(self, document: str, how: str, *arguments: object, if_shown: bool = False) -> OpenPage | None:
        report = self.call(document, how, *arguments)
        if if_shown and not report["is_shown"]:
            return None
        return OpenPage.of(document, report["reading"], report["touched"], report["is_loading"])

    def _answers(self, page: OpenPage, fields: list[Field]) -> list[dict[str, Any]]:
        keys = page.snapshot.keys
        return [
            answer_for(one, keys.get(one.id, f"absent {one.id}"), self._was_given(page, one))
            for one in fields
        ]

    def _was_given(self, page: OpenPage, field: Field) -> bool:
        """A new document has lost its files, unless the upload itself posted the form."""
        document = self._uploads.get((field.id, field.file.sha256)) if field.file else None
        return document is not None and (document == page.document or field.posts_back)


def _pick_place(wanted: str, options: list[str]) -> int | None:
    from appliedin.places.match import pick_place

    return pick_place(wanted, options)
