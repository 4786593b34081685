"""The person's answers: giving one, and changing those that are kept. An answer is never an approval."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from appliedin.answers.accept import check_answer, keep
from appliedin.answers.kept import Kept, Scope
from appliedin.answers.resolve import answer_fields
from appliedin.errors import BadInput
from appliedin.forms import Field, Value
from appliedin.graph.context import RunContext
from appliedin.graph.fingerprints import stamp
from appliedin.postings.identity import company_key
from appliedin.services.attachments import attach
from appliedin.services.job_json import to_review
from appliedin.services.refresh import changing, outdated, refresh, unpaid_work
from appliedin.store.job import Job, Written
from appliedin.store.store import Store

REACH: dict[Scope, str] = {"job": "this job", "employer": "this employer", "everyone": "every employer"}


@dataclass
class Answered:
    job: Job
    scope: Scope  # May be narrower than was asked for: an answer about one employer stays with it.
    freed: list[str] = field(default_factory=list)  # Other jobs that have no question left.


@dataclass
class OpenQuestion:
    """One question, and every waiting job that asks it in the same words."""

    field: Field
    asked_by: list[tuple[Job, Field]]

    @property
    def frees(self) -> float:
        """A job counts in full where this is its last question."""
        return sum(1 / len(job.questions) for job, _ in self.asked_by)


def answer(
    store: Store, job_id: str, field_id: str, given: str | Path | Written | None, scope: Scope = "job"
) -> Answered:
    """With nothing given, accept the suggestion. An empty text leaves an optional field blank."""
    work, asking = unpaid_work(store), store.jobs.ids("needs_answer")
    with changing(work, job_id) as job:
        asked = find_field(job, field_id)
        if asked.kind == "file":
            attach(job, asked, given, store.home)
            scope = "job"
        else:
            assert given is None or isinstance(given, str)
            scope = _keep(job, asked, _value(asked, given), scope, work)
        job.dossier.refused_drafts.pop(asked.id, None)
        job.dossier.unmatched.pop(asked.id, None)
        store.events.add(job.id, "ask", "human", f'answered "{asked.label}" for {REACH[scope]}')
    refresh(work, store.jobs.stale(stamp(store)))
    freed = [other for other in store.jobs.ids("needs_approval") if other in asking and other != job.id]
    return Answered(store.jobs.get(job.id), scope, freed)


def find_field(job: Job, field_id: str) -> Field:
    for candidate in job.dossier.fields:
        if candidate.id == field_id:
            return candidate
    known = ", ".join(candidate.id for candidate in job.questions or job.dossier.fields) or "none"
    raise BadInput(f"Job {job.id} has no question {field_id}. Use one of: {known}.")


def _value(asked: Field, text: str | None) -> Value | None:
    if text is not None:
        return check_answer(asked, text)
    if asked.suggestion is None:
        raise BadInput(f'There is no suggestion for "{asked.label}". Give a value.')
    return asked.suggestion.value


def _keep(job: Job, asked: Field, value: Value | None, scope: Scope, work: RunContext) -> Scope:
    store = work.store
    kept = keep(asked, value, scope, work.inputs.context(job))
    with store.transaction():
        for old in store.answers.all():
            if _replaces(kept, old):
                store.answers.forget(old.id)
        store.answers.add(kept)
        job.dossier.written.pop(asked.id, None)
        work.catch_up()
        # Whatever else outranks a wide answer, what the person says about this job holds for this job.
        context = work.inputs.context(job)
        answers = {found.id: found.answer for found in answer_fields(job.dossier.fields, context)}
        if (answers[asked.id] or None) != value:
            store.answers.add(keep(asked, value, "job", context))
    return kept.scope


def _replaces(new: Kept, old: Kept) -> bool:
    if old.scope == "job":
        return (old.job_id, old.field_id) == (new.job_id, new.field_id)
    if (old.label, old.section, old.countries) != (
        new.label,
        new.section,
        new.countries,
    ) or new.scope == "job":
        return False
    if old.scope == "employer":
        return company_key(old.company) == company_key(new.company)
    return new.scope == "everyone"


def open_questions(store: Store) -> list[OpenQuestion]:
    """The whole queue's, merged, those that free the most jobs first."""
    merged: dict[object, OpenQuestion] = {}
    for job in map(store.jobs.get, to_review(store)):
        for asked in job.questions if job.state == "needs_answer" else []:
            own = job.id if asked.topic in ("essay", "cover_letter") or asked.kind == "file" else ""
            key = (
                own,
                " ".join(asked.label.casefold().split()),
                asked.section if asked.group else "",
                asked.row,
            )
            merged.setdefault(key, OpenQuestion(asked, [])).asked_by.append((job, asked))
    return sorted(merged.values(), key=lambda question: -question.frees)


def edit_kept(store: Store, answer_id: int, text: str) -> list[str]:
    """Gives news of sent applications that carried the old value."""
    old = store.answers.get(answer_id)
    kind = "checkboxes" if isinstance(old.value, list) else "select" if old.options else "textarea"
    value = check_answer(Field(id=old.field_id, label=old.label, kind=kind, options=old.options), text)
    with store.transaction():
        store.answers.forget(old.id)
        store.answers.add(old.model_copy(update={"value": value, "fact": None}))
    return _follow(store)


def forget_kept(store: Store, answer_id: int) -> list[str]:
    store.answers.forget(store.answers.get(answer_id).id)
    return _follow(store)


def _follow(store: Store) -> list[str]:
    work = unpaid_work(store)
    refresh(work, store.jobs.stale(work.inputs.stamp))
    return outdated(work)


def as_typed(value: Value | None) -> str:
    """The text that `answer` reads back as this value."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value or ""
