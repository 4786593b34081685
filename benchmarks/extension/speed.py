"""Times the filling of a 20-field form, by the page's own clock."""

import time
from pathlib import Path

from playwright.sync_api import BrowserContext

from appliedin.practice import CANDIDATE
from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from benchmarks.extension.browser import PersonAtTab
from benchmarks.sites.command import CommandLine

_YES_NO = ["Yes", "No"]
QUESTIONS = [
    *basics(),
    *(FormQuestion(f"text{n}", f"Project code {n}") for n in range(6)),
    *(FormQuestion(f"long{n}", f"Notes on exercise {n}", "textarea") for n in range(2)),
    *(FormQuestion(f"list{n}", f"Can you work at depot {n}?", "select", options=_YES_NO) for n in range(4)),
    *(FormQuestion(f"radio{n}", f"Can you take shift {n}?", "radio", options=_YES_NO) for n in range(3)),
]
_CLOCK = "<script>addEventListener('change', () => { window.filledAt = performance.now(); }, true)</script>"
_SECONDS = "() => (window.filledAt - performance.getEntriesByType('navigation')[0].domInteractive) / 1000"


def fill_seconds(context: BrowserContext, profile: Path, home: Path, rounds: int) -> list[float]:
    """From the form being parsed to its last value, once for each round."""
    cli, seconds = CommandLine(home), []
    cli.json("init", "--resume", CANDIDATE / "resume.json", "--profile", CANDIDATE / "profile.toml")
    cli.json("extension", "install", "--user-data-dir", profile)
    with Employer([]) as employer:
        (row,) = cli.json("add", employer.post(Opening("long", questions=QUESTIONS, extra_html=_CLOCK)))
        cli.json("run")
        for asked in cli.json("show", row["id"])["questions"]:
            cli.json("answer", row["id"], asked["id"], "Yes" if asked["options"] else "Harbour seven")
        cli.json("run")
        for _ in range(rounds):
            job = cli.json("show", row["id"])
            assert sum(field["answer"] is not None for field in job["fields"]) == len(QUESTIONS) == 20
            job = cli.json("approve", row["id"], "--digest", job["digest"], "--own-browser")
            person = PersonAtTab(context, job["own_browser_url"])
            person.wait_for("^Filled")
            seconds.append(person.page.evaluate(_SECONDS))
            person.page.close()
            while cli.json("show", row["id"])["state"] != "needs_approval":
                time.sleep(0.2)
    return seconds
