"""Component and form libraries for Vue."""

from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, choose_resume, fill, fill_by_label, open_form, pick, submit
from benchmarks.sites.site import Site

HERE = Path(__file__).parent
FORMKIT = (q.FULL_NAME, q.EMAIL, q.PHONE, q.AUTHORIZED, q.SPONSORSHIP, q.MOTIVE, q.RESUME, q.CONSENT)


def prove_quasar(page: Page) -> None:
    open_form(page)
    fill_by_label(page, q.CONTACT)
    page.get_by_role("radio", name="Yes").click()
    for select, label in zip(page.locator(".q-select").all(), ("Yes", "Payments"), strict=True):
        select.click()
        pick(page, label)
    page.locator("input[type=file]").set_input_files(RESUME_FILE)
    page.get_by_role("switch").click()
    submit(page)


def prove_naive_ui(page: Page) -> None:
    open_form(page)
    for question in (*q.CONTACT, q.START):
        page.locator(".n-form-item", has_text=question.label).locator("input").fill(str(question.answer))
    page.get_by_role("heading").click()
    page.locator(".n-radio", has_text="Yes").click()
    page.locator(".n-select").click()
    page.locator(".n-base-select-option", has_text="Payments").click()
    choose_resume(page, "Upload file")
    page.get_by_role("checkbox").click()
    submit(page)


def prove_formkit(page: Page) -> None:
    open_form(page)
    fill(page, FORMKIT)
    page.locator("[data-type=checkbox][data-complete]").wait_for()
    submit(page)


SITES = [
    Site(
        "quasar",
        "Quasar: selects, an option group, a file picker and a toggle",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, q.TEAM, q.RESUME, q.CONSENT),
        scripted_page(HERE / "quasar.js"),
        prove_quasar,
    ),
    Site(
        "naive-ui",
        "Naive UI: labels that name no control, a select with no roles, the date picker and an upload",
        (*q.CONTACT, q.AUTHORIZED, q.TEAM, q.START, q.RESUME, q.CONSENT),
        scripted_page(HERE / "naive-ui.js"),
        prove_naive_ui,
    ),
    Site(
        "formkit",
        "FormKit: native controls with its own validation, which takes values after a delay",
        FORMKIT,
        scripted_page(HERE / "formkit.js"),
        prove_formkit,
    ),
]
