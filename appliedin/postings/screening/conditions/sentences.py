"""Picks the few sentences of a posting that are worth a close reading, and the places named in them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from appliedin.phrases import matcher, phrases
from appliedin.places.locate import mentions

MAX_QUOTE_CHARS = 240
MAX_SENTENCE_CHARS = 600
MAX_LINES = 40

_SENTENCE_END = re.compile(r" (?<=[.!?] )(?<!\b[A-Z]\. )(?<!\be\.g\. )(?<!\bi\.e\. )")
_CLAUSE_END = re.compile(r"; |,? (?:but|however),? ")
_NAME = re.compile(r"(?<!\w)[A-ZÀ-Þ][\w.'’]*(?:(?: of | |-)[A-ZÀ-Þ][\w.'’]*)*")


def sentences_about(text: str, clues: str) -> Iterator[str]:
    """The statements that hold one of the plain strings in the phrase list `clues`."""
    lower = _lower(text)
    present = list(filter(lower.__contains__, phrases(clues)))
    starts = {lower.rfind("\n", 0, at) + 1 for clue in present for at in _finds(lower, clue)}
    for start in sorted(starts)[:MAX_LINES]:
        end = text.find("\n", start)
        line = text[start:end] if end >= 0 else text[start:]
        for sentence in _SENTENCE_END.split(line):
            if any(map(sentence.lower().__contains__, present)) and not sentence.rstrip().endswith("?"):
                yield " ".join(sentence[:MAX_SENTENCE_CHARS].split()).lstrip("-*•· ")


def clauses_about(text: str, clues: str) -> Iterator[tuple[str, str]]:
    """Each clause of those statements, with the quote of its whole sentence."""
    for sentence in sentences_about(text, clues):
        yield from ((clause, quoted(sentence)) for clause in _CLAUSE_END.split(sentence))


def says(text: str, name: str) -> bool:
    return bool(matcher(f"conditions.{name}").search(text))


@lru_cache(maxsize=2)
def _lower(text: str) -> str:
    """With every letter in its place: "İ" alone would become two."""
    return text.replace("İ", "I").lower()


def _finds(text: str, clue: str) -> Iterator[int]:
    """Once for each line."""
    at = text.find(clue)
    while at >= 0:
        yield at
        end = text.find("\n", at)
        at = text.find(clue, end) if end >= 0 else -1


def quoted(sentence: str) -> str:
    return sentence if len(sentence) <= MAX_QUOTE_CHARS else sentence[: MAX_QUOTE_CHARS - 1] + "…"


def places_in(text: str) -> list[str]:
    """The first list of places anywhere in the text."""
    return next(filter(None, (leading_places(text[name.start() :]) for name in _NAME.finditer(text))), [])


def leading_places(text: str) -> list[str]:
    """The list of places that the text opens with: "the UK or Ireland to apply" gives "UK" and "Ireland"."""
    found, end = list[str](), 0
    for name in _NAME.finditer(text):
        between = matcher("conditions.between_places").sub("", text[end : name.start()])
        if any(map(str.isalnum, between)) or matcher("conditions.time_zone").match(
            text[name.end() :].lstrip()
        ):
            break
        place = re.sub(r"^States? of | State$|(?<=[a-z])\.$", "", name[0])
        if matcher("conditions.time_zone").search(place):
            break
        if any(mention.readings for mention in mentions(place)):
            found.append(place)
        elif not matcher("conditions.between_places").fullmatch(place):
            # A list that is known only in part would shut out those who live in the rest.
            return []
        end = name.end()
    return found
