"""Answers a form's fields from what the person has told us. Whatever that does not settle stays open."""

from dataclasses import replace
from functools import partial

from appliedin.answers.career import jobs
from appliedin.answers.context import Context
from appliedin.answers.fitting import CHOICES, fit, options_of
from appliedin.answers.follow_ups import nothing_to_add
from appliedin.answers.form_reading import read_form
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.memory import Memory, Recalled
from appliedin.answers.options import lead
from appliedin.answers.question import Question
from appliedin.answers.reading_cache import understood
from appliedin.answers.rephrase import rephrasings
from appliedin.answers.reuse import as_known
from appliedin.answers.suggestions import among_statements, suggest
from appliedin.answers.topics import topic_of
from appliedin.answers.words import has
from appliedin.forms import SEVERAL, Field, Suggestion
from appliedin.resume.schema import Resume

PREFILLED = "prefilled by the page"
UNTICKED = "ticked by the page, but only you can consent"
_UNANSWERED = {
    "answer": None,
    "source": None,
    "file": None,
    "draft": False,
    "suggestion": None,
    "problem": "",
}


def answer_fields(fields: list[Field], context: Context, memory: Memory | None = None) -> list[Field]:
    """Each field with an answer and its source, or a suggestion, or neither. Pass the whole form."""
    memory = memory or Memory(context)
    answered: list[Field] = []
    for field, (question, reading) in zip(fields, read_form(fields, context), strict=True):
        fresh = _answer(field, question, reading, memory)
        if field.kind != "file" and fresh.source is None:
            if not fresh.suggestion and fresh.problem:
                fresh.suggestion = among_statements(fresh, question)
            elif not fresh.suggestion:
                fresh.suggestion = nothing_to_add(fresh, answered[-1] if answered else None) or suggest(
                    fresh, question, reading, memory, partial(_answer_alone, memory)
                )
            _from_page(fresh, is_claim=reading is not None)
        answered.append(fresh)
    return answered


def rows_wanted(resume: Resume) -> dict[str, int]:
    return {"work": len(jobs(resume)), "education": len(resume.education)}


def _answer(field: Field, question: Question, reading: Interpretation | None, memory: Memory) -> Field:
    fresh = field.model_copy(update=_UNANSWERED | {"topic": topic_of(question, reading)})
    if field.kind == "file":
        return fresh
    for recalled in memory.recall(field.label, question, reading):
        if means := recalled.kept.means:
            # At a job in another country the same words mean another plain question, and are asked again.
            plainly = understood(question.reworded(means)) if means in rephrasings(question) else None
            if plainly and (fact := plainly.known):
                is_accepted = fact.from_today or fit(fact, field).value == recalled.kept.value
                reading = replace(
                    plainly, known=replace(fact, offer_only=fact.offer_only and not is_accepted)
                )
                break
        elif recalled.kept.worked_out:
            if reading and reading.known and reading.known.from_today:
                reading = replace(reading, known=replace(reading.known, offer_only=False))
                break
        elif _from_recalled(fresh, recalled, question, reading):
            return fresh
    if reading and (known := reading.known or memory.infer(reading)):
        memory.counted_from_today |= known.from_today
        _take(fresh, known)
    return fresh


def _answer_alone(memory: Memory, question: Question) -> Field:
    return _answer(question.field, question, understood(question), memory)


def _take(field: Field, known: Known) -> bool:
    value, problem = fit(known, field)
    if value is None:
        field.problem = field.problem or problem
    elif known.offer_only:
        field.suggestion = Suggestion(value=value, source=known.source)
    else:
        field.answer, field.source, field.problem, field.suggestion = value, known.source, "", None
    return field.answer is not None


def _from_recalled(
    field: Field, recalled: Recalled, question: Question, reading: Interpretation | None
) -> bool:
    """True when that decides the field, even if the decision is to leave it blank or to ask again."""
    kept = recalled.kept
    fact = reading.known if reading and reading.known and not reading.known.offer_only else None
    from_fact = fit(fact, field).value if fact else None
    known = None if kept.value is None else as_known(recalled, question, reading)
    value = fit(known, field).value if known else None
    if fact and _is_outdated(recalled, fact) and (from_fact is None or value != from_fact):
        if kept.scope == "everyone" and (from_fact is not None or value is None):
            return False
        if value is not None or kept.value is None:
            return _ask_again(
                field, fact, "You answered this before, but that fact has changed since. Answer it again."
            )
    if kept.value is None:
        return not field.required and _leave_blank(field, recalled.source)
    if known and recalled.standing:
        if fact and _contradict(known, fact):
            return _ask_again(
                field, fact, f"{recalled.source} and {fact.source} disagree. Correct one of them."
            )
        if (
            field.topic in ("essay", "cover_letter")
            and has("why|cover letter|us|our|this", question.ask)
            and value
        ):
            field.suggestion = Suggestion(value=value, source=recalled.source)
            return True
    return bool(known and _take(field, known))


def _leave_blank(field: Field, source: str) -> bool:
    """What the page holds has to be cleared, and a preselected option cannot be."""
    if field.prefilled and field.kind in ("select", "radio"):
        return False
    if field.prefilled:
        field.answer = "No" if field.kind == "checkbox" else [] if field.kind in SEVERAL else ""
    field.source = f"left blank: {source}"
    return True


def _is_outdated(recalled: Recalled, fact: Known) -> bool:
    """The fact was added or edited after the answer was given."""
    kept = recalled.kept
    if recalled.standing:
        return False
    return kept.scope == "everyone" if kept.fact is None else kept.fact != fact.stamp


def _contradict(one: Known, other: Known) -> bool:
    return {lead(one.text or "")[0], lead(other.text or "")[0]} == {True, False}


def _ask_again(field: Field, fact: Known, problem: str) -> bool:
    value = fit(fact, field).value
    field.problem = problem
    field.suggestion = None if value is None else Suggestion(value=value, source=fact.source)
    return True


def _from_page(field: Field, *, is_claim: bool) -> None:
    """What the page holds goes out unless it is changed, so it becomes an answer on show, or a question."""
    held = field.prefilled
    if not held or (field.kind == "checkbox" and held == "No"):
        return
    if field.topic == "consent":
        if not field.required:
            _withhold_consent(field)
        return
    if field.kind in CHOICES and not set([held] if isinstance(held, str) else held) <= set(options_of(field)):
        return
    # A slider or a counter starts at a number of the page's choosing, which reads as the person's claim.
    if field.kind == "number" or (field.kind in CHOICES and (field.required or is_claim or field.suggestion)):
        field.required = True
        field.suggestion = field.suggestion or Suggestion(value=held, source=PREFILLED)
    elif field.problem:
        # The page's value is at odds with what we know, and would go out if the field were left alone.
        field.required = True
    else:
        field.answer, field.source, field.suggestion = held, PREFILLED, None


def _withhold_consent(field: Field) -> None:
    refusals = [
        option
        for option in options_of(field)
        if lead(option)[0] is False or has("not|opt out|decline|disagree", lead(option)[1])
    ]
    if field.kind in ("checkboxes", "multiselect"):
        field.answer, field.source = [], UNTICKED
    elif len(refusals) == 1:
        field.answer, field.source = refusals[0], UNTICKED
    elif field.kind in CHOICES:
        # The page's choice would go out unless another is made, so it cannot be left as optional.
        field.required, field.problem = True, "The page has chosen for you here, and only you can consent."
