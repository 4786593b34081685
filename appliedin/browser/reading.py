"""What one look at a page finds. Importing this starts no browser library."""

from typing import Literal

from pydantic import BaseModel

from appliedin.errors import AppliedInError
from appliedin.forms import Field, UnreadControl

State = Literal["form", "login", "captcha", "code", "closed", "none"]


class FillError(AppliedInError):
    """The page cannot be made to hold an answer."""


class Control(BaseModel):
    """A button or a link."""

    ref: str  # Good for this load of the page only.
    text: str
    role: Literal["submit", "next", "apply", "other"]
    posts: bool = False  # It posts a form that asks nothing.
    disabled: bool = False


class FieldFault(BaseModel):
    """A question that the page marks as wrong."""

    id: str = ""
    label: str
    message: str = ""  # The site's words, if it has any.


class Observation(BaseModel):
    """What has become of the page since just before a press."""

    moved: bool = False  # The address is another.
    reloaded: bool = False  # The document is another.
    # kept, reset: the same questions, with their answers or emptied. other: different questions.
    # review: the answers are shown back, over a button that sends them.
    form: Literal["kept", "reset", "other", "review", "gone"] = "kept"
    alerts: list[str] = []  # New words in alerts, live regions and dialogs, even those that have gone again.
    new_text: list[str] = []


class PageReading(BaseModel):
    url: str  # Of the frame that holds the form.
    state: State
    notice: str = ""  # The site's words for a closed posting or a wall.
    fields: list[Field] = []
    forward: Control | None = None  # The button that submits or continues this form.
    action: str = ""
    errors: list[str] = []
    text: str = ""
    captcha: bool = False  # A visible challenge waits for the person.
    busy: bool = False  # An upload or a parser is at work.
    unread: list[UnreadControl] = []
    faults: list[FieldFault] = []
    observation: Observation | None = None
    email: str = ""  # The address that a page with no form says to apply to.
    has_more: bool = False  # The page counts its steps, and this is not the last.
    failures: list[str] = []  # Text that is styled as an error, by its class or its colour.
    successes: list[str] = []  # Text that is styled as a success.
    confirm: Control | None = None  # The yes of an open box that asks only whether to go on.
