"""What to offer for a question that nothing settles: the nearest fact, or the nearest earlier answer."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from appliedin.answers import embedding
from appliedin.answers.answer_types import takes_yes_or_no
from appliedin.answers.clauses import focus, time_asked, turning_words
from appliedin.answers.fitting import fit
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.likely_move import likely_move
from appliedin.answers.likely_rights import likely_statement
from appliedin.answers.memory import Memory
from appliedin.answers.question import MAX_READ, SOMEONE_ELSE, Question
from appliedin.answers.readers.resume_evidence import likely_from_resume
from appliedin.answers.rephrase import rephrasings
from appliedin.answers.reuse import as_known
from appliedin.answers.words import has, listed_in, plain, rx
from appliedin.forms import Field, Suggestion

_ASKER = rf"(?i)(?<!of )\b(?:our (?:\w+ )??|the (?=hiring))(?:hiring manager|{SOMEONE_ELSE})s?\b(?!['’])"
_QUOTED = 90
_MEANS_THE_SAME = 0.72  # The model's cosine between two questions.
_MOST_COMPARED = 100  # The newest earlier answers that the model reads.


def suggest(
    field: Field,
    question: Question,
    reading: Interpretation | None,
    memory: Memory,
    answer: Callable[[Question], Field],
) -> Suggestion | None:
    """`answer` answers a plain question from the facts and the kept answers."""
    is_prose = field.topic == "essay" and field.kind == "textarea"
    if field.topic not in ("fact", "essay") or is_prose or len(field.label) > MAX_READ:
        return None
    # "Our recruiter would like to call" names who is asking, not whose details are wanted.
    if (label := rx(_ASKER).sub("we", field.label)) != field.label:
        question = replace(question, field=field.model_copy(update={"label": label}))
    if question.about_others or has(f"(?:{SOMEONE_ELSE})s?", plain(focus(label))):
        return None
    if _is_redefined(question):
        return None
    if found := _offered(likely_from_resume(question), field):
        return found
    # A question that was understood is about a fact that we lack, and the nearest fact would be another one.
    is_understood = reading and reading.meaning and not reading.meaning.startswith(("years", "has years"))
    found = None if is_understood else next(_from_facts(question, answer), None)
    return found or next(_from_earlier_answers(question, memory), None) or among_statements(field, question)


def _is_redefined(question: Question) -> bool:
    """What follows a yes-or-no question says what counts as a Yes: "Student visas do not qualify"."""
    after = plain(f"{question.field.label.partition('?')[2]} {question.field.help[:MAX_READ]}")
    return takes_yes_or_no(question.field) and has(listed_in("subjects.redefining"), after)


def among_statements(field: Field, question: Question) -> Suggestion | None:
    """For options that each say something about the person, where none could be picked for certain."""
    return (
        None
        if question.about_others
        else _offered(likely_statement(question) or likely_move(question), field)
    )


def _offered(known: Known | None, field: Field) -> Suggestion | None:
    value = known and fit(known, field).value
    return Suggestion(value=value, source=known.source) if known and value else None


def _from_facts(question: Question, answer: Callable[[Question], Field]) -> Iterator[Suggestion]:
    for label in rephrasings(question):
        found = answer(question.reworded(label))
        value = found.answer or (found.suggestion and found.suggestion.value)
        source = found.source or (found.suggestion and found.suggestion.source)
        if value and found.topic == "fact":
            yield Suggestion(value=value, source=f'{source}, read as "{label[:_QUOTED]}"')


def _asked_alike(*labels: str) -> bool:
    """ "Can you work nights?" is not "Do you work nights?", nor "preferred" "least preferred"."""
    one, other = (plain(focus(label)) for label in labels)
    times = {time_asked(one), time_asked(other)} - {None}
    return len(times) < 2 and turning_words(one) == turning_words(other)


def _from_earlier_answers(question: Question, memory: Memory) -> Iterator[Suggestion]:
    candidates = memory.alike(question)
    if model := embedding.load(question.context.model_folder):
        asked = focus(question.field.label)
        scored = [
            (model.similarity(asked, focus(one.kept.label)), one)
            for one in memory.comparable(question)[:_MOST_COMPARED]
        ]
        candidates += [
            one for score, one in sorted(scored, key=lambda pair: -pair[0]) if score >= _MEANS_THE_SAME
        ]
    for recalled in candidates:
        kept = recalled.kept
        then = Field(id="", label=kept.label, kind=kept.kind, options=kept.options)
        if (
            kept.value is None
            or kept.worked_out
            or kept.means
            or not _asked_alike(kept.label, question.field.label)
            or takes_yes_or_no(then) != takes_yes_or_no(question.field)
        ):
            continue
        if (known := as_known(recalled, question, None)) and (value := fit(known, question.field).value):
            yield Suggestion(value=value, source=f'your answer to "{kept.label[:_QUOTED]}"')
