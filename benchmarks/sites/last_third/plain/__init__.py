"""Libraries that need no framework."""

from dataclasses import replace
from pathlib import Path

from flask import request
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import choose_resume, fill, open_form, pick, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

HERE = Path(__file__).parent
BASICS = (*q.CONTACT, q.RESUME)
LISTS = (q.COUNTRY, q.SPONSORSHIP, q.SHIFTS)
PIKADAY_START = replace(q.START, date_format="%a %b %d %Y")
SHOELACE = (q.FULL_NAME, q.EMAIL, q.AUTHORIZED, q.TEAM, q.MOTIVE, q.RESUME, q.CONSENT)
SALARY = Question(
    "day_rate",
    "Day rate for the paid trial",
    "$600",
    complaint="Give a whole number with no currency sign.",
    correction="600",
)
HTMX = (*BASICS, q.SPONSORSHIP, SALARY)
HTMX_THANKS = "All done! We'll be in touch within a week."


def native_form(*questions: Question) -> str:
    return markup.form(markup.rows(questions), "/api/applications")


def prove_shoelace(page: Page) -> None:
    open_form(page)
    for question in (q.FULL_NAME, q.EMAIL, q.MOTIVE):
        page.get_by_role("textbox", name=question.label).fill(str(question.answer))
    page.get_by_role("radio", name="Yes").click()
    page.locator("sl-select").click()
    pick(page, "Payments")
    fill(page, [q.RESUME])
    page.locator("sl-checkbox label").click()
    submit(page)


def prove_slim_select(page: Page) -> None:
    open_form(page)
    fill(page, BASICS)
    for question in LISTS:
        for label in [question.answer] if isinstance(question.answer, str) else question.answer:
            page.locator(f"#{question.name} + .ss-main .ss-arrow").click()
            pick(page, label)
            page.get_by_role("heading").click()
    submit(page)


def prove_filepond(page: Page) -> None:
    open_form(page)
    fill(page, (*q.CONTACT, q.PHONE))
    choose_resume(page, "Browse")
    page.locator("[data-filepond-item-state=processing-complete]").wait_for()
    submit(page)


def prove_pikaday(page: Page) -> None:
    open_form(page)
    fill(page, BASICS)
    page.get_by_label(q.START.label).click()
    for _ in range(2):
        page.get_by_role("button", name="Next Month").click()
    page.locator(f'[data-pika-day="{q.START_DAY.day}"]').click()
    submit(page)


def htmx(backend: Backend) -> None:
    """The email is checked by the server as it changes, and a post swaps the form for its reply."""

    def form(errors: dict[str, str]) -> str:
        rows = markup.rows(HTMX, request.form, errors).replace(
            'id="email"', 'id="email" hx-post="/check/email" hx-target="#email-note" hx-swap="innerHTML"'
        )
        return f"""<form hx-post="/apply" hx-encoding="multipart/form-data" hx-swap="outerHTML">{rows}
<p id="email-note"></p><button>Submit application</button></form>"""

    backend.posting()
    head = backend.bundle(HERE / "htmx.js")
    backend.app.add_url_rule("/apply", "form", lambda: markup.document(form({}), head))

    @backend.app.post("/check/email")
    def check() -> str:
        return "" if "@" in request.form["email"] else "That is not an email address."

    @backend.app.post("/apply")
    def create() -> str:
        errors = backend.accept() if request.form[SALARY.name].isdigit() else {SALARY.name: SALARY.complaint}
        return form(errors) if errors else f"<p>{HTMX_THANKS}</p>"


def prove_htmx(page: Page) -> None:
    open_form(page)
    fill(page, HTMX)
    submit(page, then=SALARY.complaint)
    fill(page, [replace(SALARY, answer=SALARY.correction), q.RESUME])
    submit(page, then=HTMX_THANKS)


SITES = [
    Site(
        "shoelace",
        "Shoelace: web components, each with its control in a shadow root",
        SHOELACE,
        scripted_page(HERE / "shoelace.js"),
        prove_shoelace,
    ),
    Site(
        "slim-select",
        "Slim Select over two selects and a multiple one",
        (*BASICS, *LISTS),
        scripted_page(HERE / "slim-select.js", native_form(*BASICS, *LISTS)),
        prove_slim_select,
    ),
    Site(
        "filepond",
        "FilePond, which uploads at once and leaves the server's id in a hidden field",
        (*BASICS, q.PHONE),
        scripted_page(HERE / "filepond.js", native_form(*q.CONTACT, q.PHONE, q.RESUME)),
        prove_filepond,
    ),
    Site(
        "pikaday",
        "Pikaday, which writes a date with its weekday",
        (*BASICS, PIKADAY_START),
        scripted_page(HERE / "pikaday.js", native_form(*BASICS, replace(q.START, kind="text"))),
        prove_pikaday,
    ),
    Site(
        "htmx",
        "htmx: a field checked by the server, and a refusal and thanks that are swapped in",
        HTMX,
        htmx,
        prove_htmx,
        approvals=2,
    ),
]
