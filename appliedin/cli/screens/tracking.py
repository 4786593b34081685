"""The board by outcome, and one job's outcomes, interviews, contacts and notes."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from appliedin.cli.output import one_line, say
from appliedin.services import tracking
from appliedin.services.job_records import describe, listed
from appliedin.services.tracking import TrackedApplication
from appliedin.store.job_records import InterviewTime, JobContact, JobNote
from appliedin.store.store import Store

MOST_SHOWN = 15
DAY, CLOCK = "%d %b %Y", "%a %d %b %Y, %H:%M"


def application_json(tracked: TrackedApplication) -> dict[str, Any]:
    interview = asdict(tracked.next_interview) if tracked.next_interview else None
    details = {name: value for name, value in tracked._asdict().items() if name != "row"}
    return {**tracked.row, **details, "next_interview": interview}


def print_board(tracked: list[TrackedApplication]) -> None:
    if not tracked:
        say("Nothing has been sent yet. `appliedin import FILE` brings in earlier applications.")
    _section("Due", [f"{_name(each)}: {_what_is_due(each)}" for each in tracking.due(tracked)], MOST_SHOWN)
    for stage, own in tracking.by_stage(tracked).items():
        lines = [f"{_name(each)}: {each.outcome}, {_local(each.time)}" for each in own]
        _section(stage.capitalize(), lines, MOST_SHOWN)


def print_tracking(store: Store, job_id: str) -> None:
    say(one_line(store.jobs.get(job_id).name), "bold")
    sections = {
        "Outcomes": [
            f"{each['id']:>3}  {_local(each['time'])}  {each['outcome']}"
            + (" (removed)" if each["removed"] else "")
            + "".join(f"; {text}" for text in (each["note"], each["evidence"]) if text)
            for each in store.outcomes.history(job_id)
        ],
        "Interviews": [
            f"{each.id:>3}  {_local(each.start, CLOCK)}, {each.minutes} minutes  {each.title}  {each.place}"
            for each in listed(store, InterviewTime, job_id)
        ],
        "Contacts": [f"{each.id:>3}  {describe(each)}" for each in listed(store, JobContact, job_id)],
        "Notes": [
            f"{each.id:>3}  {_local(each.time)}  {each.text}" for each in listed(store, JobNote, job_id)
        ],
    }
    for title, lines in sections.items():
        _section(title, lines)
    if not any(sections.values()):
        say("Nothing is on record. `mark`, `contact`, `note` and `interview-time` add to it.")


def _section(title: str, lines: list[str], most: int | None = None) -> None:
    if lines:
        say(f"\n{title} ({len(lines):,})", "bold")
        say("\n".join(lines[:most]))
    if most and len(lines) > most:
        say(f"     and {len(lines) - most:,} more; --json gives all", "dim")


def _name(tracked: TrackedApplication) -> str:
    row = tracked.row
    return f"{row['id']:>3}  " + one_line(" at ".join(filter(None, (row["title"], row["company"]))))


def _what_is_due(tracked: TrackedApplication) -> str:
    if tracked.next_interview:
        return f"interview on {_local(tracked.next_interview.start, CLOCK)}"
    return f"follow up, quiet since {_local(tracked.time)}"


def _local(time: str, layout: str = DAY) -> str:
    return datetime.fromisoformat(time).astimezone().strftime(layout) if time else "no date"
