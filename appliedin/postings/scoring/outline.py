"""Splits a posting into statements, each a must-have, a nice-to-have, a duty, an aside or unknown."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from appliedin.postings.posting import Posting
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.orders import without_orders
from appliedin.postings.scoring.spelling import plain, sections, words_of

MAX_POSTING_CHARS = 60_000
MAX_STATEMENT_CHARS = 1000
MAX_HEADING_WORDS = 10
MAX_TITLE_WORDS = 14

_BULLET = re.compile(r"\s*(?:[-–—•●○◦▪■·►➢✓✔✅]+|[*+](?=\s)|\d{1,2}[.)](?=\s))\s*")
_SENTENCE_GAP = re.compile(r"(?<=[.!?。])(?<!\b\w\.)(?<!\b[SJ]r\.)\s+(?=[A-ZÁÉÍÓÚÄÖÜ¿¡\d])")
_TITLE_LABEL = re.compile(
    r"\W*(?:job title|title|position|role|puesto|t[ií]tulo(?: del puesto)?|cargo)\W*:", re.I
)


class Statement(NamedTuple):
    text: str
    kind: str  # "must", "nice", "duty", "aside", or "" when nothing says.
    words: list[str]  # In plain spelling.
    terms: list[str]


class Outline(NamedTuple):
    title: str
    statements: list[Statement]


@cache
def cues(kind: str) -> frozenset[str]:
    return frozenset(", ".join(sections("cues.txt")[kind]).split(", "))


@cache
def _heading_kinds() -> dict[str, str]:
    return {phrase: kind for kind in ("aside", "duty", "must", "nice") for phrase in cues(kind)}


@cache
def _nice_words() -> frozenset[str]:
    return frozenset(max(phrase.split(), key=len) for phrase in cues("nice"))


def outline(posting: Posting) -> Outline:
    lines = [line.strip() for line in without_orders(posting.description[:MAX_POSTING_CHARS])]
    lines = list(dict.fromkeys(filter(None, lines)))
    title = " ".join(without_orders(posting.title[:MAX_STATEMENT_CHARS])).strip() or _title_in(lines)
    statements = list(_statements([line for line in lines if line != title]))
    if not any(statement.kind == "must" for statement in statements):
        statements = _guess_requirements(statements)
    return Outline(title, statements)


def _title_in(lines: list[str]) -> str:
    """A text file gives its title on a labelled line, or first of all."""
    for line in lines[:8]:
        if label := _TITLE_LABEL.match(line):
            return line[label.end() :].strip(" *")
    for line in lines[:2]:
        first = re.split(r"[:.] ", line, maxsplit=1)[0].strip("#* :")
        if plain(first) not in _heading_kinds():
            return first if len(first.split()) <= MAX_TITLE_WORDS else ""
    return ""


def _statements(lines: list[str]) -> Iterator[Statement]:
    section, bulleted = "", False
    for line in lines:
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        label, colon, rest = text.partition(":")
        if not bullet and (heading := _heading(label, bool(colon), section, bulleted)) is not None:
            if rest.strip(" *"):
                yield from _sentences(rest.strip(" *"), heading)
            else:
                section, bulleted = heading, False
        elif bullet:
            bulleted = True
            yield from _sentences(text, section)
        else:
            # Prose after a list of requirements is seldom one more of them.
            yield from _sentences(text, "" if bulleted and section in ("must", "nice") else section)


def _heading(label: str, colon: bool, section: str, bulleted: bool) -> str | None:
    """The kind of section that a line opens, or None if it is no heading."""
    if label.count(" ") >= MAX_HEADING_WORDS + 4 * colon or label.endswith("."):
        return None
    words = [plain(word) for word in words_of(label)]
    kinds = _heading_kinds()
    found = [phrase for phrase in _phrases(words) if phrase in kinds]
    if not found:
        return "aside" if words[:1] in (["about"], ["why"]) and len(words) <= 4 else None
    longest = max(found, key=len)
    # In a list without bullets, "Experience with Python" and "Spanish preferred" are items.
    in_plain_list = section in ("must", "nice", "duty") and not bulleted
    if in_plain_list and not colon and not _only_heading_words(words, found):
        return None
    return "nice" if any(kinds[phrase] == "nice" for phrase in found) else kinds[longest]


def _only_heading_words(words: list[str], found: list[str]) -> bool:
    cue_words = " ".join(found).split()
    others = lexicon().terms(word for word in words if word not in cue_words)
    return len(others) <= 1 and lexicon().generic.issuperset(others)


def _phrases(words: list[str]) -> list[str]:
    spans = (
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(start + 4, len(words)) + 1)
    )
    return [" ".join(words[start:end]) for start, end in spans]


def _sentences(text: str, kind: str) -> Iterator[Statement]:
    if kind == "aside":
        yield Statement(text, kind, [], [])
        return
    parts = _SENTENCE_GAP.split(text) if ". " in text or "! " in text else [text]
    if kind == "must":
        parts = [clause for part in parts for clause in part.split("; ")]
    for part in parts:
        for start in range(0, len(part), MAX_STATEMENT_CHARS):
            yield _statement(part[start : start + MAX_STATEMENT_CHARS], kind)


def _statement(text: str, kind: str) -> Statement:
    written = words_of(text)
    words = list(map(plain, written))
    if not cues("terms").isdisjoint(words) and kind != "duty":
        return Statement(text, "aside", [], [])
    if kind == "must" and _is_optional(text, words):
        kind = "nice"
    return Statement(text, kind, words, lexicon().terms(written))


def _is_optional(text: str, words: list[str]) -> bool:
    """But in "A degree (a master's preferred)" only the aside is."""
    if _nice_words().isdisjoint(words):
        return False
    main = [plain(word) for word in words_of(re.sub(r"\([^)]{12,}\)", "", text))]
    joined = f" {' '.join(main)} "
    demanded = " required " in joined and " not required " not in joined
    return not demanded and any(f" {phrase} " in joined for phrase in cues("nice"))


def _guess_requirements(statements: list[Statement]) -> list[Statement]:
    """With no heading to go by: the sentences that ask for something or name a skill, or else all."""
    open_ones = [each for each in statements if each.kind in ("", "duty") and each.terms]
    asking = [
        each
        for each in open_ones
        if not cues("asks").isdisjoint(each.words) or not lexicon().kinds.keys().isdisjoint(each.terms)
    ]
    chosen = {each.text for each in asking or [each for each in open_ones if each.kind] or open_ones}
    return [
        each._replace(kind="nice" if _is_optional(each.text, each.words) else "must")
        if each.text in chosen
        else each
        for each in statements
    ]
