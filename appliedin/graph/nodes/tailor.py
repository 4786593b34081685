"""Propose a summary, an order and, in the model lane, rewordings. The truth guard decides which stand."""

from appliedin.graph.budget import RunOverBudget
from appliedin.graph.context import RunContext
from appliedin.graph.files import country
from appliedin.graph.state import MAX_ROUNDS
from appliedin.graph.written import record_of
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.postings.scoring import bullet_order
from appliedin.resume.assembly.summary import assembled_summary
from appliedin.resume.edits import Tailoring
from appliedin.resume.kept_wording import AcceptedWording
from appliedin.resume.own_edits import anchor, carried_over, restore_orders
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import MAX_POSTING_CHARACTERS, CareerRecord
from appliedin.resume.tailoring import vet
from appliedin.store.job import Job


def tailor(job: Job, context: RunContext) -> str:
    dossier = job.dossier
    # The count is stored with the job, so neither a crash nor a replayed checkpoint buys another round.
    if dossier.verdict == "pending" or dossier.rounds >= MAX_ROUNDS:
        return f"kept round {dossier.rounds}"
    record = record_of(job, context.inputs)
    kept = AcceptedWording(context.store.writing.wording(), record)
    if dossier.rounds == 0:
        dossier.tailoring = _by_rules(job, record, kept)
    if context.settings:
        try:
            _by_model(job, context, record, kept)
        except (ModelPaused, RunOverBudget):
            raise
        except (ModelError, OverBudget) as error:
            context.store.events.add(job.id, "tailor", "failure", str(error))
            dossier.verdict = "cut_short"
            return "kept round 1" if dossier.rounds else "kept the resume's own words"
    dossier.rounds += 1
    dossier.verdict = "pending"
    made = dossier.tailoring
    counts = f"{len(made.order)} lists reordered, {len(made.edits)} lines written"
    refused = "".join(f"; refused {refusal.id}: {refusal.reason}" for refusal in made.refused)
    return f"round {dossier.rounds} ({'model' if context.settings else 'built-in'} lane): {counts}{refused}"


def _by_rules(job: Job, record: CareerRecord, kept: AcceptedWording) -> Tailoring:
    resume, fit = record.resume, job.dossier.fit
    assert fit
    made = bullet_order.lead_with(resume, fit, job.posting)
    made.edits = carried_over(job.dossier.tailoring, resume) + bullet_order.best_wording(
        resume, kept.edits, fit, job.posting
    )
    made.anchors = job.dossier.tailoring.anchors
    anchor(made, resume)
    restore_orders(made, resume)
    ensure_summary(made, job, record)
    return made


def ensure_summary(made: Tailoring, job: Job, record: CareerRecord) -> None:
    """Where no model's summary stands, one is assembled."""
    assert job.dossier.fit
    if all(edit.id != SUMMARY for edit in made.edits):
        best = bullet_order.highlights(record.resume, job.dossier.fit, job.posting)
        summary = assembled_summary(record, best, job.posting.description[:MAX_POSTING_CHARACTERS])
        made.edits += [summary] if summary else []


def _by_model(job: Job, context: RunContext, record: CareerRecord, kept: AcceptedWording) -> None:
    from appliedin.llm import tailoring
    from appliedin.resume.render.document import lines_per_page

    dossier, made = job.dossier, job.dossier.tailoring
    assert dossier.fit
    request = tailoring.TailorRequest(
        record,
        job.posting,
        dossier.fit,
        lines_per_page(record.resume, context.inputs.profile.resume, country(job)),
        [*kept.sentences, *(f"{edit.id}: {edit.text}" for edit in kept.edits)],
        made if dossier.rounds else None,
        dossier.critique,
    )
    proposed = tailoring.tailor(context.model(job, "tailor"), request)
    passed, made.refused = vet(record, proposed.edits)
    edits = [each.edit for each in passed]
    read = [edit.model_copy(update={"reviewed": False}) for edit in made.edits if edit.reviewed]
    for edit in edits:
        edit.reviewed = edit in read
        if kept.covers(edit):
            edit.reviewed = edit.accepted = True
    touched = {line for edit in edits for line in (edit.id, *edit.merges)}
    made.edits = [
        old for old in made.edits if old.by == "person" or (old.accepted and old.id not in touched)
    ] + edits
    made.sections = proposed.sections[: tailoring.MOST_IDS]
    bullet_order.follow(made, record.resume, proposed.bullets, proposed.skills)
    restore_orders(made, record.resume)
    ensure_summary(made, job, record)
