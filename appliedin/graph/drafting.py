"""Essays and cover letters: drafted whole, mended once, read by the critic, then laid before the person."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from appliedin.answers.limits import objection
from appliedin.answers.warnings import forbids_ai
from appliedin.forms import Field
from appliedin.graph.budget import RunOverBudget
from appliedin.graph.context import RunContext
from appliedin.graph.inputs import Inputs
from appliedin.graph.written import employer_of, record_of
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.llm.prompting import one_line
from appliedin.phrases import matcher
from appliedin.postings.scoring.bullet_order import highlights
from appliedin.resume.assembly.letter import assembled_letter, framed
from appliedin.resume.draft_guard import judged_sentences
from appliedin.resume.drafts import Draft
from appliedin.resume.kept_wording import AcceptedWording
from appliedin.resume.language import language_of
from appliedin.store.job import Job, Written

if TYPE_CHECKING:
    from appliedin.llm.drafting import DraftRequest, WrittenAnswer

NO_AI = "The employer asks for your own words, so no draft was written."
WAITS = "A draft waits for you to read its marked sentences and accept it."
NOTHING = "The model found nothing in your resume or notes to write this from."


def wants_own_words(job: Job) -> bool:
    form = job.dossier.form
    asked = [form.notice, *(f"{field.label} {field.help}" for field in form.fields)] if form else []
    return any(map(forbids_ai, [job.posting.description, *asked]))


def draft(job: Job, context: RunContext, fields: list[Field], node: str) -> None:
    """At most three calls for all the fields: the drafts, one repair, and the critic's reading."""
    from appliedin.llm import drafting

    if wants_own_words(job):
        job.dossier.refused_drafts |= {field.id: NO_AI for field in fields}
        return
    assert job.dossier.fit
    record, employer = record_of(job, context.inputs), employer_of(job)
    kept = AcceptedWording(context.store.writing.wording(), record, employer)
    request = drafting.DraftRequest(record, employer, job.posting, job.dossier.fit, kept.sentences)
    replies = drafting.draft(context.model(job, node), fields, request)
    drafts = {field.id: _judged(replies.get(field.id), field, request, kept) for field in fields}
    faulty = {
        field.id: (replies[field.id].text, found)
        for field in fields
        if (found := _faults(drafts[field.id], field))
    }
    again = [field for field in fields if field.id in faulty]
    with optional(job, context, node, "repair of the drafts"):
        mended = drafting.draft(context.model(job, node), again, request, faulty) if again else {}
        for field in again:
            new = _judged(mended.get(field.id), field, request, kept)
            if new.sentences and len(_faults(new, field)) <= len(faulty[field.id][1]):
                drafts[field.id] = new
    with optional(job, context, node, "review of the drafts"):
        for sentence, review in drafting.review(context.model(job, node), list(drafts.values()), record):
            sentence.reviewed = review.truthful
            if not review.truthful:
                sentence.verdict = "refused"
                sentence.reason = (
                    f"The critic: {one_line(review.note, 300) or 'its sources do not say this.'}"
                )
    for field in fields:
        _lay_before_person(job, field, drafts[field.id], context.inputs)


def assemble_letter(job: Job, inputs: Inputs, field: Field, *, unasked: bool = False) -> None:
    """With no model. One that nobody asked for is attached only if the notes gave it a motive."""
    if wants_own_words(job):
        job.dossier.refused_drafts[field.id] = NO_AI
        return
    assert job.dossier.fit
    record = record_of(job, inputs)
    best = highlights(record.resume, job.dossier.fit, job.posting)
    letter = assembled_letter(
        record, employer_of(job), best, dated=field.kind == "file", motive=job.dossier.motive
    )
    if unasked and letter.needs:
        job.dossier.drafts[field.id] = letter
        job.dossier.refused_drafts[field.id] = "A letter assembled from your resume waits for you to read it."
    else:
        _lay_before_person(job, field, letter, inputs)


def _judged(reply: WrittenAnswer | None, field: Field, request: DraftRequest, kept: AcceptedWording) -> Draft:
    if reply is None:
        return Draft()
    text = reply.text
    if field.topic == "cover_letter":
        text = re.sub(
            rf"(?im)\n+{matcher('prose.sign_off').pattern}[,.]?(?:\n+[^\n]{{0,60}})?\s*\Z", "", text
        )
    body = judged_sentences(text, request.record, request.employer, kept)
    if body and field.topic == "cover_letter":
        body = framed(body, request.record, language_of(text), dated=field.kind == "file")
    return Draft(sentences=body, needs=reply.needs)


def _faults(made: Draft, field: Field) -> list[str]:
    faults = [f'Refused: "{each.text}" {each.reason}' for each in made.sentences if each.verdict == "refused"]
    too_long = made.sentences and field.kind != "file" and objection(field, made.text)
    return [f"It does not fit: {too_long}.", *faults] if too_long else faults


def _lay_before_person(job: Job, field: Field, made: Draft, inputs: Inputs) -> None:
    """A draft with nothing to accept is the answer. Any other waits, and the question stays open."""
    dossier = job.dossier
    for sentence in made.sentences:
        if sentence.verdict == "unverified" and not sentence.reviewed:
            sentence.reason = "The critic did not read it, so it cannot be sent as the model's."
    dossier.written.pop(field.id, None)
    dossier.drafts[field.id] = made
    if problem := obstacle(made, field) or (not made.settled and WAITS):
        dossier.refused_drafts[field.id] = problem
    else:
        dossier.written[field.id] = Written(
            text=made.text, drafted_for=inputs.drafts_key * (made.by == "model")
        )
        dossier.refused_drafts.pop(field.id, None)


def obstacle(made: Draft, field: Field) -> str:
    """Why the draft cannot be accepted as it is."""
    if not made.sentences:
        return f"{NOTHING} {made.needs}".strip()
    if not any(sentence.acceptable and sentence.sources for sentence in made.sentences):
        reason = next(
            (each.reason for each in made.sentences if not each.acceptable), "it rests on none of your facts."
        )
        return f"The truth guard refused the model's draft: {reason}"
    too_long = field.kind != "file" and objection(field, made.acceptable_text)
    return f"The draft has to be shortened: {too_long}." if too_long else ""


@contextmanager
def optional(job: Job, context: RunContext, node: str, what: str) -> Iterator[None]:
    """Without this help the job goes on with what it has. A paused run still pauses."""
    try:
        yield
    except (ModelPaused, RunOverBudget):
        raise
    except (ModelError, OverBudget) as error:
        context.store.events.add(job.id, node, "failure", f"no {what}: {error}")
