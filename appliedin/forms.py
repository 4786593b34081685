"""A form as data: what the browser reads, the answers fill in, and the person approves."""

from typing import Literal

from pydantic import BaseModel

# In a job's folder: the page where a send stopped for the person, with the visit's cookies.
BOOKMARK = "bookmark.json"

Kind = Literal[
    "text",
    "textarea",
    "email",
    "phone",
    "url",
    "number",
    "date",
    "select",  # One option from a list, native or ARIA.
    "radio",  # One option from those on show, yes/no buttons included.
    "multiselect",
    "checkboxes",
    "checkbox",  # A lone box. Its options are "Yes" (ticked) and "No".
    "typeahead",  # Options come from the network, so the intended value is approved.
    "file",
]
Topic = Literal["fact", "consent", "self_identification", "essay", "resume", "cover_letter"]
Value = str | list[str]

SEVERAL: tuple[Kind, ...] = ("multiselect", "checkboxes")


class Attachment(BaseModel):
    path: str
    sha256: str


class Suggestion(BaseModel):
    """A value that waits for the person to accept it. It is never sent as it stands."""

    value: Value
    source: str


class Field(BaseModel):
    """One question, however many radios or checkboxes it is drawn with."""

    # As the page has it.
    id: str  # The same on every load of the form, and easy to type.
    label: str
    kind: Kind = "text"
    required: bool = False
    options: list[str] = []
    help: str = ""
    section: str = ""  # The heading or legend above it, such as "Reference 1".
    hint: str = ""  # The control's autocomplete, name and id, for when the label says little.
    input_type: str = ""  # An input's own type, such as "tel". Empty for plain text and other controls.
    autocomplete: str = ""
    name: str = ""  # The name that the control is sent under.
    placeholder: str = ""
    max_length: int | None = None
    minimum: str | None = None
    maximum: str | None = None
    pattern: str | None = None
    accept: str = ""
    group: Literal["work", "education"] | None = None  # Set inside a repeating row.
    row: int = 0
    step: int = 0  # Which page of the form, from 0.
    prefilled: Value | None = None  # What the page holds at the time of reading.
    may_reveal: bool = False  # Some answer to it may bring further questions.
    posts_back: bool = False  # Answering it makes the page post the form to its server and load again.
    foreseen: bool = False  # Known from the hiring system's published list; its page has not been seen.

    # As it would be sent. A date is YYYY-MM-DD or YYYY-MM; a file's answer is its name.
    answer: Value | None = None
    source: str | None = None
    file: Attachment | None = None
    topic: Topic = "fact"
    draft: bool = False  # A model wrote the answer.
    suggestion: Suggestion | None = None
    problem: str = ""  # Why an answer that we had does not fit.
    refused: bool = False  # The site would not take its answer, so it is asked again, optional or not.

    @property
    def is_open(self) -> bool:
        """Only the person can answer it, and the form cannot go without it."""
        return (self.required or self.refused) and self.answer is None


class UnreadControl(BaseModel):
    """Something that the form asks or would send, and that we cannot work."""

    label: str
    value: str = ""  # What the page would send for it.
    required: bool = False


def as_text(value: Value | None) -> str:
    return "; ".join(value) if isinstance(value, list) else value or ""
