"""A run at the terminal or from a scheduler."""

import logging
import time
from contextlib import nullcontext
from dataclasses import dataclass
from typing import NoReturn

from appliedin.cli.options import follow_changes, open_store
from appliedin.cli.output import emit, say, warn
from appliedin.cli.screens.progress import live_progress
from appliedin.cli.screens.rows import print_some
from appliedin.cli.screens.status import next_step
from appliedin.errors import AppliedInError, BadInput, explain
from appliedin.graph.context import RunContext
from appliedin.services import runs
from appliedin.services.digest import digest, notify
from appliedin.services.mail.news import MailNews, read_for_run
from appliedin.services.schedule import health
from appliedin.services.schedule.timing import interval
from appliedin.store.store import Store


@dataclass
class RunOptions:
    ids: list[str]
    until_score: bool = False
    discover: bool = False
    unattended: bool = False
    as_json: bool = False


def run_once(plan: RunOptions) -> bool:
    """False if a job failed."""
    store = open_store()
    with health.recording_run(store) if plan.unattended else nullcontext():
        return _run(store, plan)


def _run(store: Store, plan: RunOptions) -> bool:
    mail = read_for_run(store) if plan.unattended else MailNews()
    context = RunContext.begin(store)
    context.until_score = plan.until_score
    board_failures: dict[str, str] = {}
    if plan.discover:
        from appliedin.services.discovery import discover

        board_failures = discover(store).failures
    for url, error in board_failures.items():
        warn(f"{url}: {error}")
    with live_progress(context):
        rows = runs.run(context, plan.ids, unattended=plan.unattended)
    follow_changes(store)
    summary = digest(context, rows, list(board_failures), mail.lines)
    logging.getLogger(__name__).info("%s", " ".join(summary.lines))
    if plan.as_json:
        emit(rows)
    else:
        for line in summary.waiting:
            say(line, "bold")
        print_some(rows)
        say("\n".join(summary.lines))
        say(next_step(store), "bold")
    if plan.unattended:
        store.see(health.LAST_RUN, f"{health.stamp()}. {' '.join(summary.lines)}")
        # A run that found nothing to do is no news.
        is_news = rows or board_failures or mail.is_news
        if is_news and (trouble := notify(context.inputs.profile.queue.notify, summary)):
            warn(trouble)
    return all(row["state"] != "failed" for row in rows)


def run_every(plan: RunOptions, every: str) -> NoReturn:
    pause = interval(every)
    if plan.as_json:
        raise BadInput("--json prints one value, and --every never ends. Use one of them.")
    run_once(plan)
    while True:
        due = time.time() + pause
        say(f"Next run at {time.strftime('%a %H:%M', time.localtime(due))}. Ctrl-C stops.", "dim")
        # By the wall clock and in short naps, so that a laptop that slept runs when it wakes.
        while (left := due - time.time()) > 0:
            time.sleep(min(left, 60))
        try:
            run_once(plan)
        except (AppliedInError, OSError) as error:
            warn(explain(error), "red")
