"""A fictional candidate's search, from postings to a practice application, stored nowhere afterwards."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from appliedin.browser.install import ensure_browser
from appliedin.cli.demo_history import add_earlier_applications
from appliedin.cli.output import count, has_terminal, say, warn
from appliedin.cli.review.session import review_all
from appliedin.cli.screens.job import print_job
from appliedin.cli.screens.progress import live_progress
from appliedin.cli.screens.rows import print_rows
from appliedin.errors import AppliedInError
from appliedin.graph.budget import RunBudget
from appliedin.graph.context import RunContext
from appliedin.graph.inputs import Inputs
from appliedin.practice import CANDIDATE
from appliedin.practice.employer import Employer
from appliedin.practice.openings import DEMO
from appliedin.services import intake, job_json, onboarding, runs
from appliedin.store.home import Home
from appliedin.store.states import Row
from appliedin.store.store import Store


def run_web_demo(port: int, no_open: bool) -> None:
    from appliedin.cli.commands.web import serve

    # The inbox reads these for itself, and the demo touches neither the person's home nor their model.
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        os.environ.pop(name, None)
    with _demo_home(warn) as (store, employer):
        os.environ["APPLIEDIN_HOME"] = str(store.home.root)
        _prepare(store, employer)
        add_earlier_applications(store)
        serve(store, port, no_open, is_demo=True)
        warn("That home was a throwaway. For your own search: `appliedin web`.", "dim")


@contextmanager
def _demo_home(tell: Callable[[str], None]) -> Iterator[tuple[Store, Employer]]:
    ensure_browser(tell)
    with (
        TemporaryDirectory(prefix="appliedin-demo-", ignore_cleanup_errors=True) as folder,
        Employer() as employer,
    ):
        store = Store(Home(Path(folder)))
        with closing(store.sql):
            onboarding.save_resume(store, (CANDIDATE / "resume.json").read_text("utf-8"))
            onboarding.save_profile(store, onboarding.read_profile(CANDIDATE / "profile.toml"))
            yield store, employer


def run_demo() -> None:
    with _demo_home(say) as (store, employer):
        name = Inputs(store).resume.basics.name
        say(f"{name}, a fictional candidate, looks at {count(len(DEMO), 'posting')}", "bold")
        say(f"of a practice employer on this machine ({employer.origin}). No model is used.\n")
        print_rows(_prepare(store, employer))
        if has_terminal():
            say("\nNow you decide, as the candidate. Answer the question, then press y to approve.", "bold")
            review_all(store)
        else:
            _show_what_waits(store)
        say(
            f"\nThe practice employer has received {count(len(employer.submissions), 'application')}.", "bold"
        )
        say("That home was a throwaway. For your own search: `appliedin init --resume FILE`.")


def _prepare(store: Store, employer: Employer) -> list[Row]:
    inputs = Inputs(store)
    intake.add(store, [employer.url(opening.slug) for opening in DEMO])
    context = RunContext(store, inputs, RunBudget(inputs.profile.budget))
    with live_progress(context):
        rows = runs.run(context)
    if failed := [row["reason"] for row in rows if row["state"] == "failed"]:
        raise AppliedInError(f"The demo could not prepare an application: {failed[0]}")
    return rows


def _show_what_waits(store: Store) -> None:
    for job_id in job_json.to_review(store):
        say()
        print_job(job_json.job_view(store, store.jobs.get(job_id)), brief=True)
    say("\nThere is no terminal, so the demo stops at the gate: nothing is sent without a person's approval.")
    say("Run `appliedin demo` in a terminal to answer the question and approve.")
