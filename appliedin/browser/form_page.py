"""A page with a form on it: open it, read it, fill it and read it back."""

from collections.abc import Callable
from contextlib import suppress

from playwright.sync_api import Error, Page

from appliedin.browser import clicks, navigation
from appliedin.browser.ids import assign_ids
from appliedin.browser.network.payload import PayloadEntry
from appliedin.browser.reading import Control, FillError, PageReading
from appliedin.browser.results import Pick
from appliedin.browser.script import call, pointed
from appliedin.browser.snapshot import ControlValue, FrameSnapshot, PageQuestion, check_options, look
from appliedin.browser.widgets import combobox
from appliedin.browser.widgets.handle import Handle, Redrawn
from appliedin.browser.widgets.kinds import agrees, fill_widget, mismatch, shown_value
from appliedin.forms import Attachment, Field, Value

__all__ = ["FillError", "FormPage"]

MAX_ROWS = 20


class FormPage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.posting_html = ""
        self._frame = page.main_frame
        self._questions: dict[str, PageQuestion] = {}
        self._lists: dict[str, combobox.Listing] = {}
        self._doubted: set[str] = set()
        # What each widget made of the answer that it was given: a mask's punctuation, a place's full name.
        self._rendered: dict[str, tuple[Value | None, Attachment | None, ControlValue]] = {}
        self._scripted = True

    def open(self, url: str, pick: Pick | None = None) -> PageReading:
        """Goes to the form that the address leads to. Types nothing and submits nothing."""
        journey = navigation.FormFinder(self.page)
        sight = journey.travel(url, pick)
        self.page, self._frame, self.posting_html = journey.page, journey.frame, journey.posting_html
        self._lists.clear()
        self._rendered.clear()
        return self._reading(sight)

    def read(self) -> PageReading:
        self._frame, sight = clicks.steadily(self.page, lambda: look(self.page))
        return self._reading(sight)

    def read_options(self) -> PageReading:
        """Reads the page after opening each list whose options are not known yet."""
        reading = self.read()
        unlearnt = [name for name, question in self._questions.items() if self._is_unlearnt(question)]
        for name in unlearnt:
            with suppress(FillError):
                self._work(self._questions[name].field, self._learn)
        return self.read() if unlearnt else reading

    def add_rows(self, rows: dict[str, int]) -> None:
        """Adds work and education rows until there are as many as asked, if the form takes that many."""
        for group, wanted in rows.items():
            count = self._count_rows(group) if wanted else 0
            while count < min(wanted, MAX_ROWS) and call(self._frame, "addRow", group):
                before, count = count, self._count_rows(group)
                if count <= before:
                    break

    def fill(self, field: Field, offline: bool = False) -> None:
        """Makes the page hold the field's answer, or nothing if it has none."""

        def put(handle: Handle) -> None:
            if self._holds(field, handle.question):
                handle.act("peek")
                if self._holds(field, handle.question):
                    return
            self._rendered.pop(field.id, None)
            self._doubt_lists_below(field)
            if fill_widget(handle, field):
                self._rendered[field.id] = (field.answer, field.file, handle.held)

        self._work(field, put, offline)

    def differences(self, fields: list[Field]) -> list[tuple[Field, str]]:
        """The fields whose answer the page does not hold, each with what it holds instead."""
        self.read()
        found = []
        for field in fields:
            question = self._questions.get(field.id)
            if question is None and field.answer:
                found.append((field, "the question is no longer on the page"))
            elif question and not self._holds(field, question):
                found.append((field, mismatch(question, field)))
        return found

    def entries(self) -> list[PayloadEntry]:
        """What the named controls of the last reading hold."""
        return [PayloadEntry(**entry) for entry in call(self._frame, "entries")]

    def enter_code(self, code: str) -> None:
        cells = [pointed(self._frame, token) for token in call(self._frame, "codeCells")]
        code = "".join(code.split())
        if not cells:
            raise FillError("The page does not ask for a code.")
        parts = [code] if len(cells) == 1 else list(code.replace("-", ""))
        if len(parts) != len(cells):
            raise FillError(f"The code has {len(cells)} characters, not {len(parts)}. Check the email.")
        for cell, part in zip(cells, parts, strict=True):
            cell.fill("")
            cell.press_sequentially(part)

    def press(self, control: Control) -> None:
        clicks.press(self._frame, control)

    def settle(self) -> None:
        clicks.settle(self.page, self._frame)

    def _reading(self, sight: FrameSnapshot) -> PageReading:
        fields = [question.field for question in sight.questions]
        assign_ids(fields)
        self._questions = {question.field.id: question for question in sight.questions}
        self._scripted = sight.scripted
        for question in sight.questions:
            if listing := self._lists.get(_list_key(question)):
                combobox.apply(listing, question)
            question.field.options = list(dict.fromkeys(question.field.options))
            question.field.prefilled = shown_value(question)
        found = {name: getattr(sight, name) for name in PageReading.model_fields if hasattr(sight, name)}
        return PageReading(**found, fields=[field.model_copy() for field in fields])

    def _is_unlearnt(self, question: PageQuestion) -> bool:
        key = _list_key(question)
        is_unknown = key not in self._lists or key in self._doubted
        return self._scripted and question.widget == "combobox" and is_unknown

    def _doubt_lists_below(self, choice: Field) -> None:
        if choice.kind not in ("select", "radio"):
            return
        below = list(self._questions.values())[list(self._questions).index(choice.id) + 1 :]
        for distance, question in enumerate(below[:6]):
            listing = self._lists.get(_list_key(question))
            if listing and (listing.options or not distance) and combobox.may_depend(listing, question.field):
                self._doubted.add(_list_key(question))

    def _learn(self, handle: Handle) -> None:
        key, listing = _list_key(handle.question), combobox.learn(handle)
        self._doubted.discard(key)
        # With the network cut a list may come up empty, which is no reason to forget its options.
        if listing and (listing.options or key not in self._lists):
            self._lists[key] = listing
            check_options(handle.question.field.model_copy(update={"options": listing.options}))

    def _count_rows(self, group: str) -> int:
        return len({field.row for field in self.read().fields if field.group == group})

    def _holds(self, field: Field, question: PageQuestion) -> bool:
        return self._rendered.get(field.id) == (field.answer, field.file, question.held) or agrees(
            question, field
        )

    def _work(self, field: Field, action: Callable[[Handle], None], offline: bool = False) -> None:
        """Runs an action on the field's widget, finding it again if the page has drawn it anew."""
        for attempt in range(3):
            if attempt or field.id not in self._questions:
                self.read()
            if field.id not in self._questions:
                raise FillError(f'"{field.label}" is not on the page.')
            try:
                return action(Handle(self._frame, self._questions[field.id], offline, self._find_again))
            except Redrawn:
                continue
            except Error as error:
                if self.page.is_closed():
                    raise
                cause = error.message.splitlines()[0]
                raise FillError(f'"{field.label}" could not be filled: {cause}') from error
        raise FillError(f'"{field.label}" keeps changing on the page, and could not be filled.')

    def _find_again(self, name: str) -> PageQuestion | None:
        self.read()
        return self._questions.get(name)


def _list_key(question: PageQuestion) -> str:
    """Rows of one kind offer the same lists; a later page may reuse an id for another question."""
    field = question.field
    return f"{field.group} {field.label}" if field.group else f"{field.id} {field.section}"
