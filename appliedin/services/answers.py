"""The person's answers: giving one, and changing those that are kept. An answer is never an approval."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from appliedin.answers.accept import check_answer, keep
from appliedin.answers.kept import Kept, Scope
from appliedin.answers.memory import SCOPES, narrowest
from appliedin.answers.neighbours import in_place
from appliedin.answers.question import SOMEONE_ELSE
from appliedin.answers.resolve import PREFILLED, answer_fields
from appliedin.answers.words import has, plain
from appliedin.errors import BadInput
from appliedin.forms import Field, Value, as_text
from appliedin.graph.context import RunContext
from appliedin.graph.fingerprints import stamp
from appliedin.graph.inputs import Inputs
from appliedin.postings.identity import company_key
from appliedin.services.attachments import attach
from appliedin.services.job_json import to_review
from appliedin.services.refresh import changing, context_without_model, outdated, refresh
from appliedin.services.staleness import withdrawn_since
from appliedin.store.job import Job, Written
from appliedin.store.kept_jobs import KeptJobs
from appliedin.store.store import Store

REACH: dict[Scope, str] = {"job": "this job", "employer": "this employer", "everyone": "every employer"}


@dataclass
class Answered:
    job: Job
    scope: Scope  # May be narrower than was asked for: an answer about one employer stays with it.
    freed: list[str] = field(default_factory=list)  # Other jobs that have no question left.
    news: list[str] = field(default_factory=list)  # Facts corrected with it, and approvals withdrawn.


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

    def give(job: Job, context: RunContext) -> Scope:
        asked = find_field(job, field_id)
        if asked.kind == "file":
            attach(job, asked, given, store.home)
            _note(job, asked, "job", store)
            return "job"
        assert given is None or isinstance(given, str)
        return _keep_all(job, [(asked, _value(asked, given), scope)], context)

    return _change(store, job_id, give)


def answer_many(store: Store, job_id: str, given: dict[str, str], scope: Scope = "job") -> Answered:
    """Several typed answers by field id. If one does not fit, none is kept."""

    def give(job: Job, context: RunContext) -> Scope:
        fields = [find_field(job, field_id) for field_id in given]
        if upload := next((asked for asked in fields if asked.kind == "file"), None):
            raise BadInput(f'"{upload.label}" takes a file. Answer it on its own.')
        return _keep_all(job, [(asked, _value(asked, given[asked.id]), scope) for asked in fields], context)

    return _change(store, job_id, give)


def suggested(job: Job) -> list[Field]:
    """The unanswered fields that have a suggestion, in the form's order."""
    return [asked for asked in job.dossier.fields if asked.suggestion and asked.answer is None]


def accept_suggestions(store: Store, job_id: str, shown: dict[str, Value] | None = None) -> Answered:
    """Accept and remember a job's suggestions: all of them, or just the values that the person was shown."""

    def give(job: Job, context: RunContext) -> Scope:
        offers = {asked.id: _value(asked, None) for asked in suggested(job)}
        held = {asked.id: asked.answer for asked in job.dossier.fields} | offers
        if not (chosen := offers if shown is None else shown):
            raise BadInput(f"Job {job.id} has no suggestion to accept.")
        fields = [find_field(job, field_id) for field_id in chosen]
        if changed := next((asked for asked in fields if held[asked.id] != chosen[asked.id]), None):
            raise BadInput(f'The suggestion for "{changed.label}" has changed. Look at it again.')
        return _keep_all(job, [(asked, chosen[asked.id], _usual_scope(asked)) for asked in fields], context)

    return _change(store, job_id, give)


def _usual_scope(asked: Field) -> Scope:
    """A consent is given to one employer, and a page's own default says nothing about other forms."""
    is_default = asked.suggestion and asked.suggestion.source == PREFILLED
    return "job" if asked.topic == "consent" or is_default else "everyone"


def scopes_for(store: Store, job: Job, fields: list[Field]) -> dict[str, list[Scope]]:
    """By field id, the scopes that an answer would really be kept for, narrowest first."""
    context, found = Inputs(store).context(job), {}
    for asked in fields:
        kept = keep(asked, asked.answer, "everyone", context, job.dossier.fields)
        found[asked.id] = list(SCOPES[: SCOPES.index("job" if asked.kind == "file" else kept.scope) + 1])
    return found


def resolve_unseen(store: Store, job_id: str, fields: list[Field]) -> list[Field]:
    """Answers and suggestions for a page that was first read in the person's browser. Nothing is stored."""
    return answer_fields(fields, Inputs(store).context(store.jobs.get(job_id)))


def remember_unseen(store: Store, job_id: str, asked: Field, text: str, scope: Scope = "everyone") -> Scope:
    """Keep what the person typed into such a page. Waiting jobs follow when they are next looked at."""
    job, value = store.jobs.get(job_id), check_answer(asked, text)
    kept = keep(asked, value, scope, Inputs(store).context(job))
    with store.transaction():
        _store(store, [kept], store.answers.all())
        _note(job, asked, kept.scope, store)
    return kept.scope


def _change(store: Store, job_id: str, give: Callable[[Job, RunContext], Scope]) -> Answered:
    context, asking = context_without_model(store), set(store.jobs.ids("needs_answer", "blocked"))
    approved, newest = (
        store.approvals.approved_jobs(),
        max((kept.id for kept in context.inputs.kept), default=0),
    )
    with changing(context, job_id) as job:
        scope = give(job, context)
        KeptJobs(store.sql).add(job.id)
    news = []
    if corrected := {
        kept.corrects: as_text(kept.value)
        for kept in context.inputs.kept
        if kept.id > newest and kept.corrects
    }:
        from appliedin.services.corrections import correct

        news = correct(store, corrected).news
    refresh(context, store.jobs.stale(stamp(store)))
    freed = [other for other in store.jobs.ids("needs_approval") if other in asking and other != job.id]
    news = list(dict.fromkeys(news + withdrawn_since(approved, store)))
    return Answered(store.jobs.get(job.id), scope, freed, news)


def _note(job: Job, asked: Field, scope: Scope, store: Store) -> None:
    job.dossier.refused_drafts.pop(asked.id, None)
    job.dossier.drafts.pop(asked.id, None)
    job.dossier.unmatched.pop(asked.id, None)
    store.events.add(job.id, "ask", "human", f'answered "{asked.label}" for {REACH[scope]}')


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


def _keep_all(job: Job, given: list[tuple[Field, Value | None, Scope]], run_context: RunContext) -> Scope:
    """Gives the narrowest scope that any of them was kept for."""
    store, context, form = run_context.store, run_context.inputs.context(job), job.dossier.fields
    kept = [keep(asked, value, scope, context, form) for asked, value, scope in given]
    with store.transaction():
        _store(store, kept, context.kept)
        run_context.catch_up()
        context = run_context.inputs.context(job)
        answers = {found.id: found.answer for found in answer_fields(form, context)}
        for (asked, value, _), one in zip(given, kept, strict=True):
            # Whatever else outranks a wide answer, what the person says about this job holds for this job.
            if (answers[asked.id] or None) != value:
                store.answers.add(keep(asked, value, "job", context, form))
            job.dossier.written.pop(asked.id, None)
            _note(job, asked, one.scope, store)
    return narrowest("everyone", *(one.scope for one in kept))


def _store(store: Store, answers: list[Kept], earlier: list[Kept]) -> None:
    for old in earlier:
        if any(_replaces(new, old) for new in answers):
            store.answers.forget(old.id)
    for new in answers:
        store.answers.add(new)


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


def open_questions(store: Store, *, kept_only: bool = False) -> list[OpenQuestion]:
    """The whole queue's, or those of the jobs kept at triage: merged, those that free the most jobs first."""
    asking = set(store.jobs.ids("needs_answer"))
    if kept_only:
        asking &= KeptJobs(store.sql).ids()
    # A site's refusal comes back as questions, on a job that the person has wanted enough to approve.
    asking |= {job.id for job in store.jobs.each(store.jobs.ids("blocked")) if job.wall is None}
    merged: dict[object, OpenQuestion] = {}
    for job in store.jobs.each(job_id for job_id in to_review(store) if job_id in asking):
        for asked, placed in zip(job.dossier.fields, in_place(job.dossier.fields), strict=True):
            if asked.is_open:
                key = _merge_key(job, asked, placed)
                merged.setdefault(key, OpenQuestion(asked, [])).asked_by.append((job, asked))
    return sorted(merged.values(), key=lambda question: -question.frees)


def _merge_key(job: Job, asked: Field, placed: Field) -> object:
    """Fields share a key only if one answer serves them all. Two on one form never do."""
    label = " ".join(asked.label.casefold().split())
    is_repeated = sum(other.label == asked.label for other in job.dossier.fields) > 1
    if is_repeated or asked.group or asked.topic in ("essay", "cover_letter") or asked.kind == "file":
        return job.id, asked.id
    return label, placed.section if has(SOMEONE_ELSE, plain(placed.section)) else ""


def edit_kept(store: Store, answer_id: int, text: str) -> list[str]:
    """Gives news of sent applications that carried the old value."""
    old = store.answers.get(answer_id)
    kind = "checkboxes" if isinstance(old.value, list) else "select" if old.options else "textarea"
    value = check_answer(Field(id=old.field_id, label=old.label, kind=kind, options=old.options), text)
    with store.transaction():
        store.answers.forget(old.id)
        store.answers.add(
            old.model_copy(
                update={"value": value, "fact": None, "worked_out": False, "means": "", "corrects": ""}
            )
        )
    return _follow(store)


def forget_kept(store: Store, answer_id: int) -> list[str]:
    store.answers.forget(store.answers.get(answer_id).id)
    return _follow(store)


def _follow(store: Store) -> list[str]:
    context, approved = context_without_model(store), store.approvals.approved_jobs()
    refresh(context, store.jobs.stale(context.inputs.stamp))
    return withdrawn_since(approved, store) + outdated(context)


def as_typed(value: Value | None) -> str:
    """The text that `answer` reads back as this value."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value or ""
