"""The person's changes to a resume's lines, for one job or for good, and drafts on request."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from appliedin.errors import AppliedInError, BadInput
from appliedin.graph.context import RunContext
from appliedin.graph.files import SENDABLE, original_copy
from appliedin.graph.inputs import Inputs
from appliedin.graph.written import record_of
from appliedin.resume.changes import SECTION_ORDER
from appliedin.resume.edits import Edit, Tailoring
from appliedin.resume.guard.check import judge_edit
from appliedin.resume.own_edits import anchor, next_line_id, pin_order
from appliedin.resume.schema import SUMMARY, Resume
from appliedin.resume.tailoring import line_texts, lines_gone, printed_order, vetted
from appliedin.services import base_resumes
from appliedin.services.answers import find_field
from appliedin.services.refresh import changing, context_without_model
from appliedin.store.job import Job
from appliedin.store.store import Store

MAX_LINE = 1500
MOST_BULLETS = 100  # In one role.


class Unsupported(BadInput):
    """The truth guard refuses the person's own rewording. They may vouch for it."""


class OutlineLine(NamedTuple):
    id: str
    text: str
    left_out: bool
    changed: bool


class OutlineRole(NamedTuple):
    id: str
    title: str
    lines: list[OutlineLine]


def outline(store: Store, job: Job) -> list[OutlineRole]:
    """The summary and each role's bullets as this job's resume has them, in the order of the page."""
    record = record_of(job, Inputs(store))
    used = vetted(record.resume, job.dossier.tailoring, record.notes)
    texts, gone = line_texts(record.resume, used), lines_gone(used)
    changed = {change.id for change in job.dossier.changes}

    def line(line_id: str) -> OutlineLine:
        return OutlineLine(line_id, texts.get(line_id, ""), line_id in gone, line_id in changed)

    return [OutlineRole(SUMMARY, "Summary", [line(SUMMARY)])] + [
        OutlineRole(
            group, role.label, [line(f"{group}.{old}") for old in printed_order(record.resume, used, group)]
        )
        for group, role in record.roles.items()
    ]


def lines(store: Store, job: Job) -> dict[str, str]:
    """Each line that is printed, by id."""
    return {
        line.id: line.text
        for role in outline(store, job)
        for line in role.lines
        if line.text and not line.left_out
    }


def undo(store: Store, job_id: str, change_id: str) -> Job:
    """Put a line back as the resume has it: its words if they were changed, else its place."""
    with _editing(store, job_id, f"undid the change to {change_id}") as (job, inputs):
        made = job.dossier.tailoring
        merged = [edit for edit in made.edits if change_id in edit.merges and edit.accepted]
        change = next((change for change in job.dossier.changes if change.id == change_id), None)
        group, _, index = change_id.rpartition(".")
        if change is None and not merged:
            known = ", ".join(change.id for change in job.dossier.changes) or "none"
            raise BadInput(f"Job {job.id} has no change to {change_id}. Its changes are: {known}.")
        if change is None or change.by != "order":
            made.edits = [edit for edit in made.edits if edit.id != change_id and edit not in merged]
        elif change_id == SECTION_ORDER:
            made.sections = []
        elif change_id in made.order:
            del made.order[change_id]
        else:
            others = [old for old in made.order[group] if old != int(index)]
            others.insert(change.moved_from or 0, int(index))
            made.order[group] = others
            pin_order(made, inputs.resume_for(job), group)
    return store.jobs.get(job_id)


def rewrite(
    store: Store, job_id: str, bullet_id: str, text: str, *, vouched: bool = False, for_good: bool = False
) -> Job:
    """The person's words need no acceptance. What the guard refuses needs their vouching."""
    text = _one_line(text)
    with _editing(store, job_id, f"rewrote {bullet_id}" + ", and vouched for it" * vouched) as (job, inputs):
        record, edit = record_of(job, inputs), Edit(id=bullet_id, text=text, by="person")
        _check_line(job, record.resume, bullet_id)
        if bullet_id == SUMMARY or bullet_id in record.facts:
            found = judge_edit(
                edit.model_copy(
                    update={"cites": [each.id for each in record.of_kind("note")] * (bullet_id != SUMMARY)}
                ),
                record,
            )
            if found.verdict == "refused" and not vouched:
                raise Unsupported(f"Your resume does not support that: {found.reason}")
        _put(job.dossier.tailoring, edit)
        if for_good:
            _make_lasting(store, job, edit)
    return store.jobs.get(job_id)


def add_bullet(store: Store, job_id: str, role_id: str, text: str, *, for_good: bool = False) -> Job:
    text = _one_line(text)
    with _editing(store, job_id, f"added a bullet to {role_id}") as (job, inputs):
        resume, made = inputs.resume_for(job), job.dossier.tailoring
        if role_id not in dict(resume.groups()):
            raise BadInput(f"The resume has no role {role_id}. `appliedin tailor {job.id}` lists them.")
        if len(printed_order(resume, vetted(resume, made), role_id)) >= MOST_BULLETS:
            raise BadInput(f"A role may have {MOST_BULLETS} bullets at most. Drop one first.")
        edit = Edit(
            id=next_line_id(resume, [e for e in made.edits if e.by == "person"], role_id),
            text=text,
            by="person",
        )
        _put(made, edit)
        if for_good:
            _make_lasting(store, job, edit)
    return store.jobs.get(job_id)


def drop_bullet(store: Store, job_id: str, line_id: str, *, for_good: bool = False) -> Job:
    with _editing(store, job_id, f"dropped {line_id}") as (job, inputs):
        _check_line(job, inputs.resume_for(job), line_id)
        edit = Edit(id=line_id, text="", by="person", leave_out=True)
        _put(job.dossier.tailoring, edit)
        if for_good:
            _make_lasting(store, job, edit)
    return store.jobs.get(job_id)


def move_bullet(store: Store, job_id: str, line_id: str, position: int, *, for_good: bool = False) -> Job:
    """`position` counts the role's bullets as `outline` gives them, from 1."""
    with _editing(store, job_id, f"moved {line_id} to place {position}") as (job, inputs):
        resume, made = inputs.resume_for(job), job.dossier.tailoring
        _check_line(job, resume, line_id)
        if line_id == SUMMARY:
            raise BadInput("The summary stays at the top. Only a bullet can be moved.")
        group, _, index = line_id.rpartition(".")
        order = printed_order(resume, vetted(resume, made), group)
        if not 1 <= position <= len(order):
            raise BadInput(f"That role has {len(order)} bullets. Give a place from 1 to {len(order)}.")
        order.insert(position - 1, order.pop(order.index(int(index))))
        made.order[group] = order
        pin_order(made, resume, group)
        if for_good:
            text = (
                line_texts(resume, vetted(resume, made))[line_id]
                if line_id not in dict(resume.bullets())
                else ""
            )
            _in_role(store, job, group, lambda own: own.insert(position - 1, text or own.pop(int(index))))
    return store.jobs.get(job_id)


def has_original(store: Store) -> bool:
    """Whether the file that the person imported is one that employers take."""
    original = store.home.original()
    return original is not None and original.suffix.lower() in SENDABLE


def use_original(store: Store, job_id: str, original: bool) -> Job:
    context = context_without_model(store)
    with changing(context, job_id) as job:
        if original:
            original_copy(job, context)
        job.dossier.send_original = original
        store.events.add(job.id, "ask", "human", f"chose the {'original' if original else 'tailored'} resume")
    return store.jobs.get(job_id)


def draft(store: Store, job_id: str, field_id: str | None = None, motive: str = "") -> Job:
    """Draft one essay or cover letter, or all that are blank. With no model, a letter is assembled."""
    from appliedin.graph import drafting, form_assist

    context = RunContext.begin(store)
    with changing(context, job_id) as job:
        job.dossier.motive = motive or job.dossier.motive
        asked = [find_field(job, field_id)] if field_id else job.dossier.fields
        drafted = job.dossier.drafts if field_id else {}
        blank = [
            f for f in asked if form_assist.is_prose(f) and (f.answer is None or f.draft or f.id in drafted)
        ]
        letters = [field for field in blank if field.topic == "cover_letter"]
        if context.settings is None and not letters:
            raise BadInput(
                "Drafts need a model. Set OPENAI_API_KEY or OPENAI_BASE_URL, "
                "or write it in `appliedin review`."
            )
        if not blank:
            raise AppliedInError(
                f"Job {job.id} has no blank essay or cover letter. A model never answers a fact."
            )
        if context.settings:
            drafting.draft(job, context, blank, "ask")
        for field in [] if context.settings else letters:
            drafting.assemble_letter(job, context.inputs, field)
        store.events.add(job.id, "ask", "human", "asked for a draft")
    return store.jobs.get(job_id)


@contextmanager
def _editing(store: Store, job_id: str, event: str) -> Iterator[tuple[Job, Inputs]]:
    context = context_without_model(store)
    with changing(context, job_id) as job:
        yield job, context.inputs
        anchor(job.dossier.tailoring, context.inputs.resume_for(job))
        store.events.add(job.id, "ask", "human", event)


def _one_line(text: str) -> str:
    if not 0 < len(text := " ".join(text.split())) <= MAX_LINE:
        raise BadInput(f"A line needs 1 to {MAX_LINE} characters.")
    return text


def _check_line(job: Job, resume: Resume, line_id: str) -> None:
    if line_id != SUMMARY and line_id not in line_texts(resume, vetted(resume, job.dossier.tailoring)):
        raise BadInput(f"The resume has no line {line_id}. `appliedin tailor {job.id}` lists them.")


def _put(made: Tailoring, edit: Edit) -> None:
    made.edits = [*(old for old in made.edits if edit.id not in (old.id, *old.merges)), edit]


def _make_lasting(store: Store, job: Job, edit: Edit) -> None:
    """Writes the edit into the job's base resume, which every waiting job then follows."""
    if edit.id == SUMMARY:
        resume = base_resumes.load(store, job.dossier.base)
        resume.basics.summary = edit.text
        base_resumes.save(store, job.dossier.base, resume)
        return
    group, _, index = edit.id.rpartition(".")

    def replace(bullets: list[str]) -> None:
        bullets[int(index) : int(index) + 1] = [] if edit.leave_out else [edit.text]

    _in_role(store, job, group, replace)


def _in_role(store: Store, job: Job, group: str, change: Callable[[list[str]], None]) -> None:
    resume = base_resumes.load(store, job.dossier.base)
    change(dict(resume.groups())[group].highlights)
    base_resumes.save(store, job.dossier.base, resume)
