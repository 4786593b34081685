"""How far one visit has got. The extension holds a copy, from which a new host goes on if this one dies."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from appliedin.browser.reading import PageReading
from appliedin.extension.tab import TabEvent
from appliedin.forms import Field, Value


class SendAttempt(BaseModel):
    """A press of the form's button, or a request that looks like one."""

    began: float  # As the time of a tab's event.
    document: str
    before: PageReading
    baseline: dict[str, Any] | None = None
    pressed: bool = True
    opened: set[str] = set()  # Where the page and its frames have gone since.
    wandered: bool = False  # The person has clicked or navigated since, so a new page may be their doing.
    is_unanswered: bool = False  # The site had had its say by that click, and had proved nothing.
    unlocked: bool = False  # They asked to be allowed another press.


class VisitProgress(BaseModel):
    folder: Path  # The receipt's.
    last_event: int = 0
    addresses: list[str] = []  # Of the form's pages, as far as they have been reached.
    step: int = 0
    earlier: list[Field] = []  # The questions of the pages before this one.

    document: str = ""  # The one that was filled.
    done: set[str] = set()  # Field ids. Each is filled once, so that the person's own edit stands.
    as_filled: dict[str, Value | None] = {}  # What the page showed once it held the answer.
    problems: dict[str, str] = {}
    accepted: dict[str, Field] = {}  # Answers to questions first seen here.
    record: dict[str, Field] = {}  # What the form held at each page's last press.
    kept: set[str] = set()

    attempt: SendAttempt | None = None
    traffic: list[TabEvent] = []  # Requests that write, and their replies, since the last attempt ended.
    saved_answers: bool = False
    page_taken: bool = False  # The site took an earlier page, and nothing showed that it only saved it.
    doubt: str = ""  # Why an earlier attempt may have filed the application.
    locked: bool = False  # Because of that doubt, nothing is filled and the form's button is held.
    screenshots: list[str] = []
