"""Which words may stand for which, and the few classes of word that the rules name."""

from collections import defaultdict
from functools import cache

from appliedin.resume.guard.rewording.stems import rows, stem


def _table(lines: list[str]) -> dict[str, set[str]]:
    """For each word, the words that support it."""
    table: dict[str, set[str]] = defaultdict(set)
    for row in lines:
        groups, _, weaker = row.partition(">")
        for group in groups.split(","):
            equal = {stem(word) for word in group.split()}
            for key in equal | {stem(word) for word in weaker.split()}:
                table[key] |= equal
    return dict(table)


@cache
def _stronger(name: str) -> dict[str, set[str]]:
    return _table(rows(name))


def supports(source: str, rewrite: str, *, verbs: bool) -> bool:
    return source in _stronger("verbs" if verbs else "others").get(rewrite, ())


@cache
def _verbs() -> frozenset[str]:
    unequalled = {stem(word) for row in rows("verbs-other") for word in row.split()}
    return frozenset(_stronger("verbs")) | unequalled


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
