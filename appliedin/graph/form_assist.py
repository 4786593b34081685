"""The model's optional help with a form: a way to it, suggestions for unknown questions, and drafts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from appliedin.answers.catalogue import fact_names
from appliedin.answers.warnings import forbids_ai
from appliedin.browser.results import Pick
from appliedin.forms import Field
from appliedin.graph.assemble import answered
from appliedin.graph.budget import RunOverBudget
from appliedin.graph.context import RunContext
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.store.job import Job, Written

# Navigation must leave calls for the tailor and the critic.
MOST_PICKS = 3
LEAST_LEFT = 0.6
NO_AI = "The employer asks for your own words, so no draft was written."


def navigator(job: Job, work: RunContext) -> Pick:
    picks = iter(range(MOST_PICKS))

    def pick(page_text: str, controls: list[str]) -> int | None:
        from appliedin.llm import tasks

        if next(picks, None) is None:
            return None
        try:
            return tasks.pick_control(work.model(job, "rehearse"), page_text, controls, work.inputs.resume)
        except (ModelError, OverBudget) as error:
            work.store.events.add(job.id, "rehearse", "failure", f"no help with navigation: {error}")
            return None

    return pick


def advise(job: Job, work: RunContext) -> None:
    from appliedin.llm import tasks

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


def draft(job: Job, work: RunContext, fields: list[Field], node: str) -> None:
    """Keep what the truth guard passes of each draft, or else the reason why there is none."""
    from appliedin.llm import tasks

    dossier, inputs = job.dossier, work.inputs
    assert dossier.form
    asked = [f"{field.label} {field.help}" for field in dossier.form.fields]
    if any(map(forbids_ai, [job.posting.description, dossier.form.notice, *asked])):
        dossier.refused_drafts |= {field.id: NO_AI for field in fields}
        return
    texts = tasks.draft(work.model(job, node), fields, job.posting, inputs.resume, inputs.profile.notes)
    for field in fields:
        text, objection = _supported(texts.get(field.id, "").strip(), job, work)
        if text and field.max_length and len(text) > field.max_length:
            objection = f"The model's draft was over the limit of {field.max_length} characters."
        if objection:
            dossier.refused_drafts[field.id] = objection
        else:
            dossier.written[field.id] = Written(text=text, drafted_for=inputs.drafts_key)
            dossier.refused_drafts.pop(field.id, None)


def _supported(whole: str, job: Job, work: RunContext) -> tuple[str, str | None]:
    """The draft without its unsupported sentences, or why too little of it is left."""
    from appliedin.resume.guard.prose import unsupported

    posting, inputs, text = job.posting, work.inputs, whole
    if not whole:
        return "", "The model found nothing in your resume or notes to write this from."
    sources = inputs.resume, inputs.profile.notes, posting.description, posting.company, posting.title
    # Again after each cut, since "there" or "it" may have pointed at the sentence that went.
    while found := unsupported(text, *sources):
        shorter = re.sub(r"\s+".join(map(re.escape, found[0].text.split())) + " *", "", text, count=1).strip()
        if shorter == text or len(shorter) < LEAST_LEFT * len(whole):
            return "", f"The truth guard refused the model's draft: {found[0].reason}"
        text = re.sub(r"\n{3,}", "\n\n", shorter)
    return text, None


@contextmanager
def _optional(job: Job, work: RunContext, what: str) -> Iterator[None]:
    """Without this help the question simply goes to the person. A paused run still pauses."""
    try:
        yield
    except (ModelPaused, RunOverBudget):
        raise
    except (ModelError, OverBudget) as error:
        work.store.events.add(job.id, "rehearse", "failure", f"no {what}: {error}")
