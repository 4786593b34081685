"""A text as the keys of its words, so that forms, aliases and ways to write a number compare equal."""

import re
from collections.abc import Iterable
from functools import lru_cache

from appliedin.resume.guard.rewording.normalize import tokenize
from appliedin.resume.guard.rewording.proof import LONGEST_LINE
from appliedin.resume.guard.rewording.tokens import Token
from appliedin.resume.sources import Fact


@lru_cache(maxsize=5000)
def tokens(text: str) -> list[Token]:
    return tokenize(text[:LONGEST_LINE])


def keys(text: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens(text) if token.content)


@lru_cache(maxsize=5000)
def word_keys(text: str) -> frozenset[str]:
    """Without its numbers and rates."""
    return frozenset(token.key for token in tokens(text) if token.kind == "word")


def shared(one: str, other: str) -> int:
    return len(set(keys(one)) & set(keys(other)))


def closest(text: str, facts: Iterable[Fact], least: int = 1) -> list[Fact]:
    """The facts that have the most words in common with the text, ties included."""
    counts = {fact: shared(text, fact.text) for fact in facts}
    most = max([least, *counts.values()])
    return [fact for fact, count in counts.items() if count == most]


def explaining(text: str, facts: list[Fact], most: int = 4) -> list[Fact]:
    """The few facts that between them hold most of the text's words, for a line that cites nothing."""
    left, found = set(keys(text)), list[Fact]()
    while facts and len(found) < most:
        best = max(facts, key=lambda fact: len(left & set(keys(fact.text))))
        if len(left & set(keys(best.text))) < 2:
            break
        found.append(best)
        left -= set(keys(best.text))
    return found


def first_words(text: str, count: int) -> str:
    return " ".join(re.split(r"[,;:.](?:\s|$)", text)[0].split()[:count])
