"""What the tailor and the critic are asked. Each result is a proposal: the truth guard decides its fate."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel

from appliedin.llm import prompt_data
from appliedin.llm.client import Model
from appliedin.llm.masking import has_marker, private
from appliedin.llm.prompting import fenced, inert, one_line
from appliedin.llm.replies import Text, at_most
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.resume.changes import edit_change
from appliedin.resume.draft_guard import split_citations
from appliedin.resume.edits import SECTIONS, Critique, Edit, Tailoring
from appliedin.resume.own_lists import is_private
from appliedin.resume.render.sections import resume_layout
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import CareerRecord
from appliedin.resume.tailoring import JudgedEdit, vetted, with_edits

MOST_EDITS, MOST_FEEDBACK, MOST_IDS = 8, 5, 40
# In characters. A second round mends the first, and needs less of the posting.
MAX_POSTING, MAX_POSTING_AGAIN, MAX_PRINTED = 4_500, 1_500, 5_000

Ids = Annotated[list[Text], at_most(MOST_IDS)]


class Rewording(BaseModel):
    id: Text
    text: Text
    cites: Ids = []
    merges: Ids = []
    requirement: Text = ""


class WrittenSummary(BaseModel):
    text: Text = ""
    cites: Ids = []


class TailorReply(BaseModel):
    summary: WrittenSummary = WrittenSummary()
    edits: Annotated[list[Rewording], at_most(MOST_EDITS)]
    leave_out: Ids = []
    order: Ids = []
    skills: Ids = []
    sections: Ids = []


class LineReview(BaseModel):
    id: Text
    truthful: bool
    preserved: bool = True
    aligned: bool = True
    note: Text = ""


class CritiqueReply(BaseModel):
    lines: Annotated[list[LineReview], at_most(MOST_IDS)] = []
    feedback: Annotated[list[Text], at_most(MOST_FEEDBACK)] = []
    aligned: bool
    truthful: bool
    bullets_preserved: bool


class TailorRequest(NamedTuple):
    record: CareerRecord
    posting: Posting
    fit: Fit
    lines_per_page: list[int]
    accepted: list[str]  # Wording that the person has accepted before.
    previous: Tailoring | None = None
    critique: Critique | None = None


class ProposedTailoring(NamedTuple):
    edits: list[Edit]
    bullets: list[str]  # Ids, the most telling first.
    skills: list[str]
    sections: list[str]


def tailor(model: Model, request: TailorRequest) -> ProposedTailoring:
    """The whole proposal for this round, not yet vetted."""
    record, posting, resume = request.record, request.posting, request.record.resume
    shown = prompt_data.cited_lines(record, posting, request.fit)
    pages = request.lines_per_page
    data = fenced(
        resume_lines=prompt_data.listed(shown),
        notes=prompt_data.cited_notes(record),
        accepted_wording=prompt_data.bounded(request.accepted[::-1], 1200, resume),
        posting=prompt_data.advert(posting, resume, MAX_POSTING_AGAIN if request.previous else MAX_POSTING),
        job=prompt_data.requirements(posting, request.fit, resume),
        page=f"Today is {record.today}. Pages: {len(pages)}, with {pages[-1]} lines on the last. "
        f"Sections: {', '.join(name for name in SECTIONS if getattr(resume, name))}.",
        **prompt_data.last_round(request.previous or Tailoring(), request.critique, resume),
    )
    reply = model.ask("tailor", data, TailorReply)
    summary = [Rewording(id=SUMMARY, **reply.summary.model_dump())] * bool(reply.summary.text)
    rewordings = [each for each in reply.edits[: 5 * MOST_EDITS] if not (summary and each.id == SUMMARY)]
    edits = [_edit(each) for each in summary + rewordings if not has_marker(each.text)]
    edits += [
        Edit(id=one_line(line, 60), text="", leave_out=True)
        for line in dict.fromkeys(reply.leave_out[:MOST_IDS])
    ]
    # A line that was masked or cut is left alone, since its rewording could not say all that it says.
    hidden = {
        line
        for line, text in resume.bullets()
        if shown.get(line) != " ".join(text.split()) or inert(text) != text
    }
    edits = [edit for edit in edits if not hidden & {edit.id, *edit.merges} - {SUMMARY}]
    return ProposedTailoring(edits, reply.order, reply.skills, reply.sections)


def _edit(rewording: Rewording) -> Edit:
    text, inline = split_citations(rewording.text)
    return Edit(
        id=one_line(rewording.id, 60),
        text=" ".join(text.split()),
        requirement=one_line(rewording.requirement, 200),
        cites=[one_line(each, 60) for each in rewording.cites[:MOST_IDS]]
        + [each for _, ids in inline for each in ids],
        merges=[
            one_line(each, 60) for each in dict.fromkeys(rewording.merges[:MOST_IDS]) if each != rewording.id
        ],
    )


def critique(
    model: Model,
    record: CareerRecord,
    posting: Posting,
    fit: Fit,
    tailoring: Tailoring,
    edits: list[JudgedEdit],
) -> CritiqueReply:
    """The critic sees the page as it would be with all these edits accepted."""
    resume = record.resume
    used = vetted(resume, tailoring, record.notes)
    used.edits += [each.edit for each in edits]
    layout = resume_layout(with_edits(resume, used).model_copy(update={"references": []}), used.sections)
    page = [
        line
        for section in layout.sections
        if not is_private(section.title)
        for line in (f"# {section.title}", *(line for item in section.items for line in item.lines()))
    ]
    data = fenced(
        job=prompt_data.requirements(posting, fit, resume),
        printed_resume=prompt_data.bounded(page, MAX_PRINTED, resume),
        edits=private("\n\n".join(_beside_sources(each, record) for each in edits), resume) or "None.",
        refused_edits=prompt_data.bounded(
            [f"{each.id}: {each.reason}" for each in tailoring.refused], 600, resume
        ),
    )
    reply = model.ask("critique", data, CritiqueReply)
    reply.feedback = [one_line(line, 300) for line in reply.feedback if line][:MOST_FEEDBACK]
    return reply


def _beside_sources(judged: JudgedEdit, record: CareerRecord) -> str:
    change = edit_change(*judged, record)
    state = "left out" if change.kind == "left_out" else f"({change.verdict}) {change.after}"
    return "\n".join(
        [f"{change.id}: {state}", *(f"  source {each.id}: {each.text}" for each in change.sources)]
    )
