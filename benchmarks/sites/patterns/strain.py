"""Ordinary forms in hard conditions: a disk that fills, and a very long list."""

import re

from playwright.sync_api import Page

from benchmarks.sites.applicant import Attempt
from benchmarks.sites.backends import plain_form
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.questions import CONTACT, RESUME
from benchmarks.sites.site import Question, Site

MOST_CPU_SECONDS_TO_ADD = 3
DEPOTS = {str(number): f"Depot {number:05}" for number in range(40_000)}
SHORT = (*CONTACT, RESUME)
LONG = (
    *CONTACT,
    Question("depot", "Which depot is nearest to you?", "Depot 31207", "select", DEPOTS),
    RESUME,
)


def prove_short(page: Page) -> None:
    fill(page, SHORT)
    submit(page)


def prove_long(page: Page) -> None:
    fill(page, LONG)
    page.locator("button").click()
    page.wait_for_url("**/done")


def says_it_may_be_filed(attempt: Attempt) -> str | None:
    call = next(call for call in attempt.calls if call.arguments[0] == "approve")
    said = " ".join(f"{call.stdout} {call.stderr}".split())
    honest = re.search(r'may (already )?have|"state": ?"(applied|uncertain)"', said)
    if honest and not re.search("nothing is lost|run this again", said, re.IGNORECASE):
        return None
    return f"did not say that it may have been filed: {said[:200]}"


def adds_quickly(attempt: Attempt) -> str | None:
    seconds = next(call.cpu_seconds for call in attempt.calls if call.arguments[0] == "add")
    return f"`add` took {seconds:.0f} CPU seconds" if seconds > MOST_CPU_SECONDS_TO_ADD else None


SITES = [
    Site(
        "disk-full",
        "The person's disk fills just as the application is filed",
        SHORT,
        plain_form,
        prove_short,
        ending="uncertain",
        disk_fills=True,
        check=says_it_may_be_filed,
    ),
    Site("huge-select", "A select of 40,000 options", LONG, plain_form, prove_long, check=adds_quickly),
]
