"""Picks the few sentences of a posting that are worth a close reading, and the places named in them."""

import re
from collections.abc import Iterator

from appliedin.phrases import matcher, phrases
from appliedin.places.locate import mentions

MAX_QUOTE_CHARS = 240
MAX_SENTENCE_CHARS = 600
MAX_SENTENCES = 40

_SENTENCE_END = re.compile(r"(?<!\b[A-Z]\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<=[.!?])\s+")
_NAME = re.compile(r"(?<!\w)[A-ZÀ-Þ][\w.'’]*(?:(?: of | |-)[A-ZÀ-Þ][\w.'’]*)*")


def sentences_about(text: str, clues: str) -> Iterator[str]:
    """The statements that hold one of the plain strings in the phrase list `clues`."""
    lower = text.lower()
    present = [clue for clue in phrases(clues) if clue in lower]
    if not present:
        return
    left = MAX_SENTENCES
    for line, lowered in zip(text.split("\n"), lower.split("\n"), strict=True):
        if not any(map(lowered.__contains__, present)):
            continue
        for sentence in _SENTENCE_END.split(line):
            if any(map(sentence.lower().__contains__, present)) and not sentence.rstrip().endswith("?"):
                yield " ".join(sentence[:MAX_SENTENCE_CHARS].split()).lstrip("-*•· ")
                if not (left := left - 1):
                    return


def quoted(sentence: str) -> str:
    return sentence if len(sentence) <= MAX_QUOTE_CHARS else sentence[: MAX_QUOTE_CHARS - 1] + "…"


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
