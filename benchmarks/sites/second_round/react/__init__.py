"""Companies' design systems for React."""

from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, fill_by_label, open_form, pick, submit
from benchmarks.sites.site import Site

HERE = Path(__file__).parent
BASICS = (q.FULL_NAME, q.EMAIL)
CHOICES = (q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, q.SHIFTS)


def _pick_from_named_lists(page: Page) -> None:
    for question in (q.COUNTRY, q.SPONSORSHIP, q.SHIFTS):
        page.get_by_role("combobox", name=question.label).click()
        for label in [question.answer] if isinstance(question.answer, str) else question.answer:
            page.locator("[role=option], [role=menuitemcheckbox]", has_text=label).click()
        page.locator("h1").click()


def _finish(page: Page) -> None:
    page.locator("input[type=file]").set_input_files(RESUME_FILE)
    page.get_by_text(q.CONSENT.label).click()
    submit(page)


def prove_fluent(page: Page) -> None:
    open_form(page)
    fill_by_label(page, BASICS)
    page.get_by_role("radio", name="Yes").check()
    _pick_from_named_lists(page)
    page.get_by_role("combobox", name=q.START.label).click()
    for _ in range(2):
        page.get_by_title("Next month").click()
    page.get_by_label(f"{q.START_DAY.day}, {q.START_DAY:%B, %Y}", exact=True).last.click()
    _finish(page)


def prove_carbon(page: Page) -> None:
    open_form(page)
    fill_by_label(page, (*BASICS, q.MOTIVE))
    page.locator("label[for=yes]").click()
    _pick_from_named_lists(page)
    page.get_by_label(q.START.label).click()
    for _ in range(2):
        page.locator(".flatpickr-next-month").click()
    page.get_by_label(f"{q.START_DAY:%B} {q.START_DAY.day}, ").click()
    _finish(page)


def prove_blueprint(page: Page) -> None:
    open_form(page)
    fill_by_label(page, BASICS)
    page.get_by_text("Yes").click()
    for opener, labels in (("#country", ["United States"]), ("#team", ["Payments"])):
        page.locator(opener).click()
        pick(page, *labels)
    page.locator(".bp6-tag-input").click()
    pick(page, *q.SHIFTS.answer)
    page.locator("h1").click()
    _finish(page)


def prove_semantic(page: Page) -> None:
    open_form(page)
    for box, question in zip(page.locator(".ui.input input").all(), q.CONTACT, strict=False):
        box.fill(str(question.answer))
    page.locator(".radio", has_text="Yes").click()
    for n, labels in enumerate((["United States"], ["Yes"], q.SHIFTS.answer)):
        page.locator(".ui.dropdown").nth(n).click()
        pick(page, *labels)
    page.locator("h1").click()
    _finish(page)


SITES = [
    Site(
        "fluent-ui",
        "Fluent UI: a combo box, dropdowns, and a date that only its calendar can set",
        (*BASICS, *CHOICES, q.START, q.RESUME, q.CONSENT),
        scripted_page(HERE / "fluent-ui.jsx"),
        prove_fluent,
    ),
    Site(
        "carbon",
        "Carbon: three kinds of list, a date, a counted essay and an uploader",
        (*BASICS, *CHOICES, q.START, q.MOTIVE, q.RESUME, q.CONSENT),
        scripted_page(HERE / "carbon.jsx"),
        prove_carbon,
    ),
    Site(
        "blueprint",
        "Blueprint: a suggesting box, a select with a filter, tags and a switch",
        (*BASICS, q.COUNTRY, q.AUTHORIZED, q.TEAM, q.SHIFTS, q.RESUME, q.CONSENT),
        scripted_page(HERE / "blueprint.jsx"),
        prove_blueprint,
    ),
    Site(
        "semantic-ui",
        "Semantic UI React: labels tied to nothing, and dropdowns that pick on losing the focus",
        (*q.CONTACT, *CHOICES, q.RESUME, q.CONSENT),
        scripted_page(HERE / "semantic-ui.jsx"),
        prove_semantic,
    ),
]
