"""What the body of a reply says. Many sites put a refusal inside a 200."""

import json
import re
from typing import Any

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.systems import system_submitted_to

MAX_WORDS = 400
_DEPTH = 5
_FLAGS = ("ok", "success", "successful", "submitted", "valid", "accepted", "received")
_MESSAGES = ("message", "msg", "reason")
_COMPLAINT_KEY = re.compile(
    r"(?i)(?:form|field|user|validation|)_?errors?(?:_?messages?)?|.*block(?:ed)?_?message.*"
)
_BAD_STATUS = re.compile(r"(?i)(?:\w+_)?(?:error|fail(?:ed|ure)?)|invalid|rejected|blocked|spam")
_BAD_TEXT = re.compile(rb'(?i)[\s"]*(?:error|fail(?:ed|ure)?|fatal|invalid|false)\b')
_GOOD_STATUS = re.compile(r"(?i)ok|success|created|submitted|received|applied")


def complaint(exchange: Exchange) -> str:
    """The reply's own objection, or nothing if it has none."""
    if exchange.reply is None:
        return ""
    data = _json(exchange.reply.body)
    if exchange.accepted and not _BAD_TEXT.match(exchange.reply.body):
        return "; ".join(filter(None, map(_objection, _objects(data))))[:MAX_WORDS]
    if isinstance(data, dict | list | str):
        return _words(data)[:MAX_WORDS]
    plain = exchange.reply.body.decode(errors="replace").strip()
    return "" if "<" in plain else plain[:MAX_WORDS]


def quotes(exchange: Exchange, words: str) -> bool:
    """Whether the page's words are the reply's. The reader puts a field's label before its error."""
    body = exchange.reply.body if exchange.reply else b""
    return words.rpartition(": ")[2] in (_words(_json(body)) + body.decode(errors="replace"))


def lacks_success_mark(exchange: Exchange) -> bool:
    system = system_submitted_to(exchange.request)
    reply = exchange.reply
    return bool(system and reply and reply.body_seen and system.success.encode() not in reply.body)


def affirms(exchange: Exchange) -> bool:
    """The reply says yes by more than a bare 200."""
    if exchange.reply is None:
        return False
    system = system_submitted_to(exchange.request)
    if exchange.reply.status == 201 or (system and system.success and exchange.reply.body_seen):
        return not lacks_success_mark(exchange)
    return any(
        any(one.get(flag) is True for flag in _FLAGS) or _GOOD_STATUS.fullmatch(str(one.get("status")))
        for one in _objects(_json(exchange.reply.body))
    )


def _json(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None


def _objects(data: Any, depth: int = _DEPTH) -> list[dict[str, Any]]:
    if depth == 0 or not isinstance(data, dict | list):
        return []
    inner = [
        one
        for value in (data.values() if isinstance(data, dict) else data)
        for one in _objects(value, depth - 1)
    ]
    return [data, *inner] if isinstance(data, dict) else inner


def _objection(data: dict[str, Any]) -> str:
    stated = [_words(value) for key, value in data.items() if _COMPLAINT_KEY.fullmatch(key)]
    flagged = any(data.get(flag) is False for flag in _FLAGS) or data.get("error") is True
    if not any(stated) and (flagged or _BAD_STATUS.fullmatch(str(data.get("status", data.get("result"))))):
        return _message(data) or "the reply reports a failure"
    return "; ".join(filter(None, stated))


def _message(data: dict[str, Any]) -> str:
    return next((data[key] for key in _MESSAGES if isinstance(data.get(key), str)), "")


def _words(data: Any, depth: int = _DEPTH) -> str:
    if isinstance(data, str):
        return data
    if depth == 0 or not isinstance(data, dict | list):
        return ""
    if isinstance(data, dict) and (message := _message(data)):
        return message
    return " ".join(
        filter(None, (_words(one, depth - 1) for one in (data.values() if isinstance(data, dict) else data)))
    )
