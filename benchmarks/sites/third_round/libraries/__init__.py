"""Libraries for React, Vue and jQuery."""

from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, fill, fill_by_label, open_form, submit, typed
from benchmarks.sites.site import Site

HERE = Path(__file__).parent
BASICS = (q.FULL_NAME, q.EMAIL)
LISTS = (q.COUNTRY, q.SPONSORSHIP, q.SHIFTS)
US_START = replace(q.START, date_format="%m/%d/%Y")


def _pick_and_send(page: Page, openers: str, options: str = "[role=option]") -> None:
    for n, question in enumerate(LISTS):
        for label in [question.answer] if isinstance(question.answer, str) else question.answer:
            page.locator(openers).nth(n).click(position={"x": 8, "y": 3})
            page.locator(options, has_text=label).filter(visible=True).click()
            page.locator("h1").click()
    page.locator("input[type=file]").set_input_files(RESUME_FILE)
    submit(page)


def prove_cloudscape(page: Page) -> None:
    open_form(page)
    fill_by_label(page, BASICS)
    page.get_by_role("radio", name="Yes").check()
    page.get_by_placeholder("YYYY/MM/DD").fill(f"{q.START_DAY:%Y/%m/%d}")
    _pick_and_send(page, "button[aria-haspopup][id]:not([aria-label])")


def prove_rsuite(page: Page) -> None:
    open_form(page)
    fill_by_label(page, BASICS)
    page.locator("input#start").click(position={"x": 15, "y": 10})
    page.keyboard.type(f"{q.START_DAY:%d%m%Y}")
    page.locator("h1").click()
    _pick_and_send(page, ".rs-picker")


def prove_vue_selects(page: Page) -> None:
    open_form(page)
    for n, question in enumerate(BASICS):
        page.locator("input").nth(n).fill(typed(question))
    _pick_and_send(page, ".v-select, .multiselect")


def prove_theme_plugins(page: Page) -> None:
    open_form(page)
    fill(page, BASICS)
    page.locator("#phone").press_sequentially("5125550142", delay=50)
    page.locator("#start").fill(typed(US_START))
    page.locator("h1").click()
    _pick_and_send(page, ".selectize-input, .nice-select", ".option")


THEME_ROWS = markup.rows((*BASICS, q.PHONE, *LISTS, replace(q.START, kind="text"), q.RESUME))
SITES = [
    Site(
        "cloudscape",
        "Cloudscape: a select with a filter, tiles, tokens, a masked date and an uploader",
        (*BASICS, *LISTS, q.AUTHORIZED, q.START, q.RESUME),
        scripted_page(HERE / "cloudscape.jsx"),
        prove_cloudscape,
    ),
    Site(
        "rsuite",
        "React Suite: three pickers, a date with an OK button, and an uploader",
        (*BASICS, *LISTS, q.START, q.RESUME),
        scripted_page(HERE / "rsuite.jsx"),
        prove_rsuite,
    ),
    Site(
        "vue-selects",
        "Vue Select and Vueform's Multiselect, under captions that are no labels",
        (*BASICS, *LISTS, q.RESUME),
        scripted_page(HERE / "vue-selects.js"),
        prove_vue_selects,
    ),
    Site(
        "theme-plugins",
        "Selectize, Nice Select, jQuery Mask and Air Datepicker",
        (*BASICS, q.PHONE, *LISTS, US_START, q.RESUME),
        scripted_page(HERE / "theme-plugins.js", markup.form(THEME_ROWS, "/api/applications")),
        prove_theme_plugins,
    ),
]
