"""Reads a whole form: each field by its label, its place among the others and its control's own signals."""

from dataclasses import replace

from appliedin.answers.career import doubt_about
from appliedin.answers.context import Context
from appliedin.answers.controls import ControlSignal, signals
from appliedin.answers.known import Interpretation
from appliedin.answers.neighbours import in_place
from appliedin.answers.phones import without_code
from appliedin.answers.question import Question
from appliedin.answers.readers.referees import likely_referee
from appliedin.answers.reading_cache import understood
from appliedin.answers.topics import is_consent
from appliedin.forms import Field

ReadField = tuple[Question, Interpretation | None]


def read_form(fields: list[Field], context: Context) -> list[ReadField]:
    placed = in_place(fields)
    questions = [Question.of(field, context) for field in placed]
    readings = [None if question.field.kind == "file" else understood(question) for question in questions]
    taken = {reading.meaning for reading in readings if reading}
    for at, signal in enumerate(signals(placed)):
        if readings[at] is None:
            readings[at] = _by_place_or_signal(questions[at], signal, taken)
    if any(reading and reading.meaning == "dialling code" and reading.known for reading in readings):
        readings = [
            Interpretation("phone", without_code(context))
            if one and one.meaning == "phone" and one.known and not one.known.offer_only
            else one
            for one in readings
        ]
    return [(question, _with_doubt(one, context)) for question, one in zip(questions, readings, strict=True)]


def _by_place_or_signal(
    question: Question, signal: ControlSignal | None, taken: set[str]
) -> Interpretation | None:
    if known := likely_referee(question):
        return Interpretation("", known)
    if signal is None or question.about_others or is_consent(question):
        return None
    reading = understood(question.reworded(signal.label))
    # If another field asks for it by name, this one wants something else.
    if not (reading and reading.known) or reading.meaning in taken:
        return None
    return reading if signal.sure else Interpretation("", replace(reading.known, offer_only=True))


def _with_doubt(reading: Interpretation | None, context: Context) -> Interpretation | None:
    """What the importer was unsure of is a suggestion until the person confirms it."""
    if reading and (known := reading.known) and (doubt := doubt_about(context.resume, known.source)):
        return replace(reading, known=replace(known, offer_only=True, source=f"{known.source}. {doubt}"))
    return reading
