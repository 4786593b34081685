from tests.browser.reader.conftest import browser, sheet, show, site, tab

__all__ = ["browser", "sheet", "show", "site", "tab"]
