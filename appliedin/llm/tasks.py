"""Everything that a model is asked. Each result is a proposal: the caller's guards decide its fate."""

from appliedin.forms import Field
from appliedin.llm import prompt_data, replies
from appliedin.llm.client import Model
from appliedin.llm.grounding import grounded
from appliedin.llm.masking import has_marker, private, without_markers
from appliedin.llm.prompting import clipped, fenced, one_line
from appliedin.llm.structuring import as_resume
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.resume.edits import Critique, Edit, Tailoring
from appliedin.resume.schema import Resume
from appliedin.resume.tailoring import changes

MOST_CONTROLS = 80
MAX_TEXT_TO_STRUCTURE = 24_000


def score(model: Model, posting: Posting, resume: Resume) -> Fit:
    # The resume comes first: it is the same for every job, and so extends the cached prefix.
    data = fenced(resume=prompt_data.career(resume), posting=prompt_data.advert(posting, resume))
    return grounded(model.ask("score", data, replies.ScoreReply), resume)


def tailor(
    model: Model,
    posting: Posting,
    resume: Resume,
    fit: Fit,
    previous: Tailoring | None,
    critique: Critique | None,
) -> list[Edit]:
    """The whole list for this round, not yet vetted."""
    lines = prompt_data.editable(resume)
    if not lines:
        return []
    data = fenced(
        resume_lines=prompt_data.listed(lines, posting, fit, prompt_data.MAX_LINES_TO_EDIT),
        job=prompt_data.requirements(posting, fit, resume),
        **prompt_data.last_round(previous or Tailoring(), critique, resume),
    )
    unseen = dict(resume.bullets()).keys() - lines.keys()
    return [
        Edit(
            id=one_line(edit.id, 60),
            text=" ".join(edit.text.split()),
            requirement=one_line(edit.requirement, 200),
        )
        for edit in model.ask("tailor", data, replies.TailorReply).edits[: 5 * replies.MOST_EDITS]
        if edit.id not in unseen and not has_marker(edit.text)
    ]


def critique(model: Model, posting: Posting, resume: Resume, fit: Fit, tailoring: Tailoring) -> Critique:
    edited = [change for change in changes(resume, tailoring) if change.by != "order"]
    shown = [
        f"{each.id}\nbefore: {each.before}\nafter: {each.after}" for each in edited if each.by == "model"
    ]
    others = {
        id_: text for id_, text in prompt_data.editable(resume).items() if all(id_ != e.id for e in edited)
    }
    data = fenced(
        job=prompt_data.requirements(posting, fit, resume),
        unchanged_lines=prompt_data.listed(others, posting, fit, prompt_data.MAX_LINES_TO_REVIEW),
        edits=private("\n\n".join(shown), resume) or "None.",
    )
    reply = model.ask("critique", data, replies.CritiqueReply)
    feedback = [one_line(line, 300) for line in reply.feedback if line][: replies.MOST_FEEDBACK]
    return Critique(**reply.model_dump(exclude={"feedback"}), feedback=feedback)


def map_questions(
    model: Model, fields: list[Field], facts: dict[str, str], resume: Resume | None = None
) -> dict[str, str]:
    """From field id to fact key. `resume` says whose name to mask, should a question use it."""
    asked = _numbered([field for field in fields if field.topic == "fact"][: replies.MOST_QUESTIONS])
    if not asked or not facts:
        return {}
    known = "\n".join(f"{key}: {one_line(meaning, 120)}" for key, meaning in facts.items())
    data = fenced(facts=known, questions=_questions(asked, resume))
    matches = {
        (each.question_id, each.fact_key)
        for each in model.ask("map_questions", data, replies.MapReply).matches
    }
    keys = {field.id: [key for id_, key in matches if id_ == number] for number, field in asked.items()}
    return {id_: found[0] for id_, found in keys.items() if len(found) == 1 and found[0] in facts}


def draft(model: Model, fields: list[Field], posting: Posting, resume: Resume, notes: str) -> dict[str, str]:
    """From field id to text, not yet vetted. A question that the model could not answer is absent."""
    asked = _numbered(
        [f for f in fields if f.topic not in ("consent", "self_identification")][: replies.MOST_DRAFTS]
    )
    if not asked:
        return {}
    data = fenced(
        resume=prompt_data.career(resume),
        notes=clipped(private(notes[: 2 * prompt_data.MAX_NOTES], resume), prompt_data.MAX_NOTES),
        posting=prompt_data.advert(posting, resume),
        questions=_questions(asked, resume),
    )
    drafts = {
        each.question_id: without_markers(each.text)
        for each in model.ask("draft", data, replies.DraftReply).drafts
    }
    return {field.id: drafts[number] for number, field in asked.items() if drafts.get(number)}


def pick_control(
    model: Model, page_text: str, controls: list[str], resume: Resume | None = None
) -> int | None:
    names = [" ".join(prompt_data.excerpt(name, 80, resume).split()) for name in controls[:MOST_CONTROLS]]
    if not names:
        return None
    listed = "\n".join(f"{index}: {name}" for index, name in enumerate(names))
    data = fenced(page=prompt_data.excerpt(page_text, prompt_data.MAX_PAGE, resume), controls=listed)
    index = model.ask("pick_control", data, replies.PickReply).index
    return index if 0 <= index < len(names) else None


def structure_resume(model: Model, masked_text: str) -> Resume | None:
    """None when the text is too long to copy back whole, or the model finds nothing in it."""
    if not masked_text.strip() or len(masked_text) > MAX_TEXT_TO_STRUCTURE:
        return None
    data = fenced(resume=private(masked_text, None))
    return as_resume(model.ask("structure_resume", data, replies.StructureReply))


def self_test(model: Model) -> str:
    """A request shaped like every other, since a server may accept a bare one and reject ours."""
    model.ask("self_test", fenced(word="ready", number="7"), replies.SelfTestReply)
    return f"{model.settings.model} at {model.settings.server} gave a valid typed reply"


def _numbered(fields: list[Field]) -> dict[str, Field]:
    # A field's own id is made from the page's words, which may hold the person's name.
    return {f"q{number}": field for number, field in enumerate(fields, 1)}


def _questions(asked: dict[str, Field], resume: Resume | None) -> str:
    return "\n".join(f"{number}: {prompt_data.question(field, resume)}" for number, field in asked.items())
