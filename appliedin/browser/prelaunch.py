"""Starting the browser on its own thread, while the rest of the program is still being imported."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Self, TypeVar

from appliedin.browser.launch import launch

if TYPE_CHECKING:
    from playwright.sync_api import Browser

T = TypeVar("T")
SWITCH_SECONDS = 0.001

_early = threading.local()


@contextmanager
def started_browser(visible: bool) -> Iterator[Browser]:
    """A browser that no visit has used: this thread's early one, or a new one."""
    if not visible and (early := vars(_early).pop("browser", None)):
        yield early
        return
    from playwright.sync_api import sync_playwright

    # Stopping the driver ends its browser. It is also the one call that still works after Ctrl-C.
    with sync_playwright() as playwright:
        yield launch(playwright, visible)


class PrelaunchedBrowser:
    """For one visit. Playwright's objects belong to the thread that made them, so the visit runs there."""

    def __init__(self) -> None:
        self._visits: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self._result: Future[Any] = Future()
        self._claim: Future[Callable[[], None]] = Future()
        self._begun: object = None
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self) -> Self:
        # The visit makes hundreds of short calls, and each would wait a whole interval behind the imports.
        sys.setswitchinterval(SWITCH_SECONDS)
        self._thread.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._claim.cancel()
        self._visits.put(None)
        if kind is not KeyboardInterrupt:
            self._thread.join()

    def begin(self, key: object, visit: Callable[[Callable[[], None]], Any]) -> None:
        """Starts the visit, which then waits at its claim until `run` brings one under the same key."""
        if self._begun is None:
            self._begun = key
            self._visits.put(lambda: visit(lambda: self._claim.result()()))

    def run(self, key: object, visit: Callable[[Callable[[], None]], T], claim: Callable[[], None]) -> T:
        self.begin(key, visit)
        if self._begun != key or self._claim.done():
            self._claim.cancel()
            return visit(claim)
        self._claim.set_result(claim)
        result: T = self._result.result()
        return result

    def _serve(self) -> None:
        with suppress(Exception), ExitStack() as stack:
            # If it will not start, the visit tries for itself and reports why.
            with suppress(Exception):
                _early.browser = stack.enter_context(started_browser(visible=False))
            if visit := self._visits.get():
                try:
                    self._result.set_result(visit())
                except BaseException as error:
                    self._result.set_exception(error)
