"""A Chromium with the extension loaded, and a scripted stand-in for the person at it."""

import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Error, Frame, Page, Playwright

# Chromium would otherwise call its makers. Loopback is the only address that resolves.
OFFLINE = (
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
)
WAIT_SECONDS = 40


def unbranded_chromium(playwright: Playwright) -> str:
    """Branded Chrome and Edge ignore --load-extension."""
    return shutil.which("chromium") or shutil.which("chromium-browser") or playwright.chromium.executable_path


@contextmanager
def browser_with_extension(
    playwright: Playwright, profile: Path, extension: Path, **options: Any
) -> Iterator[BrowserContext]:
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=unbranded_chromium(playwright),
        args=[*OFFLINE, f"--load-extension={extension}"],
        ignore_default_args=["--disable-extensions"],
        **{"viewport": {"width": 1280, "height": 900}} | options,
    )
    try:
        if not context.service_workers:
            context.wait_for_event("serviceworker")
        yield context
    finally:
        context.close()


class PersonAtTab:
    """Reads the panel, and presses buttons with the real mouse."""

    def __init__(self, context: BrowserContext, url: str) -> None:
        self.page: Page = context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(url, wait_until="commit")

    @property
    def panel(self) -> Frame:
        """The panel, or the page that opens the application while that is still on show."""
        ours = [frame for frame in self.page.frames if frame.url.startswith("chrome-extension:")]
        if not ours:
            raise Error("There is no panel.")
        return ours[-1]

    @property
    def headline(self) -> str:
        return self._text("h1")

    @property
    def panel_text(self) -> str:
        return self._text("main")

    def wait_for(self, pattern: str) -> str:
        """The headline, once it matches."""
        headline = ""

        def matches() -> object:
            nonlocal headline
            return re.search(pattern, headline := self.headline)

        self.until(matches, f"the headline {pattern!r}")
        return headline

    def until(self, holds: Callable[[], object], what: str = "a condition") -> None:
        end = time.monotonic() + WAIT_SECONDS
        while not holds():
            if time.monotonic() > end:
                raise TimeoutError(f"Waited for {what} at {self.page.url}. The panel says: {self.panel_text}")
            self.page.wait_for_timeout(40)

    def press_in_panel(self, name: str, beside: str = "") -> None:
        within = self.panel.get_by_role("listitem").filter(has_text=beside) if beside else self.panel
        within.get_by_role("button", name=name).first.click()

    def press_forward(self) -> None:
        """Presses the site's button that the panel names."""
        self.until(lambda: re.search(r'press "', self.panel_text), "the name of a button")
        (name,) = re.findall(r'press "([^"]*)"', self.panel_text)[:1]
        for frame in (frame for frame in reversed(self.page.frames) if frame is not self.panel):
            for found in (frame.get_by_role("button", name=name), frame.get_by_text(name, exact=True)):
                if (shown := found.filter(visible=True)).count():
                    shown.last.click(no_wait_after=True, timeout=10_000)
                    return
        raise TimeoutError(f'The page has no button "{name}".')

    def _text(self, selector: str) -> str:
        with suppress(Error):
            return str(
                self.panel.evaluate("(selector) => document.querySelector(selector).innerText", selector)
            )
        return ""
