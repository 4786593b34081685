"""Which of a job's work is missing or out of date."""

from pathlib import Path

from appliedin.graph.assemble import answered
from appliedin.graph.context import RunContext
from appliedin.graph.employer_check import needs_employer_check
from appliedin.graph.fingerprints import fingerprint
from appliedin.graph.inputs import Inputs
from appliedin.graph.state import Stage
from appliedin.store.job import Job


def due(job: Job, context: RunContext) -> Stage:
    dossier, inputs = job.dossier, context.inputs
    if job.state == "uncertain":
        return "ask"
    if needs_screen(job, inputs) or needs_employer_check(job, context):
        return "screen"
    if needs_score(job, context):
        return "score"
    if needs_rehearsal(job, inputs):
        return "rehearse"
    if dossier.verdict in ("none", "pending", "needs_work") and not inputs.sends_original(job):
        return "tailor"
    return "render" if needs_render(job, inputs) else "ask"


def needs_screen(job: Job, inputs: Inputs) -> bool:
    return job.dossier.screened_for != inputs.search_key or _gained_text(job)


def _gained_text(job: Job) -> bool:
    """It was unread, and its text has come since, from a file or from the employer's page."""
    if not (job.dossier.fit and job.dossier.fit.unread) or job.posting.excerpt:
        return False
    from appliedin.postings.scoring.outline import has_text

    return has_text(job.posting)


def needs_score(job: Job, context: RunContext) -> bool:
    dossier = job.dossier
    if dossier.fit is None or dossier.scored_for != context.inputs.career_key or _gained_text(job):
        return True
    is_free = dossier.fit.lane == "built-in" and not dossier.fit.unread
    return context.settings is not None and is_free and dossier.form is None


def needs_rehearsal(job: Job, inputs: Inputs) -> bool:
    """Never rehearsed, or a choice now differs from the one rehearsed and may show or hide questions."""
    form = job.dossier.form
    if form is None or (job.posting.url and not form.url):
        return True
    if job.dossier.seen_live or not form.fields:
        return False
    fields = answered(job, inputs)
    return not any(field.is_open for field in fields) and any(
        then.options and now.answer != then.answer and (then.may_reveal or then.answer is not None)
        for then, now in zip(form.fields, fields, strict=True)
    )


def needs_render(job: Job, inputs: Inputs) -> bool:
    dossier = job.dossier
    if dossier.upload is None or dossier.rendered_for != render_key(job, inputs):
        return True
    return not all(Path(path).exists() for path in (dossier.upload.path, *dossier.letters.values()))


def render_key(job: Job, inputs: Inputs) -> str:
    dossier = job.dossier
    uploads = (
        [(field.id, field.accept) for field in dossier.form.fields if field.kind == "file"]
        if dossier.form
        else []
    )
    written = [(key, dossier.written[key].text) for key, _ in uploads if key in dossier.written]
    tailoring = dossier.tailoring.model_dump_json(exclude_defaults=True)
    return fingerprint(inputs.print_key, inputs.sends_original(job), tailoring, uploads, written)
