"""Reading a job's posting from the web."""

import time

from appliedin.graph import duplicates
from appliedin.graph.context import RunContext
from appliedin.postings.fetch import FetchError, Gone, fetch_posting
from appliedin.postings.posting import Posting
from appliedin.store.connection import now
from appliedin.store.job import Job

RETRY_WAITS = (0.5, 2.0)
LONGEST_WAIT = 30.0


def fetch(job: Job, context: RunContext) -> None:
    try:
        job.posting = _with_retries(job, context)
    except Gone as gone:
        job.transition("posting_gone", str(gone))
        return
    job.dossier.fetched = now()
    with context.store.transaction():
        context.store.jobs.set_posting(job.id, job.posting)
        duplicates.settle(context.store, job, job.posting)


def check_open(job: Job) -> None:
    """A look before any money is spent. A fetch that fails says nothing about the posting."""
    try:
        fetch_posting(job.posting)
    except Gone as gone:
        job.transition("posting_gone", str(gone))
    except FetchError:
        return


def _with_retries(job: Job, context: RunContext) -> Posting:
    def render(url: str) -> str:
        from appliedin.browser.pages import rendered_html

        return rendered_html(url, job.posting.trusted)

    for wait in RETRY_WAITS:
        try:
            return fetch_posting(job.posting, render)
        except FetchError as error:
            if not error.transient or (error.retry_after or 0) > LONGEST_WAIT:
                raise
            context.store.events.add(job.id, "screen", "retry", str(error))
            time.sleep(error.retry_after or wait)
    return fetch_posting(job.posting, render)
