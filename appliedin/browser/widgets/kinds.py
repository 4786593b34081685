"""Sends each question to the module that knows its widget."""

from appliedin.browser.snapshot import PageQuestion
from appliedin.browser.widgets import choice, combobox, dates, phone, text, typeahead, upload
from appliedin.browser.widgets.handle import Handle, as_list
from appliedin.forms import SEVERAL, Field, Value

MAX_QUOTED = 120


def fill_widget(handle: Handle, field: Field) -> bool:
    """Fills the widget or raises FillError. True if what it now shows is its way of writing the answer."""
    widget, kind = handle.question.widget, handle.question.field.kind
    if widget == "file":
        return upload.fill(handle, field)
    if widget == "combobox":
        is_searched = "typeahead" in (kind, field.kind) and field.answer
        return (typeahead.fill if is_searched else combobox.fill)(handle, field)
    if widget in ("select", "radio", "checkbox", "button"):
        return choice.fill(handle, field)
    if kind == "date":
        return dates.fill(handle, field)
    return (phone.fill if kind == "phone" and field.answer else text.fill)(handle, field)


def shown_value(question: PageQuestion) -> Value | None:
    """What the page holds, in the form that an answer takes."""
    if question.field.kind == "date":
        return dates.held_date(question)
    values = as_list(question.held.value)
    if question.field.kind in SEVERAL:
        return values or None
    return ", ".join(values) or None


def agrees(question: PageQuestion, field: Field) -> bool:
    """Whether the page holds the very answer."""
    if question.widget == "file":
        # A file of the same name may be an older one, so only an upload that was watched counts.
        return not question.held.value and not field.answer
    if question.field.kind == "phone" and isinstance(field.answer, str):
        return phone.is_same(question.held, field.answer)
    wanted, held = choice.wanted_options(question, field), as_list(shown_value(question))
    return sorted(map(text.tidy, wanted)) == sorted(map(text.tidy, held))


def mismatch(question: PageQuestion, field: Field) -> str:
    held, wanted = _quoted(shown_value(question)), _quoted(field.answer)
    if question.widget == "file" and held == wanted:
        return f"the page holds a file named {held} that is not the one uploaded"
    return (
        f"the page holds {held}, not {wanted}"
        if field.answer
        else f"the page holds {held}, and should be empty"
    )


def _quoted(value: Value | None) -> str:
    joined = ", ".join(as_list(value))
    return f'"{joined[:MAX_QUOTED]}{"..." * (len(joined) > MAX_QUOTED)}"' if joined else "nothing"
