"""Opening an approved application in the person's own browser, from the terminal."""

from appliedin.cli.output import say, warn
from appliedin.services import own_browser
from appliedin.store.job import Job
from appliedin.store.store import Store


def announce(store: Store, job: Job, *, open_now: bool) -> None:
    """Opens the job's tab, or says how to. Silent for a job that does not wait for the person's browser."""
    url = own_browser.url_for(store, job)
    if url is None:
        return
    if not own_browser.is_installed(store.home):
        warn("The extension is not installed. Use `appliedin extension install`, then `extension open`.")
    elif open_now and own_browser.open_tab(store, job):
        say("It is opening in your browser, where the form is filled and you press Submit.", "bold")
        say(f"If no tab opens, paste this into the browser that has the extension: {url}", "dim")
    else:
        say(f"Use `appliedin extension open`, or paste this into the browser that has the extension: {url}")
