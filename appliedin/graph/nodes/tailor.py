"""Propose an order and, in the model lane, rewordings. The truth guard decides which of those stand."""

from appliedin.graph.budget import RunOverBudget
from appliedin.graph.context import RunContext
from appliedin.graph.state import MAX_ROUNDS
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.postings.scoring.bullet_order import lead_with
from appliedin.resume.guard.check import vet
from appliedin.store.job import Job


def tailor(job: Job, work: RunContext) -> str:
    dossier = job.dossier
    # The count is stored with the job, so neither a crash nor a replayed checkpoint buys another round.
    if dossier.verdict == "pending" or dossier.rounds >= MAX_ROUNDS:
        return f"kept round {dossier.rounds}"
    assert dossier.fit
    if dossier.rounds == 0:
        dossier.tailoring = lead_with(work.inputs.resume, dossier.fit, job.posting)
    if work.settings:
        try:
            _reword(job, work)
        except (ModelPaused, RunOverBudget):
            raise
        except (ModelError, OverBudget) as error:
            work.store.events.add(job.id, "tailor", "failure", str(error))
            dossier.verdict = "cut_short"
            return "kept round 1" if dossier.rounds else "kept the resume's own words"
    dossier.rounds += 1
    dossier.verdict = "pending"
    made = dossier.tailoring
    counts = f"{len(made.order)} lists reordered, {len(made.edits)} lines reworded"
    refused = "".join(f"; refused {refusal.id}: {refusal.reason}" for refusal in made.refused)
    return f"round {dossier.rounds} ({'model' if work.settings else 'built-in'} lane): {counts}{refused}"


def _reword(job: Job, work: RunContext) -> None:
    from appliedin.llm import tasks

    dossier, resume = job.dossier, work.inputs.resume
    assert dossier.fit
    previous = dossier.tailoring if dossier.rounds else None
    edits = tasks.tailor(
        work.model(job, "tailor"), job.posting, resume, dossier.fit, previous, dossier.critique
    )
    dossier.tailoring.edits, dossier.tailoring.refused = vet(resume, edits)
