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


@cache
def _by_object() -> dict[str, dict[str, set[str]]]:
    lines = defaultdict(list)
    for row in rows("objects"):
        nouns, _, verbs = row.partition(":")
        for noun in nouns.split():
            lines[stem(noun)].append(verbs)
    return {noun: _table(own) for noun, own in lines.items()}


def supports(source: str, rewrite: str, *, verbs: bool) -> bool:
    return source in _stronger("verbs" if verbs else "others").get(rewrite, ())


def supports_with(source: str, rewrite: str, thing: str) -> bool:
    """To run payroll is to process it, though to run a store is not."""
    return source in _by_object().get(thing, {}).get(rewrite, ())


@cache
def _verbs() -> frozenset[str]:
    unequalled = {stem(word) for row in rows("verbs-other") for word in row.split()}
    return frozenset(_stronger("verbs")).union(unequalled, *_by_object().values())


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
