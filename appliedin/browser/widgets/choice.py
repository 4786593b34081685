"""Native selects, radios, boxes, switches and rows of buttons."""

from appliedin.browser.snapshot import PageQuestion
from appliedin.browser.widgets.handle import Handle, as_list
from appliedin.forms import Field


def fill(handle: Handle, field: Field) -> bool:
    wanted = wanted_options(handle.question, field)
    handle.act("choose", wanted)
    if sorted(as_list(handle.held.value)) != sorted(wanted):
        handle.refresh()  # An earlier answer may have changed the options.
        handle.act("choose", wanted)
    options = handle.question.field.options
    if missing := [option for option in wanted if option not in options + as_list(handle.held.value)]:
        raise handle.error(f'has no option "{missing[0]}"', options)
    if sorted(as_list(handle.held.value)) != sorted(wanted):
        raise handle.error("does not keep the answer" if wanted else "cannot be left unanswered")
    return True


def wanted_options(question: PageQuestion, field: Field) -> list[str]:
    """A lone box that is answered No holds nothing."""
    is_unticked = question.field.kind == "checkbox" and field.answer == "No"
    return [] if is_unticked else as_list(field.answer)
