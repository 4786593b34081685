"""Asks a model what a page says after a submit. Its reading counts only with a quote that is on the page."""

from typing import Literal

from pydantic import BaseModel

from appliedin.llm.client import Model
from appliedin.llm.prompt_data import excerpt
from appliedin.llm.prompting import fenced, inert
from appliedin.llm.replies import Text
from appliedin.resume.schema import Resume

MAX_PAGE = 3000
LEAST_QUOTE = 4  # Characters. Some languages say it in four.


class OutcomeReply(BaseModel):
    quote: Text
    says: Literal["received", "not_received", "more_to_do", "unclear"]


def read_outcome(
    model: Model, page_words: list[str], answers: list[str], resume: Resume
) -> OutcomeReply | None:
    """None if the model cannot tell, or quotes words that the page does not have.

    A confirmation may show the application back, so the person's `answers` are masked as well as their name.
    """
    text = "\n".join(page_words)
    for answer in sorted(answers, key=len, reverse=True):
        text = text.replace(answer, "[answer]")
    page = inert(excerpt(text, MAX_PAGE, resume))
    reply = model.ask("read_outcome", fenced(page=page), OutcomeReply)
    is_quoted = len(reply.quote) >= LEAST_QUOTE and _spaced(reply.quote) in _spaced(page)
    return reply if is_quoted and reply.says != "unclear" else None


def _spaced(text: str) -> str:
    return " ".join(text.split())
