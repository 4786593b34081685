"""What the employer's page showed after a send that nothing confirmed."""

from appliedin.cli import prompts
from appliedin.cli.output import one_line, say
from appliedin.services.uncertain import what_the_page_showed
from appliedin.store.job import Job
from appliedin.store.store import Store

MOST_LINES = 12


def print_page_shown(store: Store, job: Job) -> None:
    if not (shown := what_the_page_showed(store, job)):
        return
    say(f"\n{shown.reply}")
    if shown.words:
        say("The page then said:", "bold")
    for line in shown.words[:MOST_LINES]:
        say(f"  | {one_line(line)}")
    if shown.picture:
        say(f"A picture of it: {shown.picture}", "dim")


def open_picture(store: Store, job: Job) -> None:
    shown = what_the_page_showed(store, job)
    if shown and shown.picture:
        prompts.open_file(shown.picture)
    else:
        say("There is no picture of the page.")
