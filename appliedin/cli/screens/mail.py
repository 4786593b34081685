"""Messages, and the state of the mailbox."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from appliedin.cli.output import emit, one_line, say, warn
from appliedin.mail.kinds import KIND_WORDS
from appliedin.services.mail.intake import MailReport
from appliedin.store.mail import StoredMessage
from appliedin.store.store import Store

MOST_SHOWN = 30


def print_account(status: dict[str, Any]) -> None:
    if not status["connected"]:
        say("No mailbox is connected. Use `appliedin mail connect ADDRESS`, or `appliedin mail import FILE`.")
        return
    say(f"{status['address']} at {status['host']}, read-only. Password: {status['password_in']}.")
    say(f"Last checked {_when(status['last_check'])}." if status["last_check"] else "Not checked yet.")
    if status["last_error"]:
        say(f"The last check failed: {status['last_error']}", "yellow")


def print_report(store: Store, report: MailReport, as_json: bool) -> None:
    for warning in report.warnings:
        warn(warning)
    if as_json:
        emit(asdict(report))
        return
    print_messages(store, report.kept[-MOST_SHOWN:])
    say(report.summary, "bold")
    if report.kept:
        say(
            "`appliedin mail list` shows what waits. `appliedin mail undo NUMBER` takes a record back.", "dim"
        )


def print_messages(store: Store, messages: list[StoredMessage]) -> None:
    for each in messages:
        rows = map(store.jobs.row, [each.job_id] if each.job_id else each.candidates)
        about = " or ".join(f"{row['title']} at {row['company']} (job {row['id']})" for row in rows)
        kind = KIND_WORDS[each.kind] + ("?" if each.status == "unclear" else ":")
        say(
            f"{each.id:>4}  {_when(each.time)}  {kind} {one_line(about)}",
            "" if each.status == "done" else "bold",
        )
        say(f'      "{one_line(each.evidence or each.subject)}"', "dim")
        if each.code:
            say(f"      Code, for you to enter: {each.code}")
        if each.link:
            say(f"      Link, not opened: {each.link}")
        if each.status == "unclear":
            option = " --job ID" * (len(each.candidates) > 1) + " --kind KIND" * (each.kind == "other")
            say(
                f"      {each.question} Use `appliedin mail settle {each.id}{option}`, or `dismiss`.",
                "yellow",
            )


def _when(time: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M}"
