"""The reader's report on one frame, and the choice of the frame that matters."""

from __future__ import annotations

import re
from contextlib import suppress

from playwright.sync_api import Error, Frame, Page
from pydantic import BaseModel

from appliedin.browser.reading import Control, State
from appliedin.browser.script import call
from appliedin.errors import AppliedInError
from appliedin.forms import Field, Value

MAX_FIELDS = 500
MAX_OPTIONS = 20_000
MAX_FRAMES = 12

_NEVER_A_FORM = re.compile(
    r"^chrome-error:|recaptcha|hcaptcha\.com|challenges\.cloudflare|youtube|vimeo|doubleclick|googletagmanager"
)
_RANK: dict[State, int] = {"code": 6, "form": 4, "closed": 3, "login": 2, "captcha": 1, "none": 0}


class ControlValue(BaseModel):
    value: Value | None
    dial: str = ""  # The calling code shown beside a phone number.


class PageQuestion(BaseModel):
    """A field with what it takes to work its widget."""

    ref: str
    widget: str
    field: Field
    held: ControlValue
    shape: str  # How a date is written here, such as DD.MM.YYYY.
    language: str
    editable: bool
    has_dial: bool


class FrameSnapshot(BaseModel):
    url: str
    state: State
    notice: str
    questions: list[PageQuestion]
    forward: Control | None
    action: str
    errors: list[str]
    text: str
    captcha: bool
    busy: bool
    sure: bool  # The form is the application, and not something beside a link to it.
    ways: list[Control]  # What may lead to the form, best first.
    cookies: bool
    scripted: bool
    loading: bool

    @property
    def is_whole_form(self) -> bool:
        return self.state == "code" or (self.state == "form" and self.sure and self.forward is not None)

    @property
    def rank(self) -> float:
        if self.state == "form" and not (self.sure and self.questions):
            return 1.5
        return _RANK[self.state] or bool(self.ways) / 2


def look_at(frame: Frame) -> FrameSnapshot:
    sight = FrameSnapshot.model_validate(call(frame, "read"))
    if len(sight.questions) > MAX_FIELDS:
        raise AppliedInError(
            f"The form has {len(sight.questions)} questions, and the limit is {MAX_FIELDS}. Apply by hand."
        )
    for question in sight.questions:
        check_options(question.field)
    return sight


def check_options(field: Field) -> None:
    if len(field.options) > MAX_OPTIONS:
        raise AppliedInError(
            f'"{field.label}" has {len(field.options)} options; the limit is {MAX_OPTIONS}. Apply by hand.'
        )


def look(page: Page) -> tuple[Frame, FrameSnapshot]:
    """The frame that holds the form, or failing that the one with most to say."""
    main = look_at(page.main_frame)
    if main.rank >= _RANK["form"] or len(page.frames) == 1:
        return page.main_frame, main
    seen = [(page.main_frame, main), *_inner_sights(page)]
    # A chat window or a broken advert must not speak for a page that has something to say itself.
    is_silent = main.state == "none" and not main.ways
    heard = [pair for pair in seen if pair[1] is main or is_silent or pair[1].is_whole_form]
    frame, sight = max(heard, key=lambda pair: (pair[1].rank, len(pair[1].questions)))
    sight.text = "\n".join(other.text for _, other in seen if other.text)
    if sight is not main:
        sight.errors += main.errors
        sight.captcha |= main.captcha
    return frame, sight


def _inner_sights(page: Page) -> list[tuple[Frame, FrameSnapshot]]:
    # A frame without an address has no document yet, and asking it anything would wait for one.
    frames = [frame for frame in page.frames[1:] if frame.url and not _NEVER_A_FORM.search(frame.url)]
    seen = []
    for frame in sorted(frames, key=lambda frame: frame.url == "about:blank")[:MAX_FRAMES]:
        with suppress(Error):  # Advertising frames come and go.
            if frame.frame_element().is_visible():
                seen.append((frame, look_at(frame)))
    return seen
