"""Whether a word that has left its phrase still describes the same thing."""

from collections.abc import Iterator
from itertools import pairwise

from appliedin.resume.guard.rewording.clauses import Phrase
from appliedin.resume.guard.rewording.noun_phrases import counts_list, head, shares_head, standing
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.tokens import Token


def splits(pair: Pairing) -> Iterator[str]:
    for clause in pair.source.clauses:
        for phrase in clause.phrases:
            yield from _split(pair, phrase)


def _split(pair: Pairing, phrase: Phrase) -> Iterator[str]:
    words = standing(pair, phrase)
    if len(words) < 2:
        return
    main = head(words)
    for word in words:
        if word is not main and not any(_stays(pair, word, copy, main) for copy in pair.copies[word]):
            yield f'In the original "{word.text}" describes "{main.text}". Keep them together.'
    for first, second in pairwise(words):
        negated = (
            first.among("negation")
            and pair.origin.get(pair.rewrite.beside(pair.copies[first][0], 1)) is not main
        )
        bound = first.tied or negated or (first.kind == "number" and second.among("time"))
        if (bound and _parted(pair, first, second)) or _turned(pair, first, second):
            yield f"Keep {quoted([first, second])} together, as the original has them."


def _turned(pair: Pairing, first: Token, second: Token) -> bool:
    """A "junior high teacher" is no "high junior teacher"."""
    one, other = pair.copies[first][0], pair.copies[second][0]
    line = pair.rewrite
    if line.phrase[one] is not line.phrase[other] or line.position[one] < line.position[other]:
        return False
    compound = second.tied or pair.source.beside(first, -1).tied
    return first.kind == second.kind == "word" and first.name == second.name and not compound


def _parted(pair: Pairing, first: Token, second: Token) -> bool:
    line = pair.rewrite
    if pair.source.beside(first, 1) is not second:
        return False
    for copy in pair.copies[first]:
        after = line.beside(copy, 1)
        if pair.origin.get(after) is second or after.key == second.key or not after.content:
            return False
    return True


def _stays(pair: Pairing, word: Token, copy: Token, main: Token) -> bool:
    line = pair.rewrite
    here = line.phrase.get(copy)
    if here and counts_list(pair, word, here):
        return True
    mains = [other for other in line.phrase if other.key == main.key or pair.origin.get(other) is main]
    for other in mains if here else ():
        there = line.phrase[other]
        if here is there:
            in_order = line.position[copy] < line.position[other] or word.kind == "number"
            if in_order or pair.source.position[word] > pair.source.position[main]:
                return True
        elif here and line.clause[copy] is line.clause[other] and _hangs_on(pair, here, there, word):
            return True
    return False


def _hangs_on(pair: Pairing, here: Phrase, there: Phrase, word: Token) -> bool:
    """Whether a word that left its noun's phrase now has a phrase of its own that points back."""
    line = pair.rewrite
    own = pair.source.phrase[word]
    if shares_head(line, here, there):
        return word.kind != "number" or here.tokens[0] is pair.copies[word][0]
    if any(pair.source.phrase[pair.origin[other]] is not own for other in pair.nouns(here)):
        return here.tokens[0].measure and there.role in ("in", "of") and len(pair.nouns(here)) == 1
    phrases = line.clause[here.tokens[0]].phrases
    if word.measure and here.item == there.item:
        return phrases.index(there) - phrases.index(here) < 2
    if (
        word.kind == "number"
        and here.tokens[-1].form == "s"
        and not (word.tied or here.tokens[-1].among("time") or here.tokens[-1].key == "point")
    ):
        return False
    if _swapped_in(pair, here, there, own):
        return False
    if word.kind == "number" and here.listed and not word.measure:
        return False
    if word.kind == "number" and phrases.index(here) != phrases.index(there) + 1 and here.role == "of":
        return False
    follows = phrases.index(here) > phrases.index(there) and (
        here.item == there.item or here.role != there.role
    )
    bracketed = line.beside(here.tokens[0], -1).key == "("
    return bracketed or (
        bool(here.role) and (follows or here.fronted) and not (here.listed and here.role == there.role)
    )


def _swapped_in(pair: Pairing, here: Phrase, there: Phrase, own: Phrase) -> bool:
    """Whether the noun has a new describer, out of the very place that the old one has gone to."""
    arrivals = {pair.source.phrase[pair.origin[word]] for word in pair.nouns(there)} - {own}
    return any(phrase.role == here.role and phrase.tokens[0].kind != "number" for phrase in arrivals)
