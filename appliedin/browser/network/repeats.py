"""Once means one press and no repeat: which requests of a press may follow which.

A page may validate, refresh a token, upload, post and then call a follow-up, each after reading the reply
before it. What is held back is a request that could file the application a second time.
"""

import re
from enum import StrEnum

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.payload import pairs_of
from appliedin.browser.network.roles import Role, is_check
from appliedin.browser.network.traffic import Request

MAX_CARRIERS = 8  # Of one press. A page that needs more is in a loop.
# The server turned the request away before it did anything with it.
_TURNED_AWAY = (400, 401, 403, 412, 419, 422, 428, 440)
_PER_REQUEST = re.compile(
    r"(?i)[cx]srf|nonce|captcha|turnstile|token|viewstate|eventvalidation|time|elapsed|duration|_at$|^_?ts?$|^_$"
    r"|attempt|retr(?:y|ies)|^tr(?:y|ies)$|^n$|count|request_?id|trace|idempot"
)
_RANDOM = re.compile(r"(?=\D*\d)[\w.:+/=-]{12,}|\d{10,}|0\.\d{6,}")


class Hazard(StrEnum):
    RACE = "it was made before the request ahead of it had its reply"
    REPEAT = "it repeats a request that the site has had"
    RESEND = "the request ahead of it may have been filed without a good reply"


def hazard_of(new: Exchange, earlier: Exchange) -> Hazard | None:
    """Why `new` must stay in the browser, given an earlier request of the same press; None if it may go.

    For example, Yii posts the form with `&ajax=id`, reads `[]`, and posts it without: that differs, and goes.
    The same post again with a newer timestamp is a repeat.
    """
    both_carry = new.is_carrier and earlier.is_carrier
    is_same_call = new.request.endpoint == earlier.request.endpoint
    if not both_carry and not (is_same_call and new.role >= Role.UNKNOWN and _is_same(new, earlier)):
        return None
    if earlier in new.made_during:
        # A save that is still out files nothing, unless it is this very call.
        return Hazard.RACE if is_same_call or min(new.role, earlier.role) >= Role.LIKELY else None
    if earlier.reply is None or earlier.reply.status >= 500 or earlier.reply.status in (408, 409):
        return Hazard.RESEND if is_same_call or earlier.role >= Role.LIKELY else None
    if not is_same_call or not _is_same(new, earlier) or earlier.reply.status in _TURNED_AWAY:
        return None
    return None if _was_only_checked(new, earlier) else Hazard.REPEAT


def content_of(request: Request) -> list[tuple[str, str]]:
    """What the request says, without the tokens, times and counters that differ between two sends of it."""
    return sorted((name, value) for name, value in pairs_of(request) if not _PER_REQUEST.search(name))


def looks_random(value: str) -> bool:
    return bool(_RANDOM.fullmatch(value))


def _is_same(new: Exchange, earlier: Exchange) -> bool:
    if new.request.method != earlier.request.method:
        return False
    ours, theirs = (
        {
            (name, value.replace("\r", ""))
            for name, value in content_of(one.request)
            if not looks_random(value)
        }
        for one in (new, earlier)
    )
    if is_check(new.request) != is_check(earlier.request) or new.answers != earlier.answers:
        return False
    # A form post has its button's name too, which a script's copy of the form lacks.
    return ours == theirs or (new.request.kind == "Document" != earlier.request.kind and theirs < ours)


def _was_only_checked(new: Exchange, earlier: Exchange) -> bool:
    """Some servers validate a script's post and file the form's own, which holds the same."""
    return earlier.says_valid or (earlier.is_empty_check and new.request.kind != earlier.request.kind)
