"""add, watch, discover and run."""

from enum import StrEnum
from typing import Annotated

import typer

from appliedin.cli.options import FIND, Json, examples, open_store
from appliedin.cli.output import count, emit, say, warn

app = typer.Typer()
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


@watch.command("add", epilog=examples("watch add https://jobs.lever.co/acme"))
def watch_add(
    url: Annotated[str, typer.Argument(help="Any address of the board, or a careers page that embeds it.")],
    as_json: Json = False,
) -> None:
    """Watch a board."""
    from appliedin.services import discovery

    board = discovery.watch(open_store(), url)
    emit(board) if as_json else say(
        f"Watching {board['name']} ({board['system']}). Next: `appliedin run --discover`."
    )


@watch.command("list", epilog=examples("watch list"))
def watch_list(as_json: Json = False) -> None:
    """List the watched boards."""
    from appliedin.services import discovery

    boards = discovery.watched(open_store())
    if as_json:
        emit(boards)
    elif not boards:
        say("No board is watched. Add one with `appliedin watch add URL`.")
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
    """Queue what is new on the watched boards. Exits 1 only if every board failed."""
    from appliedin.cli.screens.rows import print_some
    from appliedin.services import discovery

    store = open_store()
    found, boards = discovery.discover(store), len(store.boards.all())
    for url, error in found.failures.items():
        warn(f"{url}: {error}")
    if as_json:
        emit(found.new)
    else:
        print_some(found.new)
        hint = (
            " Next: `appliedin run`."
            if found.new
            else ""
            if boards
            else " Use `appliedin watch add URL` first."
        )
        news = f"{count(len(found.new), 'new job')} and {len(found.closed)} closed"
        say(f"{news} on {count(boards, 'board')}.{hint}")
    raise typer.Exit(1 if boards and len(found.failures) == boards else 0)


@app.command(
    rich_help_panel=FIND, epilog=examples("run", "run 3 7", "run --until score", "run --discover --every 6h")
)
def run(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Only these jobs.")] = None,
    until: Annotated[Until | None, typer.Option(help="Stop after this step.")] = None,
    discover: Annotated[
        bool, typer.Option("--discover", help="Read the watched boards first, and end with a digest.")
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
