"""One browser, behind its own proxy, for one visit."""

import threading
import time
from asyncio import CancelledError
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Dialog, Error, Page, Request, WebSocket

from appliedin.browser.logins import load_logins
from appliedin.browser.network.interceptor import Interceptor
from appliedin.browser.network.proxy import Proxy
from appliedin.browser.network.upstream import Forbidden, OffLimits, check_url, is_off_limits
from appliedin.browser.prelaunch import started_browser
from appliedin.browser.sending.wording import asks_to_submit
from appliedin.browser.timeouts import page_timeout, time_allowed
from appliedin.browser.watchdog import Watchdog
from appliedin.errors import AppliedInError

MAX_BROWSERS = 2  # Each takes some 750 MB with its driver.
MAX_SCREENSHOT_HEIGHT = 12_000
LEAST_HANG = 25.0  # Seconds. The reader waits up to 15 for a page to draw itself.
_slots = threading.BoundedSemaphore(MAX_BROWSERS)


class SiteUnreachable(AppliedInError):
    """The page did not load. Another try may succeed."""


class Session:
    def __init__(self, browser: Browser, relay: Proxy, logins: Path | None, visible: bool) -> None:
        self.relay = relay
        self.tap = Interceptor(browser)
        # A dialog stops the page for as long as the person leaves it open.
        hang = time_allowed() if visible else max(3 * page_timeout(), LEAST_HANG)
        self.watchdog = Watchdog(self.tap.browser_pid(), hang)
        self._visible = visible
        self.dialogs: list[str] = []  # What the page has said through alert() and confirm().
        self.socket_messages = 0
        self._failed_hosts: list[str] = []
        self.context = browser.new_context(
            proxy={"server": relay.address, "bypass": "<-loopback>"},
            storage_state=load_logins(logins),
            accept_downloads=False,
            no_viewport=visible or None,
        )
        self.context.set_default_timeout(page_timeout() * 1000)
        self.context.on("page", self._adopt)
        self.context.on("requestfailed", self._note_failure)
        self.page = self.context.new_page()

    def seal(self) -> None:
        """Cuts the network until the browser is gone."""
        if not self.relay.used and self.page.url.startswith("http"):
            raise AppliedInError(
                "This browser ignores our proxy, perhaps by a company policy, so nothing was typed. "
                "Name another in APPLIEDIN_BROWSER."
            )
        self.relay.cut()
        # The cut alone keeps everything in. This keeps the form on show when the page tries to leave it.
        self.tap.refuse_all()

    def wait(self, is_ready: Callable[[], bool], seconds: float) -> bool:
        """Lets Playwright deliver its events until `is_ready`, or until the time is up."""
        started = time.monotonic()
        while not is_ready():
            waited = time.monotonic() - started
            if waited >= seconds or not self.pause(min(0.01 + waited / 20, 0.2)):
                return False
        return True

    def pause(self, seconds: float) -> bool:
        """False once the last page has closed."""
        self.watchdog.feed()
        for page in self.context.pages:
            with suppress(Error):
                page.wait_for_timeout(seconds * 1000)
                return True
        return False

    def screenshot(self, page: Page, path: Path) -> str | None:
        """A picture that cannot be taken never stops an application."""
        clip = {"x": 0, "y": 0, "width": 4000, "height": MAX_SCREENSHOT_HEIGHT}
        with suppress(Error, OSError):
            picture = page.screenshot(full_page=True, clip=clip, caret="initial", timeout=10_000)  # type: ignore[arg-type]
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.write_bytes(picture)
            return str(path)
        return None

    def check_reached(self) -> None:
        """Raises if a page that we were led to is off limits, or the proxy could not reach it."""
        for host in reversed(self._failed_hosts):
            if isinstance(error := self.relay.failures.get(host), Forbidden):
                raise error if isinstance(error, OffLimits) else AppliedInError(str(error))
            if error:
                raise SiteUnreachable(f"Could not reach {host}: {error.strerror or error}. Try again later.")

    def explain(self, error: Exception) -> str:
        if self.watchdog.has_fired:
            return "The page stopped responding."
        return (str(error).splitlines() or [type(error).__name__])[0]

    def _adopt(self, page: Page) -> None:
        page.on("domcontentloaded", lambda _: self.watchdog.feed())
        page.on("dialog", self._answer_dialog)
        page.on("websocket", self._count_messages)

    def _answer_dialog(self, dialog: Dialog) -> None:
        """Only "Really submit?" gets a yes. Any other question is one that the person has not seen."""
        if self._visible:
            self.dialogs += [dialog.message] if dialog.type == "alert" else []
            return
        agreed = dialog.type == "beforeunload" or (
            dialog.type == "confirm" and asks_to_submit(dialog.message)
        )
        if not agreed:
            self.dialogs.append(dialog.message)
        with suppress(Error, CancelledError):
            (dialog.accept if agreed else dialog.dismiss)()

    def _count_messages(self, socket: WebSocket) -> None:
        def count(_: object) -> None:
            self.socket_messages += 1

        socket.on("framesent", count)

    def _note_failure(self, request: Request) -> None:
        with suppress(Error):
            if request.is_navigation_request() and request.frame.parent_frame is None:
                self._failed_hosts.append(urlsplit(request.url).hostname or "")


@contextmanager
def open_session(
    url: str, trusted: bool, logins: Path | None = None, visible: bool = False
) -> Iterator[Session]:
    check_url(url, trusted)
    if is_off_limits(url):
        raise OffLimits
    with ExitStack() as stack:
        # A visible browser lives as long as the person likes, and must not keep others waiting.
        if not visible:
            stack.enter_context(_slots)
        relay = Proxy(trusted)
        stack.callback(relay.close)
        browser = stack.enter_context(started_browser(visible))
        stack.callback(relay.cut)
        session = Session(browser, relay, logins, visible)
        stack.callback(session.watchdog.stop)
        yield session
