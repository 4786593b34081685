import pytest
from playwright.sync_api import sync_playwright

from appliedin.browser.launch import find_browser
from appliedin.browser.sheet import Sheet
from tests.browser.reader.site import Site

LOOPBACK_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


# A thread can run one Playwright at a time, and the tests in other folders start their own.
@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=LOOPBACK_ONLY)
        yield browser.new_context().new_page()
        browser.close()


@pytest.fixture
def site():
    with Site() as server:
        yield server
        server.shutdown()


@pytest.fixture
def sheet(tab):
    return Sheet(tab)


@pytest.fixture
def show(site, sheet):
    """Opens a page with this HTML."""
    return lambda html: sheet.open(site.add("/job", html))
