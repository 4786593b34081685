"""Pressing a button, and waiting for a page that may move on meanwhile."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from playwright.sync_api import Error, Frame, Locator, Page

from appliedin.browser.reading import Control, FillError
from appliedin.browser.script import call, pointed
from appliedin.browser.timeouts import page_timeout

QUIET_MS = 50

_INTERRUPTED = re.compile(r"context was destroyed|detached|navigat|Cannot find context", re.I)
T = TypeVar("T")


def steadily(page: Page, action: Callable[[], T]) -> T:
    """Repeats an action without side effects when the page moves on in the middle of it."""
    for _ in range(5):
        try:
            return action()
        except Error as error:
            if page.is_closed() or not _INTERRUPTED.search(error.message):
                raise
            with suppress(Error):
                page.wait_for_load_state("domcontentloaded", timeout=page_timeout() * 1000)
    return action()


def settle(page: Page, frame: Frame, first_ms: int = QUIET_MS) -> bool:
    """Waits until the document stops changing, and says whether it changed at all."""

    def wait() -> bool:
        target = page.main_frame if frame.is_detached() else frame
        return bool(call(target, "quiet", QUIET_MS, first_ms + 600, first_ms))

    return steadily(page, wait)


def press(frame: Frame, control: Control) -> None:
    """Clicks exactly once, with the real mouse unless something lies over the control."""
    aimed = call(frame, "aim", control.ref)
    if aimed is None:
        raise FillError(f'The "{control.text}" button is no longer on the page.')
    if aimed["disabled"]:
        raise FillError(f'The "{control.text}" button is disabled: the form wants something more.')
    target = pointed(frame, aimed["token"])
    if aimed["covered"] or (frame.parent_frame and not _is_reachable(target)):
        call(frame, "click", control.ref)
    else:
        target.click(force=True, no_wait_after=True)


def _is_reachable(target: Locator) -> bool:
    """A frame cannot see what the page round it has laid on top."""
    try:
        target.hover(timeout=1500)
    except Error:
        return False
    return True
