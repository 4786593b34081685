"""Shares one reading of a question between the jobs whose forms ask it alike."""

from appliedin.answers.context import Context
from appliedin.answers.employers import names_employer
from appliedin.answers.known import Interpretation
from appliedin.answers.question import Question
from appliedin.answers.understanding import understand
from appliedin.answers.words import has

_MOST = 20_000
_UNREAD = {"id", "step", "prefilled", "answer", "source", "file", "topic", "draft", "suggestion", "problem"}
_SAME_ANYWHERE = ("name", "preferred name", "email", "phone", "link")
_latest: list[tuple[Context, dict[object, Interpretation | None]]] = []


def understood(question: Question) -> Interpretation | None:
    """As `understand`. A question that depends on the employer is read afresh."""
    field, posting = question.field, question.context.posting
    if names_employer(" ".join([field.label, field.help]), question.company) or has(
        "worked|employed|employee|you work", question.ask
    ):
        return understand(question)
    readings = _for_person(question.context)
    anywhere = field.model_dump_json(exclude=_UNREAD), bool(question.company), field.section and posting.title
    here = anywhere, question.countries, posting.location
    for key in (anywhere, here):
        if key in readings:
            return readings[key]
    reading = understand(question)
    meaning = reading.meaning if reading else ""
    if meaning != "heard of" and "EMPLOYER" not in meaning:
        readings[anywhere if meaning.startswith(_SAME_ANYWHERE) else here] = reading
    return reading


def _for_person(context: Context) -> dict[object, Interpretation | None]:
    """The readings last as long as the very same profile and resume, and no longer than the day."""
    for other, readings in _latest[:]:
        is_same = other.profile is context.profile and other.resume is context.resume
        if is_same and other.today == context.today and len(readings) < _MOST:
            return readings
    fresh: dict[object, Interpretation | None] = {}
    _latest[:] = [(context, fresh)]
    return fresh
