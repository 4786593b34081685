"""Fetch and clean the posting, and apply the profile's filters and the posting's own conditions. No model."""

from datetime import date

from appliedin.graph import duplicates
from appliedin.graph.context import RunContext
from appliedin.graph.employer_check import check_with_employer, needs_employer_check
from appliedin.postings.screening.conditions.read import conditions_of
from appliedin.store.job import Job


def screen(job: Job, context: RunContext) -> str:
    dossier, done = job.dossier, []
    if is_unread(job):
        from appliedin.graph.fetching import fetch

        fetch(job, context)
        done.append("fetched the posting")
    elif needs_employer_check(job, context):
        done.append(check_with_employer(job, context))
    expires = job.posting.expires
    # A day's grace, since the employer may be in another time zone.
    if expires and (date.today() - expires).days > 1 and not dossier.wanted:
        job.transition("posting_gone", f"The posting expired on {expires}.")
    if job.state not in ("closed", "skipped"):
        dossier.screened_for = context.inputs.search_key
        if not dossier.wanted and (refusal := _refusal(job, context)):
            job.transition("filtered", refusal)
        else:
            _check_eligibility(job, context)
    if job.state in ("closed", "skipped"):
        return job.reason
    return ", ".join([*done, "filters waived by you" if dossier.wanted else "passed the filters"])


def is_unread(job: Job) -> bool:
    return bool(job.posting.url) and not job.posting.description and not job.dossier.fetched


def _refusal(job: Job, context: RunContext) -> str | None:
    if earlier := duplicates.made_before(context.store, job):
        return f"you applied for this title at this employer before (job {earlier})"
    return context.inputs.screen.refusal(job.posting)


def _check_eligibility(job: Job, context: RunContext) -> None:
    dossier = job.dossier
    dossier.conditions = conditions_of(job.posting)
    obstacles = [] if dossier.wanted else context.inputs.obstacles(job)
    if bar := next((obstacle for obstacle in obstacles if obstacle.rules_out), None):
        dossier.screened_for = context.inputs.eligibility_key
        job.transition("filtered", str(bar))
