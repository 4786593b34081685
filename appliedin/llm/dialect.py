"""Compatible servers differ in which parts of a request they accept."""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from appliedin.llm.settings import ModelSettings

_SCHEMA = re.compile(r"response.?format|schema|json|structured|grammar|guided", re.IGNORECASE)
_LIMIT = re.compile(r"max.?(completion.|output.?|new.)?tokens", re.IGNORECASE)
_SYSTEM = re.compile(r"\bsystem\b|developer instruction|roles must alternate", re.IGNORECASE)


class ChatRequest(NamedTuple):
    purpose: str
    instructions: str  # The same for every job, so that the server can cache it.
    data: str
    schema: dict[str, Any]
    most_tokens: int


@dataclass(frozen=True)
class Dialect:
    """No temperature is ever sent: reasoning models and several hosts reject it."""

    limits: tuple[str, ...]  # Names for the cap on output that are still to be tried.
    schema: bool = True
    system_role: bool = True

    def body(self, model: str, question: ChatRequest) -> dict[str, Any]:
        messages = [("system", question.instructions), ("user", question.data)]
        if not self.system_role:
            messages = [("user", f"{question.instructions}\n\n{question.data}")]
        body: dict[str, Any] = {"model": model, "messages": [{"role": r, "content": c} for r, c in messages]}
        if self.limits:
            body[self.limits[0]] = question.most_tokens
        if self.schema:
            format_ = {"name": question.purpose, "strict": True, "schema": question.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": format_}
        return body

    def adapted(self, complaint: str) -> "tuple[Dialect, str] | None":
        """A plainer dialect for a server that rejected this one, and what differs."""
        if self.limits and _LIMIT.search(complaint):
            return replace(self, limits=self.limits[1:]), f"without {self.limits[0]}"
        # Straight to no format at all: json_object is refused about as often as a schema.
        if self.schema and _SCHEMA.search(complaint):
            return replace(self, schema=False), "with the schema in the prompt only"
        if self.system_role and _SYSTEM.search(complaint):
            return replace(self, system_role=False), "without a system message"
        if self.schema or self.limits:
            return replace(self, schema=False, limits=()), "with no optional settings"
        return None


_learnt: dict[ModelSettings, Dialect] = {}


def dialect_of(settings: ModelSettings) -> Dialect:
    # OpenAI's newer models take only the first name. Most other servers know only the second.
    names = ("max_completion_tokens", "max_tokens")
    openai = (urlsplit(settings.base_url).hostname or "").endswith((".openai.com", ".openai.azure.com"))
    return _learnt.get(settings) or Dialect(names if openai else names[::-1])


def remember(settings: ModelSettings, dialect: Dialect) -> None:
    """For every job in this process, so that each quirk is paid for once."""
    _learnt[settings] = dialect
