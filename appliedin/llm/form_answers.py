"""Asks the model about a form's open questions. It names a fact or cites lines, and code checks both."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel
from pydantic import Field as Constraint

from appliedin.answers.catalogue import fact_names
from appliedin.answers.citations import checked, citable_lines
from appliedin.answers.context import Context
from appliedin.forms import Field, Suggestion
from appliedin.llm import prompt_data
from appliedin.llm.client import Model
from appliedin.llm.masking import has_marker, private
from appliedin.llm.prompting import clipped, fenced, one_line
from appliedin.llm.replies import Text

MOST_QUESTIONS = 30
_MAX_LINES = {"resume": 7_000, "notes": 3_000}  # Characters.


class ProposedAnswer(BaseModel):
    question_id: Text
    fact_key: Text = ""
    value: Text = ""
    lines: Annotated[list[Text], Constraint(json_schema_extra={"maxItems": 3})] = []


class FormAnswersReply(BaseModel):
    answers: Annotated[list[ProposedAnswer], Constraint(json_schema_extra={"maxItems": MOST_QUESTIONS})]


class FormAdvice(NamedTuple):
    """Both by field id."""

    mapped: dict[str, str]  # The key of the fact that it asks for.
    cited: dict[str, Suggestion]


def answer_questions(model: Model, fields: list[Field], context: Context) -> FormAdvice:
    """One call for the whole form, or none if every question has a suggestion already."""
    wanted = [field for field in fields if field.topic == "fact" and field.suggestion is None]
    # A field's own id is made from the page's words, which may hold the person's name.
    asked = {f"q{number}": field for number, field in enumerate(wanted[:MOST_QUESTIONS], 1)}
    advice, facts = FormAdvice({}, {}), fact_names(context)
    if not asked:
        return advice
    data = fenced(
        facts="\n".join(
            f"{key}: {one_line(private(name, context.resume), 120)}" for key, name in facts.items()
        ),
        **{origin: _listed(context, origin) for origin in _MAX_LINES},
        questions="\n".join(
            f"{key}: {prompt_data.question(one, context.resume)}" for key, one in asked.items()
        ),
    )
    proposals = model.ask("answer_questions", data, FormAnswersReply).answers
    for number, field in asked.items():
        own = [one for one in proposals if one.question_id == number]
        if len(own) != 1 or has_marker(own[0].value):
            continue
        if own[0].fact_key in facts:
            advice.mapped[field.id] = own[0].fact_key
        elif suggestion := checked(field, own[0].value, own[0].lines, context):
            advice.cited[field.id] = suggestion
    return advice


def _listed(context: Context, origin: str) -> str:
    lines = [
        f"{line_id}: {one_line(private(line.text, context.resume), 300)}"
        for line_id, line in citable_lines(context).items()
        if line.origin == origin
    ]
    return clipped("\n".join(lines), _MAX_LINES[origin])
