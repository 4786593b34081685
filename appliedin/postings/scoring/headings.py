"""Tells what kind of section a line of a posting opens."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import chain, pairwise

from appliedin.postings.scoring.lexicon import Terms, lexicon
from appliedin.postings.scoring.spelling import sections

MAX_HEADING_WORDS, MAX_HEADING_CHARS = 10, 200
KINDS = ("aside", "duty", "must", "nice")
_TURNS_AWAY = re.compile(
    r"\b(?:not|n t) (?:be )?(?:an? |the )?(?:\w+ )?(?:fit|for you|looking for|apply if)\b"
)


@cache
def cues(kind: str) -> frozenset[str]:
    return frozenset(", ".join(sections("cues.txt")[kind]).split(", "))


@cache
def _by_opening() -> dict[Terms, dict[Terms, str]]:
    """The cue phrases under their first two words."""
    found: dict[Terms, dict[Terms, str]] = defaultdict(dict)
    for kind in KINDS:
        for phrase in sorted(tuple(each.split()) for each in cues(kind)):
            found[phrase[:2]][phrase] = kind
    return dict(found)


def cues_in(words: Terms) -> dict[Terms, str]:
    """Each cue phrase among these words, with its kind."""
    known = _by_opening()
    return {
        phrase: kind
        for opening in filter(known.__contains__, chain(zip(words), pairwise(words)))
        for phrase, kind in known[opening].items()
        if len(phrase) <= 2 or f" {' '.join(phrase)} " in f" {' '.join(words)} "
    }


def heading_kind(label: str, strictly: bool) -> str | None:
    """None if the line is no heading. `strictly` is for where "Experience with Python" would be an item."""
    if label.count(" ") >= MAX_HEADING_WORDS + 4 * (not strictly) or label.endswith("."):
        return None
    return _kind(label, strictly) if len(label) <= MAX_HEADING_CHARS else None


def bare_heading(item: str) -> str | None:
    """The kind of an item of a list that is a heading and nothing else, as "Must-haves" is."""
    if item.count(" ") > 3:
        return None
    words = " ".join(lexicon().analyse(item)[0])
    if item.rstrip("* ").endswith(":") or words in cues("never items"):
        return heading_kind(item.strip(":* "), strictly=True)
    return None


@lru_cache(maxsize=1024)
def _kind(label: str, strictly: bool) -> str | None:
    words = lexicon().analyse(label)[0]
    found = cues_in(words)
    if ("not" in words or "t" in words) and _TURNS_AWAY.search(" ".join(words)):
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
