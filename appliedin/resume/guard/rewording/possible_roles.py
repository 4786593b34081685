"""The roles that a phrase may be read to have, where a list or an "of" leaves it open."""

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import Token


def _possible_roles(line: ParsedLine, phrase: Phrase, standing: set[Token]) -> set[str]:
    """The roles that a phrase may be read to have."""
    phrases = line.clause[phrase.tokens[0]].phrases
    index = phrases.index(phrase)
    roles = {phrase.role}
    if phrase.listed and may_restart(phrases, index):
        roles |= {earlier.role for earlier in phrases[:index]}
    if phrase.listed and line.beside(phrase.tokens[0], -1).key == "(":
        roles |= {"of", "in", "including"}
    hangs = phrase.role in ("of", "in", "for", "on") or (
        phrase.role == "to" and phrase.tokens[0].kind != "number"
    )
    if index and (hangs or phrase.listed):
        before = phrases[index - 1]
        if not standing & set(before.tokens):
            roles |= _possible_roles(line, before, standing) | {""}
        elif (
            before.tokens[-1].measure
            and phrase.role in ("of", "in")
            and before.role not in ("from", "to", "by")
        ):
            roles |= _possible_roles(line, before, standing)
    return roles


def may_restart(phrases: list[Phrase], index: int) -> bool:
    """Whether a listed phrase may pair with something earlier than its neighbour."""
    phrase, before = phrases[index], phrases[index - 1]
    if index + 1 < len(phrases) and not phrases[index + 1].listed:
        return True
    first = phrase.tokens[0]
    return (
        bool(phrase.article)
        or first.name != before.tokens[0].name
        or "number" in (first.kind, before.tokens[0].kind)
    )


def source_roles(pair: Pairing, phrase: Phrase) -> set[str]:
    standing = {old for new, old in pair.origin.items() if new in pair.rewrite.phrase}
    return _possible_roles(pair.source, phrase, standing)


def rewrite_roles(pair: Pairing, phrase: Phrase) -> set[str]:
    standing = {new for new, old in pair.origin.items() if old in pair.source.phrase}
    return _possible_roles(pair.rewrite, phrase, standing)


def opens(phrases: list[Phrase], phrase: Phrase) -> bool:
    return phrase in phrases and all(other.listed for other in phrases[1 : phrases.index(phrase) + 1])
