"""Libraries for plain pages, jQuery and Vue."""

from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, choose_resume, fill, fill_by_label, open_form, submit, typed
from benchmarks.sites.site import Question, Site

HERE = Path(__file__).parent
BASICS = (q.FULL_NAME, q.EMAIL)
US_START = replace(q.START, date_format="%m/%d/%Y")
LISTS = (q.COUNTRY, q.SPONSORSHIP, q.SHIFTS)
VISA = Question("visa", "Which visa do you hold?", "H-1B")


def prove_bootstrap(page: Page) -> None:
    open_form(page)
    fill(page, (*BASICS, q.RESUME))
    page.locator("#phone").press_sequentially("5125550142")
    for question in LISTS:
        page.locator(f"[data-id={question.name}]").click()
        for label in [question.answer] if isinstance(question.answer, str) else question.answer:
            page.locator(".dropdown-menu.show a", has_text=label).click()
        page.get_by_role("heading").click()
    page.locator("#start").press_sequentially(typed(US_START))
    page.get_by_role("heading").click()
    submit(page)


def prove_formio(page: Page) -> None:
    open_form(page)
    fill_by_label(page, BASICS)
    page.locator("[name='data[phone]']").press_sequentially("5125550142")
    for label in ("Yes", *q.SHIFTS.answer):
        page.locator("label", has_text=label).click()
    page.locator(".choices").click()
    page.locator(".choices__item--choice", has_text="Yes").click()
    page.locator("[ref=month]").select_option(label=f"{q.START_DAY:%B}")
    page.locator("[ref=day]").fill(str(q.START_DAY.day))
    page.locator("[ref=year]").fill(str(q.START_DAY.year))
    with page.expect_file_chooser() as chooser:
        page.locator("a.browse").click()
    chooser.value.set_files(RESUME_FILE)
    page.get_by_text("14.00 Bytes").wait_for()
    submit(page)


def prove_buefy(page: Page) -> None:
    open_form(page)
    for question in (*BASICS, q.MOTIVE):
        page.locator(".field", has_text=question.label).get_by_role("textbox").fill(str(question.answer))
    page.locator(".autocomplete input").click()
    for words in ("United States", "Yes", "Select a team", "Payments"):
        page.get_by_text(words, exact=True).click()
    page.get_by_placeholder("Click to select...").click()
    page.locator(".datepicker select").last.select_option(str(q.START_DAY.year))
    page.locator(".datepicker select").first.select_option(label=f"{q.START_DAY:%B}")
    page.locator("a.datepicker-cell").get_by_text(str(q.START_DAY.day), exact=True).first.click()
    page.locator("input[type=file]").set_input_files(RESUME_FILE)
    page.get_by_text(q.CONSENT.label).click()
    submit(page)


def prove_ionic(page: Page) -> None:
    open_form(page)
    fill_by_label(page, BASICS)
    page.get_by_role("radio", name="Yes").click()
    page.locator("ion-select").first.click()
    page.locator("ion-alert").get_by_role("radio", name="Yes").click()
    page.get_by_role("button", name="OK").click()
    page.locator("ion-select").last.click()
    page.locator("ion-popover").get_by_role("radio", name="Payments").click()
    fill(page, [q.RESUME])
    page.locator("ion-checkbox").click()
    submit(page)


def prove_alpine(page: Page) -> None:
    open_form(page)
    for label in ("Yes", "Payments"):
        page.get_by_role("button", name="Please choose").first.click()
        page.get_by_role("listitem").get_by_text(label).click()
    fill_by_label(page, (*BASICS, VISA, q.MOTIVE))
    choose_resume(page, "Choose a file")
    page.get_by_role("checkbox").check()
    submit(page)


BOOTSTRAP_ROWS = markup.rows((*BASICS, q.PHONE, *LISTS, replace(q.START, kind="text"), q.RESUME))
SITES = [
    Site(
        "bootstrap-plugins",
        "bootstrap-select, bootstrap-datepicker, Inputmask and Parsley",
        (*BASICS, q.PHONE, *LISTS, US_START, q.RESUME),
        scripted_page(HERE / "bootstrap-plugins.js", markup.form(BOOTSTRAP_ROWS, "/api/applications")),
        prove_bootstrap,
    ),
    Site(
        "formio",
        "Form.io: no form element, a masked phone, a date in three boxes, and a file input made on a click",
        (*BASICS, q.PHONE, q.AUTHORIZED, q.SPONSORSHIP, q.SHIFTS, US_START, q.RESUME),
        scripted_page(HERE / "formio.js"),
        prove_formio,
    ),
    Site(
        "buefy",
        "Buefy: an autocomplete and a dropdown with no list box roles, and a read-only date",
        (*BASICS, q.COUNTRY, q.AUTHORIZED, q.TEAM, q.START, q.MOTIVE, q.RESUME, q.CONSENT),
        scripted_page(HERE / "buefy.js"),
        prove_buefy,
    ),
    Site(
        "ionic",
        "Ionic: selects that open a dialog of radio buttons, one of them with OK and Cancel",
        (*BASICS, q.AUTHORIZED, q.SPONSORSHIP, q.TEAM, q.RESUME, q.CONSENT),
        scripted_page(HERE / "ionic.js"),
        prove_ionic,
    ),
    Site(
        "alpine",
        "Alpine: home-made selects, a follow-up question, a counter, and a submit that waits for consent",
        (*BASICS, q.SPONSORSHIP, VISA, q.TEAM, q.MOTIVE, q.RESUME, q.CONSENT),
        scripted_page(HERE / "alpine.js"),
        prove_alpine,
    ),
]
