import pytest
from playwright.sync_api import sync_playwright

from appliedin.browser.form_page import FormPage
from appliedin.browser.launch import launch
from tests.browser.reader.site import Site


# A thread can run one Playwright at a time, and the tests in other folders start their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, visible=False)


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def site():
    with Site() as server:
        yield server
        server.shutdown()


@pytest.fixture
def form_page(tab):
    return FormPage(tab)


@pytest.fixture
def show(site, form_page):
    """Opens a page with this HTML."""
    return lambda html: form_page.open(site.add("/job", html))
