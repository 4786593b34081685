"""Proving that a site works, with its plain Playwright script and without the product."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Error, FilePayload, FrameLocator, Page, Route, sync_playwright

from appliedin.browser.launch import launch
from benchmarks.sites import markup
from benchmarks.sites.log import sha256
from benchmarks.sites.matching import filed_answer, same_answer
from benchmarks.sites.server import RunningSite
from benchmarks.sites.site import Question

RESUME_FILE: FilePayload = {"name": "resume.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4 proof"}


def open_form(page: Page) -> None:
    page.get_by_role("link", name="Apply for this job").click()
    page.wait_for_load_state()


def typed(question: Question) -> str:
    """The sheet's answer as it is typed on this site."""
    answer = str(question.answer)
    return date.fromisoformat(answer).strftime(question.date_format) if question.kind == "date" else answer


def fill(page: Page | FrameLocator, questions: Iterable[Question], prefix: str = "") -> None:
    """Answer native controls, found by their names."""
    for question in questions:
        control = page.locator(f'[name="{prefix}{question.name}"]')
        if question.kind == "file":
            control.set_input_files(RESUME_FILE)
        elif question.kind == "checkbox":
            control.set_checked(question.answer == "Yes")
        elif question.kind == "radio":
            control.nth(list(question.options.values()).index(str(question.answer))).check()
        elif question.kind in ("select", "multi"):
            control.select_option(label=question.answer)
        else:
            control.fill(typed(question))


def fill_by_label(page: Page, questions: Iterable[Question]) -> None:
    for question in questions:
        page.get_by_label(question.label).fill(typed(question))


def choose_resume(page: Page, button: str) -> None:
    """Give the resume through the file dialog that these words open."""
    with page.expect_file_chooser() as chooser:
        page.get_by_text(button).last.click()
    chooser.value.set_files(RESUME_FILE)


def pick(page: Page, *labels: str) -> None:
    """Click options in the list that is open."""
    for label in labels:
        page.get_by_role("option", name=label, exact=True).click()


def submit(page: Page | FrameLocator, button: str = "Submit application", then: str = markup.THANKS) -> None:
    page.get_by_role("button", name=button).click()
    page.get_by_text(then).filter(visible=True).first.wait_for()


@contextmanager
def proof_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright, visible=False) as browser:
        yield browser


def prove(running: RunningSite, browser: Browser, screenshot: Path | None = None) -> list[str]:
    """Run the site's script, and give what is amiss: a script error, a request to outside, a false filing."""
    faults: list[str] = []

    def refuse(route: Route) -> None:
        faults.append(f"the page asked for {route.request.url}")
        route.abort()

    with browser.new_context() as context:
        context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", refuse)
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(f"script error: {error.message}"))
        try:
            page.goto(running.url)
            running.site.proof(page)
        except (Error, AssertionError) as error:
            faults.append(" ".join(str(error).split())[:400])
        if screenshot:
            page.screenshot(path=screenshot, full_page=True)
    return faults or list(_filing_faults(running))


def _filing_faults(running: RunningSite) -> Iterator[str]:
    site, filings = running.site, running.log.filings
    if len(filings) != (1 if site.ending in ("applied", "uncertain") and not site.discards else 0):
        yield f"{len(filings)} filings for the ending {site.ending}"
    for filing in filings:
        for question in site.questions:
            filed = filed_answer(question, filing.values.get(question.name, []))
            if question.name == "resume" and filing.files.get("resume") != sha256(RESUME_FILE["buffer"]):
                yield "the resume was not filed"
            elif question.kind != "file" and not same_answer(question, filed, question.final_answer):
                yield f'filed {filed} for "{question.label}"'
