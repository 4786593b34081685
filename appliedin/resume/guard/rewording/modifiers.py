"""Checks that each word still describes the same noun, and each number counts the same thing."""

from collections.abc import Iterator
from itertools import combinations

from appliedin.resume.guard.rewording.additions import is_filler
from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import Token

# After a noun, a phrase with one of these may stand for a word before it: "a Salesforce pipeline".
_DESCRIBING = (
    "of",
    "in",
    "on",
    "for",
    "with",
    "from",
    "by",
    "at",
    "using",
    "to",
    "across",
    "about",
    "serving",
)


def moved_modifiers(pair: Pairing) -> Iterator[str]:
    """Both ways: what stood together must not be parted, and what stood apart must not be joined."""
    back = {old: copies[0] for old, copies in pair.copies.items()}
    for line, other, mates in ((pair.rewrite, pair.source, pair.origin), (pair.source, pair.rewrite, back)):
        for phrase in dict.fromkeys(line.phrase.values()):
            words = [
                word
                for word in phrase.tokens
                if mates.get(word) in other.phrase and not is_filler(line, word)
            ]
            for word in words:
                main = head(words)
                if word is not main and not _describes(
                    other, mates[word], mates[main], {mates[w] for w in words}
                ):
                    yield f'"{word.text}" goes with "{main.text}" in one line and not in the other.'
            for first, second in combinations(words, 2):
                if _is_turned(other, mates[first], mates[second]):
                    yield f'Keep "{first.text}" and "{second.text}" in the order of the original.'
    for new, old in pair.origin.items():
        was, now = _counted(pair.source, old), _counted(pair.rewrite, new)
        if (
            was in pair.copies
            and now in pair.origin
            and was.key != pair.origin[now].key
            and was.among("time")
        ):
            yield f'In the original "{old.text}" counts "{was.text}".'


def head(words: list[Token]) -> Token:
    """The word that the others describe."""
    return next((word for word in reversed(words) if word.kind == "word"), words[-1])


def _counted(line: ParsedLine, number: Token) -> Token:
    return line.beside(number, 1) if number.kind == "number" else number


def _describes(line: ParsedLine, word: Token, noun: Token, together: set[Token]) -> bool:
    """Whether the word is said of the noun in this line. `together` share a phrase in the other."""
    own, target = line.phrase[word], line.phrase[noun]
    phrases = line.clause[word].phrases
    if own is target:
        return True
    if target not in phrases:
        return False
    here, there = phrases.index(own), phrases.index(target)
    if _shares_noun(phrases, min(here, there), max(here, there)):
        return word.kind != "number" or word is phrases[min(here, there)].tokens[0]
    if head(own.tokens) not in together and not own.tokens[0].measure and head(own.tokens).form == "s":
        return False
    if here < there:
        # "A 20% cut" and "20% of calls".
        return word.measure and here + 1 == there and target.role in ("in", "of")
    if own.tokens[0].kind == "number" and not own.tokens[0].measure and own.role not in ("of", "with"):
        return head(own.tokens).among("time")
    between = phrases[there + 1 : here]
    is_near = not between or (
        own.role != "of" and all(each.role == "of" or each.listed or each.tokens[-1].name for each in between)
    )
    return is_near and not own.listed and own.role in _DESCRIBING


def _shares_noun(phrases: list[Phrase], start: int, end: int) -> bool:
    """As "payment" and "data" do in "payment and data services"."""
    is_bare = (
        phrases[start].tokens[-1].form != "s" and len(phrases[end].tokens) > 1 and not phrases[end].article
    )
    return is_bare and all(phrase.listed for phrase in phrases[start + 1 : end + 1])


def _is_turned(line: ParsedLine, first: Token, second: Token) -> bool:
    """A "junior high teacher" is no "high junior teacher"."""
    is_alike = (
        first.kind == second.kind == "word" and first.name == second.name and not (first.tied or second.tied)
    )
    return (
        is_alike
        and line.phrase[first] is line.phrase[second]
        and line.position[first] > line.position[second]
    )
