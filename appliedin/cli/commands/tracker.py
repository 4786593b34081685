"""import: earlier applications from a tracker."""

from pathlib import Path
from typing import Annotated

import typer

from appliedin.cli.options import FIND, Json, examples, open_store
from appliedin.cli.output import count, emit, say
from appliedin.textfile import typed_path

app = typer.Typer()


@app.command("import", rich_help_panel=FIND, epilog=examples("import applications.csv"))
def import_history(
    file: Annotated[
        Path, typer.Argument(help="A CSV with company and title; url, date and status if you have them.")
    ],
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read a date like 01/02/2026.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Record your earlier applications, so that none is made twice."""
    from appliedin.services import tracker_import

    rows = tracker_import.import_history(open_store(), typed_path(file), day_first)
    emit(rows) if as_json else say(f"{count(len(rows), 'earlier application')} on record.")
