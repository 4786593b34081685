"""extension install, open and uninstall."""

from pathlib import Path
from typing import Annotated

import typer

from appliedin.cli.options import DECIDE, Json, examples, fresh_store, open_store
from appliedin.cli.output import count, emit, has_terminal, say
from appliedin.errors import AppliedInError

app = typer.Typer()
extension = typer.Typer(help="Send from your own Chrome, Edge, Brave or Chromium.", no_args_is_help=True)
app.add_typer(extension, name="extension", rich_help_panel=DECIDE)


@extension.command(epilog=examples("extension install", "extension install --user-data-dir ~/jobs-profile"))
def install(
    user_data_dir: Annotated[
        Path | None, typer.Option(help="Register with this one Chromium profile, not the browsers found.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Register the extension's host, and show how to load the extension. Run it again after an upgrade."""
    from appliedin.services import own_browser

    installation = own_browser.install(open_store().home, user_data_dir)
    if as_json:
        emit({"path": str(installation.path), "browsers": installation.browsers})
        return
    say(f"Registered with {', '.join(installation.browsers) or installation.user_data_dir}. To load it:")
    for number, step in enumerate(own_browser.loading_steps(installation.path), start=1):
        say(f"  {number}. {step}")
    say("If it is loaded already, press the reload arrow on its card there.", "dim")
    say("Then `appliedin doctor` checks the link.", "bold")


@extension.command("open", epilog=examples("extension open", "extension open 3"))
def open_approved(
    job_id: Annotated[str | None, typer.Argument(metavar="[ID]", help="The first, unless given.")] = None,
    as_json: Json = False,
) -> None:
    """Open an application that is approved for your own browser. Its panel leads on to the next."""
    from appliedin.cli.own_browser import announce
    from appliedin.services import own_browser

    store = fresh_store(job_id)
    jobs = list(store.jobs.each([job_id] if job_id else own_browser.waiting(store)))
    if job_id and not own_browser.url_for(store, jobs[0]):
        raise AppliedInError(
            f"Job {job_id} is not approved for your own browser. "
            f"Use `appliedin approve {job_id} --own-browser`."
        )
    if as_json:
        emit([{"id": job.id, "own_browser_url": own_browser.url_for(store, job)} for job in jobs])
    elif jobs:
        say(f"{count(len(jobs), 'application')} to send, starting with job {jobs[0].id}: {jobs[0].name}.")
        announce(store, jobs[0], open_now=has_terminal())
    else:
        say("Nothing is approved for your own browser. `appliedin review` shows what waits.")


@extension.command(epilog=examples("extension uninstall"))
def uninstall(as_json: Json = False) -> None:
    """Unregister the host and delete the extension's folder. Your jobs stay as they are."""
    from appliedin.services import own_browser

    removed = own_browser.uninstall(open_store().home)
    if as_json:
        emit({"removed": removed})
    elif removed:
        say('Uninstalled. Press "Remove" on AppliedIn\'s card at chrome://extensions to finish.')
    else:
        say("The extension is not installed.")
