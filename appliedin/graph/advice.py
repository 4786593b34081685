"""The model's optional help with a form: a way to it, suggestions for unknown questions, and drafts."""

from collections.abc import Iterator
from contextlib import contextmanager

from appliedin.answers.catalogue import fact_names
from appliedin.answers.warnings import forbids_ai
from appliedin.browser.results import Pick
from appliedin.forms import Field
from appliedin.graph.assemble import answered
from appliedin.graph.budget import RunOverBudget
from appliedin.graph.work import Work
from appliedin.model.meter import ModelError, ModelPaused, OverBudget
from appliedin.store.job import Job, Written

# Navigation must leave calls for the tailor and the critic.
MOST_PICKS = 3
NO_AI = "The employer asks for your own words, so no draft was written."


def navigator(job: Job, work: Work) -> Pick:
    picks = iter(range(MOST_PICKS))

    def pick(page_text: str, controls: list[str]) -> int | None:
        from appliedin.model import tasks

        if next(picks, None) is None:
            return None
        try:
            return tasks.pick_control(work.model(job, "rehearse"), page_text, controls, work.inputs.resume)
        except (ModelError, OverBudget) as error:
            work.store.events.add(job.id, "rehearse", "failure", f"no help with navigation: {error}")
            return None

    return pick


def advise(job: Job, work: Work) -> None:
    from appliedin.model import tasks

    dossier = job.dossier
    fresh = [
        field for field in answered(job, work.inputs) if field.is_open and field.id not in dossier.advised
    ]
    facts = [field for field in fresh if field.topic == "fact" and field.kind != "file"]
    essays = [field for field in fresh if is_prose(field)]
    # One mapping call a job: a question that appears later goes straight to the person.
    if facts and not dossier.advised:
        with _optional(job, work, "suggestions"):
            names = fact_names(work.inputs.context(job))
            dossier.mapped |= tasks.map_questions(
                work.model(job, "rehearse"), facts, names, work.inputs.resume
            )
    dossier.advised += [field.id for field in facts]
    if essays:
        with _optional(job, work, "drafts"):
            draft(job, work, essays, "rehearse")
    dossier.advised += [field.id for field in essays]


def is_prose(field: Field) -> bool:
    return field.topic in ("essay", "cover_letter")


def draft(job: Job, work: Work, fields: list[Field], node: str) -> None:
    """Keep each draft that passes the truth guard whole; for the others keep the reason."""
    from appliedin.model import tasks

    dossier, inputs = job.dossier, work.inputs
    assert dossier.form
    asked = [f"{field.label} {field.help}" for field in dossier.form.fields]
    if any(map(forbids_ai, [job.posting.description, dossier.form.notice, *asked])):
        dossier.refused_drafts |= {field.id: NO_AI for field in fields}
        return
    texts = tasks.draft(work.model(job, node), fields, job.posting, inputs.resume, inputs.profile.notes)
    for field in fields:
        text = texts.get(field.id, "").strip()
        if objection := _objection(field, text, job, work):
            dossier.refused_drafts[field.id] = objection
        else:
            dossier.written[field.id] = Written(text=text, drafted_for=inputs.drafts_key)
            dossier.refused_drafts.pop(field.id, None)


def _objection(field: Field, text: str, job: Job, work: Work) -> str | None:
    from appliedin.resume.guard.prose import unsupported

    posting, inputs = job.posting, work.inputs
    if not text:
        return "The model found nothing in your resume or notes to write this from."
    if field.max_length and len(text) > field.max_length:
        return f"The model's draft was over the limit of {field.max_length} characters."
    found = unsupported(
        text, inputs.resume, inputs.profile.notes, posting.description, posting.company, posting.title
    )
    return f"The truth guard refused the model's draft: {found[0].reason}" if found else None


@contextmanager
def _optional(job: Job, work: Work, what: str) -> Iterator[None]:
    """Without this help the question simply goes to the person. A paused run still pauses."""
    try:
        yield
    except (ModelPaused, RunOverBudget):
        raise
    except (ModelError, OverBudget) as error:
        work.store.events.add(job.id, "rehearse", "failure", f"no {what}: {error}")
