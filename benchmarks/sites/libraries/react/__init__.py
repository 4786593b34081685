"""Component libraries for React."""

from dataclasses import replace
from pathlib import Path

from flask import request
from playwright.sync_api import Page

from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, fill, fill_by_label, open_form, pick, submit, typed
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

HERE = Path(__file__).parent
US_START = replace(q.START, date_format="%m/%d/%Y")
ALERTS = Question("alerts", "Send me news of similar jobs", "No", "checkbox", required=False)


def begin(page: Page) -> None:
    open_form(page)
    fill_by_label(page, q.CONTACT)
    page.locator("input[type=file]").set_input_files(RESUME_FILE)


def choose(page: Page, question: Question) -> None:
    page.get_by_role("combobox", name=question.label).click()
    pick(page, *([question.answer] if isinstance(question.answer, str) else question.answer))


def prove_mui(page: Page) -> None:
    begin(page)
    choose(page, q.COUNTRY)
    page.get_by_role("radio", name="Yes").check()
    choose(page, q.SPONSORSHIP)
    page.get_by_role("spinbutton", name="Month").click()
    page.keyboard.type(q.START_DAY.strftime("%m%d%Y"))
    page.get_by_label(q.CONSENT.label).check()
    submit(page)


def prove_radix(page: Page) -> None:
    begin(page)
    page.get_by_role("radio", name="Yes").click()
    choose(page, q.SPONSORSHIP)
    choose(page, q.TEAM)
    page.get_by_role("switch").click()
    page.get_by_role("checkbox").click()
    submit(page)


def prove_headless_ui(page: Page) -> None:
    begin(page)
    page.get_by_role("combobox").press_sequentially("United S")
    pick(page, "United States")
    page.get_by_role("radio", name="Yes").click()
    page.get_by_text("Choose one").click()
    pick(page, "Yes")
    page.get_by_role("checkbox").click()
    submit(page)


def prove_mantine(page: Page) -> None:
    begin(page)
    page.get_by_role("radio", name="Yes").check()
    page.get_by_placeholder("Pick one").click()
    pick(page, "Yes")
    page.locator(".mantine-MultiSelect-input").click()
    pick(page, *q.SHIFTS.answer)
    page.keyboard.press("Escape")
    page.get_by_label(q.CONSENT.label).check()
    submit(page)


def prove_primereact(page: Page) -> None:
    begin(page)
    with page.expect_response("**/api/uploads"):
        page.get_by_text("Upload", exact=True).click()
    page.get_by_role("button", name="Yes").click()
    page.locator(".p-dropdown").click()
    pick(page, "Yes")
    page.get_by_label(US_START.label).fill(typed(US_START))
    page.get_by_role("heading").click()
    page.get_by_label(q.CONSENT.label).check()
    submit(page)


def react_select(backend: Backend) -> None:
    scripted_page(HERE / "react-select.jsx")(backend)

    @backend.app.get("/api/countries")
    def countries() -> list[dict[str, str]]:
        wanted, listed = request.args["q"].lower(), q.COUNTRY.options.items()
        return [{"value": code, "label": name} for code, name in listed if wanted in name.lower()]


def prove_react_select(page: Page) -> None:
    open_form(page)
    fill(page, [*q.CONTACT, q.RESUME])
    for name, label in [
        ("country", "United States"),
        ("sponsorship", "Yes"),
        *(("shifts", s) for s in q.SHIFTS.answer),
    ]:
        page.locator(f"#{name}").press_sequentially(label)
        pick(page, label)
    submit(page)


SITES = [
    Site(
        "mui",
        "MUI: Autocomplete, Select, the date picker and an upload button",
        (*q.CONTACT, q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, US_START, q.RESUME, q.CONSENT),
        scripted_page(HERE / "mui.jsx"),
        prove_mui,
    ),
    Site(
        "radix",
        "Radix: Form, Select, RadioGroup, Checkbox, and a Switch that starts on",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, q.TEAM, q.RESUME, ALERTS, q.CONSENT),
        scripted_page(HERE / "radix.jsx"),
        prove_radix,
    ),
    Site(
        "headless-ui",
        "Headless UI with React Hook Form: Combobox, Listbox, RadioGroup and Checkbox",
        (*q.CONTACT, q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, q.RESUME, q.CONSENT),
        scripted_page(HERE / "headless-ui.jsx"),
        prove_headless_ui,
    ),
    Site(
        "mantine",
        "Mantine: Select, MultiSelect, FileInput and its own form validation",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, q.SHIFTS, q.RESUME, q.CONSENT),
        scripted_page(HERE / "mantine.jsx"),
        prove_mantine,
    ),
    Site(
        "primereact",
        "PrimeReact: SelectButton, Dropdown, Calendar, and FileUpload with its Upload button",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, US_START, q.RESUME, q.CONSENT),
        scripted_page(HERE / "primereact.jsx"),
        prove_primereact,
    ),
    Site(
        "react-select",
        "react-select: single, multiple, and options that the server searches",
        (*q.CONTACT, q.COUNTRY, q.SPONSORSHIP, q.SHIFTS, q.RESUME),
        react_select,
        prove_react_select,
    ),
]
