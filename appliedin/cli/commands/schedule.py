"""schedule."""

import os
import shlex
from typing import Annotated

import typer

from appliedin.cli.options import FIND, Json, examples, open_store
from appliedin.cli.output import emit, say, warn

app = typer.Typer()
schedule = typer.Typer(help="Have this computer call `run --discover` by itself.", no_args_is_help=True)
app.add_typer(schedule, name="schedule", rich_help_panel=FIND)


@schedule.command(epilog=examples("schedule install --dry-run", "schedule install --every 1d"))
def install(
    every: Annotated[str, typer.Option(help="From 10m to 1d.")] = "6h",
    scheduler: Annotated[str | None, typer.Option(help="systemd, launchd, windows or cron.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be written, and stop.")] = False,
    anyway: Annotated[
        bool, typer.Option("--anyway", help="On macOS, even under Documents, Desktop or Downloads.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Write a systemd timer, a launchd agent, a Windows task or a cron line. No key goes into it."""
    from appliedin.services.schedule import install as installing
    from appliedin.store.environment import NAMES

    home, scheduler = open_store().home, scheduler or installing.usual_scheduler()
    plan = installing.plan_for(home, scheduler, every)
    if not dry_run:
        installing.install(home, scheduler, every, anyway)
    elif plan.obstacle:
        warn(plan.obstacle)
    files = {str(path): content for path, content in plan.files.items()}
    if as_json:
        done = {"scheduler": scheduler, "every": every, "installed": not dry_run}
        emit({**done, "files": files, "commands": plan.start, "cron_line": plan.cron_line or None})
    elif dry_run:
        steps = [f"Would write {path}:\n{content}" for path, content in files.items()]
        steps += [f"Would run: {shlex.join(words)}" for words in plan.start]
        say("\n".join(steps) or f"Would add to your crontab:\n{plan.cron_line}")
    else:
        say(f"Installed: {scheduler} runs it every {every}. It sends only what you have approved.")
    if not home.environment.exists() and (used := [name for name in NAMES if os.environ.get(name)]):
        warn(f"A scheduled run will not see {', '.join(used)}. Put NAME=value lines in {home.environment}.")


@schedule.command(epilog=examples("schedule status"))
def status(as_json: Json = False) -> None:
    """Say whether the schedule is installed, how the last unattended run went, and if one is overdue."""
    from appliedin.services.schedule import health

    found = health.status(open_store())
    if as_json:
        emit(found)
        return
    say(
        f"{found['scheduler']} runs it every {found['every']}."
        if found["installed"]
        else "No schedule is installed."
    )
    if found["last_run"]:
        say(f"Last unattended run: {found['last_run']}")
    if found["overdue"]:
        say(found["overdue"], "yellow")


@schedule.command(epilog=examples("schedule remove"))
def remove(as_json: Json = False) -> None:
    """Remove the schedule."""
    from appliedin.services.schedule import install as installing

    removed = installing.remove(open_store().home)
    emit({"removed": removed}) if as_json else say("Removed." if removed else "No schedule is installed.")
