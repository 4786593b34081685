"""list, show, why, graph, inspect and score."""

from typing import Annotated

import typer

from appliedin.cli.options import LOOK, JobId, Json, examples, fresh_store, open_store
from appliedin.cli.output import emit, say, warn
from appliedin.errors import AppliedInError, BadInput
from appliedin.store.states import STATES

app = typer.Typer()


@app.command("list", rich_help_panel=LOOK, epilog=examples("list", "list --state needs_approval --json"))
def list_jobs(
    state: Annotated[
        str | None, typer.Option(help=f"One of: {', '.join(STATES)}.", autocompletion=lambda: list(STATES))
    ] = None,
    as_json: Json = False,
) -> None:
    """List every job, skipped ones too."""
    from appliedin.cli.screens.rows import print_rows

    wanted = [known for known in STATES if known == (state or "").lower().replace("-", "_")]
    if state is not None and not wanted:
        raise BadInput(f"{state} is not a state. Use one of: {', '.join(STATES)}.")
    rows = fresh_store().jobs.rows(*wanted)
    if as_json:
        emit(rows)
    elif rows:
        print_rows(rows)
    else:
        say(f"No job is {state}." if state else "No jobs yet. Add one with `appliedin add URL`.")


@app.command(rich_help_panel=LOOK, epilog=examples("show 3", "show 3 --json"))
def show(job_id: JobId, as_json: Json = False) -> None:
    """Show all that would be sent, or was."""
    from appliedin.services.job_json import job_view

    store = fresh_store(job_id)
    view = job_view(store, store.jobs.get(job_id))
    if as_json:
        emit(view)
    else:
        from appliedin.cli.screens.job import print_job
        from appliedin.cli.screens.rows import advice

        print_job(view)
        say(advice(store.jobs.get(job_id)), "bold")


@app.command(rich_help_panel=LOOK, epilog=examples("why 3"))
def why(job_id: JobId, as_json: Json = False) -> None:
    """Tell the path that a job took, each edge's reason, why it stopped, and what it cost."""
    store = open_store()
    job = store.jobs.get(job_id)
    if as_json:
        emit(store.events.of(job.id))
    else:
        from appliedin.cli.screens.why import print_why

        print_why(store, job)


@app.command(rich_help_panel=LOOK, epilog=examples("graph > graph.mmd"))
def graph(as_json: Json = False) -> None:
    """Print the compiled workflow as Mermaid."""
    from appliedin.graph.diagram import mermaid

    emit(mermaid()) if as_json else say(mermaid())


@app.command(rich_help_panel=LOOK, epilog=examples("inspect https://example.com/jobs/42"))
def inspect(urls: Annotated[list[str], typer.Argument(metavar="URL...")], as_json: Json = False) -> None:
    """Read forms and show the answers that they would get. Nothing is queued or sent."""
    from appliedin.cli.screens.job import print_form
    from appliedin.services import job_json, preview

    forms: list[job_json.View] = []
    for url, found in zip(urls, preview.inspect(open_store(), urls), strict=True):
        if isinstance(found, AppliedInError):
            warn(f"{url}: {found}", "red")
            forms.append({"url": url, "fields": [], "state": "failed", "detail": str(found)})
        else:
            state = "closed" if found.gone else found.wall or "form"
            fields = [job_json.field_view(field) for field in found.fields]
            forms.append({"url": url, "fields": fields, "state": state, "detail": found.detail})
    if as_json:
        emit(forms)
    for form in [] if as_json else forms:
        print_form(form)
    raise typer.Exit(1 if any(form["state"] == "failed" for form in forms) else 0)


@app.command(
    rich_help_panel=LOOK, epilog=examples("score posting.txt", "score a.txt b.pdf --resume cv.pdf --json")
)
def score(
    job_files: Annotated[list[str], typer.Argument(metavar="JOB_FILE...")],
    resume: Annotated[
        list[str] | None, typer.Option(help="Instead of yours. Repeat the flag for each.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Score each posting against each resume, storing nothing."""
    from appliedin.services import preview
    from appliedin.store.home import Home

    scored = preview.score(Home.locate(), job_files, resume or [])
    if as_json:
        emit(
            [
                {"job": job, "resume": path, **fit.model_dump(), "gaps": fit.gaps}
                for job, path, _, fit in scored
            ]
        )
        return
    from appliedin.cli.output import console
    from appliedin.cli.screens.job import requirement_table

    for job, path, posting, fit in scored:
        verdict = fit.summary if fit.unread else f"score {fit.score} ({fit.lane} lane)"
        say(f"{posting.title or job} against {path}: {verdict}", "bold")
        console().print(requirement_table([need.model_dump() for need in fit.requirements]), "")
