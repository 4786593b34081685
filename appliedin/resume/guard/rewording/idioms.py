"""Brings "that 40 clinics use", "used Excel to" and "serving 40" to one shape before parsing."""

from dataclasses import replace
from itertools import pairwise

from appliedin.phrases import matcher
from appliedin.resume.guard.rewording.lexicon import known_verb
from appliedin.resume.guard.rewording.stems import stem
from appliedin.resume.guard.rewording.tokens import EDGE, Token, at


def in_passive(tokens: list[Token]) -> list[Token]:
    """The line with "that 40 clinics use" as "used by 40 clinics"."""
    for start, token in enumerate(tokens):
        if token.kind != "relative" or not (end := _verb_after_subject(tokens, start + 1)):
            continue
        verb = replace(tokens[end], form="past")
        return [
            *tokens[:start],
            verb,
            Token("by", "by", "preposition"),
            *tokens[start + 1 : end],
            *tokens[end + 1 :],
        ]
    return tokens


def _verb_after_subject(tokens: list[Token], start: int) -> int | None:
    end = start
    while end < len(tokens) and (
        tokens[end].content
        or _is_inner(tokens, end, start)
        or (end == start and tokens[end].kind == "article")
    ):
        end += 1
    end -= at(tokens, end - 1).kind == "rate"
    if end - start < 2 or (
        tokens[start].kind == "word" and not tokens[start].name and _may_be_verb(tokens[start])
    ):
        return None
    last = tokens[end - 1]
    ends = end == len(tokens) or tokens[end].kind != "article"
    return (
        end - 1
        if ends and last.kind == "word" and (last.form == "past" or last.key in (stem("use"), "run"))
        else None
    )


def _is_inner(tokens: list[Token], index: int, start: int) -> bool:
    """A small word inside the subject, as in "80% of staff" and "nurses on two wards"."""
    word, before = tokens[index], at(tokens, index - 1)
    placed = index > start and word.key in ("on", "in", "at", "across", "and") and before.actor
    return placed or (word.key == "of" and before.measure)


def _may_be_verb(token: Token) -> bool:
    return token.form == "past" or (known_verb(token.key) and not token.actor) or token.text.endswith("ly")


def with_verbal_prepositions(tokens: list[Token]) -> list[Token]:
    """The verbs of "used Excel to", "used by 40" and "serving 40" do a preposition's work."""
    result: list[Token] = []
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        if token.key == "by" and before.key in (stem("use"), "adopt") and before.form == "past":
            result[-1] = Token("used by", "used by", "preposition")
        elif (
            before is EDGE and matcher("rewording.used", "en").fullmatch(token.text) and _has_purpose(tokens)
        ):
            result.append(Token(token.text, "using", "preposition"))
        elif token.among("link") and after.kind != "preposition" and _follows_noun(before, token):
            result = result[:-1] if before.kind == "relative" else result
            result.append(Token(token.text, "serving", "preposition"))
        else:
            result.append(token)
    return result


def _has_purpose(tokens: list[Token]) -> bool:
    pairs = pairwise(tokens[2:])
    return any(
        first.key == "to" and second.kind == "word" and second.form != "s" and not second.name
        for first, second in pairs
    )


def _follows_noun(before: Token, verb: Token) -> bool:
    if before.kind == "relative":
        return True
    return verb.form == "ing" and (before.content or (before.kind == "comma" and verb.key != "serv"))
