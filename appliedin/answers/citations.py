"""Checks a model's answer against the lines that it cites. What passes is a suggestion, never an answer."""

from typing import NamedTuple

from appliedin.answers.accept import check_answer
from appliedin.answers.catalogue import is_private
from appliedin.answers.clauses import focus, is_negated, names_in, sentences
from appliedin.answers.context import Context
from appliedin.answers.employers import without_employer
from appliedin.answers.options import lead
from appliedin.answers.question import Question
from appliedin.answers.readers.rights_wording import GATE
from appliedin.answers.similarity import terms
from appliedin.answers.words import fold, has, plain, rx
from appliedin.errors import BadInput
from appliedin.forms import Field, Suggestion, Value

_QUOTED = 160


class CitedLine(NamedTuple):
    origin: str  # "resume" or "notes".
    text: str


def citable_lines(context: Context) -> dict[str, CitedLine]:
    """By the id that the model cites: r1, r2... for the resume, and n1, n2... for the notes' sentences."""
    notes = [one.strip() for line in context.profile.notes.splitlines() for one in sentences(line)]
    return {
        f"r{at}": CitedLine("resume", text) for at, text in enumerate(context.resume.career_lines(), 1)
    } | {f"n{at}": CitedLine("notes", text) for at, text in enumerate(notes, 1)}


def checked(field: Field, text: str, cited: list[str], context: Context) -> Suggestion | None:
    """None unless every cited line exists, the value fits the field, and the lines bear it out.

    To "Have you used Kafka?", Yes needs a line that names Kafka and denies nothing. No needs a line of the
    notes that denies it, since a resume's silence proves nothing.
    """
    known, question = citable_lines(context), Question.of(field, context)
    if not cited or not set(cited) <= known.keys() or is_private(field, context):
        return None
    # Work rights follow from the profile, by country, or not at all.
    if question.about_others or has(GATE, question.ask):
        return None
    try:
        value = check_answer(field, text)
    except BadInput:
        return None
    lines = [known[line_id] for line_id in dict.fromkeys(cited)]
    if not value or not _is_borne_out(question, value, lines):
        return None
    quotes = "; ".join(f'{line.origin}: "{line.text[:_QUOTED]}"' for line in lines[:3])
    return Suggestion(value=value, source=f"the model, from your {quotes}")


def _is_borne_out(question: Question, value: Value, lines: list[CitedLine]) -> bool:
    asked = focus(question.field.label)
    said = plain(" ".join(line.text for line in lines))
    words, subject = set(said.split()), terms(without_employer(plain(asked), question.company, ""))
    names = names_in(asked, question.company)
    if names and not (names & words if has("or", plain(asked)) else names <= words):
        return False
    verdict, rest = lead(value) if isinstance(value, str) else (None, plain(" ".join(value)))
    if not (
        terms(rest) <= terms(said) | (subject if verdict is not None else set()) and _numbers(rest) <= words
    ):
        return False
    if verdict is None:
        # A bare number must be a number of the thing asked about.
        return (
            bool(terms(rest)) and not is_negated(said) and (not _numbers(rest) or bool(subject & terms(said)))
        )
    if is_negated(plain(asked)) or not subject & terms(said) or not _numbers(plain(asked)) <= words:
        return False
    denials = [line for line in lines if is_negated(plain(line.text))]
    return not denials if verdict else any(line.origin == "notes" for line in denials)


def _numbers(text: str) -> set[str]:
    return set(rx(r"\b\d\S*").findall(fold(text)))
