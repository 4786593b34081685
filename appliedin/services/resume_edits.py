"""The person's changes to one job's resume, and drafts on request."""

from appliedin.errors import AppliedInError, BadInput
from appliedin.graph.context import RunContext
from appliedin.graph.files import original_copy
from appliedin.resume.edits import Edit
from appliedin.resume.guard.check import vet
from appliedin.services.answers import find_field
from appliedin.services.refresh import changing, unpaid_work
from appliedin.store.job import Job
from appliedin.store.store import Store

MAX_LINE = 1500


class Unsupported(BadInput):
    """The truth guard objects to the person's own rewording. They may vouch for it."""


def undo(store: Store, job_id: str, change_id: str) -> Job:
    """Put a line back as the resume has it: its words if they were changed, else its list's order."""
    with changing(unpaid_work(store), job_id) as job:
        made = job.dossier.tailoring
        if change_id not in {change.id for change in job.dossier.changes}:
            known = ", ".join(change.id for change in job.dossier.changes) or "none"
            raise BadInput(f"Job {job.id} has no change to {change_id}. Its changes are: {known}.")
        if any(edit.id == change_id for edit in made.edits):
            made.edits = [edit for edit in made.edits if edit.id != change_id]
        else:
            made.order.pop(change_id if change_id in made.order else change_id.rpartition(".")[0], None)
        store.events.add(job.id, "ask", "human", f"undid the change to {change_id}")
    return store.jobs.get(job_id)


def rewrite(store: Store, job_id: str, bullet_id: str, text: str, *, vouched: bool = False) -> Job:
    work, text = unpaid_work(store), " ".join(text.split())
    if not 0 < len(text) <= MAX_LINE:
        raise BadInput(f"A line needs 1 to {MAX_LINE} characters.")
    with changing(work, job_id) as job:
        if bullet_id not in dict(work.inputs.resume.bullets()):
            raise BadInput(f"The resume has no line {bullet_id}. `appliedin tailor {job.id}` lists them.")
        edit = Edit(id=bullet_id, text=text, by="person")
        refused = vet(work.inputs.resume, [edit])[1]
        if refused and not vouched:
            raise Unsupported(f"Your resume does not support that: {refused[0].reason}")
        made = job.dossier.tailoring
        made.edits = [*(old for old in made.edits if old.id != bullet_id), edit]
        store.events.add(
            job.id, "ask", "human", f"rewrote {bullet_id}" + (", and vouched for it" if refused else "")
        )
    return store.jobs.get(job_id)


def use_original(store: Store, job_id: str, original: bool) -> Job:
    work = unpaid_work(store)
    with changing(work, job_id) as job:
        if original:
            original_copy(job, work)
        job.dossier.send_original = original
        store.events.add(job.id, "ask", "human", f"chose the {'original' if original else 'tailored'} resume")
    return store.jobs.get(job_id)


def lines(store: Store, job: Job) -> dict[str, str]:
    """Each line that can be reworded, as this job's resume has it."""
    from appliedin.graph.inputs import stored_resume

    return dict(stored_resume(store.home).bullets()) | {
        edit.id: edit.text for edit in job.dossier.tailoring.edits
    }


def draft(store: Store, job_id: str, field_id: str | None = None) -> Job:
    """Have the model draft one essay or cover letter, or all that are blank."""
    from appliedin.graph import form_assist

    work = RunContext.begin(store)
    if work.settings is None:
        raise BadInput(
            "Drafts need a model. Set OPENAI_API_KEY or OPENAI_BASE_URL, or write it in `appliedin review`."
        )
    with changing(work, job_id) as job:
        asked = [find_field(job, field_id)] if field_id else job.dossier.fields
        blank = [
            field for field in asked if form_assist.is_prose(field) and (field.answer is None or field.draft)
        ]
        if not blank:
            raise AppliedInError(
                f"Job {job.id} has no blank essay or cover letter. A model never answers a fact."
            )
        form_assist.draft(job, work, blank, "ask")
        store.events.add(job.id, "ask", "human", "asked for a draft")
    return store.jobs.get(job_id)
