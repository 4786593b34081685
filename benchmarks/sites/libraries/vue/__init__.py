"""Component libraries for Vue."""

from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, fill_by_label, open_form, pick, submit
from benchmarks.sites.site import Site

HERE = Path(__file__).parent


def prove_element_plus(page: Page) -> None:
    open_form(page)
    fill_by_label(page, q.CONTACT)
    page.locator(".el-radio", has_text="Yes").click()
    for select, label in zip(page.locator(".el-select").all(), ("Yes", "Payments"), strict=True):
        select.click()
        pick(page, label)
    page.get_by_placeholder("Pick a day").fill(q.START_DAY.isoformat())
    page.keyboard.press("Enter")
    with page.expect_response("**/api/uploads"):
        page.locator("input[type=file]").set_input_files(RESUME_FILE)
    page.locator(".el-switch").click()
    submit(page)


def prove_vuetify(page: Page) -> None:
    open_form(page)
    for question in q.CONTACT:
        page.get_by_role("textbox", name=question.label).fill(str(question.answer))
    page.get_by_role("radio", name="Yes").check()
    lists = page.locator(".v-autocomplete, .v-select").all()
    for select, label in zip(lists, ("United States", "Yes", "Payments"), strict=True):
        select.locator(".v-field").click()
        pick(page, label)
    page.locator("input[type=file]").set_input_files(RESUME_FILE)
    page.get_by_role("checkbox").check()
    submit(page)


SITES = [
    Site(
        "element-plus",
        "Element Plus: selects, the date picker, a switch, and an upload that goes at once",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, q.TEAM, q.START, q.RESUME, q.CONSENT),
        scripted_page(HERE / "element-plus.js"),
        prove_element_plus,
    ),
    Site(
        "vuetify",
        "Vuetify: autocomplete, selects, file input and rules",
        (*q.CONTACT, q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, q.TEAM, q.RESUME, q.CONSENT),
        scripted_page(HERE / "vuetify.js"),
        prove_vuetify,
    ),
]
