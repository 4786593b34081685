"""Read the form and try the answers on it, with the network cut."""

from pathlib import Path
from tempfile import TemporaryDirectory

from appliedin.answers.resolve import answer_fields, rows_wanted
from appliedin.browser import rehearse as browser
from appliedin.browser.results import Rehearsal
from appliedin.errors import AppliedInError
from appliedin.forms import Field
from appliedin.graph import duplicates, form_assist
from appliedin.graph.assemble import answered, attach
from appliedin.graph.context import RunContext
from appliedin.graph.due import needs_rehearsal
from appliedin.graph.email_draft import address_in, recipient
from appliedin.graph.files import login_file, untailored_resume
from appliedin.store.job import Job


def rehearse(job: Job, context: RunContext) -> str:
    detail = _look(job, context) if needs_rehearsal(job, context.inputs) else "kept the form as it was read"
    if job.state in ("closed", "skipped"):
        return detail
    if job.dossier.form and any(field.kind == "textarea" for field in job.dossier.form.fields):
        from appliedin.graph.research.briefs import research_for_essays

        research_for_essays(job, context, answered(job, context.inputs))
    if context.settings:
        form_assist.advise(job, context)
    return detail


def _look(job: Job, context: RunContext) -> str:
    dossier, url = job.dossier, job.posting.apply_url or job.posting.url
    if not url:
        dossier.form = Rehearsal(url="", wall="no_form", detail="The posting came with no address.")
        _note_email(job, dossier.form)
        return "no form to read"
    context.store.home.job(job.id).mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(dir=context.store.home.job(job.id)) as scratch:
            form = _read(url, job, context, untailored_resume(job, context, Path(scratch)))
    except AppliedInError as error:
        if dossier.form is None:
            raise
        # The send compares the page with the approval in any case, so the earlier reading will do.
        context.store.events.add(job.id, "rehearse", "failure", str(error))
        dossier.form.fields = answered(job, context.inputs)
        return "kept the form as it was read"
    if form.gone:
        job.transition("posting_gone", form.detail or "The posting is gone.")
        return job.reason
    dossier.form, dossier.setback = form, None
    _note_email(job, form)
    if form.more_pages and form.fields and not form.wall:
        form.fields += _foreseen(url, job, context, form)
    if form.fields and form.destination:
        # Two postings can turn out to lead to one form.
        aliases = [*job.posting.aliases, form.destination]
        duplicates.settle(context.store, job, job.posting.model_copy(update={"aliases": aliases}))
    asked = sum(field.is_open for field in form.fields)
    return f"read {len(form.fields)} fields, {asked} open" + (f"; wall: {form.wall}" if form.wall else "")


def _note_email(job: Job, form: Rehearsal) -> None:
    if form.wall != "no_form":
        return
    form.email = form.email or address_in(job.posting.description)
    if address := recipient(form.email):
        form.detail = (
            f"This employer takes applications by email, at {address}. A draft is ready for you to send."
        )


def _foreseen(url: str, job: Job, context: RunContext, form: Rehearsal) -> list[Field]:
    """Without them each page comes back for approval as it opens, so a failure here stops nothing."""
    from appliedin.graph.published_questions import foreseen_fields
    from appliedin.postings.net.client import Client

    try:
        return foreseen_fields(url, Client(private=job.posting.trusted), form.rows, form.fields)
    except AppliedInError as error:
        context.store.events.add(
            job.id, "rehearse", "failure", f"later pages' questions are unknown: {error}"
        )
        return []


def _read(url: str, job: Job, run_context: RunContext, resume_file: Path) -> Rehearsal:
    context = run_context.inputs.context(job)

    def resolve(fields: list[Field]) -> list[Field]:
        resolved = answer_fields(fields, context)
        for field in resolved:
            if field.kind == "file" and field.topic == "resume":
                attach(field, resume_file, "resume")
        return resolved

    return browser.rehearse(
        url,
        resolve,
        folder=run_context.store.home.job(job.id),
        rows=rows_wanted(run_context.inputs.resume),
        pick=form_assist.navigator(job, run_context) if run_context.settings else None,
        logins=login_file(job, run_context.store.home),
        trusted=job.posting.trusted,
    )
