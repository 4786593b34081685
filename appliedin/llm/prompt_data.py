"""What a model is told about the person, the job and the form: masked, and cut to keep a job cheap."""

import re
from collections.abc import Iterable

from appliedin.forms import Field
from appliedin.llm.masking import private, public
from appliedin.llm.prompting import clipped, one_line
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.bullet_order import most_relevant_first
from appliedin.postings.scoring.outline import outline
from appliedin.postings.scoring.prompt_injection import without_orders
from appliedin.resume.edits import Critique, Tailoring
from appliedin.resume.schema import Resume
from appliedin.resume.sources import MAX_POSTING_CHARACTERS, CareerRecord, EmployerRecord, sentences

# In characters.
MAX_RESUME = 12_000
MAX_POSTING = 8_000
MAX_LINE = 700
MAX_NOTES = 4_000
MAX_PAGE = 2_000
MOST_OPTIONS = 4
OPENING_LINES = 6  # Of a posting: where an employer says who it is.

_WORTH = ("must", "nice", "duty", "", "aside")


def career(resume: Resume) -> str:
    lines = [private(line, resume) for line in resume.career_lines()]
    # Skills and degrees come last, so a long resume loses bullets instead, the oldest jobs' first.
    bullets = {private(text, resume) for _, text in resume.bullets()}
    ranked = sorted(range(len(lines)), key=lambda index: lines[index] in bullets)
    return _within([one_line(line, 2 * MAX_LINE) for line in lines], ranked, MAX_RESUME)


def advert(posting: Posting, resume: Resume, limit: int = MAX_POSTING) -> str:
    """A long posting keeps its requirements and duties, and loses its benefits and company talk."""
    text = posting.description
    if len(text) > limit:
        statements = outline(posting).statements
        ranked = sorted(range(len(statements)), key=lambda index: _WORTH.index(statements[index].kind))
        lines = [f"{'(preferred) ' * (each.kind == 'nice')}{each.text}" for each in statements]
        kept = _within(lines, ranked, limit)
        text = kept if len(kept) > limit / 4 else text
    return f"{_heading(posting, resume)}\n\n{excerpt(text, limit, resume)}"


def requirements(posting: Posting, fit: Fit, resume: Resume) -> str:
    """What the score found. Evidence stays out: it is unmasked."""
    met = [need.text for need in fit.requirements if need.evidence is not None]
    lines = [_heading(posting, resume)]
    for title, needs in (("Requirements met:", met[:12]), ("Gaps:", fit.gaps[:8])):
        lines += [title, *(f"- {one_line(public(need, resume), 120)}" for need in needs)] if needs else []
    return "\n".join(lines)


def cited_lines(record: CareerRecord, posting: Posting, fit: Fit) -> dict[str, str]:
    """The whole resume by id. One that is too long loses the bullets that bear least on the posting."""
    facts = [fact for fact in record.facts.values() if fact.kind != "note"]
    lines = [one_line(private(fact.text, record.resume), 2 * MAX_LINE) for fact in facts]
    ranked = sorted(most_relevant_first(lines, fit, posting), key=lambda index: facts[index].kind == "bullet")
    return {facts[index].id: lines[index] for index in _fitting(lines, ranked, MAX_RESUME)}


def cited_notes(record: CareerRecord) -> str:
    return bounded([f"{fact.id}: {fact.text}" for fact in record.of_kind("note")], MAX_NOTES, record.resume)


def cited_posting(
    employer: EmployerRecord, posting: Posting, resume: Resume, limit: int, cited: str = ""
) -> str:
    """The posting and the employer facts by id. What `cited` cites comes first, and perks go first."""
    safe = set(sentences("\n".join(without_orders(posting.description[:MAX_POSTING_CHARACTERS]))))
    facts = [
        fact for fact in employer.facts.values() if fact.text in safe or not fact.id.startswith("posting.")
    ]
    asked = " ".join(
        each.text for each in outline(posting).statements if each.kind in ("must", "nice", "duty")
    )

    def worth(index: int) -> int:
        fact = facts[index]
        if not fact.id.startswith("posting.") or re.search(rf"\b{fact.id}\b", cited):
            return 0
        return 1 if index <= OPENING_LINES else 2 if fact.text.lstrip("-•* ").rstrip(".") in asked else 3

    lines = [f"{fact.id}: {one_line(excerpt(fact.text, MAX_LINE, resume), MAX_LINE)}" for fact in facts]
    return _within(lines, sorted(range(len(facts)), key=worth), limit)


def listed(lines: dict[str, str]) -> str:
    return "\n".join(f"{key}: {text}" for key, text in lines.items())


def last_round(previous: Tailoring, critique: Critique | None, resume: Resume) -> dict[str, str]:
    edits = [f"{each.id} was refused ({each.reason}): {each.text}" for each in previous.refused]
    edits += [
        f"{edit.id}: {'left out' if edit.leave_out else edit.text}"
        + f" [{', '.join(edit.cites)}]" * bool(edit.cites)
        for edit in previous.edits
        if edit.by == "model"
    ]
    feedback = critique.feedback if critique else []
    return {"previous_edits": bounded(edits, 2500, resume), "feedback": bounded(feedback, 900, resume)}


def numbered(fields: list[Field]) -> dict[str, Field]:
    # A field's own id is made from the page's words, which may hold the person's name.
    return {f"q{number}": field for number, field in enumerate(fields, 1)}


def questions(asked: dict[str, Field], resume: Resume | None) -> str:
    return listed({number: question(field, resume) for number, field in asked.items()})


def question(field: Field, resume: Resume | None) -> str:
    """Its wording only. What the field holds stays here, even where the page repeats it in a label."""
    held = [value for values in (field.answer, field.prefilled) for value in _each(values) if len(value) > 3]

    def wording(text: str, limit: int) -> str:
        for value in held:
            text = text.replace(value, "…")
        return " ".join(excerpt(text, limit, resume).split())

    details = {
        "section": wording(field.section, 60),
        "help": wording(field.help, 160),
        "options": " / ".join(wording(each, 40) for each in field.options[:MOST_OPTIONS] if each not in held),
        "character limit": str(field.max_length or ""),
        "kind": "cover letter" * (field.topic == "cover_letter"),
    }
    return wording(field.label, 400) + "".join(f" ({name}: {text})" for name, text in details.items() if text)


def excerpt(text: str, limit: int, resume: Resume | None) -> str:
    # Masked with a margin and only then cut, so that the cut cannot leave half an address unrecognised.
    return clipped(public(text[: 2 * limit + 500], resume), limit)


def _heading(posting: Posting, resume: Resume) -> str:
    facts = {"Title": posting.title, "Company": posting.company}
    return "\n".join(f"{name}: {excerpt(text, 150, resume)}" for name, text in facts.items() if text)


def bounded(lines: list[str], limit: int, resume: Resume) -> str:
    return _within([one_line(private(line, resume), MAX_LINE) for line in lines], range(len(lines)), limit)


def _within(lines: list[str], ranked: Iterable[int], limit: int) -> str:
    return "\n".join(lines[index] for index in _fitting(lines, ranked, limit))


def _fitting(lines: list[str], ranked: Iterable[int], limit: int) -> list[int]:
    kept = []
    for index in ranked:
        if len(lines[index]) < limit:
            kept.append(index)
            limit -= len(lines[index]) + 1
    return sorted(kept)


def _each(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []
