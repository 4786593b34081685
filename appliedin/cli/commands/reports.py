"""follow-ups, search, stats, export, backup, restore and forget."""

from pathlib import Path
from typing import Annotated

import typer

from appliedin.cli.options import AFTER, Json, examples, open_store
from appliedin.cli.output import count, emit, has_terminal, one_line, say
from appliedin.errors import BadInput
from appliedin.textfile import typed_path

app = typer.Typer()


@app.command("follow-ups", rich_help_panel=AFTER, epilog=examples("follow-ups", "mark 3 followed-up"))
def follow_ups(as_json: Json = False) -> None:
    """List the applications that have been quiet for longer than your profile allows."""
    from appliedin.services import reports

    due = reports.follow_ups(open_store())
    if as_json:
        emit(due)
        return
    for row in due:
        say(
            one_line(
                f"{row['id']}: {row['title']} at {row['company']}; {row['outcome']} on {row['since'][:10]}"
            )
        )
    say("Once you have written: `appliedin mark ID followed-up`." if due else "No follow-up is due.", "bold")


@app.command(rich_help_panel=AFTER, epilog=examples("search kafka", "search acme salary"))
def search(words: Annotated[list[str], typer.Argument(metavar="WORD...")], as_json: Json = False) -> None:
    """Search what you have sent: postings, answers and notes."""
    from appliedin.services import reports

    found = reports.search(open_store(), words)
    if as_json:
        emit(found)
        return
    for row in found:
        say(one_line(f"{row['id']}: {row['title']} at {row['company']}"), "bold")
        for line in row["matches"]:
            say(f"   {one_line(line)}")
    say(f"{count(len(found), 'application')} found.", "dim")


@app.command(rich_help_panel=AFTER, epilog=examples("stats"))
def stats(as_json: Json = False) -> None:
    """Show the funnel, replies by score, and what the model has cost."""
    from appliedin.cli.screens.stats import print_stats
    from appliedin.services import reports

    figures = reports.stats(open_store())
    emit(figures) if as_json else print_stats(figures)


@app.command(rich_help_panel=AFTER, epilog=examples("export jobs.csv"))
def export(file: Path, as_json: Json = False) -> None:
    """Write all jobs and outcomes as CSV that is safe to open in a spreadsheet."""
    from appliedin.services import reports

    written = reports.export(open_store(), typed_path(file))
    emit({"file": str(file), "jobs": written}) if as_json else say(
        f"Wrote {count(written, 'job')} to {file}."
    )


@app.command("backup", rich_help_panel=AFTER, epilog=examples("backup", "backup applications.zip"))
def back_up(
    file: Annotated[Path | None, typer.Argument(help="By default, a dated name in this folder.")] = None,
    as_json: Json = False,
) -> None:
    """Save your profile, resume, jobs, answers and receipts in one zip file. Logins are left out."""
    import time

    from appliedin.services import backup

    path = typed_path(file or time.strftime("appliedin-%Y%m%d-%H%M%S.zip"))
    backup.backup(open_store(), path)
    emit({"file": str(path)}) if as_json else say(
        f"Saved {path}. It holds personal data and is not encrypted."
    )


@app.command(rich_help_panel=AFTER, epilog=examples("restore applications.zip"))
def restore(file: Path, as_json: Json = False) -> None:
    """Bring back a backup. What is there now is kept aside, and what was sent since stays sent."""
    from appliedin.services import backup
    from appliedin.store.home import Home

    aside = backup.restore(Home.locate(), typed_path(file))
    if as_json:
        emit({"file": str(file), "before": str(aside)})
    else:
        say(f"Restored. Anything that was approved but not sent needs your approval again.\nBefore: {aside}")


@app.command(rich_help_panel=AFTER, epilog=examples("forget 3", "forget --everything --yes"))
def forget(
    job_id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None,
    everything: Annotated[
        bool, typer.Option("--everything", "--all", help="All that AppliedIn stores.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: Json = False,
) -> None:
    """Erase a job with its files and history, or everything."""
    from appliedin.services import backup
    from appliedin.store.home import Home
    from appliedin.store.states import SENT

    if everything == (job_id is not None):
        raise BadInput("Give either a job's ID or --everything.")
    if job_id is None:
        _make_sure(f"This erases your resume, profile, jobs and receipts in {Home.locate().root}.", yes)
        backup.forget_everything(Home.locate())
    else:
        store = open_store()
        if store.jobs.row(job_id)["state"] in SENT:
            _make_sure(
                f"Job {job_id} was sent. Once it is erased, nothing stops a second application to it.", yes
            )
        backup.forget_job(store, job_id)
    emit({"forgotten": job_id or "everything"}) if as_json else say("Erased. Backups are yours to delete.")


def _make_sure(warning: str, yes: bool) -> None:
    from appliedin.cli.prompts import confirm

    if not yes and not (has_terminal() and confirm(f"{warning} Go on?")):
        raise BadInput(f"Nothing was erased. {warning} Pass --yes to go on.")
