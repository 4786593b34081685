"""approve and finish: the commands that lead to an employer."""

from contextlib import nullcontext
from typing import Annotated

import typer

from appliedin.cli.options import DECIDE, JobId, Json, examples, fresh_store, open_store
from appliedin.cli.output import emit, has_terminal
from appliedin.cli.screens.rows import report
from appliedin.errors import BadInput

app = typer.Typer()


@app.command(
    rich_help_panel=DECIDE,
    epilog=examples("approve 3", "approve 3 --digest 5f0c... --later", "approve 3 --own-browser"),
)
def approve(
    job_id: JobId,
    digest: Annotated[str | None, typer.Option(help="From `show`. Needed when there is no terminal.")] = None,
    later: Annotated[bool, typer.Option("--later", help="Leave the sending to the next run.")] = False,
    own_browser: Annotated[
        bool, typer.Option("--own-browser", help="Have the extension fill it, and press Submit yourself.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Approve one application, exactly as shown, and send it."""
    from appliedin.browser.prelaunch import PrelaunchedBrowser

    store, may_ask = open_store(), has_terminal() and not as_json
    row = store.jobs.row(job_id)
    if digest is None and not may_ask:
        # A form behind a wall has no digest. Its values are approved one by one in the extension's panel.
        if not own_browser or store.jobs.get(job_id).dossier.digest:
            raise BadInput(
                f"Nothing was sent. Without a terminal, read the application with `appliedin show {job_id}` "
                f"and pass its digest: `appliedin approve {job_id} --digest DIGEST`."
            )
        digest = ""
    sends_now = row["state"] == "needs_approval" and not (later or own_browser)
    with PrelaunchedBrowser() if sends_now else nullcontext() as prelaunched:
        from appliedin.cli.approval import approve_one
        from appliedin.cli.own_browser import announce

        job = approve_one(
            store,
            row["id"],
            digest,
            send=not later,
            may_ask=may_ask,
            prelaunched=prelaunched,
            own_browser=own_browser,
        )
        report(store, job, as_json)
        if not as_json:
            announce(store, job, open_now=may_ask and not later)
    raise typer.Exit(1 if job.state == "failed" else 0)


@app.command(rich_help_panel=DECIDE, epilog=examples("finish 3", "finish 3 --page"))
def finish(
    job_id: JobId,
    page: Annotated[bool, typer.Option("--page", help="Just make the page of answers to copy from.")] = False,
    as_json: Json = False,
) -> None:
    """Do your part on the site: sign in, solve a CAPTCHA, or copy your answers into your own browser."""
    from appliedin.cli.handover import finish_by_hand
    from appliedin.services.handover import answer_page

    store = fresh_store(job_id)
    if as_json:
        emit({"id": store.jobs.row(job_id)["id"], "page": str(answer_page(store, job_id))})
    else:
        finish_by_hand(store, job_id, page_only=page or not has_terminal())
