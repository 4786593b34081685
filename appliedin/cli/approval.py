"""Approving one application at the terminal or from a script."""

from appliedin.browser.head_start import HeadStart
from appliedin.cli import prompts
from appliedin.cli.output import say
from appliedin.desk import approving
from appliedin.desk.refresh import LOCK_WAIT, unpaid_work
from appliedin.graph.work import Work
from appliedin.store.job import Job
from appliedin.store.store import Store


def approve_one(
    store: Store, job_id: str, digest: str | None, *, send: bool, may_ask: bool, head_start: HeadStart | None
) -> Job:
    work = unpaid_work(store)
    work.head_start, work.ask_code = head_start, prompts.emailed_code if may_ask else None
    if digest is not None:
        return approving.approve(work, job_id, digest, "by digest", send=send)
    question = "Send this application?" if send else "Approve it for the next run?"
    return approve_at_prompt(work, job_id, question, send)


def approve_at_prompt(work: Work, job_id: str, question: str, send: bool = True) -> Job:
    from appliedin.cli.screens.job import print_job
    from appliedin.desk.views import job_view

    with work.store.job_lock(job_id, LOCK_WAIT):
        job = approving.ready(job_id, work)
    print_job(job_view(work.store, job))
    if not prompts.confirm(question):
        earlier = " Your earlier approval is withdrawn." if work.store.gate.withdraw(job.id) else ""
        say(f"Not approved. Nothing was sent.{earlier}")
        return work.store.jobs.get(job.id)
    return approving.approve(work, job.id, job.dossier.digest or "", "at the prompt", send=send)
