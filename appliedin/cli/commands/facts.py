"""facts: see, confirm and correct what forms will be told."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from appliedin.cli.options import Json, examples, fresh_store, open_store
from appliedin.cli.output import emit, has_terminal, say, warn
from appliedin.errors import BadInput

if TYPE_CHECKING:
    from appliedin.services.corrections import Correction
    from appliedin.store.store import Store

app = typer.Typer()


def facts_json(store: Store) -> list[dict[str, Any]]:
    from appliedin.services.facts import fact_groups

    return [{"group": group.key, **asdict(row)} for group in fact_groups(store) for row in group.facts]


@app.callback(invoke_without_command=True, epilog=examples("facts", "facts --keys", "facts --json"))
def show(
    context: typer.Context,
    keys: Annotated[bool, typer.Option("--keys", help="List each fact with its key.")] = False,
    as_json: Json = False,
) -> None:
    """See what forms will be told, and confirm or correct it."""
    if context.invoked_subcommand:
        return
    from appliedin.cli.confirming import confirm_facts
    from appliedin.cli.screens.facts import print_facts, print_keys
    from appliedin.services.facts import fact_groups

    store = fresh_store()
    if as_json:
        emit(facts_json(store))
    elif keys:
        print_keys(fact_groups(store))
    elif has_terminal():
        confirm_facts(store)
    else:
        print_facts(fact_groups(store))


@app.command(
    "set",
    epilog=examples(
        'facts set person.phone "+1 303 555 0100"', "facts set education.0.completion unfinished"
    ),
)
def set_facts(
    pairs: Annotated[
        list[str],
        typer.Argument(metavar="KEY VALUE...", help="A key from `facts --keys`, or any of the profile's."),
    ],
    as_json: Json = False,
) -> None:
    """Correct a fact everywhere: on forms, in your profile and on your resume. An empty value clears it."""
    from appliedin.services.corrections import correct

    if len(pairs) % 2:
        raise BadInput("Give a value after each key, in quotes if it has spaces.")
    changes, store = dict(zip(pairs[::2], pairs[1::2], strict=True)), open_store()
    shown = {row["key"] for row in facts_json(store)}
    _report(correct(store, changes, confirm=shown & changes.keys()), as_json)


@app.command(epilog=examples("facts confirm", "facts confirm work.0 education.1.completion"))
def confirm(
    keys: Annotated[
        list[str] | None, typer.Argument(help="Facts or whole entries. Without any, all.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Confirm doubtful facts as they are shown, so that forms are filled from them."""
    from appliedin.services import corrections

    _report(corrections.confirm(open_store(), keys or None), as_json)


@app.command(epilog=examples('facts add work name "Acme Ltd" position Clerk start_date "May 2019"'))
def add(
    section: Annotated[
        str, typer.Argument(help="work, career_breaks, volunteer, education, certificates or references.")
    ],
    pairs: Annotated[list[str], typer.Argument(metavar="FIELD VALUE...")],
    as_json: Json = False,
) -> None:
    """Add a job, a break, a school, a certificate or a referee to your resume."""
    from appliedin.services.corrections import add_entry

    if len(pairs) % 2:
        raise BadInput("Give a value after each field, in quotes if it has spaces.")
    _report(add_entry(open_store(), section, dict(zip(pairs[::2], pairs[1::2], strict=True))), as_json)


@app.command(epilog=examples("facts remove work.2"))
def remove(
    key: Annotated[str, typer.Argument(help="An entry, as in work.2.")], as_json: Json = False
) -> None:
    """Take an entry off your resume."""
    from appliedin.services.corrections import remove_entry

    _report(remove_entry(open_store(), key), as_json)


def _report(correction: Correction, as_json: bool) -> None:
    if as_json:
        withdrawn = [job_id for job_id, _ in correction.withdrawn]
        emit({"changed": correction.changed, "withdrawn": withdrawn, "notes": correction.messages()})
        return
    say("Saved." if correction.changed else "Nothing needed changing.")
    for message in correction.messages():
        warn(message)
