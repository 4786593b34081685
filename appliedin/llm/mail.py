"""Asks a model what an employer's message is, where the rules could not tell."""

import re

from pydantic import BaseModel

from appliedin.llm.client import Model
from appliedin.llm.masking import private
from appliedin.llm.prompting import clipped, fenced, inert
from appliedin.mail.kinds import Classification, MailKind
from appliedin.resume.schema import Resume

MAX_PROMPT_TEXT = 4000
SHORTEST_QUOTE = 3  # Words.


class MailReply(BaseModel):
    kind: MailKind
    quote: str


def propose_kind(model: Model, subject: str, text: str, resume: Resume | None) -> Classification | None:
    """None unless the model's quote is in the message. Links and long numbers stay on this machine."""
    masked = re.sub(r"\b\w*\d{4}\w*", "[number]", re.sub(r"https?://\S+", "[link]", f"{subject}\n\n{text}"))
    masked = clipped(private(masked, resume), MAX_PROMPT_TEXT)
    reply = model.ask("classify_mail", fenced(message=masked), MailReply)
    quote = " ".join(reply.quote.split())
    if len(quote.split()) < SHORTEST_QUOTE or quote not in " ".join(inert(masked).split()):
        return None
    return Classification(reply.kind, quote)
