"""A page's HTML after its scripts have run."""

from contextlib import suppress

from playwright.sync_api import Error
from playwright.sync_api import TimeoutError as TimedOut

from appliedin.browser.clicks import settle, steadily
from appliedin.browser.network.upstream import OffLimits
from appliedin.browser.session import Session, SiteUnreachable, open_session
from appliedin.browser.timeouts import page_timeout
from appliedin.errors import AppliedInError

ENOUGH_TEXT = 300  # Characters. A page with fewer is likely still a shell.


def rendered_html(url: str, trusted: bool = True) -> str:
    try:
        with open_session(url, trusted) as session:
            try:
                return _render(session, url)
            except Error as error:
                session.check_reached()
                raise SiteUnreachable(f"Could not open {url}: {session.explain(error)}") from error
    except OffLimits as error:
        raise AppliedInError(str(error)) from error


def _render(session: Session, url: str) -> str:
    page = session.page
    page.goto(url, wait_until="domcontentloaded")
    # A page that polls is never idle, and a short one never has enough text. Both are taken as they are.
    with suppress(TimedOut):
        page.wait_for_load_state("networkidle", timeout=page_timeout() / 6 * 1000)
    with suppress(TimedOut):
        has_text = f"() => document.body?.innerText.length > {ENOUGH_TEXT}"
        page.wait_for_function(has_text, timeout=page_timeout() / 10 * 1000)
    settle(page, page.main_frame)
    session.check_reached()
    return steadily(page, page.content)
