"""What a rehearsal and a send report. Importing this starts no browser library."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from appliedin.forms import Field, UnreadControl

Wall = Literal["login", "captcha", "code", "refused", "no_form"]

# Gives the same fields back with their answers. Called again whenever more questions appear.
Resolve = Callable[[list[Field]], list[Field]]
# Given the page's text and its listed controls, the index of the one to press, or None to stop.
Pick = Callable[[str, list[str]], int | None]


class Rehearsal(BaseModel):
    url: str  # Where sending starts.
    destination: str = ""  # Where the form itself lives, for the person to see and approve.
    fields: list[Field] = []
    gone: bool = False
    wall: Wall | None = None
    detail: str = ""  # The site's words, or ours, for `gone` and `wall`.
    more_pages: bool = False  # The form goes on past what could be seen with the network cut.
    notice: str = ""  # The text around the form, where an employer may ask for no AI.
    screenshot: str | None = None
    rows: dict[str, int] = {}  # How many work and education rows were wanted.
    unread: list[UnreadControl] = []
    no_submit: bool = False  # The last page that was seen has no button that sends it.
    email: str = ""  # The posting says to apply by email, to this address.


class Application(BaseModel):
    """Exactly what was approved."""

    url: str
    destination: str
    fields: list[Field]
    rows: dict[str, int] = {}  # The rehearsal's, for pages that it could not reach.
    unread: list[UnreadControl] = []


class SendResult(BaseModel):
    # changed: the page asks or holds something that was not approved; `fields` is the form as now seen.
    # failed: an error before anything could be filed. uncertain: the only kind that leaves a claim open.
    kind: Literal["applied", "uncertain", "blocked", "changed", "closed", "failed"]
    detail: str
    wall: Wall | None = None
    fields: list[Field] = []
    destination: str = ""
    proof: dict[str, str] = {}  # The submit request's address and status, and what the page then said.
    screenshots: list[str] = []
    unread: list[UnreadControl] | None = (
        None  # With `changed`: the controls that cannot be read, as now seen.
    )
    faults: dict[str, str] = {}  # With `blocked`: the site's words for each field that it refused, by id.
    page_words: list[str] = []  # What the page said after the press that it had not said before.
    good_reply: bool = False  # The reply and the page's structure are good; no known words say "received".
    missing_files: list[str] = []  # With `applied`: approved files that were not seen to leave.
