"""Which words may stand for which, and the few classes of word that the rules name."""

from collections import defaultdict
from functools import cache

from appliedin.resume.guard.stems import rows, stem


@cache
def _stronger(name: str) -> dict[str, set[str]]:
    """For each word, the words that support it."""
    table: dict[str, set[str]] = defaultdict(set)
    for row in rows(name):
        equal = {stem(word) for word in row.partition(">")[0].split()}
        for word in row.replace(">", "").split():
            table[stem(word)] |= equal
    return dict(table)


def supports(source: str, rewrite: str, *, verbs: bool) -> bool:
    return source in _stronger("verbs" if verbs else "others").get(rewrite, ())


def nearly_supports(source: str, rewrite: str) -> bool:
    """Whether one verb supports a third that supports the other, where the other claims little."""
    table = _stronger("verbs")
    return belongs(rewrite, "mild") and any(source in table[middle] for middle in table.get(rewrite, ()))


@cache
def _verbs() -> frozenset[str]:
    return frozenset(_stronger("verbs")) | {stem(word) for row in rows("verbs-other") for word in row.split()}


def known_verb(key: str) -> bool:
    return key in _verbs()


@cache
def _classes() -> dict[str, frozenset[str]]:
    table: dict[str, frozenset[str]] = defaultdict(frozenset)
    for row in rows("classes"):
        name, _, words = row.partition(":")
        table[name] |= {stem(word) for word in words.split()}
    return dict(table)


def belongs(key: str, *classes: str) -> bool:
    return any(key in _classes()[name] for name in classes)
