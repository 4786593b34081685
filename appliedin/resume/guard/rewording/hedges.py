"""Whether each hedge, negation and share of credit still covers what it covered."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import SETTINGS, ParsedLine
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.stems import stem
from appliedin.resume.guard.rewording.tokens import Token


def hedge_faults(pair: Pairing) -> Iterator[str]:
    yield from _settings(pair)
    for hedge in pair.kept(pair.source.words):
        if not hedge.among("help", "hedge", "negation") or not _governs(pair.source, hedge):
            continue
        reach = {word for copy in pair.copies[hedge] for word in _reach(pair.rewrite, copy, wide=True)}
        for word in pair.kept(_reach(pair.source, hedge, wide=False)):
            if not any(copy in reach for copy in pair.copies[word]):
                yield f'In the original "{hedge.text}" covers "{word.text}". Keep it there.'


def _governs(line: ParsedLine, hedge: Token) -> bool:
    """The "support" in "support tickets" is no hedge."""
    phrase = line.phrase.get(hedge)
    return not phrase or hedge.among("negation") or hedge.form == "past" or len(phrase.tokens) == 1


def _reach(line: ParsedLine, hedge: Token, wide: bool) -> list[Token]:
    """What a hedge covers: in the source what it surely does, in the rewrite all that it may."""
    clause = line.clause[hedge]
    later = [word for word in clause.tokens if line.position[word] > line.position[hedge]]
    if hedge.among("negation") and hedge in line.phrase:
        return line.phrase[hedge].tokens
    if not wide:
        first = next((phrase.tokens for phrase in clause.phrases if phrase.tokens[0] in later), [])
        later = [word for word in later if word in clause.verbs or word in first]
    elif hedge in line.phrase:
        later += line.phrase[hedge].tokens
    if wide and not hedge.tied and not line.is_verb(hedge) and _is_loose(hedge):
        later = list(clause.tokens)
    for other in line.clauses:
        chained = (
            other.sibling is clause and len(clause.verbs) > 1 and other.verbs[0].form != clause.verbs[0].form
        )
        aimed = other.parent is clause and other.link == "to"
        later += (other.tokens if wide else other.verbs) if chained or aimed else []
    return later


def _is_loose(adverb: Token) -> bool:
    """Whether it covers its clause from anywhere within it."""
    return adverb.key in map(stem, ("co", "jointly", "together", "collaboratively", "occasionally"))


def _settings(pair: Pairing) -> Iterator[str]:
    """An opening such as "under supervision" covers every action after it, and must still."""
    if sum(clause.link == "own" and bool(pair.kept(clause.verbs)) for clause in pair.source.clauses) < 2:
        return
    for phrase in pair.source.clauses[0].phrases:
        if phrase.fronted and phrase.role in SETTINGS and (kept := pair.kept(phrase.tokens)):
            copy = pair.copies[kept[0]][0]
            moved = pair.rewrite.phrase.get(copy)
            if moved and not moved.fronted and pair.rewrite.clause[copy] is not pair.rewrite.clauses[-1]:
                yield f"In the original {quoted(phrase.tokens)} covers the whole line. Keep it first."
