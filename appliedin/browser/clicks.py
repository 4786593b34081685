"""Pressing a button, and waiting for a page that may move on meanwhile."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from playwright.sync_api import Error, Frame, Page

from appliedin.browser.driver import EngineError, call
from appliedin.browser.reading import Control, FillError
from appliedin.browser.timeouts import page_timeout

QUIET_MS = 50

_INTERRUPTED = re.compile(r"context was destroyed|detached|navigat|Cannot find context", re.I)
T = TypeVar("T")


def is_interruption(error: Error) -> bool:
    """Whether a call failed only because the page moved on in the middle of it."""
    return not isinstance(error, EngineError) and bool(_INTERRUPTED.search(error.message))


def steadily(page: Page, action: Callable[[], T]) -> T:
    """Repeats an action without side effects when the page moves on in the middle of it."""
    for _ in range(5):
        try:
            return action()
        except Error as error:
            if page.is_closed() or not is_interruption(error):
                raise
            with suppress(Error):
                page.wait_for_load_state("domcontentloaded", timeout=page_timeout() * 1000)
    return action()


def settle(page: Page, frame: Frame, first_ms: int = QUIET_MS) -> bool:
    """Waits until the document stops changing, and says whether it changed at all."""

    def wait() -> bool:
        target = page.main_frame if frame.is_detached() else frame
        return bool(call(target, "settle", first_ms))

    return steadily(page, wait)


def press(frame: Frame, control: Control) -> None:
    """Clicks exactly once, with the real mouse unless something lies over the control."""
    outcome = call(frame, "press", control.ref)
    if outcome == "gone":
        raise FillError(f'The "{control.text}" button is no longer on the page.')
    if outcome == "disabled":
        raise FillError(f'The "{control.text}" button is disabled: the form wants something more.')
