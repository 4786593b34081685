"""Makes one page of the form hold exactly what was approved, or says why it cannot."""

import time
from contextlib import nullcontext
from itertools import groupby

from appliedin.browser.form_page import FormPage
from appliedin.browser.network.gate import RequestGate
from appliedin.browser.network.traffic import marks_of
from appliedin.browser.reading import FillError, PageReading
from appliedin.browser.sending.approved import Approved
from appliedin.browser.sending.next_page import spared_by_a_tick
from appliedin.browser.session import Session
from appliedin.browser.steps import CHOICES, MAX_PAGES, MAX_ROUNDS, Steps
from appliedin.browser.timeouts import page_timeout
from appliedin.forms import Field, UnreadControl

MAX_CORRECTIONS = 3
SAVE_DELAY = 1.2  # Seconds after the last key by which a page that autosaves is taken to have begun.
MAX_CHAIN = 4
BATCH = 6  # Fields to a call, so that a slow list is not taken for a hung page.
LATE_QUESTION = 2.0  # Seconds.


class Changed(Exception):
    """The page asks or holds something that was not approved."""

    def __init__(self, detail: str, fields: list[Field]) -> None:
        super().__init__(detail)
        self.fields = fields
        self.unread: list[UnreadControl] | None = None


class Filler:
    def __init__(self, session: Session, form_page: FormPage, gate: RequestGate, approved: Approved) -> None:
        self.steps = Steps()
        self._session = session
        self._form_page = form_page
        self._gate = gate
        self._approved = approved
        self._done: set[str] = set()
        self._typed_at = 0.0

    def fill_page(self) -> PageReading:
        self._form_page.add_rows(self._approved.rows(self.steps.number))
        self.look()
        for _ in range(MAX_ROUNDS + MAX_PAGES):
            if not (todo := self._next_fields() or self._late_fields()):
                break
            # What a postback brings has to be looked at before anything more is typed.
            self._type([one for one in todo if one.posts_back and one.answer][:1] or todo)
            self.look(may_turn=True)
        return self.verify()

    def fill_what_is_known(self) -> list[str]:
        """For a page that the person finishes. Returns the labels of what is left to them."""
        self._form_page.add_rows(self._approved.rows(self.steps.number))
        self._done.clear()
        for _ in range(MAX_ROUNDS):
            self.look()
            if not (todo := [one for one in self._known() if one.id not in self._done]):
                break
            self._type(todo, leniently=True)
        self._type([field for field, _ in self._differences()], leniently=True)
        self._await_late_saves()
        wrong = [field.label for field, _ in self._differences()]
        return wrong + [
            one.label for one in self.steps.current if self._approved.surprise(one) or self._is_open(one)
        ]

    def verify(self) -> PageReading:
        """Reads every value back, and puts back those that a parser or a script has overwritten."""
        for _ in range(MAX_CORRECTIONS):
            self._await_late_saves()
            reading = self.look()
            if surprises := list(filter(None, map(self._approved.surprise, self.steps.current))):
                raise self.changed("; ".join(surprises[:3]))
            if not (wrong := self._differences()):
                self._check_none_missing()
                self._check_none_unnamed(reading)
                self._check_saved()
                return reading
            self._type([field for field, _ in wrong])
        if wrong := self._differences():
            raise FillError(f'"{wrong[0][0].label}" does not keep its answer: {wrong[0][1]}.')
        self._await_late_saves()
        self._check_saved()
        return self.look()

    def look(self, may_turn: bool = False) -> PageReading:
        reading = self._form_page.read_options()
        if may_turn and reading.state == "form":
            self.steps.follow(reading.fields)
        self.steps.see(reading.fields)
        form = self._gate.form
        form.url, form.action = reading.url, reading.action
        form.page_marks, form.all_marks = marks_of(self._known()), marks_of(self._approved.fields)
        return reading

    def changed(self, detail: str, unanswerable: Field | None = None) -> Changed:
        """Cuts the network, so that the remaining choices can be made to see all that the form now asks."""
        self._session.seal()
        for _ in range(MAX_ROUNDS):
            if not (
                todo := [one for one in self._known() if one.kind in CHOICES and one.id not in self._done]
            ):
                break
            self._type(todo, leniently=True)
            self.look()
        seen = [self._approved.answer(one) for one in self.steps.fields]
        seen = [unanswerable if unanswerable and one.id == unanswerable.id else one for one in seen]
        later = [one for one in self._approved.unseen(seen) if one.step > self.steps.number]
        if self._approved.ends_before(self.steps.number):
            return self._further_page(seen)
        return Changed(f"The form is not the one that you approved: {detail}.", seen + later)

    def _further_page(self, seen: list[Field]) -> Changed:
        spared = spared_by_a_tick(self._form_page)
        for field in seen:
            if field.step == self.steps.number and self.steps.on_page(field).id in spared:
                field.required = False
        return Changed("A further page opened, which you have not seen yet.", seen)

    def _known(self) -> list[Field]:
        return [self._approved.answer(one) for one in self.steps.current if not self._approved.surprise(one)]

    def _is_open(self, seen: Field) -> bool:
        return self._approved.answer(seen).is_open

    def _next_fields(self) -> list[Field]:
        """A surprise may be a list that depends on a choice above it, so those choices alone go first."""
        todo = [one for one in self._known() if one.id not in self._done]
        above: set[str] = set()
        for seen in self.steps.current:
            if self._approved.surprise(seen):
                return [one for one in todo if one.id in above and one.kind in CHOICES and one.answer]
            above.add(seen.id)
        # A list that lacks its answer may yet get it from the server, once the rest is filled.
        return [one for one in todo if one.kind != "select" or one.answer in (None, *one.options)] or todo

    def _late_fields(self) -> list[Field]:
        """An approved question may be slow to appear."""

        def has_come() -> bool:
            self.look()
            return bool(self._next_fields())

        return self._next_fields() if self._missing() and self._session.wait(has_come, LATE_QUESTION) else []

    def _type(self, fields: list[Field], leniently: bool = False) -> None:
        """Files go first, since a parser of the resume overwrites the rest."""
        ordered = sorted(fields, key=lambda one: one.kind != "file")
        for (_, posts_back), run in groupby(ordered, lambda one: (one.kind == "file", one.posts_back)):
            batch = list(run)
            with self._gate.round_trip() if posts_back else nullcontext():
                problems = self._fill(batch)
                if any(one.answer or one.prefilled for one in batch):
                    self._settle()
            for field in [] if leniently else batch:
                if problem := problems.get(self.steps.on_page(field).id):
                    self._raise_for(field, problem)

    def _fill(self, fields: list[Field]) -> dict[str, str]:
        self._done |= {one.id for one in fields}
        problems: dict[str, str] = {}
        for start in range(0, len(fields), BATCH):
            self._session.watchdog.feed()
            batch = [self.steps.on_page(one) for one in fields[start : start + BATCH]]
            problems |= self._form_page.fill_all(batch, offline=self._session.relay.is_cut)
        self._typed_at = time.monotonic()
        return problems

    def _raise_for(self, field: Field, problem: str) -> None:
        if not self._is_still_asked(field):
            return
        if field.kind not in ("typeahead", "select") or field.answer in (None, *field.options):
            raise FillError(problem)
        # It was approved by its intended value, and no one option means that.
        update = {"answer": None, "source": None, "problem": problem}
        raise self.changed(problem.rstrip("."), field.model_copy(update=update))

    def _is_still_asked(self, field: Field) -> bool:
        self.look()
        return any(one.id == field.id for one in self.steps.current)

    def _settle(self) -> None:
        self._form_page.settle()
        if self._session.relay.is_cut:
            return
        # An upload may be a chain of requests: a ticket, the file, then the parser.
        for link in range(MAX_CHAIN):
            if self._gate.is_quiet:
                break
            self._gate.wait_for_quiet(page_timeout() / (1 if link == 0 else 3))
            self._form_page.settle()
        if not self._session.wait(lambda: not self._form_page.read().busy, 2 * page_timeout()):
            raise FillError("The page never finished an upload.")

    def _await_late_saves(self) -> None:
        if self._gate.saves.seen:
            self._session.wait(lambda: time.monotonic() > self._typed_at + SAVE_DELAY, SAVE_DELAY)
            self._settle()

    def _check_saved(self) -> None:
        if failure := self._gate.saves.failure():
            raise FillError(
                f"The site did not save one of your answers ({failure}), so nothing was submitted."
            )

    def _differences(self) -> list[tuple[Field, str]]:
        known = {self.steps.on_page(one).id: one for one in self._known()}
        wrong = self._form_page.differences([self.steps.on_page(one) for one in known.values()])
        return [(known[field.id], holds) for field, holds in wrong]

    def _missing(self) -> list[Field]:
        unseen = self._approved.unseen(self.steps.fields)
        return [one for one in unseen if one.answer is not None and one.step <= self.steps.number]

    def _check_none_unnamed(self, reading: PageReading) -> None:
        if unnamed := self._approved.unnamed(reading.unread):
            change = self.changed(f'"{unnamed[0].label}" would be sent as "{unnamed[0].value}"')
            change.unread = reading.unread
            raise change

    def _check_none_missing(self) -> None:
        if missing := self._missing():
            raise self.changed(f'"{missing[0].label}" is no longer asked')
