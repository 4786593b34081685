"""Offering the jobs that have questions, best first, to keep or drop with one key."""

from appliedin.cli import prompts
from appliedin.cli.output import count, one_line, say, warn
from appliedin.errors import AppliedInError
from appliedin.services import triage
from appliedin.store.job import Job
from appliedin.store.store import Store

_MOST_WARNINGS = 3


def triage_jobs(store: Store) -> None:
    waiting = triage.to_triage(store)
    if len(waiting) == 1:
        # With nothing to choose between, its first question shows the job and can drop it.
        triage.keep(store, waiting[0])
        return
    if waiting:
        say(f"{count(len(waiting), 'job')} have questions. Only those that you keep will ask them.", "bold")
    pressed = ""
    for number, job in enumerate(store.jobs.each(waiting), start=1):
        if pressed != "a":
            _show(job, f"{number} of {len(waiting)}")
            pressed = prompts.key(
                "k keep, d drop, a keep all the rest, s stop here, Enter later, q quit:", "kdas"
            )
        try:
            if pressed in ("k", "a"):
                triage.keep(store, job.id)
            elif pressed == "d":
                drop(store, job)
        except AppliedInError as error:
            warn(error, "red")
        if pressed == "s":
            return


def drop(store: Store, job: Job) -> None:
    triage.drop(store, job.id)
    say(f"Dropped. `appliedin retry {job.id}` brings it back.", "dim")


def _show(job: Job, place: str) -> None:
    say(f"\n{place}  {one_line(job.name)}", "bold")
    offered = sum(field.suggestion is not None for field in job.questions)
    asks = count(len(job.questions), "question") + (f", {offered} with a suggestion" if offered else "")
    fit = "" if job.score is None else f"Fit {job.score}"
    say("  ·  ".join(filter(None, (fit, one_line(job.posting.location), asks))))
    if job.posting.url:
        say(job.posting.url, "dim")
    for warning in job.dossier.warnings[:_MOST_WARNINGS]:
        say(warning, "yellow")
