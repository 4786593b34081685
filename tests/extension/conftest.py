import pytest
from playwright.sync_api import sync_playwright

from appliedin.extension.unpacked import write_unpacked
from appliedin.services import own_browser
from benchmarks.extension.browser import browser_with_extension
from tests.extension.person import Person


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    """One browser for a module. Each test registers its own home with that profile."""
    profile, extension = tmp_path_factory.mktemp("profile"), tmp_path_factory.mktemp("extension")
    write_unpacked(extension)
    with sync_playwright() as playwright, browser_with_extension(playwright, profile, extension) as context:
        yield context, profile


@pytest.fixture
def person(chromium, store):
    context, profile = chromium
    own_browser.install(store.home, profile)
    store.home.environment.write_text("APPLIEDIN_TIMEOUT=10\n")
    yield Person(context, store)
    for page in context.pages[1:]:
        page.close()
    context.clear_cookies()
    log = store.home.logs / "appliedin.log"
    assert not log.exists() or "Traceback" not in log.read_text(), log.read_text()
