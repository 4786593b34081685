"""Putting the application together: each value, each file, and the digest that an approval binds to."""

from __future__ import annotations

import json
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from appliedin.browser.results import Application
from appliedin.forms import Attachment, Field
from appliedin.graph.fingerprints import file_hash
from appliedin.graph.inputs import Inputs
from appliedin.graph.written import current_text
from appliedin.store.job import Job

if TYPE_CHECKING:
    from appliedin.answers.memory import Memory

DIGEST_LENGTH = 24
DRAFT_SOURCE = "model draft, checked against your resume and notes"


def answered(job: Job, inputs: Inputs, memory: Memory | None = None) -> list[Field]:
    """The form's fields as they would be sent now."""
    from appliedin.answers.resolve import answer_fields

    form = job.dossier.form
    fields = answer_fields(form.fields, inputs.context(job), memory) if form else []
    for field in fields:
        if field.kind == "file":
            _attach(field, job, inputs)
        elif (tried := job.dossier.unmatched.get(field.id)) and tried.value == (field.answer or ""):
            field.answer, field.source, field.problem = None, None, tried.problem
            field.refused = True
        elif field.answer is None:
            _advise(field, job, inputs)
    return fields


def attach(field: Field, path: str | Path, source: str) -> None:
    """The hash is of the bytes on disk now, so a file that was touched voids the approval."""
    if found := file_hash(path):
        field.file = Attachment(path=str(path), sha256=found)
        field.answer, field.source = Path(path).name, source


def _attach(field: Field, job: Job, inputs: Inputs) -> None:
    dossier = job.dossier
    field.answer = field.source = field.file = None
    if field.id in dossier.own_files:
        attach(field, dossier.own_files[field.id], "your file")
    elif field.id in dossier.letters and (letter := current_text(job, field.id, inputs)):
        attach(field, dossier.letters[field.id], DRAFT_SOURCE if letter.drafted_for else "your letter")
        field.draft = bool(letter.drafted_for)
    elif field.topic == "resume" and dossier.upload:
        attach(
            field,
            dossier.upload.path,
            "your original file" if inputs.sends_original(job) else "tailored resume",
        )
    else:
        field.problem = dossier.refused_drafts.get(field.id, "")


def _advise(field: Field, job: Job, inputs: Inputs) -> None:
    if draft := current_text(job, field.id, inputs):
        field.answer, field.draft = draft.text, bool(draft.drafted_for)
        field.source = DRAFT_SOURCE if field.draft else "your letter"
    elif (
        field.suggestion is None
        and field.id in job.dossier.cited
        and job.dossier.cited_for == inputs.drafts_key
    ):
        field.suggestion = job.dossier.cited[field.id]
    elif field.suggestion is None and (fact := job.dossier.mapped.get(field.id)):
        from appliedin.answers.catalogue import suggest

        field.suggestion = suggest(field, fact, inputs.context(job))
    else:
        field.problem = field.problem or job.dossier.refused_drafts.get(field.id, "")


def application(job: Job) -> Application:
    form = job.dossier.form
    assert form
    return Application(
        url=form.url,
        destination=form.destination,
        fields=job.dossier.fields,
        rows=form.rows,
        unread=form.unread,
    )


def digest(job: Job) -> str | None:
    """Of the destination, every question and value, and each file's bytes. None while a value is missing."""
    if not job.dossier.fields or job.questions:
        return None
    whole = application(job)
    fields = [
        [
            field.id,
            field.label,
            field.help,
            field.kind,
            field.required,
            field.options,
            field.step,
            field.answer,
        ]
        + ([field.file.sha256] if field.file else [])
        for field in whole.fields
    ]
    unread = [[control.label, control.value] for control in whole.unread]
    content = json.dumps([job.id, job.dossier.tries, whole.url, whole.destination, fields, *unread])
    return sha256(content.encode()).hexdigest()[:DIGEST_LENGTH]
