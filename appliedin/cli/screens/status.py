"""What waits, and what to do next."""

from appliedin.cli.output import count, say
from appliedin.services import own_browser
from appliedin.services.job_json import to_review
from appliedin.services.mail.news import what_waits
from appliedin.services.reports import follow_ups
from appliedin.services.schedule.health import overdue
from appliedin.store.states import STATE_WORDS, STATES
from appliedin.store.store import Store


def print_status(store: Store) -> None:
    for line in what_waits(store):
        say(line, "bold")
    if late := overdue(store):
        say(late, "yellow")
    counts = store.jobs.counts()
    if counts:
        say(", ".join(f"{counts[state]:,} {STATE_WORDS[state]}" for state in STATES if state in counts) + ".")
    if held := store.jobs.held():
        say(f"{count(len(held), 'job')} held: `appliedin review --held`.")
    if "applied" in counts and (due := follow_ups(store)):
        say(f"{count(len(due), 'follow-up')} due: `appliedin follow-ups`.")
    say(next_step(store), "bold")
    say("`appliedin --help` lists every command.", "dim")


def next_step(store: Store) -> str:
    counts = store.jobs.counts()
    if not store.home.resume.exists():
        return "Start with `appliedin init --resume FILE`, or see it work first with `appliedin demo`."
    if waiting := to_review(store):
        return (
            f"{count(len(waiting), 'job')} for you to look at. Next: `appliedin review` (or `appliedin web`)."
        )
    if waiting := own_browser.waiting(store):
        ready = count(len(waiting), "approved application")
        return f"{ready} to send from your own browser. Next: `appliedin extension open`."
    if approved := store.approvals.approved_jobs():
        return f"{count(len(approved), 'approved application')} to send. Next: `appliedin run`."
    if "queued" in counts:
        return f"{count(counts['queued'], 'job')} queued. Next: `appliedin run`."
    if "failed" in counts:
        return f"{count(counts['failed'], 'job')} failed. See `appliedin why ID`, then `appliedin run ID`."
    if store.boards.all():
        return "Nothing waits. `appliedin run --discover` looks for new postings."
    return "Nothing waits. `appliedin find` looks for jobs, and `appliedin add URL` takes a posting."
