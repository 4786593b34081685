"""The look at the employer's own page that a job from a search gets before it is prepared.

An index lags, so its copy is good enough to rank a job but not to apply from.
"""

from appliedin.graph.context import RunContext
from appliedin.store.connection import now
from appliedin.store.job import Job


def needs_employer_check(job: Job, context: RunContext) -> bool:
    """Only once the job has been screened, so that ranking a whole queue makes no request."""
    dossier = job.dossier
    unseen = bool(job.posting.found_in) and not dossier.fetched and dossier.form is None
    return unseen and not context.until_score and dossier.screened_for == context.inputs.search_key


def check_with_employer(job: Job, context: RunContext) -> str:
    """Closes the job or takes the employer's text, and says what happened."""
    from appliedin.graph.fetching import fetch
    from appliedin.postings.failures import FetchError

    before = job.posting
    try:
        fetch(job, context)
    except FetchError as error:
        # A site may refuse our client and still open in the browser, where a closed job shows too.
        job.dossier.fetched = now()
        context.store.events.add(job.id, "screen", "failure", str(error))
        return "could not read the employer's page, so kept the search's copy"
    if (job.posting.title, job.posting.description) != (before.title, before.description):
        job.dossier.fit, job.dossier.scored_for = None, ""
    return "checked the employer's page"
