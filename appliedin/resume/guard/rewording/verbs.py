"""Whether a word is a verb where it stands, and how its clause hangs on the one before."""

from functools import lru_cache

from appliedin.phrases import matcher
from appliedin.resume.guard.rewording.lexicon import known_verb
from appliedin.resume.guard.rewording.tokens import EDGE, Token, at

_CLOSERS = ("comma", "break", "and")


def is_aside(tokens: list[Token], index: int) -> bool:
    """A rate or an adverb: it belongs to a clause but to no phrase."""
    token = tokens[index]
    return token.kind == "rate" or (
        token.kind == "word" and not token.name and _is_adverb(token.text.lower())
    )


@lru_cache(maxsize=10_000)
def _is_adverb(word: str) -> bool:
    return bool(matcher("rewording.adverb", "en").fullmatch(word))


def link_of(tokens: list[Token], index: int, verbs: list[Token]) -> str | None:
    """None for a noun; "same" for one more verb of the open clause; otherwise the new clause's link."""
    token = tokens[index]
    before = _neighbour(tokens, index, -1)
    if token.kind != "word" or token.name or matcher("rewording.noun", "en").fullmatch(token.text):
        return None
    if not index and token.form == "base" and _is_passive(tokens):
        return None
    if before.tied and before in verbs:
        return "same"
    if token.tied and index + 1 < len(tokens) and not before.content:
        token, index = tokens[index + 1], index + 1
        if token.form not in ("past", "ing") or not known_verb(token.key) or before.kind == "article":
            return None
    after = _neighbour(tokens, index, 1)
    if verbs and before is verbs[-1]:
        return "same" if _is_chained(before, token, after) else None
    if verbs and verbs[-1].among("help") and _is_helped_action(tokens, index, verbs[-1]):
        return "to"
    if before.kind == "preposition":
        chained = bool(verbs) and _neighbour(tokens, tokens.index(before), -1) is verbs[-1]
        link = _after_preposition(before, token, after, chained)
        return "same" if link and chained and verbs[-1].among("help", "hedge", "light") else link
    return _link_without_preposition(before, token, after, verbs, at(tokens, index - 1))


def _is_passive(tokens: list[Token]) -> bool:
    """Whether the line opens with its subject, as "Report time was cut" does."""
    ends = (token for token in tokens if not token.content and token.kind not in ("article", "preposition"))
    return next(ends, EDGE).key in ("was", "were")


def _neighbour(tokens: list[Token], index: int, step: int) -> Token:
    index += step
    while 0 <= index < len(tokens) and (is_aside(tokens, index) or tokens[index].kind == "auxiliary"):
        if step > 0 and tokens[index].kind == "rate":
            break
        index += step
    return at(tokens, index)


def _takes_object(after: Token) -> bool:
    return after.content or after.kind in ("article", "pronoun")


def _surely_takes_object(after: Token) -> bool:
    return after.kind in ("article", "number", "pronoun")


def _is_chained(first: Token, token: Token, after: Token) -> bool:
    """As in "helped migrate" and "began testing"."""
    if not first.among("help", "hedge") or after.key == "of":
        return False
    plain = token.form in ("base", "ing") or token.key in ("cut", "set")
    if first.key == "help":
        return plain and (known_verb(token.key) or _surely_takes_object(after))
    return token.form == "ing" and _surely_takes_object(after)


def _is_helped_action(tokens: list[Token], index: int, helper: Token) -> bool:
    """As in "helped a plumber replace" and "assisted a plumber in replacing"."""
    token, between = tokens[index], tokens[tokens.index(helper) + 1 : index]
    if token.form == "ing" and len(between) > 1 and between[-1].key in ("in", "with"):
        between = between[:-1]
    elif token.form != "base" or helper.key != "help":
        return False
    person = (
        bool(between)
        and between[-1].kind == "word"
        and all(t.content or t.kind == "article" for t in between)
    )
    after = at(tokens, index + 1)
    return person and known_verb(token.key) and (_takes_object(after) or after.kind == "and")


def _after_preposition(before: Token, token: Token, after: Token, chained: bool) -> str | None:
    known = known_verb(token.key)
    if before.key == "to" and (token.form == "base" or token.key in ("cut", "set", "hit")):
        fits = _surely_takes_object(after) or (known and (_takes_object(after) or after.kind == "and"))
        return "to" if fits else None
    if token.form != "ing" or after.key == "of":
        return None
    if before.key in ("by", "while", "when"):
        return before.key
    plain = chained or after.name or (before.key == "of" and token.among("change"))
    if _surely_takes_object(after) or (known and _takes_object(after) and plain):
        return "by" if before.key in ("through", "via") else before.key
    return before.key if before.key in ("after", "before") and _takes_object(after) else None


def _link_without_preposition(
    before: Token, token: Token, after: Token, verbs: list[Token], adjacent: Token
) -> str | None:
    known = known_verb(token.key)
    if before.kind == "relative":
        return "that" if known or before.key == "who" or token.form in ("past", "s") else None
    if before is EDGE or before.key in (";", ".") or (before.kind in ("comma", "break") and not verbs):
        return "and" if token.form == "past" or (known and after.key != "of" and token.form != "s") else None
    if before.kind in ("and", "comma", "break"):
        return _after_and(before, token, after, verbs)
    if before.kind == "article" or before.tied:
        return None
    if token.form == "past" and adjacent.kind == "auxiliary" and not verbs:
        return "and"
    if (
        token.form == "past"
        and (before.kind == "word" or not after.content)
        and before.content
        and (not after.content or after.kind != "word")
    ):
        return "passive" if verbs or after.key == "by" else "and"
    if token.form == "ing" and before.kind == "word" and after.key != "of":
        follows_noun = before.form == "s" or token.among("help") or before.text.lower() == "experience"
        if _surely_takes_object(after) or (known and follows_noun and _takes_object(after)):
            return "that"
        if before.actor and before.form == "s" and after.key in ("at", "in", "on", "with"):
            return "that"  # "Adults living at home".
    return None


def _after_and(before: Token, token: Token, after: Token, verbs: list[Token]) -> str | None:
    known = known_verb(token.key)
    last = verbs[-1].form if verbs else ""
    if token.form == "past":
        if after.key == "by" or (before.kind != "and" and after.kind in ("preposition", "break")):
            return "passive" if after.key == "by" or not known or after.key != "with" else "and"
        return "and" if known or after.kind != "word" or after.name else None
    if token.form == "ing" and (_surely_takes_object(after) or (known and after.kind not in _CLOSERS)):
        if before.kind == "and":
            return "and" if last == "ing" else None
        return "result"
    if token.form == last and known and (_takes_object(after) or after.kind == "and"):
        return "and"
    return "and" if known and token.form == "base" and _surely_takes_object(after) else None
