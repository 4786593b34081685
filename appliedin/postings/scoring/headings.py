"""Tells what kind of section a line of a posting opens."""

import re
from collections import defaultdict
from functools import cache

from appliedin.postings.scoring.lexicon import Terms, lexicon
from appliedin.postings.scoring.spelling import sections

MAX_HEADING_WORDS = 10
KINDS = ("aside", "duty", "must", "nice")
_TURNS_AWAY = re.compile(
    r"\b(?:not|n t) (?:be )?(?:an? |the )?(?:\w+ )?(?:fit|for you|looking for|apply if)\b"
)


@cache
def cues(kind: str) -> frozenset[str]:
    return frozenset(", ".join(sections("cues.txt")[kind]).split(", "))


@cache
def _by_first_word() -> dict[str, dict[Terms, str]]:
    found: dict[str, dict[Terms, str]] = defaultdict(dict)
    for kind in KINDS:
        for phrase in sorted(cues(kind)):
            found[phrase.split()[0]][tuple(phrase.split())] = kind
    return dict(found)


def cues_in(words: Terms) -> dict[Terms, str]:
    """Each cue phrase among these words, with its kind."""
    known = _by_first_word()
    return {
        phrase: kind
        for start, word in enumerate(words)
        if word in known
        for phrase, kind in known[word].items()
        if words[start : start + len(phrase)] == phrase
    }


def heading_kind(label: str, strictly: bool) -> str | None:
    """None if the line is no heading. `strictly` is for where "Experience with Python" would be an item."""
    if label.count(" ") >= MAX_HEADING_WORDS + 4 * (not strictly) or label.endswith("."):
        return None
    words = lexicon().analyse(label)[0]
    found = cues_in(words)
    if _TURNS_AWAY.search(" ".join(words)):
        return "aside"
    if not found:
        about_them = words[:1] == ("why",) or (words[:1] == ("about",) and len(words) <= 4)
        return "aside" if about_them else None
    if strictly and not _only_cues(words, found):
        return None
    if "nice" in found.values() and not {"required", "minimum"} & set(words[:1]):
        return "nice"
    return found[max(found, key=lambda phrase: len(" ".join(phrase)))]


def _only_cues(words: Terms, found: dict[Terms, str]) -> bool:
    cue_words = {word for phrase in found for word in phrase}
    others = lexicon().read(" ".join(word for word in words if word not in cue_words))
    return len(others) <= 1 and lexicon().generic.issuperset(others)
