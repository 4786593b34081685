"""Judge alignment, truthfulness and bullet preservation. It can ask for a second round, no more."""

from appliedin.graph.budget import RunOverBudget
from appliedin.graph.context import RunContext
from appliedin.graph.state import MAX_ROUNDS
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.resume.edits import Critique, Tailoring
from appliedin.resume.guard.check import vet
from appliedin.resume.schema import Resume
from appliedin.resume.tailoring import tailored
from appliedin.store.job import Job, Verdict


def critic(job: Job, work: RunContext) -> str:
    dossier = job.dossier
    if dossier.verdict != "pending":
        return f"kept the verdict on round {dossier.rounds}"
    try:
        critique = _by_model(job, work) if work.settings else _by_rules(work.inputs.resume, dossier.tailoring)
    except (ModelPaused, RunOverBudget):
        raise
    except (ModelError, OverBudget) as error:
        work.store.events.add(job.id, "critic", "failure", str(error))
        dossier.verdict = "cut_short" if isinstance(error, OverBudget) else "unreviewed"
        return f"round {dossier.rounds} is unreviewed"
    dossier.critique = critique = _with_refusals(critique, dossier.tailoring)
    more: Verdict = "needs_work" if dossier.rounds < MAX_ROUNDS else "out_of_rounds"
    dossier.verdict = "approved" if critique.approved else more
    checks = critique.model_dump(exclude={"feedback"})
    marks = ", ".join(
        f"{name.replace('_', ' ')}: {'yes' if passed else 'no'}" for name, passed in checks.items()
    )
    return " ".join([f"round {dossier.rounds}: {marks}.", *critique.feedback])


def _by_model(job: Job, work: RunContext) -> Critique:
    from appliedin.llm import tasks

    dossier = job.dossier
    assert dossier.fit
    return tasks.critique(
        work.model(job, "critic"), job.posting, work.inputs.resume, dossier.fit, dossier.tailoring
    )


def _by_rules(resume: Resume, tailoring: Tailoring) -> Critique:
    result = tailored(resume, tailoring)
    leading = {entry.highlights[0] for _, entry in result.groups() if entry.highlights}
    texts = dict(resume.bullets()) | {edit.id: edit.text for edit in tailoring.edits}
    # Aligned: every role that has a bullet answering the posting opens with one.
    roles = {bullet.rpartition(".")[0] for bullet in tailoring.serves if bullet in texts}
    led = {bullet.rpartition(".")[0] for bullet in tailoring.serves if texts.get(bullet) in leading}
    return Critique(
        aligned=roles <= led,
        truthful=not vet(resume, tailoring.edits)[1],
        bullets_preserved=sorted(texts.values()) == sorted(bullet.text for bullet in result.bullets()),
    )


def _with_refusals(critique: Critique, tailoring: Tailoring) -> Critique:
    """The guard's refusals count against the round, whatever the critic thought of it."""
    refusals = [f"The truth guard refused {refusal.id}: {refusal.reason}" for refusal in tailoring.refused]
    truthful = critique.truthful and not refusals
    return critique.model_copy(update={"truthful": truthful, "feedback": refusals + critique.feedback})
