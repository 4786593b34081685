"""Dropdowns that a script draws, such as react-select's."""

import re

from pydantic import BaseModel

from appliedin.browser.snapshot import PageQuestion
from appliedin.browser.widgets.handle import Handle, as_list
from appliedin.forms import Field

PATIENCE_MS = 4000
OFFLINE_MS = 300
FIRST_PAGE = 50  # A searchable list that fetches this many options has more where they came from.

_NARROWER = re.compile(
    r"\b(?:state|province|region|county|city|sub|specif|bundesland|région|provincia)", re.I
)


class Listing(BaseModel):
    """What opening a list showed."""

    dead: bool  # The page's script never took it over, so nothing was learnt.
    options: list[str]
    several: bool
    fetched: bool


def learn(handle: Handle) -> Listing | None:
    """None if the list may yet get options, as one that depends on another answer does."""
    listing = Listing.model_validate(handle.act("listOptions"))
    return listing if listing.options or handle.question.editable else None


def apply(listing: Listing, question: PageQuestion) -> None:
    field = question.field
    if listing.dead:
        return
    if question.editable and (not listing.options or _is_partial(listing, field)):
        field.kind, field.options = "typeahead", []
    else:
        field.kind = "multiselect" if listing.several or field.kind == "multiselect" else "select"
        field.options = listing.options


def may_depend(listing: Listing, field: Field) -> bool:
    """Whether a choice above may change this list, as a country does its regions."""
    return (
        bool(len(field.label) < 40 and _NARROWER.search(field.label)) if listing.options else not listing.dead
    )


def _is_partial(listing: Listing, field: Field) -> bool:
    """Whether the options are only the first page of a search, fetched just now or with the form."""
    count, is_searched = len(listing.options), field.kind == "typeahead"
    if listing.fetched:
        return is_searched or count >= FIRST_PAGE
    return count == 100 or (is_searched and count in (20, 25, 50))


def fill(handle: Handle, field: Field) -> bool:
    wanted = as_list(field.answer)
    if handle.held.value and (not wanted or handle.question.field.kind == "multiselect"):
        handle.act("unpick", wanted)
    if handle.question.field.kind == "multiselect":
        # With no chips to remove, a choice is undone by picking it again.
        for extra in [option for option in _held_options(handle, wanted) if option not in wanted]:
            handle.act("pickOption", extra, OFFLINE_MS)
    before = handle.held.value
    for option in wanted:
        is_held = option in _held_options(handle, wanted)
        if not is_held and not handle.act(
            "pickOption", option, OFFLINE_MS if handle.offline else PATIENCE_MS
        ):
            if handle.offline and option in handle.question.field.options:
                return False  # It fetches its options each time that it opens.
            raise handle.error(f'has no option "{option}"', handle.question.field.options)
    if sorted(_held_options(handle, wanted)) == sorted(wanted) or _is_abridged(handle, wanted, before):
        return True
    raise handle.error("does not keep the answer" if wanted else "cannot be left unanswered")


def _held_options(handle: Handle, wanted: list[str]) -> list[str]:
    """Some lists show several choices as one line of text."""
    value = handle.held.value
    if isinstance(value, str) and handle.question.field.kind == "multiselect" and value not in wanted:
        return value.split(", ")
    return as_list(value)


def _is_abridged(handle: Handle, wanted: list[str], before: object) -> bool:
    """A list may show its choice in short, as "+1" for "Canada +1", but not as another of its options."""
    shown = handle.held.value
    if len(wanted) != 1 or not isinstance(shown, str) or shown in handle.question.field.options:
        return False
    return shown in wanted[0] or (wanted[0] in shown and shown != before)
