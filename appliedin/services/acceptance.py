"""The person's yes or no to what a model wrote and code could not verify. This approves nothing."""

from contextlib import suppress

from appliedin.errors import AppliedInError, BadInput
from appliedin.graph.context import RunContext
from appliedin.graph.drafting import obstacle
from appliedin.graph.written import employer_of, record_of, sources_stand
from appliedin.resume import kept_wording as wording
from appliedin.resume.drafts import Draft
from appliedin.resume.edits import Change, KeptWording
from appliedin.services.answers import find_field
from appliedin.services.job_json import to_review
from appliedin.services.refresh import changing, context_without_model
from appliedin.store.job import Job, Written
from appliedin.store.states import WAITING
from appliedin.store.store import Store


def pending_drafts(job: Job) -> dict[str, Draft]:
    """By field id, the drafts that the person could accept as they are."""
    blank = {field.id: field for field in job.dossier.fields if field.answer is None}
    return {
        field_id: draft
        for field_id, draft in job.dossier.drafts.items()
        if field_id in blank and field_id not in job.dossier.written and not obstacle(draft, blank[field_id])
    }


def pending_keys(job: Job) -> list[str]:
    if job.state not in WAITING:
        return []
    return [each.key for each in job.dossier.proposals] + [each.key for each in pending_drafts(job).values()]


def accept(store: Store, job_id: str, keys: list[str]) -> Job:
    """`keys` name the exact words that the person saw. They go into this job, and are kept for others."""
    context = context_without_model(store)
    with changing(context, job_id) as job:
        changes, drafts = _chosen(job, keys)
        kept = [each for change in changes for each in wording.from_change(change)]
        for field_id, draft in drafts.items():
            kept += _accept_draft(job, field_id, draft, context)
        for edit in job.dossier.tailoring.edits:
            edit.accepted |= edit.by == "model" and edit.id in {change.id for change in changes}
        with store.transaction():
            for each in kept:
                store.writing.keep_wording(each)
            store.events.add(job.id, "ask", "human", f"accepted {_named(job, changes, drafts)}")
    _share(context, {change.key for change in changes})
    return store.jobs.get(job_id)


def reject(store: Store, job_id: str, keys: list[str]) -> Job:
    with changing(context_without_model(store), job_id) as job:
        changes, drafts = _chosen(job, keys)
        made, lines = job.dossier.tailoring, {change.id for change in changes}
        made.edits = [edit for edit in made.edits if edit.by != "model" or edit.id not in lines]
        for field_id in drafts:
            del job.dossier.drafts[field_id]
            job.dossier.refused_drafts.pop(field_id, None)
        store.events.add(job.id, "ask", "human", f"turned down {_named(job, changes, drafts)}")
    return store.jobs.get(job_id)


def kept_wording(store: Store) -> list[KeptWording]:
    return store.writing.wording()


def forget_wording(store: Store, wording_id: int) -> None:
    """Jobs that already have it keep it."""
    if not store.writing.forget_wording(wording_id):
        raise BadInput(f"There is no kept wording {wording_id}. `appliedin resume wording` shows the ids.")


def _chosen(job: Job, keys: list[str]) -> tuple[list[Change], dict[str, Draft]]:
    if not keys:
        raise BadInput(f"Nothing in job {job.id} waits for you to accept it.")
    if not set(keys) <= set(pending_keys(job)):
        raise BadInput(
            f"That wording is no longer what job {job.id} proposes, so nothing was changed. Read it again."
        )
    changes = [change for change in job.dossier.proposals if change.key in keys]
    return changes, {field_id: draft for field_id, draft in pending_drafts(job).items() if draft.key in keys}


def _accept_draft(job: Job, field_id: str, draft: Draft, context: RunContext) -> list[KeptWording]:
    if not sources_stand(draft, job, context.inputs):
        raise BadInput(f"Your resume or notes have changed since that draft. Use `appliedin draft {job.id}`.")
    employer = employer_of(job)
    kept = [each for sentence in draft.sentences for each in wording.from_sentence(sentence, employer)]
    for sentence in draft.sentences:
        sentence.accepted = sentence.acceptable
    drafted_for = context.inputs.drafts_key if draft.by == "model" else ""
    job.dossier.written[field_id] = Written(text=draft.acceptable_text, drafted_for=drafted_for)
    job.dossier.refused_drafts.pop(field_id, None)
    return kept


def _share(context: RunContext, keys: set[str]) -> None:
    """Other jobs that propose the very same words need not ask again. An approved one is left as it is."""
    store = context.store
    for other in store.jobs.each(to_review(store)) if keys else ():
        if any(change.key in keys for change in other.dossier.proposals):
            with suppress(AppliedInError), changing(context, other.id) as job:
                kept = wording.AcceptedWording(store.writing.wording(), record_of(job, context.inputs))
                for edit in job.dossier.tailoring.edits:
                    edit.accepted |= edit.reviewed and kept.covers(edit)


def _named(job: Job, changes: list[Change], drafts: dict[str, Draft]) -> str:
    drafted = (f'the draft for "{find_field(job, field_id).label}"' for field_id in drafts)
    return ", ".join([*(f"the change to {change.id}" for change in changes), *drafted])
