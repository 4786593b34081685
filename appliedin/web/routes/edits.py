"""The person's changes to answers and to the resume. None of them approves anything."""

from pathlib import Path

from flask import Blueprint, request, url_for
from werkzeug import Response

from appliedin.answers.kept import Scope
from appliedin.errors import BadInput
from appliedin.forms import SEVERAL, Field
from appliedin.services import answers, resume_edits
from appliedin.store.job import Written
from appliedin.web.display import count
from appliedin.web.inbox import Notice, go, go_back, inbox, job_address
from appliedin.web.routes.job import JOB
from appliedin.web.unsaved import keep_entered
from appliedin.web.uploads import uploaded_files

routes = Blueprint("edits", __name__)


@routes.post(f"{JOB}/answer")
def answer(number: int) -> Response:
    job = inbox().job(number)
    field = answers.find_field(job, request.form.get("field", ""))
    scope: Scope = next((reach for reach in answers.REACH if reach == request.form.get("scope")), "job")
    with uploaded_files() as files:
        text = _file_or_letter(field, files) if field.kind == "file" else _typed(field)
        done = answers.answer(inbox().store, job.id, field.id, text, scope)
    inbox().warn(done.news)
    freed = f" That also frees {count(len(done.freed), 'other job')}." if done.freed else ""
    return go_back(f"Kept for {answers.REACH[done.scope]}.{freed}", _anchor())


def _typed(field: Field) -> str:
    if "blank" in request.form:
        return ""
    # The suggestion as it was shown, since the stored one may have changed since.
    if "suggested" in request.form:
        return request.form["suggested"]
    if field.kind in SEVERAL and field.options:
        return answers.as_typed(request.form.getlist("value"))
    return request.form.get("value", "")


def _file_or_letter(field: Field, files: list[Path]) -> Path | Written | None:
    """Never a path that was typed: the browser names no file on this machine."""
    if "blank" in request.form:
        return None
    if files:
        return files[0]
    if field.topic != "cover_letter":
        raise BadInput("Choose a file to attach.")
    letter = request.form.get("value", "").replace("\r\n", "\n").strip()
    if not letter:
        raise BadInput("Write the letter, or choose a file to attach.")
    return Written(text=letter)


@routes.post(f"{JOB}/draft")
def draft(number: int) -> Response:
    field_id = request.form.get("field", "")
    job = resume_edits.draft(inbox().store, str(number), field_id)
    editor = url_for("writing.essay", number=number, field=field_id) if field_id else job_address(job.id)
    if refusal := job.dossier.refused_drafts.get(field_id):
        return go(editor, Notice(refusal, "warn"))
    return go(editor, "Here is a draft. Read it before you use it.")


@routes.post(f"{JOB}/rewrite")
def rewrite(number: int) -> Response:
    line, text = request.form.get("line", ""), request.form.get("value", "")
    try:
        resume_edits.rewrite(
            inbox().store,
            str(number),
            line,
            text,
            vouched="vouched" in request.form,
            for_good="for_good" in request.form,
        )
    except resume_edits.Unsupported as error:
        editor = request.form.get("editor", "")
        keep_entered()
        return go_back(Notice(str(error), "warn", editor, may_vouch=True), f"form-{editor}")
    return go_back("The resume has your wording.", "resume")


@routes.post(f"{JOB}/undo")
def undo(number: int) -> Response:
    resume_edits.undo(inbox().store, str(number), request.form.get("line", ""))
    return go_back("The line is back as your resume has it.", "resume")


@routes.post(f"{JOB}/resume")
def choose_resume(number: int) -> Response:
    original = request.form.get("file") == "original"
    resume_edits.use_original(inbox().store, str(number), original)
    return go_back(f"This job gets your {'original file' if original else 'tailored resume'}.", "resume")


def _anchor() -> str:
    return request.form.get("anchor", "")
