"""What a server sent back, read without trusting its shape: a completion, or an error under any status."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

from appliedin.llm.transport import Response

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


def read_response(response: Response) -> Completion | Rejection:
    body = _first(_parsed(response.text))
    choice = _first(body.get("choices"))
    error = body.get("error") or choice.get("error")
    if response.status != 200 or error or choice.get("finish_reason") == "error":
        return _rejection(response, error or body)
    if not choice:
        return Rejection(200, response.text, response.text)
    message, usage = _first(choice.get("message")), _first(body.get("usage"))
    return Completion(
        text=_text(message.get("content")),
        refusal=_text(message.get("refusal")),
        finish=_text(choice.get("finish_reason")).lower(),
        input_tokens=_count(usage.get("prompt_tokens")),
        # Some servers count thinking in the total only, and still charge for it.
        output_tokens=max(
            _count(usage.get("completion_tokens")),
            _count(usage.get("total_tokens")) - _count(usage.get("prompt_tokens")),
        ),
    )


def estimate_tokens(text: str) -> int:
    """About four characters of English to a token, and one of most other scripts."""
    plain = len(text.encode("ascii", errors="ignore"))
    return (plain + 3) // 4 + len(text) - plain


def _rejection(response: Response, error: object) -> Rejection:
    details = _first(error)
    message = _text(error if isinstance(error, str) else details.get("message") or details.get("detail"))
    status = response.status
    if status == 200:
        code = str(details.get("code") or details.get("status"))
        limited = re.search(r"rate.?limit|quota|resource.?exhausted", response.text, re.IGNORECASE)
        status = int(code) if re.fullmatch(r"[45][0-9][0-9]", code) else 429 if limited else 500
    return Rejection(status, message or response.text, response.text, _delay(response))


def _delay(response: Response) -> float | None:
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", response.retry_after):
        return float(response.retry_after)
    with suppress(ValueError, TypeError, OverflowError):
        return max(0, (parsedate_to_datetime(response.retry_after) - datetime.now(UTC)).total_seconds())
    found = _DELAY.search(response.text)
    return float(found[1]) / (1000 if found[2].lower() == "ms" else 1) if found else None


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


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
