"""A page with a form on it: open it, read it, fill it and read it back, through the engine."""

import time
from contextlib import suppress
from typing import Any

from playwright.sync_api import Error, Page

from appliedin.browser import clicks, navigation
from appliedin.browser.driver import call, look
from appliedin.browser.network.payload import PayloadEntry
from appliedin.browser.protocol import FillResult, FrameSnapshot, answer_for, approved_bytes
from appliedin.browser.reading import Control, FillError, PageReading
from appliedin.browser.results import Pick
from appliedin.browser.timeouts import page_timeout
from appliedin.forms import Field

__all__ = ["FillError", "FormPage"]


class FormPage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.posting_html = ""
        self._frame = page.main_frame
        self._keys: dict[str, str] = {}
        self._baseline: object = None
        self._uploads: dict[str, str] = {}  # The digest of the file that each field was given.

    def open(self, url: str, pick: Pick | None = None) -> PageReading:
        """Goes to the form that the address leads to. Types nothing and submits nothing."""
        finder = navigation.FormFinder(self.page)
        snapshot = finder.travel(url, pick)
        self.page, self._frame, self.posting_html = finder.page, finder.frame, finder.posting_html
        self._baseline = None
        self._uploads.clear()
        return self._reading(snapshot)

    def read(self) -> PageReading:
        self._frame, snapshot = clicks.steadily(self.page, lambda: look(self.page, self._baseline))
        return self._reading(snapshot)

    def read_options(self) -> PageReading:
        """Reads the page after opening each widget whose kind or options are not known yet."""
        if len(self.page.frames) > 1 or self._frame is not self.page.main_frame:
            self.read()
        raw = self._call_steadily("readOptions", self._baseline)
        return self.read() if len(self.page.frames) > 1 else self._reading(FrameSnapshot.model_validate(raw))

    def mark(self) -> None:
        """Notes the page as it is before a press. Each later reading says what has become of it."""
        self._baseline = self._call_steadily("baseline")

    def add_rows(self, rows: dict[str, int]) -> None:
        """Adds work and education rows until there are as many as asked, if the form takes that many."""
        if any(rows.values()):
            self._call_steadily("addRows", rows)

    def fill(self, field: Field, offline: bool = False) -> None:
        """Makes the page hold the field's answer, or nothing if it has none."""
        if problem := self.fill_all([field], offline).get(field.id):
            raise FillError(problem)

    def fill_all(self, fields: list[Field], offline: bool = False) -> dict[str, str]:
        """Fills in order, and gives the problem of each field that would not take its answer, by id."""
        if any(one.id not in self._keys for one in fields):
            self.read()
        problems = {
            one.id: f'"{one.label}" is not on the page.' for one in fields if one.id not in self._keys
        }
        fields = [one for one in fields if one.id in self._keys]
        results = self._fill(fields, offline) if fields else []
        for field, result in zip(fields, results, strict=False):
            if result.status == "failed":
                problems[field.id] = result.problem
            elif field.file and field.answer:
                self._uploads[field.id] = field.file.sha256
        if len(results) < len(fields):
            problems |= self.fill_all(fields[len(results) :], offline)
        return problems

    def differences(self, fields: list[Field]) -> list[tuple[Field, str]]:
        """The fields whose answer the page does not hold, each with what it holds instead."""
        if any(one.id not in self._keys for one in fields):
            self.read()
        answers = [self._answer(one) for one in fields]
        found = {one["key"]: one["problem"] for one in self._call_steadily("verify", answers)}
        pairs = zip(fields, answers, strict=True)
        return [(field, found[answer["key"]]) for field, answer in pairs if answer["key"] in found]

    def entries(self) -> list[PayloadEntry]:
        """What the named controls of the last reading hold."""
        return [PayloadEntry(**entry) for entry in call(self._frame, "entries")]

    def enter_code(self, code: str) -> None:
        try:
            problem = call(self._frame, "enterCode", code)
        except Error as error:
            if not clicks.is_interruption(error):
                raise
            return  # The page submitted as the last character went in.
        if problem:
            raise FillError(problem)

    def press(self, control: Control) -> None:
        clicks.press(self._frame, control)

    def settle(self) -> None:
        clicks.settle(self.page, self._frame)

    def _reading(self, snapshot: FrameSnapshot) -> PageReading:
        self._keys = snapshot.keys
        return snapshot.reading()

    def _call_steadily(self, name: str, *args: object) -> Any:
        def attempt() -> Any:
            return call(self.page.main_frame if self._frame.is_detached() else self._frame, name, *args)

        return clicks.steadily(self.page, attempt)

    def _answer(self, field: Field) -> dict[str, Any]:
        uploaded = field.file is not None and self._uploads.get(field.id) == field.file.sha256
        return answer_for(field, self._keys.get(field.id, f"absent {field.id}"), uploaded)

    def _fill(self, fields: list[Field], offline: bool) -> list[FillResult]:
        """At least one result. There are fewer than fields if the page loaded again on the way."""
        files = {
            one.file.sha256: approved_bytes(one.label, one.file) for one in fields if one.file and one.answer
        }
        answers, document = [self._answer(one) for one in fields], self._call_steadily("documentKey")
        try:
            raw = call(self._frame, "fill", answers, {"offline": offline}, files=files)
        except Error as error:
            if self.page.is_closed() or not clicks.is_interruption(error):
                raise
            # Which answer did it is not known. Those that the new page holds are passed over quickly.
            raw = [{"key": answers[0]["key"], "status": "reloading", "problem": ""}]
        results = [FillResult.model_validate(one) for one in raw]
        if results[-1].status == "reloading":
            self._await_reload(document)
        return results

    def _await_reload(self, document: str) -> None:
        """A post that is refused, or answered in the background, leaves the document as it is."""
        deadline = time.monotonic() + page_timeout() / 30
        while self._call_steadily("documentKey") == document and time.monotonic() < deadline:
            self.settle()
        with suppress(Error):
            self._frame.wait_for_load_state("load", timeout=page_timeout() / 6 * 1000)
        self.read()
