"""The sealed part of a rehearsal: answer each page, find what answers reveal, and walk on."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from appliedin.browser.dummy_answers import with_answer, with_dummy_value, with_stand_in
from appliedin.browser.form_page import FormPage
from appliedin.browser.reading import FillError, PageReading
from appliedin.browser.results import Rehearsal, Resolve
from appliedin.browser.session import Session
from appliedin.browser.steps import CHOICES, MAX_PAGES, MAX_ROUNDS, Steps, is_other_page
from appliedin.forms import Field, UnreadControl

MAX_TRIED_OPTIONS = 6  # A longer list is assumed to reveal something.
MAX_TRIES = 16  # In all. Past that, trying costs more than a second rehearsal would.
TURN_SECONDS = 1.0  # For a script to bring on the next step.


class DryRun:
    def __init__(self, session: Session, form_page: FormPage, resolve: Resolve, rows: dict[str, int]) -> None:
        self._session = session
        self._form_page = form_page
        self._resolve = resolve
        self._rows = rows
        self._steps = Steps()
        self._answered: dict[str, Field] = {}
        self._typed: dict[str, tuple[object, ...]] = {}
        self._problems: dict[str, str] = {}
        self._unread: dict[str, UnreadControl] = {}
        self._posting_back: set[str] = set()
        self._enabling: set[str] = set()  # Marked optional, though the button stays disabled without them.

    def run(self, rehearsal: Rehearsal, picture: Path | None) -> None:
        self._form_page.add_rows(self._rows)
        reading = self._form_page.read_options()
        self._session.seal()
        reading = self._answer_page(reading)
        # Taken now, since every later view may hold stand-ins.
        rehearsal.screenshot = self._session.screenshot(self._form_page.page, picture) if picture else None
        while self._may_turn(reading) and self._steps.number < MAX_PAGES and (following := self._turn()):
            self._steps.turn()
            reading = self._answer_page(following)
        if _is_disabled(reading) and not _goes_on(reading):
            self._stand_in(every=False)
        rehearsal.more_pages = _goes_on(reading) or self._waits_for_a_choice(reading)
        rehearsal.no_submit = reading.forward is None and not rehearsal.more_pages and not self._may_reveal()
        rehearsal.unread = list(self._unread.values())
        harmless = set() if rehearsal.more_pages else self._choices_that_reveal_nothing()
        rehearsal.fields = [self._reported(self._answered[one.id], harmless) for one in self._steps.fields]

    def _answer_page(self, reading: PageReading) -> PageReading:
        self._see(reading)
        for _ in range(MAX_ROUNDS + MAX_PAGES):
            asked = self._steps.fields
            self._answered = {one.id: one for one in self._resolve(asked)}
            if not self._type_answers():
                return reading
            self._form_page.settle()
            after = self._form_page.read_options()
            # A page may take the form away when its saves fail. What was read of it still stands.
            if not after.fields:
                return after if after.forward and not reading.forward else reading
            reading = after
            self._steps.follow(reading.fields)
            self._see(reading)
            if _shape(self._steps.fields) == _shape(asked):
                return reading
        self._answered = {one.id: one for one in self._resolve(self._steps.fields)}
        return reading

    def _see(self, reading: PageReading) -> None:
        self._posting_back |= {one.id for one in self._steps.see(reading.fields) if one.posts_back}
        self._unread |= {one.label: one for one in reading.unread}

    def _waits_for_a_choice(self, reading: PageReading) -> bool:
        """A lone choice with no button is a step that goes on once it is made."""
        return reading.forward is None and len(reading.fields) == 1 and reading.fields[0].kind in CHOICES

    def _may_turn(self, reading: PageReading) -> bool:
        return _goes_on(reading) or self._waits_for_a_choice(reading)

    def _may_reveal(self) -> bool:
        """An answer that we lack, or that needs the server, may yet bring the button."""
        fields = [self._answered[one.id] for one in self._steps.current]
        return any((one.is_open and one.may_reveal) or one.id in self._posting_back for one in fields)

    def _type_answers(self) -> bool:
        fields = [self._answered[one.id] for one in self._steps.current]
        fresh = [one for one in fields if self._typed.get(one.id) != (one.answer, one.options)]
        for field in sorted(fresh, key=lambda one: one.kind != "file"):
            self._typed[field.id] = (field.answer, field.options)
            self._problems[field.id] = self._fill(field)
        return bool(fresh)

    def _fill(self, field: Field) -> str:
        self._session.watchdog.feed()
        try:
            self._form_page.fill(self._steps.on_page(field), offline=True)
        except FillError as error:
            return str(error)
        return ""

    def _turn(self) -> PageReading | None:
        """The next page, if the site can show it without its server."""
        start = self._form_page.read()
        before = self._stand_in(every=start.forward is None)
        if _has_moved_on(start, before):
            return before
        if before.forward is None:
            return None
        refused = self._session.tap.refused
        with suppress(FillError):
            self._form_page.press(before.forward)

        def has_turned() -> bool:
            after = self._form_page.read()
            return after.state == "form" and is_other_page(before.fields, after.fields)

        self._form_page.settle()
        if not self._session.wait(
            has_turned, TURN_SECONDS / (4 if self._session.tap.refused > refused else 1)
        ):
            return None
        self._form_page.add_rows(self._rows)
        return self._form_page.read_options()

    def _stand_in(self, every: bool) -> PageReading:
        """What a stand-in reveals gets one too, and is left out of the report."""
        known = {self._steps.on_page(one).id for one in self._steps.current if self._answered[one.id].answer}
        reading = start = self._form_page.read()
        with TemporaryDirectory() as scratch:
            for _ in range(MAX_ROUNDS):
                gaps = [one for one in reading.fields if (every or one.required) and one.id not in known]
                if not gaps or _has_moved_on(start, reading):
                    break
                for gap in gaps:
                    known.add(gap.id)
                    self._fill(with_stand_in(gap, Path(scratch)))
                self._form_page.settle()
                reading = self._form_page.read_options()
        return self._enable_button(reading, known) if _is_disabled(reading) else reading

    def _enable_button(self, reading: PageReading, filled: set[str]) -> PageReading:
        """Finds the unmarked questions that a disabled button waits for, such as a consent box.

        All that are blank get a stand-in. Each is then emptied in turn, to see if the button minds.
        """
        blanks = [
            one
            for one in self._steps.current
            if one.kind != "file" and (self._steps.on_page(one).id not in filled or self._is_unticked(one))
        ][:MAX_TRIES]
        if self._is_disabled_with([with_dummy_value(one) for one in blanks]):
            self._is_disabled_with([one.model_copy(update={"answer": None}) for one in blanks])
            return reading
        for blank in blanks:
            if self._is_disabled_with([blank.model_copy(update={"answer": None})]):
                self._enabling.add(blank.id)
                self._fill(with_dummy_value(blank))
        self._form_page.settle()
        return self._form_page.read()

    def _is_unticked(self, field: Field) -> bool:
        return field.kind == "checkbox" and self._answered[field.id].answer == "No"

    def _is_disabled_with(self, fields: list[Field]) -> bool:
        for field in fields:
            self._fill(field)
        self._form_page.settle()
        return _is_disabled(self._form_page.read())

    def _choices_that_reveal_nothing(self) -> set[str]:
        """Only open questions are tried: they are the ones that are about to get an answer."""
        fields = [self._answered[one.id] for one in self._steps.current]
        short = [one for one in fields if one.is_open and 0 < len(one.options) <= MAX_TRIED_OPTIONS]
        harmless: set[str] = set()
        tries = 0
        for field in short:
            tries += len(field.options)
            if tries > MAX_TRIES or self._reveals(field):
                break
            harmless.add(field.id)
        return harmless

    def _reveals(self, field: Field) -> bool:
        """A choice that calls the server may bring questions that the seal keeps from us."""
        shape, refused = _shape(self._form_page.read().fields), self._session.tap.refused
        for option in field.options:
            if self._fill(with_answer(field, option)):
                return True
            self._form_page.settle()
            if _shape(self._form_page.read().fields) != shape or self._session.tap.refused > refused:
                return True
        return False

    def _reported(self, field: Field, harmless: set[str]) -> Field:
        may_reveal = field.kind in CHOICES and field.answer is None and field.id not in harmless
        # An upload cannot succeed under the seal, so its failure says nothing.
        problem = self._problems.get(field.id, "") if field.kind != "file" else ""
        found = {"may_reveal": may_reveal, "posts_back": field.id in self._posting_back}
        found["required"] = field.required or field.id in self._enabling
        return field.model_copy(update=found | {"problem": field.problem or problem})


def _goes_on(reading: PageReading) -> bool:
    return reading.forward is not None and reading.forward.role == "next"


def _is_disabled(reading: PageReading) -> bool:
    return reading.forward is not None and reading.forward.disabled


def _has_moved_on(before: PageReading, after: PageReading) -> bool:
    ids = {one.id for one in before.fields}
    return after.state == "form" and bool(ids) and ids.isdisjoint(one.id for one in after.fields)


def _shape(fields: list[Field]) -> list[tuple[object, ...]]:
    return [(one.id, one.label, one.kind, one.required, one.options) for one in fields]
