"""Approving one application at the terminal or from a script."""

from appliedin.cli import prompts
from appliedin.cli.output import say
from appliedin.desk import approving
from appliedin.desk.refresh import LOCK_WAIT, unpaid_work
from appliedin.errors import BadInput
from appliedin.graph.work import Work
from appliedin.store.job import Job
from appliedin.store.store import Store


def approve_one(store: Store, job_id: str, digest: str | None, *, send: bool, may_ask: bool) -> Job:
    job_id = store.jobs.row(job_id)["id"]
    if digest is None and not may_ask:
        raise BadInput(
            f"Nothing was sent. Without a terminal, read the application with `appliedin show {job_id}` "
            f"and pass its digest: `appliedin approve {job_id} --digest DIGEST`."
        )
    work = unpaid_work(store)
    if not may_ask:
        return approving.approve(work, job_id, digest or "", "by digest", send=send)
    work.ask_code = prompts.emailed_code
    if digest is not None:
        return approving.approve(work, job_id, digest, "by digest", send=send)
    return approve_at_prompt(
        work, job_id, "Send this application?" if send else "Approve it for the next run?", send
    )


def approve_at_prompt(work: Work, job_id: str, question: str, send: bool = True) -> Job:
    from appliedin.cli.screens.job import print_job
    from appliedin.desk.views import job_view

    with work.store.job_lock(job_id, LOCK_WAIT):
        job = approving.ready(job_id, work)
    print_job(job_view(work.store, job))
    if not prompts.confirm(question):
        say("Not approved. Nothing was sent.")
        return job
    return approving.approve(work, job.id, job.dossier.digest or "", "at the prompt", send=send)
