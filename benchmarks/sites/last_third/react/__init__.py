"""Component and schema libraries for React."""

from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, choose_resume, fill_by_label, open_form, pick, submit
from benchmarks.sites.site import Site

HERE = Path(__file__).parent


def prove_antd(page: Page) -> None:
    open_form(page)
    fill_by_label(page, q.CONTACT)
    page.get_by_role("radio", name="Yes").check()
    for question, labels in ((q.SPONSORSHIP, ["Yes"]), (q.SHIFTS, q.SHIFTS.answer)):
        page.get_by_label(question.label).click()
        for label in labels:
            page.locator(".ant-select-item-option", has_text=label).click()
    page.keyboard.press("Escape")
    page.get_by_label(q.START.label).click()
    page.keyboard.type(q.START_DAY.isoformat())
    page.keyboard.press("Tab")
    page.get_by_role("heading").click()
    choose_resume(page, "Click to upload")
    page.get_by_role("checkbox").check()
    submit(page)


def prove_react_aria(page: Page) -> None:
    open_form(page)
    fill_by_label(page, q.CONTACT)
    page.get_by_role("combobox", name="Country").press_sequentially("United S")
    pick(page, "United States")
    page.locator(".react-aria-Radio", has_text="Yes").click()
    page.locator(".react-aria-Select button").click()
    pick(page, "Yes")
    page.get_by_role("spinbutton").first.click()
    page.keyboard.type(q.START_DAY.strftime("%m%d%Y"))
    choose_resume(page, "Select a file")
    page.get_by_text(q.CONSENT.label).click()
    submit(page)


def prove_rjsf(page: Page) -> None:
    open_form(page)
    fill_by_label(page, (q.FULL_NAME, q.EMAIL, q.START))
    for label in ("Yes", *q.SHIFTS.answer):
        page.get_by_label(label, exact=True).check()
    page.get_by_label(q.TEAM.label).select_option(label="Payments")
    page.locator("input[type=file]").set_input_files(RESUME_FILE)
    page.get_by_text(RESUME_FILE["name"]).wait_for()
    submit(page, "Submit")


SITES = [
    Site(
        "ant-design",
        "Ant Design: selects with virtual lists, the date picker, an upload and rules",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, q.SHIFTS, q.START, q.RESUME, q.CONSENT),
        scripted_page(HERE / "antd.jsx"),
        prove_antd,
    ),
    Site(
        "react-aria",
        "React Aria Components: a combo box, a select, a date in segments and a file trigger",
        (*q.CONTACT, q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, q.START, q.RESUME, q.CONSENT),
        scripted_page(HERE / "react-aria.jsx"),
        prove_react_aria,
    ),
    Site(
        "rjsf",
        "react-jsonschema-form: native controls drawn from a schema, and a file read as a data URL",
        (q.FULL_NAME, q.EMAIL, q.AUTHORIZED, q.TEAM, q.SHIFTS, q.START, q.RESUME),
        scripted_page(HERE / "rjsf.jsx"),
        prove_rjsf,
    ),
]
