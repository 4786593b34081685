from tests.browser.reader.conftest import browser, form_page, show, site, tab

__all__ = ["browser", "form_page", "show", "site", "tab"]
