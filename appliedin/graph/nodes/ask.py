"""Lay the application before the person: its values, its digest, and what it waits for."""

from datetime import date

from appliedin.answers.memory import Memory
from appliedin.graph import lookups
from appliedin.graph.assemble import answered, digest
from appliedin.graph.context import RunContext
from appliedin.graph.inputs import Inputs
from appliedin.graph.warnings import cautions
from appliedin.store.approvals import APPROVED, READY
from appliedin.store.job import Job
from appliedin.store.states import WAITING
from appliedin.store.transitions import ReasonCode

_WALLS = {
    "login": "The site wants you to sign in.",
    "captcha": "The site has a CAPTCHA for you to solve.",
    "code": "The site wants a code that it emails to you.",
    "refused": "The site refused the application.",
    "no_form": "There is no form that AppliedIn can fill.",
}


def ask(job: Job, context: RunContext) -> str:
    approvals = context.store.approvals
    if job.state == "uncertain" or approvals.status(job.id) == "open":
        # What may have been sent stays on record exactly as it was.
        return "waits for you to say whether it arrived"
    if job.state not in ("queued", *WAITING):
        return f"asked nothing: the job is {job.state}"
    memory = Memory(context.inputs.context(job))
    present(job, context.inputs, memory)
    lookups.record(job, memory, context)
    if job.dossier.form and job.dossier.form.email:
        from appliedin.graph.email_draft import write_email_draft

        write_email_draft(job, context)
    voided = approvals.withdraw(job.id, keep=job.dossier.digest)
    if approvals.approval(job.id, job.dossier.digest) and job.state == "needs_approval":
        job.transition("approved", APPROVED)
    given = sum(field.answer is not None for field in job.dossier.fields)
    summary = (
        f"{given} of {len(job.dossier.fields)} fields have a value; digest {job.dossier.digest or 'none yet'}"
    )
    return summary + ("; the content changed, so the earlier approval is void" if voided else "")


def present(job: Job, inputs: Inputs, memory: Memory | None = None) -> None:
    dossier = job.dossier
    dossier.fields, dossier.answered_on = answered(job, inputs, memory), date.today()
    dossier.digest = digest(job)
    dossier.warnings = cautions(job, inputs)
    job.stamp = inputs.stamp
    job.transition(*_waits_for(job))


def _waits_for(job: Job) -> tuple[ReasonCode, str]:
    form, setback = job.dossier.form, job.dossier.setback
    assert form
    # A complaint about the values stops applying once they are corrected. A wall stays.
    if setback and setback.kind == "blocked" and (setback.wall or setback.digest == job.dossier.digest):
        return "needs_person", setback.detail
    if form.wall or not form.fields:
        return "needs_person", form.detail or _WALLS[form.wall or "no_form"]
    lead = f"{setback.detail} " if setback else ""
    if questions := job.questions:
        more = f" (and {len(questions) - 1} more)" if len(questions) > 1 else ""
        return "open_questions", f"{lead}Asks: {questions[0].label}{more}"
    return "ready", lead + READY
