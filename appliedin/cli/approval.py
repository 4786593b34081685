"""Approving one application at the terminal or from a script."""

from appliedin.browser.prelaunch import PrelaunchedBrowser
from appliedin.cli import prompts
from appliedin.cli.output import say
from appliedin.graph.context import RunContext
from appliedin.services import approvals
from appliedin.services.refresh import LOCK_WAIT, context_without_model
from appliedin.store.job import Job
from appliedin.store.store import Store


def approve_one(
    store: Store,
    job_id: str,
    digest: str | None,
    *,
    send: bool,
    may_ask: bool,
    prelaunched: PrelaunchedBrowser | None,
    own_browser: bool = False,
) -> Job:
    context = context_without_model(store)
    context.prelaunched, context.ask_code = prelaunched, prompts.emailed_code if may_ask else None
    if digest is not None:
        return approvals.approve(context, job_id, digest, "by digest", send=send, own_browser=own_browser)
    question = "Send this application?" if send else "Approve it for the next run?"
    if approvals.uses_own_browser(context, store.jobs.get(job_id), own_browser):
        question = "Approve it for your own browser, where you press Submit?"
    return approve_at_prompt(context, job_id, question, send, own_browser)


def approve_at_prompt(
    context: RunContext, job_id: str, question: str, send: bool = True, own_browser: bool = False
) -> Job:
    from appliedin.cli.screens.job import print_job
    from appliedin.services.job_json import job_view

    with context.store.job_lock(job_id, LOCK_WAIT):
        job = approvals.ready(job_id, context, own_browser=own_browser)
    print_job(job_view(context.store, job))
    if not prompts.confirm(question):
        earlier = " Your earlier approval is withdrawn." if context.store.approvals.withdraw(job.id) else ""
        say(f"Not approved. Nothing was sent.{earlier}")
        return context.store.jobs.get(job.id)
    digest = job.dossier.digest or ""
    return approvals.approve(context, job.id, digest, "at the prompt", send=send, own_browser=own_browser)
