"""Puts a fact into the shape of one field, or says why it does not go."""

from typing import NamedTuple

from appliedin.answers.dates import read_date, written
from appliedin.answers.known import Known
from appliedin.answers.limits import NUMBER, objection
from appliedin.answers.options import same_text
from appliedin.answers.words import rx
from appliedin.forms import SEVERAL, Field, Value

CHOICES = ("select", "radio", "checkbox", *SEVERAL)
_SHOWN = 60


class FittedAnswer(NamedTuple):
    value: Value | None
    problem: str = ""


def options_of(field: Field) -> list[str]:
    """The options that bind the answer. A typeahead's are only those that happened to be on show."""
    if field.kind == "checkbox":
        return ["Yes", "No"]
    return [option for option in field.options if option.strip()] if field.kind in CHOICES else []


def fit(known: Known, field: Field) -> FittedAnswer:
    # A list whose options could not be read gets the intended value, as a typeahead does.
    fitted = _choice(known, field) if options_of(field) else _typed(known, field)
    if fitted.value is not None:
        return (
            FittedAnswer([fitted.value])
            if field.kind in SEVERAL and isinstance(fitted.value, str)
            else fitted
        )
    stamp = known.text or known.day or known.number
    shown = f' ("{stamp[:_SHOWN]}{"..." * (len(stamp) > _SHOWN)}")' if stamp else ""
    return FittedAnswer(None, f"What we have{shown} from {known.source} does not fit: {fitted.problem}.")


def _choice(known: Known, field: Field) -> FittedAnswer:
    options = options_of(field)
    chosen = list(dict.fromkeys(known.choose(options) if known.choose else _by_text(known, options)))
    if not chosen:
        return FittedAnswer(None, "no option says just that")
    if len(chosen) > 1 and not (known.several and field.kind in SEVERAL):
        return FittedAnswer(None, "more than one option could be meant")
    if field.kind == "checkbox" and field.required and chosen == ["No"]:
        return FittedAnswer(None, "the form cannot be sent without this box ticked")
    return FittedAnswer(chosen if field.kind in SEVERAL else chosen[0])


def _by_text(known: Known, options: list[str]) -> list[str]:
    if known.day:
        return [
            option
            for option in options
            if (read_date(option) or option) in (known.day, known.day[:7], known.day[:4])
        ]
    for text in filter(None, (known.text, *known.spellings)):
        if found := [option for option in options if same_text(option, text)]:
            return found
    return []


def _typed(known: Known, field: Field) -> FittedAnswer:
    problems = []
    for text in _spellings(known, field):
        if not (problem := objection(field, text)):
            return FittedAnswer(text)
        problems.append(problem)
    wants = {"date": "a fuller date", "number": "a number"}.get(field.kind, "more than that")
    return FittedAnswer(None, problems[0] if problems else f"the field wants {wants}")


def _spellings(known: Known, field: Field) -> list[str]:
    if known.day and (field.kind == "date" or not known.text):
        return list(filter(None, [written(known.day, field)]))
    if field.kind == "number":
        return [text for text in (known.number, known.text) if text and rx(NUMBER).fullmatch(text)]
    texts = [text for text in (known.text, *known.spellings, known.number) if text]
    if field.kind == "url":
        return [with_scheme(text) for text in texts]
    return texts if field.kind == "textarea" else [" ".join(text.split()) for text in texts]


def with_scheme(text: str) -> str:
    return f"https://{text}" if rx(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:/\S*)?").fullmatch(text) else text
