"""Checks that each word still describes the same noun, and each number counts the same thing."""

from collections.abc import Iterator
from itertools import combinations

from appliedin.resume.guard.rewording.additions import is_filler
from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import EDGE, Token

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
                    other, mates[word], mates[main], {mates[w]: w for w in words}
                ):
                    yield f'"{word.text}" goes with "{main.text}" in one line and not in the other.'
            for first, second in combinations(words, 2):
                # "A 45-truck diesel fleet", and "sterilizing instruments" for "instrument sterilization".
                may_turn = line.beside(first, -1).tied or any(
                    {word.form, mates[word].form} == {"ing", "base"} for word in (first, second)
                )
                if not may_turn and _is_turned(other, mates[first], mates[second]):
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


def _describes(line: ParsedLine, word: Token, noun: Token, together: dict[Token, Token]) -> bool:
    """Whether the word is said of the noun in this line. `together` gives the other line's phrase."""
    own, target = line.phrase[word], line.phrase[noun]
    phrases = line.clause[word].phrases
    if own is target:
        return True
    if target not in phrases:
        return False
    here, there = phrases.index(own), phrases.index(target)
    if here < there and shares_noun(phrases, here, there):
        return word.kind != "number" or word is own.tokens[0]
    if here + 1 == there and word is own.tokens[0] is not own.tokens[-1] and covers_both(word, own, target):
        return True
    if head(own.tokens) not in together and not own.tokens[0].measure and head(own.tokens).form == "s":
        return False
    if here < there:
        # "A 20% cut" and "20% of calls".
        return word.measure and here + 1 == there and target.role in ("in", "of")
    if own.tokens[0].kind == "number" and not own.tokens[0].measure and own.role not in ("of", "with"):
        # "A fair for 300 students" is "a 300-student fair", and "a flood in 2021" is "a 2021 flood".
        last = own.tokens[-1]
        is_served = own.role in ("for", "serving") and last.actor and together.get(own.tokens[0], EDGE).tied
        is_dated = word.is_year and own.role == "in"
        is_next = all(is_dated and each.role in ("for", "of") for each in phrases[there + 1 : here])
        return last.among("time") or (is_next and (is_served or is_dated))
    while phrases[here].listed and not phrases[here].article and here > there + 1:
        here -= 1  # In "contracts for paving and snow removal", the "for" leads to both.
    own, between = phrases[here], phrases[there + 1 : here]
    is_near = not between or (
        own.role != "of" and all(each.role == "of" or each.listed or each.tokens[-1].name for each in between)
    )
    return is_near and not own.listed and own.role in _DESCRIBING


def shares_noun(phrases: list[Phrase], start: int, end: int) -> bool:
    """As "payment" and "data" do in "payment and data services"."""
    is_bare = (
        phrases[start].tokens[-1].form != "s" and len(phrases[end].tokens) > 1 and not phrases[end].article
    )
    return is_bare and all(phrase.listed for phrase in phrases[start + 1 : end + 1])


def covers_both(word: Token, first: Phrase, second: Phrase) -> bool:
    """Whether the word before a pair is said of both: "damaged books and maps", "14 cooks and bakers"."""
    others = [each for each in first.tokens + second.tokens if each is not word]
    if not second.listed or second.article or any(each.kind == "number" for each in others):
        return False
    if word.kind == "number":
        one, other = first.tokens[-1], second.tokens[-1]
        return one.actor == other.actor and (one.actor or one.form == other.form == "s")
    if any(each.name for each in others):
        return False
    return word.kind == "rate" or (len(second.tokens) == 1 and not word.name and not first.tokens[-1].actor)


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
