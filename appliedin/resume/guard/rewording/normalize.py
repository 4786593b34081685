"""Brings the many ways of writing one thing to one run of tokens."""

import re
from dataclasses import replace
from functools import cache

from appliedin.phrases import phrases
from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.rewording.aliases import with_aliases
from appliedin.resume.guard.rewording.stems import stem
from appliedin.resume.guard.rewording.tokens import EDGE, Token, at, scan


def tokenize(text: str) -> list[Token]:
    text = plain(text)
    for found, wording in _variants():
        text = found.sub(wording, text)
    tokens = with_aliases(scan(text))
    return _with_units([part for index in range(len(tokens)) for part in _in_context(tokens, index)])


@cache
def _variants() -> list[tuple[re.Pattern[str], str]]:
    rows = (entry.partition(" => ") for entry in phrases("rewording.same", "en"))
    return [(re.compile(found), wording) for found, _, wording in rows]


def _in_context(tokens: list[Token], index: int) -> list[Token]:
    token, before = tokens[index], at(tokens, index - 1)
    if token.kind == "preposition" and (token.tied or before.tied):
        return [] if token.key in ("of", "to", "in", "on") else [replace(token, kind="word")]
    if token.kind == "article" and before.key == "without":
        return []
    if token.key == "2th" and before.kind == "number":
        return [replace(token, key=stem("second"), kind="word")]
    if token.key == "without":
        return [Token(token.text, "with", "preposition"), replace(token, key="no")]
    if token.kind == "number" and _spans_time(tokens, index):
        return [Token("over", "over", "preposition"), replace(token, bound="", text=token.text[5:])]
    return [token]


def _spans_time(tokens: list[Token], index: int) -> bool:
    """In "grew sales over 3 years" it is a span; in "with over 3 years" and "saved over 3 hours", a bound."""
    before, token, unit, after = (at(tokens, index + step) for step in (-1, 0, 1, 2))
    if not token.text.lower().startswith("over ") or not unit.among("time") or after.kind == "rate":
        return False
    return after.kind == "comma" if before is EDGE else before.content and before.form not in ("past", "ing")


def _with_units(tokens: list[Token]) -> list[Token]:
    """Both "from 10 to 6 days" and "from 10 days to 6" become "from 10 days to 6 days"."""
    tokens = _with_ranges(tokens)
    shape = "".join(_letter(token) for token in tokens)
    for found in reversed(list(re.finditer(r"n(w*)tn(w*)", shape))):
        if bool(found[1]) != bool(found[2]):
            (start, end), gap = (found.span(1), found.end()) if found[1] else (found.span(2), found.start(1))
            if not found[1] or tokens[found.start() - 1].key == "from":
                tokens[gap:gap] = [replace(token) for token in tokens[start:end] if token.form != "ing"]
    return tokens


def _letter(token: Token) -> str:
    if token.kind == "number" and not token.measure:
        return "n"
    return "w" if token.kind == "word" else "t" if token.key == "to" else " "


def _with_ranges(tokens: list[Token]) -> list[Token]:
    """A range such as "5 to 7" is one figure, unless "from" makes it a change."""
    result: list[Token] = []
    for token in tokens:
        opener, low, joint = (at(result, len(result) - back) for back in (3, 2, 1))
        spans = token.kind == low.kind == "number" and joint.key == "to" and not low.measure
        if spans and opener.key not in ("from", "by"):
            text, key = f"{low.text} to {token.text}", f"{low.key} to {token.key}"
            result[-2:] = [replace(token, text=text, key=key, bound=low.bound + token.bound)]
        else:
            result.append(token)
    return result
