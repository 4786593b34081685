"""add, watch, discover and run, after the commands of search.py."""

from enum import StrEnum
from typing import Annotated

import typer

from appliedin.cli.commands import search
from appliedin.cli.options import FIND, Json, examples, open_store
from appliedin.cli.output import count, emit, has_terminal, say, warn

app = typer.Typer()
app.add_typer(search.app)
watch = typer.Typer(help="Manage the job boards that `discover` reads.", no_args_is_help=True)
app.add_typer(watch, name="watch", rich_help_panel=FIND)


class Until(StrEnum):
    score = "score"


@app.command(
    rich_help_panel=FIND,
    epilog=examples("add https://example.com/jobs/42", "add jobs.csv posting.pdf", "add -"),
)
def add(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...", help="A URL; a text, HTML, PDF, CSV or JSON Lines file; or - for stdin."
        ),
    ],
    as_json: Json = False,
) -> None:
    """Queue postings. One that is already known gives the existing job."""
    from appliedin.cli.screens.rows import print_some
    from appliedin.services import intake

    rows, new = intake.add(open_store(), sources)
    if as_json:
        emit(rows)
        return
    print_some(rows)
    known = f", {len(rows) - new:,} known already" if len(rows) > new else ""
    say(f"{count(new, 'new job')}{known}." + (" Next: `appliedin run`." if new else ""), "bold")


@watch.command("add", epilog=examples('watch add "Acme"', "watch add https://jobs.lever.co/acme"))
def watch_add(
    which: Annotated[
        str,
        typer.Argument(
            metavar="NAME_OR_URL",
            help="An employer's name, any address of its board, or a careers page that embeds it.",
        ),
    ],
    yes: search.Agree = False,
    as_json: Json = False,
) -> None:
    """Watch a board. A name is looked up in the job index's directory."""
    from appliedin.cli.finding import watch_board
    from appliedin.cli.prompts import typed

    board = watch_board(open_store(), typed(which), agreed=yes, can_ask=has_terminal() and not as_json)
    emit(board) if as_json else say(
        f"Watching {board['name']} ({board['system']}) at {board['url']}. Next: `appliedin run --discover`."
    )


@watch.command("list", epilog=examples("watch list"))
def watch_list(as_json: Json = False) -> None:
    """List the watched boards."""
    from appliedin.services import discovery

    boards = discovery.watched(open_store())
    if as_json:
        emit(boards)
    elif not boards:
        say("No board is watched. Add one with `appliedin watch add NAME_OR_URL`.")
    for board in [] if as_json else boards:
        trouble = f"  (last failed: {board['error']})" if board["error"] else ""
        say(f"{board['id']:>3}  {board['name']} ({board['system']})  {board['url']}{trouble}")


@watch.command("remove", epilog=examples("watch remove 2"))
def watch_remove(
    board: Annotated[str, typer.Argument(help="Its id, name or address.")], as_json: Json = False
) -> None:
    """Stop watching a board. Its jobs stay."""
    from appliedin.services import discovery

    removed = discovery.unwatch(open_store(), board)
    emit(removed) if as_json else say(f"No longer watching {removed['name']}.")


@app.command(rich_help_panel=FIND, epilog=examples("discover"))
def discover(as_json: Json = False) -> None:
    """Queue what is new on the watched boards and in saved searches. Exits 1 only if every one failed."""
    from appliedin.cli.screens.rows import print_some
    from appliedin.services import discovery

    found = discovery.discover(open_store())
    is_idle = not (found.boards or found.searches)
    for source, error in found.failures.items():
        warn(f"{source}: {error}")
    if as_json:
        emit(found.new)
    elif is_idle:
        say("There is nothing to read. Use `appliedin find --save` or `appliedin watch add` first.")
    else:
        print_some(found.new)
        for credit in found.credits:
            say(credit, "dim")
        searches = " and in your saved searches" if found.searches else ""
        news = f"{count(len(found.new), 'new job')} and {len(found.closed)} closed"
        hint = " Next: `appliedin run`." if found.new else ""
        say(f"{news} on {count(found.boards, 'board')}{searches}.{hint}")
    raise typer.Exit(0 if is_idle or found.answered else 1)


@app.command(
    rich_help_panel=FIND, epilog=examples("run", "run 3 7", "run --until score", "run --discover --every 6h")
)
def run(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Only these jobs.")] = None,
    until: Annotated[Until | None, typer.Option(help="Stop after this step.")] = None,
    discover: Annotated[
        bool,
        typer.Option(
            "--discover", help="Read the watched boards and saved searches first, and end with a digest."
        ),
    ] = False,
    every: Annotated[
        str | None, typer.Option(help="Stay in the foreground and run again, as in 6h or 30m.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Advance jobs to their next pause, and send those you approved. It never approves or prompts."""
    from appliedin.cli.runs import RunOptions, run_every, run_once

    plan = RunOptions(
        ids or [], until is not None, discover, unattended=discover or every is not None, as_json=as_json
    )
    if every is not None:
        run_every(plan, every)
    raise typer.Exit(0 if run_once(plan) else 1)
