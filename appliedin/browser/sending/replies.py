"""What the body of a reply says. Many sites put a refusal inside a 200."""

import json
import re
from html import unescape
from typing import Any

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.systems import system_submitted_to
from appliedin.postings.pages.text import text_of, visible

MAX_WORDS = 400
_SHORT_BODY = 4000  # Bytes.
_DEPTH = 5
_FLAGS = ("ok", "success", "successful", "submitted", "accepted", "received", "saved", "stored", "filed")
_NO_FLAGS = (*_FLAGS, "valid", "is_valid", "isValid")
_STATUS_KEYS = ("status", "result", "state", "outcome", "type")
_CODE_KEYS = ("status", "result", "code", "statusCode", "status_code")
_RECORD_KEY = re.compile(r"(?i)(?:application|submission|candidate|entry)?_?id|ref(?:erence)?")
_FIELD_KEYS = ("field", "name", "param", "path", "property", "loc")
_MESSAGES = ("message", "msg", "reason")
_COMPLAINT_KEY = re.compile(
    r"(?i)(?:form|field|user|validation|)_?errors?(?:_?messages?)?|invalid_?fields|.*block(?:ed)?_?message.*"
)
_BAD_STATUS = re.compile(
    r"(?i)(?:\w+_)?(?:error|fail(?:ed|ure)?)|invalid|rejected|refused|denied|blocked|spam|aborted|closed|expired|duplicate|ko|nok|acceptance_missing"
)
_PROVISIONAL = re.compile(
    r"(?i)draft|incomplete|unverified|unconfirmed|\w*(?:pending|needs?|awaiting|requires?)_?(?:email_?)?(?:verif|confirm)\w+"
    r"|(?:email_?)?(?:verification|confirmation)_?(?:required|needed|pending)"
)
_GOOD_TEXT = re.compile(rb'(?i)[\s"]*(?:ok|success|sent|true)[\s"]*')
_BAD_TEXT = re.compile(rb'(?i)[\s"]*(?:error|fail(?:ed|ure)?|fatal|invalid|false)\b')
_GOOD_STATUS = re.compile(r"(?i)ok|success|created|submitted|received|applied|(?:mail_)?sent")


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


def objects(exchange: Exchange) -> bool:
    """There is no good reply: none came, or it has an error in its status or its body."""
    return not exchange.accepted or bool(complaint(exchange)) or lacks_success_mark(exchange)


def says_no(exchange: Exchange) -> bool:
    """The reply has a flag such as `"ok": false`, or a status such as `validation_failed`."""
    is_refused = any(re.search("valid|reject|refus|accept", one) for one in _statuses(exchange))
    return is_refused or any(map(_has_false_flag, _data(exchange)[:2]))


def calls_it_spam(exchange: Exchange) -> bool:
    return "spam" in _statuses(exchange)


def is_provisional(exchange: Exchange) -> bool:
    raised = [key for one in _data(exchange)[:2] for key, value in one.items() if value is True]
    return any(map(_PROVISIONAL.fullmatch, [*_statuses(exchange), *raised]))


def failing_status(exchange: Exchange) -> str:
    """A status or code in the JSON that is false or an HTTP error's number, such as "code: 500"."""
    stated = (f"{key}: {one.get(key)}".lower() for one in _data(exchange)[:1] for key in _CODE_KEYS)
    return next((one for one in stated if re.fullmatch(r"\w+: (?:false|[45]\d\d)", one)), "")


def redirects(exchange: Exchange) -> bool:
    return exchange.reply is not None and 300 <= exchange.reply.status < 400


def is_data(exchange: Exchange) -> bool:
    """The reply is a JSON object with no sentence in it that the page could be passing on."""
    found = _data(exchange)
    return bool(found) and not any(
        " " in value for one in found for value in one.values() if isinstance(value, str)
    )


def field_errors(exchange: Exchange) -> dict[str, str]:
    """The reply's objections by the control's name: `{"errors": {"email": [...]}}`, or a list of them."""
    found: dict[str, str] = {}
    for depth, one in enumerate(_data(exchange) if objects(exchange) else []):
        for key, value in one.items():
            if _COMPLAINT_KEY.fullmatch(key) and isinstance(value, dict) and not _message(value):
                found |= {name: words for name, entry in value.items() if (words := _words(entry))}
        name = next((one[key] for key in _FIELD_KEYS if one.get(key)), None)
        if name and _message(one) and (depth or "field" in one):
            found[str(name[-1] if isinstance(name, list) else name)] = _message(one)
    return {name: words[:MAX_WORDS] for name, words in found.items()}


def quotes(exchange: Exchange, words: str) -> bool:
    """Whether the page's words are the reply's. The reader puts a field's label before its error."""
    body = exchange.reply.body if exchange.reply else b""
    return words.rpartition(": ")[2] in (_words(_json(body)) + unescape(body.decode(errors="replace")))


def lines(exchange: Exchange) -> list[str]:
    """What a short reply says: its JSON's message, or its text. A whole page has too many other words."""
    body = exchange.reply.body if exchange.reply else b""
    if (data := _json(body)) is not None:
        text = _message(data) if isinstance(data, dict) else data if isinstance(data, str) else ""
    else:
        text = text_of(visible(body.decode(errors="replace")).body) if len(body) <= _SHORT_BODY else ""
    return text.splitlines() if len(text) <= 2 * MAX_WORDS else []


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
    found = _data(exchange)
    return (
        any(one.get(flag) is True for one in found for flag in _FLAGS)
        or any(map(_GOOD_STATUS.fullmatch, _statuses(exchange)))
        or any(_RECORD_KEY.fullmatch(key) and value for one in found[:1] for key, value in one.items())
        or bool(_GOOD_TEXT.fullmatch(exchange.reply.body))
    )


def _data(exchange: Exchange) -> list[dict[str, Any]]:
    return _objects(_json(exchange.reply.body)) if exchange.reply else []


def _statuses(exchange: Exchange) -> list[str]:
    return [str(one[key]) for one in _data(exchange)[:2] for key in _STATUS_KEYS if key in one]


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
    flagged = _has_false_flag(data) or data.get("error") is True
    if not any(stated) and (
        flagged or any(_BAD_STATUS.fullmatch(str(data.get(key))) for key in _STATUS_KEYS)
    ):
        return _message(data) or "The site's reply says no."
    return "; ".join(filter(None, stated))


def _has_false_flag(data: dict[str, Any]) -> bool:
    """Scripts also write a no as `"success": "false"` or `"ok": 0`. A count such as `"saved": 0` is none."""
    is_loose_no = any(data.get(flag) in (0, "0", "false") for flag in ("ok", "success"))
    return is_loose_no or any(data.get(flag) is False for flag in _NO_FLAGS)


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
