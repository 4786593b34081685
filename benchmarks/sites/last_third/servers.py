"""Real servers from PyPI and npm. Each program in programs/ runs in a process of its own."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import questions as q
from benchmarks.sites import servers
from benchmarks.sites.backends import Routes
from benchmarks.sites.packages import npm_install, pip_install
from benchmarks.sites.proof import RESUME_FILE, fill, open_form, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

PROGRAMS = Path(__file__).with_name("programs")
TOO_SHORT = replace(
    q.MOTIVE,
    complaint="String should have at least 60 characters",
    correction="I enjoy making ledgers fast and dull, and would like to do that for ports and freight.",
)
FASTAPI = (q.FULL_NAME, q.EMAIL, q.PHONE, TOO_SHORT, q.RESUME)
SAMPLE = Question(
    "portfolio",
    "Link to a code sample",
    "code.example.com/ledger",
    complaint="The code sample link must start with https://",
    correction="https://code.example.com/ledger",
)
EXPRESS = (q.FULL_NAME, q.EMAIL, q.PHONE, SAMPLE, q.RESUME)


def python_program(script: str, requirements: str) -> Routes:
    def routes(backend: Backend) -> None:
        backend.posting()
        path = os.pathsep.join(map(str, (pip_install(PROGRAMS / requirements), servers.PROGRAMS)))
        backend.relay_to([sys.executable, PROGRAMS / script], {"PYTHONPATH": path})

    return routes


def express(backend: Backend) -> None:
    backend.posting()
    modules = npm_install(PROGRAMS / "package.json") / "node_modules"
    backend.relay_to(["node", PROGRAMS / "express_form.cjs"], {"NODE_PATH": str(modules)})


def prove_fastapi(page: Page) -> None:
    open_form(page)
    fill(page, FASTAPI)
    submit(page, "Apply", TOO_SHORT.complaint)
    fill(page, [replace(TOO_SHORT, answer=TOO_SHORT.correction)])
    submit(page, "Apply", "Application #214 submitted.")


def prove_express(page: Page) -> None:
    open_form(page)
    fill(page, EXPRESS)
    submit(page, "Send application", SAMPLE.complaint)
    fill(page, [replace(SAMPLE, answer=SAMPLE.correction), q.RESUME])
    submit(page, "Send application", "Thanks for applying!")


def prove_deform(page: Page) -> None:
    open_form(page)
    fill(page, (*q.CONTACT, q.SPONSORSHIP))
    page.get_by_role("radio", name="Yes").check()
    page.locator("input[type=file]").set_input_files(RESUME_FILE)
    submit(page, "Submit")


SITES = [
    Site(
        "fastapi",
        "FastAPI: a 422 whose detail the page prints under the form, by field name",
        FASTAPI,
        python_program("fastapi_form.py", "fastapi.txt"),
        prove_fastapi,
        approvals=2,
    ),
    Site(
        "express",
        "Express with multer and express-validator: a 400 with its errors listed above the form",
        EXPRESS,
        express,
        prove_express,
        approvals=2,
    ),
    Site(
        "deform",
        "deform: hidden markers around its fields, and a file input that its script dresses up",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, q.RESUME),
        python_program("deform_form.py", "deform.txt"),
        prove_deform,
    ),
]
