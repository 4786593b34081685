"""Arguments that many commands share, and the store that they open."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from appliedin.cli.output import warn
from appliedin.errors import BadInput

if TYPE_CHECKING:
    from appliedin.store.store import Store

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
JobId = Annotated[str, typer.Argument(metavar="ID", help="The job's id, from `appliedin list`.")]

START, FIND, DECIDE, LOOK, AFTER = "Start", "Find and prepare", "Decide", "Look", "Afterwards"


def examples(*commands: str) -> str:
    return "\n\n".join(["Examples:", *(f"appliedin {command}" for command in commands)])


def open_store() -> Store:
    from appliedin.logs import log_to
    from appliedin.store.store import Store

    store = Store()
    log_to(store.home.logs)
    return store


def fresh_store(job_id: str | None = None) -> Store:
    """The store, once waiting jobs have followed any edit of the profile or the resume."""
    store = open_store()
    if job_id is not None:
        store.jobs.row(job_id)
    follow_changes(store, job_id)
    return store


def follow_changes(store: Store, job_id: str | None = None) -> None:
    from appliedin.services.staleness import freshen

    try:
        for news in freshen(store, job_id):
            warn(news)
    except BadInput as error:
        warn(f"Waiting jobs are out of date until this is fixed: {error}")
