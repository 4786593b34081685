"""Judge alignment, truthfulness and bullet preservation. It can ask for a second round, no more."""

from __future__ import annotations

from typing import TYPE_CHECKING

from appliedin.graph.budget import RunOverBudget
from appliedin.graph.context import RunContext
from appliedin.graph.nodes.tailor import ensure_summary
from appliedin.graph.state import MAX_ROUNDS
from appliedin.graph.written import record_of
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.llm.prompting import one_line
from appliedin.postings.scoring.bullet_order import is_vague
from appliedin.resume.edits import Critique, Refusal, Tailoring
from appliedin.resume.sources import CareerRecord
from appliedin.resume.tailoring import JudgedEdit, model_edits, printed_order, tailored, vetted
from appliedin.store.job import Job

if TYPE_CHECKING:
    from appliedin.llm.tailoring import CritiqueReply

MOST_INPUT_TOKENS = 25_000


def critic(job: Job, context: RunContext) -> str:
    dossier = job.dossier
    if dossier.verdict != "pending":
        return f"kept the verdict on round {dossier.rounds}"
    record = record_of(job, context.inputs)
    try:
        critique = (
            _by_model(job, context, record) if context.settings else _by_rules(record, dossier.tailoring)
        )
    except (ModelPaused, RunOverBudget):
        raise
    except (ModelError, OverBudget) as error:
        context.store.events.add(job.id, "critic", "failure", str(error))
        dossier.verdict = "cut_short" if isinstance(error, OverBudget) else "unreviewed"
        return f"round {dossier.rounds} is unreviewed"
    dossier.critique, refused = critique, dossier.tailoring.refused
    # A refused edit earns a second round. It never reaches the page, so it is no fault of the page.
    if dossier.rounds < MAX_ROUNDS and (refused or not critique.approved) and _has_room(job, context):
        dossier.verdict = "needs_work"
    elif dossier.rounds < MAX_ROUNDS and not critique.approved:
        dossier.verdict = "cut_short"
    else:
        dossier.verdict = "approved" if critique.approved else "out_of_rounds"
    checks = critique.model_dump(exclude={"feedback"})
    marks = ", ".join(
        f"{name.replace('_', ' ')}: {'yes' if passed else 'no'}" for name, passed in checks.items()
    )
    refusals = [f"Refused {refusal.id}: {refusal.reason}" for refusal in refused]
    return " ".join([f"round {dossier.rounds}: {marks}.", *refusals, *critique.feedback])


def _has_room(job: Job, context: RunContext) -> bool:
    """Whether a second round, at the cost of the first, would keep the job within its input tokens."""
    calls = [each for each in context.store.events.of(job.id) if each["kind"] == "model call"]
    again = sum(call["input_tokens"] for call in calls[-2:])
    return (
        context.store.events.spend(job.id, job.dossier.budget_from).input_tokens + again <= MOST_INPUT_TOKENS
    )


def _by_model(job: Job, context: RunContext, record: CareerRecord) -> Critique:
    from appliedin.llm import tailoring

    made, fit = job.dossier.tailoring, job.dossier.fit
    assert fit
    edits = model_edits(record, made)[0]
    reply = tailoring.critique(context.model(job, "critic"), record, job.posting, fit, made, edits)
    named = any(
        not (line.truthful and line.preserved)
        for line in reply.lines
        if line.id in {e.edit.id for e in edits}
    )
    for judged in edits:
        # What the person has accepted is theirs.
        if not judged.edit.accepted and (objection := _objection(judged, reply)):
            made.edits.remove(judged.edit)
            made.refused.append(
                Refusal(id=judged.edit.id, text=judged.edit.text, reason=f"The critic: {objection}")
            )
        else:
            judged.edit.reviewed = True
    ensure_summary(made, job, record)
    weak = [
        f"{line.id}: {one_line(line.note, 300)}" for line in reply.lines[:8] if not line.aligned and line.note
    ]
    # The lines that it objected to are off the page, so the page is judged without them.
    return Critique(
        aligned=reply.aligned,
        truthful=reply.truthful or named,
        bullets_preserved=reply.bullets_preserved or named,
        feedback=reply.feedback + weak,
    )


def _objection(judged: JudgedEdit, reply: CritiqueReply) -> str:
    """A line with no verdict of its own has the page's, unless code has proved it."""
    own = [line for line in reply.lines if line.id == judged.edit.id]
    if faults := [line for line in own if not (line.truthful and line.preserved)]:
        return one_line(faults[0].note, 300) or "it does not say what its sources say."
    unread = not own and judged.needs_acceptance and not (reply.truthful and reply.bullets_preserved)
    return "it gave this line no verdict, and found fault with the page." if unread else ""


def _by_rules(record: CareerRecord, made: Tailoring) -> Critique:
    resume, used = record.resume, vetted(record.resume, made, record.notes)
    # Aligned: every role whose bullets moved opens with a specific one.
    moved = [group for group in record.roles if group in used.order]
    first = {f"{group}.{printed_order(resume, used, group)[0]}" for group in moved}
    by_rules = made.model_copy(update={"edits": [edit for edit in made.edits if edit.by != "person"]})
    counts = [
        [len(entry.highlights) for _, entry in each.groups()]
        for each in (resume, tailored(resume, by_rules, record.notes))
    ]
    return Critique(
        aligned=not any(is_vague(record.facts[line].text) for line in first if line in record.facts),
        truthful=not model_edits(record, made)[1],
        bullets_preserved=counts[0] == counts[1],
    )
