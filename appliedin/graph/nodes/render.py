"""Make the files: the resume, and any cover letter that the form takes as a file."""

from pathlib import Path

from appliedin.forms import Attachment, Field
from appliedin.graph.assemble import answered
from appliedin.graph.context import RunContext
from appliedin.graph.drafting import assemble_letter
from appliedin.graph.due import needs_render, render_key
from appliedin.graph.files import country, original_copy
from appliedin.graph.fingerprints import file_hash, fingerprint
from appliedin.graph.written import current_text
from appliedin.profile.settings import ResumeSettings
from appliedin.resume.changes import changes, proposals
from appliedin.resume.render.document import render_letter, render_resume
from appliedin.store.job import Job


def render(job: Job, context: RunContext) -> str:
    dossier = job.dossier
    if not needs_render(job, context.inputs):
        return "kept the files"
    fields = answered(job, context.inputs)
    for field in [] if context.settings else fields:
        if (
            field.topic == "cover_letter"
            and field.is_open
            and not current_text(job, field.id, context.inputs)
        ):
            assemble_letter(job, context.inputs, field, unasked=True)
    uploads = [field for field in fields if field.kind == "file"]
    upload = (
        _original(job, context) if context.inputs.sends_original(job) else _tailored(job, context, uploads)
    )
    dossier.upload = Attachment(path=str(upload), sha256=file_hash(upload))
    dossier.letters = {
        field.id: str(_letter(field, job, context)) for field in uploads if field.id in dossier.written
    }
    dossier.rendered_for = render_key(job, context.inputs)
    return f"{upload.name} with {len(dossier.changes)} changes" + (
        ", and a cover letter" if dossier.letters else ""
    )


def _original(job: Job, context: RunContext) -> Path:
    dossier, path = job.dossier, original_copy(job, context)
    dossier.resume_pdf = str(path) if path.suffix.lower() == ".pdf" else None
    dossier.changes, dossier.proposals, dossier.render_notes = [], [], []
    return path


def _tailored(job: Job, context: RunContext, uploads: list[Field]) -> Path:
    dossier, resume, notes = job.dossier, context.inputs.resume_for(job), context.inputs.profile.notes
    settings = _in_accepted_format(context.inputs.profile.resume, uploads)
    made = render_resume(
        resume, dossier.tailoring, context.store.home.job(job.id) / "resume", settings, country(job), notes
    )
    dossier.resume_pdf, dossier.render_notes = str(made.pdf), list(made.notes)
    dossier.changes = changes(resume, made.tailoring, notes)
    dossier.proposals = proposals(resume, dossier.tailoring, notes)
    return made.upload


def _in_accepted_format(settings: ResumeSettings, uploads: list[Field]) -> ResumeSettings:
    accept = next((field.accept.lower() for field in uploads if field.topic == "resume"), "")
    takes = {"pdf": "pdf" in accept, "docx": "docx" in accept or "wordprocessing" in accept}
    if takes[settings.format] or not any(takes.values()):
        return settings
    return settings.model_copy(update={"format": "pdf" if takes["pdf"] else "docx"})


def _letter(field: Field, job: Job, context: RunContext) -> Path:
    folder = context.store.home.job(job.id) / f"letter-{fingerprint(field.id)}"
    text = job.dossier.written[field.id].text
    return render_letter(
        context.inputs.resume_for(job), text, folder, context.inputs.profile.resume, country(job)
    )
