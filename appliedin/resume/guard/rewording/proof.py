"""The verdict on one reworded line."""

import re
from collections.abc import Iterator
from functools import lru_cache

from appliedin.resume.guard.characters import odd_character, plain
from appliedin.resume.guard.rewording.actors import wrong_actor_faults
from appliedin.resume.guard.rewording.additions import additions
from appliedin.resume.guard.rewording.adverbs import adverb_faults
from appliedin.resume.guard.rewording.antecedents import antecedent_faults
from appliedin.resume.guard.rewording.clauses import ParsedLine
from appliedin.resume.guard.rewording.figures import swapped_figures
from appliedin.resume.guard.rewording.hedges import hedge_faults
from appliedin.resume.guard.rewording.losses import losses
from appliedin.resume.guard.rewording.noun_phrases import merges
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.roles import role_faults
from appliedin.resume.guard.rewording.splits import splits
from appliedin.resume.guard.rewording.verb_objects import verb_object_faults

LONGEST_LINE = 2000  # Characters.
MOST_WORDS = 200
_LEAST_KEPT = 0.4
# In the order in which their reasons help most.
_RULES = (
    additions,
    losses,
    swapped_figures,
    merges,
    splits,
    adverb_faults,
    wrong_actor_faults,
    verb_object_faults,
    hedge_faults,
    role_faults,
    antecedent_faults,
)


@lru_cache(maxsize=2000)
def parsed(text: str) -> ParsedLine:
    return ParsedLine(text[:LONGEST_LINE])


def unsupported_in(source: str, rewrite: str) -> str | None:
    """The first thing in the rewrite that the source does not support."""
    if reason := odd_character(source, rewrite):
        return reason
    if plain(source).rstrip(".") == plain(rewrite).rstrip("."):
        return None
    if any(len(text) > LONGEST_LINE or len(parsed(text).words) > MOST_WORDS for text in (source, rewrite)):
        return f"A line of over {MOST_WORDS} words or {LONGEST_LINE:,} characters is too long to check."
    if not parsed(rewrite).words:
        return "It is empty."
    return next(_faults(paired(source, rewrite)), None)


def paired(source: str, rewrite: str) -> Pairing:
    source, rewrite = _closed_up(source, rewrite), _closed_up(rewrite, source)
    if adjectives := parsed(source).adjectives() ^ parsed(rewrite).adjectives():
        return Pairing(ParsedLine(source, adjectives), ParsedLine(rewrite, adjectives))
    return Pairing(parsed(source), parsed(rewrite))


def _closed_up(text: str, other: str) -> str:
    """The text with "help desk" or "start-ups" as one word, where the other has it so."""
    words = {word.removesuffix("s") for word in re.findall(r"[a-z]{6,}", other.lower())}

    def closed(found: re.Match[str]) -> str:
        return found[1] if (found[1] + found[2]).lower().removesuffix("s") in words else found[0]

    return re.sub(r"\b([A-Za-z]{2,}|[Ee](?=-))[ -](?=([A-Za-z]{2,})\b)", closed, text)


def _faults(pair: Pairing) -> Iterator[str]:
    for rule in _RULES:
        yield from rule(pair)


def too_much_omitted(source: str, rewrite: str) -> str | None:
    if source != rewrite and len(parsed(rewrite).words) < _LEAST_KEPT * len(parsed(source).words):
        return "It leaves out most of the original line. Keep its substance."
    return None
