"""The model's optional help with a form: a way to it, suggestions for unknown questions, and drafts."""

from appliedin.browser.results import Pick
from appliedin.forms import Field
from appliedin.graph.assemble import answered
from appliedin.graph.context import RunContext
from appliedin.graph.drafting import draft, optional
from appliedin.llm.meter import ModelError, OverBudget
from appliedin.store.job import Job

# Navigation must leave calls for the tailor and the critic.
MOST_PICKS = 3


def navigator(job: Job, context: RunContext) -> Pick:
    picks = iter(range(MOST_PICKS))

    def pick(page_text: str, controls: list[str]) -> int | None:
        from appliedin.llm import tasks

        if next(picks, None) is None:
            return None
        try:
            return tasks.pick_control(
                context.model(job, "rehearse"), page_text, controls, context.inputs.resume
            )
        except (ModelError, OverBudget) as error:
            context.store.events.add(job.id, "rehearse", "failure", f"no help with navigation: {error}")
            return None

    return pick


def advise(job: Job, context: RunContext) -> None:
    from appliedin.llm.form_answers import answer_questions

    dossier = job.dossier
    fresh = [
        field for field in answered(job, context.inputs) if field.is_open and field.id not in dossier.advised
    ]
    facts = [field for field in fresh if field.topic == "fact" and field.kind != "file"]
    essays = [field for field in fresh if is_prose(field)]
    # One mapping call a job: a question that appears later goes straight to the person.
    if facts and not dossier.advised:
        with optional(job, context, "rehearse", "suggestions"):
            advice = answer_questions(context.model(job, "rehearse"), facts, context.inputs.context(job))
            dossier.mapped |= advice.mapped
            dossier.cited, dossier.cited_for = advice.cited, context.inputs.drafts_key
    dossier.advised += [field.id for field in facts]
    if essays:
        with optional(job, context, "rehearse", "drafts"):
            draft(job, context, essays, "rehearse")
    dossier.advised += [field.id for field in essays]


def is_prose(field: Field) -> bool:
    return field.topic in ("essay", "cover_letter")
