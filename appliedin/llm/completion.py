"""What a server sent back, from the library's types: a completion, or an error under any status."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

from openai import APIStatusError
from openai.types.chat import ChatCompletion

_DELAY = re.compile(
    r'(?:retryDelay"\s*:\s*"|(?:retry|try again) in )(\d{1,6}(?:\.\d+)?) ?(ms|s)', re.IGNORECASE
)


class Completion(NamedTuple):
    text: str
    refusal: str
    finish: str
    input_tokens: int  # 0 when the server does not say.
    output_tokens: int


class Rejection(NamedTuple):
    status: int  # The error's own code where it came inside a 200; still 200 if the reply was no completion.
    message: str
    whole: str  # The body, where codes and parameter names are.
    delay: float | None = None  # Seconds that the server asks us to wait.


def from_body(body: str) -> Completion | Rejection:
    try:
        return _from_completion(ChatCompletion.construct(**json.loads(body)), body)
    except (ValueError, TypeError, RecursionError):
        return Rejection(200, body, body)


def _from_completion(reply: ChatCompletion, body: str) -> Completion | Rejection:
    """Compatible servers leave parts out, and routers put an error inside a 200, so nothing is assumed."""
    choice = reply.choices[0] if isinstance(reply.choices, list) and reply.choices else None
    error, finish = (
        getattr(reply, "error", None) or getattr(choice, "error", None),
        getattr(choice, "finish_reason", ""),
    )
    if error or finish == "error":
        code = str(_first(error).get("code") or _first(error).get("status"))
        limited = re.search(r"rate.?limit|quota|resource.?exhausted", body, re.IGNORECASE)
        status = int(code) if re.fullmatch(r"[45][0-9][0-9]", code) else 429 if limited else 500
        return Rejection(status, _message(error) or body, body, _delay("", body))
    if not hasattr(choice, "message"):
        return Rejection(200, body, body)
    message = getattr(choice, "message", None)
    prompt, written, total = (
        _count(getattr(reply.usage, f"{part}_tokens", 0)) for part in ("prompt", "completion", "total")
    )
    return Completion(
        text=_text(getattr(message, "content", "")),
        refusal=_text(getattr(message, "refusal", "")),
        finish=_text(finish).lower(),
        input_tokens=prompt,
        # Some servers count thinking in the total only, and still charge for it.
        output_tokens=max(written, total - prompt),
    )


def from_error(error: APIStatusError) -> Rejection:
    body, wait = error.response.text[:20_000], error.response.headers.get("retry-after", "")
    # Gemini wraps its error in a list, which the library passes on as it is.
    message = _message(_first(error.body).get("error") or error.body)
    return Rejection(error.status_code, message or body, body, _delay(wait, body))


def estimate_tokens(text: str) -> int:
    """About four characters of English to a token, and one of most other scripts."""
    plain = len(text.encode("ascii", errors="ignore"))
    return (plain + 3) // 4 + len(text) - plain


def _message(error: object) -> str:
    return _text(
        error if isinstance(error, str) else _first(error).get("message") or _first(error).get("detail")
    )


def _delay(retry_after: str, body: str) -> float | None:
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", retry_after):
        return float(retry_after)
    with suppress(ValueError, TypeError, OverflowError):
        return max(0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    found = _DELAY.search(body)
    return float(found[1]) / (1000 if found[2].lower() == "ms" else 1) if found else None


def _first(value: object) -> dict[str, Any]:
    value = value[0] if isinstance(value, list) and value else value
    return value if isinstance(value, dict) else {}


def _text(content: object) -> str:
    if isinstance(content, list):
        parts = [part.get("text") for part in map(_first, content) if part.get("type", "text") == "text"]
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""


def _count(value: object) -> int:
    return int(value) if isinstance(value, int | float) and 0 < value < 1e9 else 0
