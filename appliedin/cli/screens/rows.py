"""Jobs as a table, and one job as a line with what to do next."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from appliedin.cli.output import clean, console, emit, one_line, say, text
from appliedin.store.states import STATE_WORDS

if TYPE_CHECKING:
    from appliedin.store.job import Job
    from appliedin.store.states import Row
    from appliedin.store.store import Store

STYLES = {
    "needs_answer": "yellow",
    "needs_approval": "cyan",
    "blocked": "magenta",
    "applied": "green",
    "uncertain": "bold red",
    "failed": "red",
    "skipped": "dim",
    "declined": "dim",
    "closed": "dim",
}
# Laying out a table takes about a millisecond a row.
MOST_IN_A_TABLE = 100
MOST_IN_A_SUMMARY = 40

_ADVICE = {
    "queued": "`appliedin run` takes it further.",
    "skipped": "`appliedin retry {id}` brings it back.",
    "needs_answer": "Answer in `appliedin review`, or with `appliedin answer {id} QUESTION_ID VALUE`.",
    "needs_approval": "`appliedin approve {id}` sends it.",
    "blocked": "`appliedin finish {id}` hands it over to you.",
    "uncertain": "`appliedin review` shows what the page said. Look for a confirmation in your email, then "
    "`appliedin mark {id} applied` or `not-sent`.",
    "failed": "Nothing was filed. `appliedin run {id}` tries again.",
}


def print_rows(rows: list[Row]) -> None:
    if len(rows) > MOST_IN_A_TABLE:
        sys.stdout.write(clean("".join(map(_plain, rows))))
        return
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    table.add_column("ID", justify="right", no_wrap=True)
    table.add_column("State", no_wrap=True, min_width=max(len(row["state"]) for row in rows))
    table.add_column("Score", justify="right", no_wrap=True)
    table.add_column("Job", overflow="fold")
    table.add_column("Why", overflow="fold")
    for row in rows:
        # A pipe gets the name that `--state` takes.
        name = row["state"].replace("_", " ") if sys.stdout.isatty() else row["state"]
        state = text(name, STYLES.get(row["state"], ""))
        table.add_row(
            row["id"], state, _score(row), text(one_line(_name(row))), text(one_line(row["reason"]), "dim")
        )
    console().print(table)


def print_some(rows: list[Row]) -> None:
    """After a large batch, the best of what is still in the running."""
    shown = rows
    if len(rows) > MOST_IN_A_SUMMARY:
        alive = [row for row in rows if row["state"] not in ("skipped", "closed")]
        shown = sorted(alive, key=lambda row: (row["state"] == "queued", -(row["score"] or 0)))[
            :MOST_IN_A_SUMMARY
        ]
    if shown:
        print_rows(shown)
    if len(shown) < len(rows):
        say(f"... and {len(rows) - len(shown):,} more: see `appliedin list`.", "dim")


def report(store: Store, job: Job, as_json: bool) -> None:
    if as_json:
        from appliedin.services.job_json import job_view

        emit(job_view(store, job))
        return
    state = STATE_WORDS[job.state] + (" (held)" if job.held else "")
    say(
        f"Job {job.id}, {one_line(job.name)}: {state}. {job.reason}",
        STYLES.get(job.state, ""),
    )
    if hint := advice(job):
        say(hint)


def advice(job: Job) -> str:
    if job.state == "applied" and job.dossier.receipt:
        return f"Receipt: {job.dossier.receipt}"
    if job.state == "blocked" and job.dossier.form and job.dossier.form.email:
        return f"`appliedin finish {job.id}` opens the draft."
    # A site that refused some answers sends them back as questions.
    state = "needs_answer" if job.state == "blocked" and job.questions and not job.wall else job.state
    return "" if job.dossier.duplicate_of else _ADVICE.get(state, "").format(id=job.id)


def _plain(row: Row) -> str:
    line = f"{row['id']:>6}  {row['state']:<14}  {_score(row):>3}  {_name(row)}  ({row['reason']})"
    return line.replace("\n", " ") + "\n"


def _name(row: Row) -> str:
    return f"{row['title']} at {row['company']}" if row["company"] else row["title"] or row["url"]


def _score(row: Row) -> str:
    return "" if row["score"] is None else str(row["score"])
