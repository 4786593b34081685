"""brief and prepare: what to know about an employer, and before an interview."""

from typing import Annotated

import typer

from appliedin.cli.options import AFTER, LOOK, JobId, Json, examples, open_store
from appliedin.cli.output import emit

app = typer.Typer()


@app.command(rich_help_panel=LOOK, epilog=examples("brief 3", "brief 3 --again"))
def brief(
    job_id: JobId,
    again: Annotated[
        bool, typer.Option("--again", help="Read the pages again, though a brief is kept.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Research the employer on its own pages. Every claim comes with a quote and its address."""
    from appliedin.cli.screens.brief import print_brief
    from appliedin.services.briefs import make_brief

    view = make_brief(open_store(), job_id, again)
    emit(view) if as_json else print_brief(view)


@app.command(rich_help_panel=AFTER, epilog=examples("prepare 3"))
def prepare(job_id: JobId, as_json: Json = False) -> None:
    """Prepare for an interview: the brief, what was sent, your evidence, and the gaps."""
    from appliedin.cli.screens.brief import print_interview
    from appliedin.services.briefs import interview_view, make_brief

    store = open_store()
    if store.jobs.row(job_id)["url"]:
        make_brief(store, job_id)
    view = interview_view(store, job_id)
    emit(view) if as_json else print_interview(view)
