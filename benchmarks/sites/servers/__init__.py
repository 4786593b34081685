"""Real servers from PyPI. Each program in programs/ runs in a process of its own, with its own packages."""

import sys
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import Routes
from benchmarks.sites.packages import pip_install
from benchmarks.sites.proof import fill, open_form, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

PROGRAMS = Path(__file__).with_name("programs")


def program(script: str, requirements: str, path: str = "/apply") -> Routes:
    def routes(backend: Backend) -> None:
        backend.posting(markup.APPLY_LINK.replace("/apply", path))
        packages = pip_install(PROGRAMS / requirements)
        backend.relay_to([sys.executable, PROGRAMS / script], {"PYTHONPATH": str(packages)})

    return routes


REFUSED = (
    replace(q.PHONE, complaint="Enter ten digits and nothing else.", correction="5125550142"),
    Question(
        "airport",
        "Airport you would fly from",
        "Bergstrom",
        complaint="Use the three-letter code.",
        correction="AUS",
    ),
)
AS_P = (*q.CONTACT, *REFUSED, replace(q.START, date_format="%m/%d/%Y"), q.RESUME)
STEPS = (q.CONTACT, (q.AUTHORIZED, q.SPONSORSHIP), (q.RESUME,))
FLASK = (q.FULL_NAME, q.EMAIL, q.SPONSORSHIP, q.START, q.MOTIVE, q.RESUME, q.CONSENT)


def as_wagtail_has_it(question: Question) -> Question:
    """Wagtail names a field after its label, and files an option under its own words."""
    name = question.label.lower().replace(" ", "_").replace("-", "_").removesuffix("?")
    return replace(question, name=name, options=q.options(*question.options.values()))


WAGTAIL = [
    as_wagtail_has_it(asked) for asked in (q.FULL_NAME, q.EMAIL, q.AUTHORIZED, q.TEAM, q.RESUME, q.CONSENT)
]


def prove_as_p(page: Page) -> None:
    open_form(page)
    fill(page, AS_P)
    submit(page, then=REFUSED[0].complaint)
    page.get_by_text(REFUSED[1].complaint).wait_for()
    fill(page, [*(replace(asked, answer=asked.correction) for asked in REFUSED), q.RESUME])
    submit(page)


def prove_wizard(page: Page) -> None:
    open_form(page)
    for number, (step, then) in enumerate(
        zip(STEPS, ("Step 2 of 3", "Step 3 of 3", markup.THANKS), strict=True)
    ):
        fill(page, step, prefix=f"{number}-")
        submit(page, "submit", then)


def prove_wagtail(page: Page) -> None:
    open_form(page)
    fill(page, WAGTAIL)
    for shift in q.SHIFTS.answer:
        page.get_by_label(shift).check()
    submit(page, "Submit")


def prove_flask(page: Page) -> None:
    open_form(page)
    fill(page, FLASK)
    submit(page)


SITES = [
    Site(
        "django-as-p",
        "Django's as_p: two errors, each above its field, and a date in a text box",
        AS_P,
        program("django_form.py", "django.txt"),
        prove_as_p,
        approvals=2,
    ),
    Site(
        "django-formtools",
        "A formtools wizard: Step 1 of 3, with the resume on step 3",
        [asked for step in STEPS for asked in step],
        program("django_wizard.py", "django.txt"),
        prove_wizard,
        approvals=3,  # The server shows each step only once it has the one before.
    ),
    Site(
        "wagtail",
        "Wagtail's form builder, whose dropdown has no blank option",
        [*WAGTAIL, as_wagtail_has_it(q.SHIFTS)],
        program("wagtail_form.py", "wagtail.txt", "/apply/"),
        prove_wagtail,
    ),
    Site(
        "flask-wtf",
        "Flask-WTF: a select that starts on a false No, and thanks flashed above an empty form",
        FLASK,
        program("flask_form.py", "flask-wtf.txt"),
        prove_flask,
    ),
]
