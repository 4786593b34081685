"""Proves that a reworded line says no more than its source.

Both lines are parsed, and each word of the rewrite is paired with the source word that supports it. Six
rules then look for a difference in meaning. Whatever they cannot show to be harmless is unproven.
"""

from functools import lru_cache

from appliedin.resume.guard.characters import odd_character, plain
from appliedin.resume.guard.rewording.actions import changed_actions
from appliedin.resume.guard.rewording.additions import additions
from appliedin.resume.guard.rewording.clauses import ParsedLine
from appliedin.resume.guard.rewording.losses import losses
from appliedin.resume.guard.rewording.modifiers import moved_modifiers
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.roles import changed_roles
from appliedin.resume.guard.rewording.scope import changed_scope

LONGEST_LINE = 2000  # Characters.
MOST_WORDS = 200
_LEAST_KEPT = 0.4
# In the order in which their reasons help most.
_RULES = (additions, losses, moved_modifiers, changed_actions, changed_scope, changed_roles)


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
    pair = Pairing(parsed(source), parsed(rewrite))
    return next((fault for rule in _RULES for fault in rule(pair)), None)


def too_much_omitted(source: str, rewrite: str) -> str | None:
    if source != rewrite and len(parsed(rewrite).words) < _LEAST_KEPT * len(parsed(source).words):
        return "It leaves out most of the original line. Keep its substance."
    return None
