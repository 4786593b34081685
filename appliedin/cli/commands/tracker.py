"""import: earlier applications from a tracker."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from appliedin.cli.options import FIND, Json, examples, open_store
from appliedin.cli.output import emit
from appliedin.textfile import typed_path

app = typer.Typer()


@app.command("import", rich_help_panel=FIND, epilog=examples("import applications.csv"))
def import_history(
    file: Annotated[
        Path,
        typer.Argument(help="A CSV or .xlsx with company and title; url, date and status if you have them."),
    ],
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read a date like 01/02/2026.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show how each row is read, and stop.")] = False,
    as_json: Json = False,
) -> None:
    """Record your earlier applications, so that none is made twice. It shows how it read each row."""
    from appliedin.cli.screens.tracker import print_import, warn_of_rows
    from appliedin.services import tracker_import

    store, read = open_store(), tracker_import.preview if dry_run else tracker_import.import_history
    rows = read(store, typed_path(file), day_first)
    if not as_json:
        print_import(rows, dry_run)
    elif dry_run:
        emit([asdict(row) for row in rows])
    else:
        warn_of_rows(rows)
        emit([store.jobs.row(row.job_id) for row in rows if row.job_id])
