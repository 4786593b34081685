"""What one look at a page finds. Importing this starts no browser library."""

from typing import Literal

from pydantic import BaseModel

from appliedin.errors import AppliedInError
from appliedin.forms import Field

State = Literal["form", "login", "captcha", "code", "closed", "none"]


class FillError(AppliedInError):
    """The page cannot be made to hold an answer."""


class Control(BaseModel):
    """A button or a link."""

    ref: str  # Good for this load of the page only.
    text: str
    role: Literal["submit", "next", "apply", "other"]
    posts: bool = False  # It posts a form that asks nothing.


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
