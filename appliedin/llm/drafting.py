"""What a model is asked about essays and letters: to draft them, to mend them, and to read them."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel

from appliedin.forms import Field
from appliedin.llm import prompt_data
from appliedin.llm.client import Model
from appliedin.llm.masking import private
from appliedin.llm.prompting import clipped, fenced, one_line
from appliedin.llm.replies import Text, at_most
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.resume.drafts import Draft, Sentence
from appliedin.resume.sources import CareerRecord, EmployerRecord

MOST_DRAFTS, MOST_SENTENCES = 10, 80
# In characters. A repair mends a draft, and needs less of the posting.
MAX_POSTING, MAX_POSTING_AGAIN, MAX_DRAFT = 5_000, 1_500, 8_000


class WrittenAnswer(BaseModel):
    question_id: Text
    text: Text
    needs: Text = ""


class DraftReply(BaseModel):
    drafts: Annotated[list[WrittenAnswer], at_most(MOST_DRAFTS)]


class SentenceReview(BaseModel):
    number: int
    truthful: bool
    note: Text = ""


class ReviewReply(BaseModel):
    sentences: Annotated[list[SentenceReview], at_most(MOST_SENTENCES)]


class DraftRequest(NamedTuple):
    record: CareerRecord
    employer: EmployerRecord
    posting: Posting
    fit: Fit
    accepted: list[str]  # Sentences that the person has accepted before.


def draft(
    model: Model,
    fields: list[Field],
    request: DraftRequest,
    faulty: dict[str, tuple[str, list[str]]] | None = None,
) -> dict[str, WrittenAnswer]:
    """By field id, not yet vetted. For a repair, `faulty` has each field's last text and what was wrong."""
    record, resume = request.record, request.record.resume
    prose = [field for field in fields if field.topic not in ("consent", "self_identification")]
    asked = prompt_data.numbered(prose[:MOST_DRAFTS])
    if not asked:
        return {}
    previous = [
        "\n".join([f"{number}: {faulty[field.id][0]}", *faulty[field.id][1][:8]])
        for number, field in asked.items()
        if faulty
    ]
    limit = MAX_POSTING_AGAIN if faulty else MAX_POSTING
    data = fenced(
        resume=prompt_data.listed(prompt_data.cited_lines(record, request.posting, request.fit)),
        notes=prompt_data.cited_notes(record),
        accepted_wording=prompt_data.bounded(request.accepted[::-1], 1000, resume),
        posting=prompt_data.cited_posting(
            request.employer, request.posting, resume, limit, " ".join(previous)
        ),
        today=str(record.today),
        questions=prompt_data.questions(asked, resume),
        previous_drafts=private("\n\n".join(previous), resume),
    )
    replies = {each.question_id: each for each in model.ask("draft", data, DraftReply).drafts}
    return {
        field.id: found.model_copy(
            update={"text": clipped(found.text, MAX_DRAFT), "needs": one_line(found.needs, 200)}
        )
        for number, field in asked.items()
        if (found := replies.get(number))
    }


def review(model: Model, drafts: list[Draft], record: CareerRecord) -> list[tuple[Sentence, SentenceReview]]:
    """The critic's reading of each unverified sentence. One that it passes over is not in the result."""
    doubtful = [
        each
        for draft in drafts
        for each in draft.sentences
        if each.verdict == "unverified" and not each.reviewed
    ]
    asked = dict(enumerate(doubtful[:MOST_SENTENCES], 1))
    if not asked:
        return []
    sources = {source.id: source.text for each in asked.values() for source in each.sources}
    # A bullet says nothing of whose it is, so its job's heading goes with it.
    entries = [record.facts[each].entry for each in sources if each in record.facts]
    sources = {entry: record.facts[entry].text for entry in entries if entry in record.facts} | sources
    cited = (
        f"{number}: {each.text} [{', '.join(s.id for s in each.sources)}]" for number, each in asked.items()
    )
    data = fenced(
        sources=private(
            prompt_data.listed({key: one_line(text, 700) for key, text in sources.items()}), record.resume
        ),
        drafts=private("\n\n---\n\n".join(draft.text for draft in drafts), record.resume),
        sentences=private("\n".join(cited), record.resume),
    )
    reviews = model.ask("review_draft", data, ReviewReply).sentences
    # Of two verdicts on one sentence, the worse counts.
    by_number = {each.number: each for each in sorted(reviews, key=lambda each: not each.truthful)}
    return [(sentence, by_number[number]) for number, sentence in asked.items() if number in by_number]
