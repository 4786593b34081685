"""What a model is told about the person, the job and the form: masked, and cut to keep a job cheap."""

from collections.abc import Iterable

from appliedin.forms import Field
from appliedin.llm.masking import private, public
from appliedin.llm.prompting import clipped, inert, one_line
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.bullet_order import most_relevant_first
from appliedin.postings.scoring.outline import outline
from appliedin.resume.edits import Critique, Tailoring
from appliedin.resume.schema import Resume

# In characters. Together these keep a job with no essays under 15,000 input tokens.
MAX_RESUME = 12_000
MAX_POSTING = 8_000
MAX_LINES_TO_EDIT = 3_600
MAX_LINES_TO_REVIEW = 1_200
MAX_LINE = 700
MAX_NOTES = 8_000
MAX_PAGE = 2_000
MOST_OPTIONS = 4

_WORTH = ("must", "nice", "duty", "", "aside")


def career(resume: Resume) -> str:
    lines = [private(line, resume) for line in resume.career_lines()]
    # Skills and degrees come last, so a long resume loses bullets instead, the oldest jobs' first.
    bullets = {private(text, resume) for _, text in resume.bullets()}
    ranked = sorted(range(len(lines)), key=lambda index: lines[index] in bullets)
    return _within([one_line(line, 2 * MAX_LINE) for line in lines], ranked, MAX_RESUME)


def advert(posting: Posting, resume: Resume) -> str:
    """A long posting keeps its requirements and duties, and loses its benefits and company talk."""
    text = posting.description
    if len(text) > MAX_POSTING:
        statements = outline(posting).statements
        ranked = sorted(range(len(statements)), key=lambda index: _WORTH.index(statements[index].kind))
        lines = [f"{'(preferred) ' * (each.kind == 'nice')}{each.text}" for each in statements]
        kept = _within(lines, ranked, MAX_POSTING)
        text = kept if len(kept) > MAX_POSTING / 4 else text
    return f"{_heading(posting, resume)}\n\n{excerpt(text, MAX_POSTING, resume)}"


def requirements(posting: Posting, fit: Fit, resume: Resume) -> str:
    """All that the tailor and the critic see of the posting. Evidence stays out: it is unmasked."""
    met = [need.text for need in fit.requirements if need.evidence is not None]
    lines = [_heading(posting, resume)]
    for title, needs in (("Requirements met:", met[:12]), ("Gaps:", fit.gaps[:8])):
        lines += [title, *(f"- {one_line(public(need, resume), 120)}" for need in needs)] if needs else []
    return "\n".join(lines)


def editable(resume: Resume) -> dict[str, str]:
    """A line that has to be masked is left alone, since its rewording could not say all that it says."""
    lines = resume.bullets()
    return {
        id_: text for id_, text in lines if len(text) <= MAX_LINE and inert(private(text, resume)) == text
    }


def listed(lines: dict[str, str], posting: Posting, fit: Fit, limit: int) -> str:
    """In the resume's order. When not all fit, those that answer the posting are kept."""
    ranked = most_relevant_first(list(lines.values()), fit, posting)
    return _within([f"{id_}: {one_line(text, MAX_LINE)}" for id_, text in lines.items()], ranked, limit)


def last_round(previous: Tailoring, critique: Critique | None, resume: Resume) -> dict[str, str]:
    edits = [f"{edit.id}: {edit.text}" for edit in previous.edits if edit.by == "model"]
    edits += [f"{each.id} was refused ({each.reason}): {each.text}" for each in previous.refused]
    feedback = critique.feedback if critique else []
    # The graph repeats the guard's refusals in the feedback.
    feedback = [line for line in feedback if not any(each.reason in line for each in previous.refused)]
    return {"previous_edits": _bounded(edits, 1800, resume), "feedback": _bounded(feedback, 900, resume)}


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


def _bounded(lines: list[str], limit: int, resume: Resume) -> str:
    return _within([one_line(private(line, resume), MAX_LINE) for line in lines], range(len(lines)), limit)


def _within(lines: list[str], ranked: Iterable[int], limit: int) -> str:
    kept = []
    for index in ranked:
        if len(lines[index]) < limit:
            kept.append(index)
            limit -= len(lines[index]) + 1
    return "\n".join(lines[index] for index in sorted(kept))


def _each(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []
