"""Whether each word still describes the thing that it described."""

from collections.abc import Iterator
from itertools import pairwise

from appliedin.resume.guard.clauses import Clause, Line, Phrase
from appliedin.resume.guard.pairing import Pairing, quoted
from appliedin.resume.guard.tokens import Token


def phrase_faults(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        for phrase in clause.phrases:
            yield from _merged(pair, phrase, clause)
    for clause in pair.source.clauses:
        for phrase in clause.phrases:
            yield from _split(pair, phrase, clause)
    yield from _rates(pair)


def head(words: list[Token]) -> Token:
    """The word that the others describe."""
    return next((word for word in reversed(words) if word.kind == "word"), words[-1])


def _standing(pair: Pairing, phrase: Phrase) -> list[Token]:
    """A source phrase's words that are still in phrases of the rewrite."""
    return [word for word in pair.kept(phrase.tokens) if pair.copies[word][0] in pair.rewrite.phrase]


def _merged(pair: Pairing, phrase: Phrase, clause: Clause) -> Iterator[str]:
    words = pair.nouns(phrase)
    if len(words) < 2:
        return
    main = head(words)
    target = pair.source.phrase[pair.origin[main]]
    for word in words:
        if pair.source.phrase[pair.origin[word]] is not target and not _may_join(pair, word, main, clause):
            yield f'In the original "{word.text}" does not describe "{main.text}".'


def _may_join(pair: Pairing, word: Token, main: Token, clause: Clause) -> bool:
    line, old, old_main = pair.source, pair.origin[word], pair.origin[main]
    own, target = line.phrase[old], line.phrase[old_main]
    if _copied(pair, word, main):
        return True
    if line.clause[old] is not line.clause[old_main]:
        return own.fronted and own.role == "using"
    if shares_head(line, own, target) or shares_head(line, target, own):
        return old.kind != "number" or (shares_head(line, own, target) and old is own.tokens[0])
    siblings = line.clause[old].phrases
    if own.item != target.item and not _modifies_list(siblings, own, target):
        return False
    if not _moves_whole(pair, own, word) or not _hangs_near(siblings, own, target):
        return False
    if any(verb.among("give") for verb in clause.verbs) and own.role in ("", "to", "for"):
        return True
    counts = own.tokens[0].kind == "number" and not own.tokens[0].measure and own.tokens[-1].form == "s"
    if counts and any(not copy.tied for copy in pair.copies.get(own.tokens[0], [])):
        return own.tokens[-1].among("time")
    follows = siblings.index(own) > siblings.index(target) or own.fronted
    amount = own.tokens[0].measure and target.role in ("in", "of")
    return amount or (follows and own.role not in ("under", "before", "after", "as", "among", "against"))


def _hangs_near(phrases: list[Phrase], own: Phrase, target: Phrase) -> bool:
    """A phrase with "of" describes what it follows; one with "from" or "to" and a figure describes nothing."""
    if own.tokens[0].kind == "number" and own.role in ("from", "to") and own.tokens[-1].form != "s":
        return False
    between = phrases[phrases.index(target) + 1 : phrases.index(own)]
    bare = own.tokens[-1].kind == "number"
    return own.role != "of" or all(phrase.listed or (phrase.role == "of" and not bare) for phrase in between)


def _copied(pair: Pairing, word: Token, main: Token) -> bool:
    """Whether both stand as they stood, whatever the parse made of them."""
    new = pair.rewrite.position[main] - pair.rewrite.position[word]
    old = pair.source.position[pair.origin[main]] - pair.source.position[pair.origin[word]]
    steps = range(min(0, new), max(0, new))
    return new == old and all(
        pair.rewrite.beside(word, step).kind == pair.source.beside(pair.origin[word], step).kind
        for step in steps
    )


def _modifies_list(phrases: list[Phrase], own: Phrase, target: Phrase) -> bool:
    """As "in Excel" may in "built models and reports in Excel"."""
    start, end = phrases.index(target), phrases.index(own)
    if own.fronted or (own.listed and end and phrases[end - 1].role == own.role != target.role):
        return True
    between = phrases[start + 1 : end]
    return start < end and not own.listed and all(phrase.listed for phrase in between)


def _moves_whole(pair: Pairing, own: Phrase, word: Token) -> bool:
    there = pair.rewrite.phrase[word]
    main = head(_standing(pair, own) or own.tokens)
    return any(pair.rewrite.phrase.get(copy) is there for copy in pair.copies.get(main, []))


def shares_head(line: Line, bare: Phrase, full: Phrase) -> bool:
    """As "payment" does in "payment and data services"."""
    phrases = line.clause[bare.tokens[0]].phrases
    if full not in phrases:
        return False
    run = phrases[phrases.index(bare) + 1 : phrases.index(full) + 1]
    plain = bare.tokens[-1].kind == "word" and bare.tokens[-1].form != "s" and len(full.tokens) > 1
    fresh = full.article or full.tokens[0].kind == "number"
    return bool(run) and plain and not fresh and all(phrase.listed for phrase in run)


def _split(pair: Pairing, phrase: Phrase, clause: Clause) -> Iterator[str]:
    words = _standing(pair, phrase)
    if len(words) < 2:
        return
    main = head(words)
    for word in words:
        if word is not main and not any(_stays(pair, word, copy, main) for copy in pair.copies[word]):
            yield f'In the original "{word.text}" describes "{main.text}". Keep them together.'
    for first, second in pairwise(words):
        bound = first.tied or first.among("negation") or (first.kind == "number" and second.among("time"))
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
        return True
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


def _rates(pair: Pairing) -> Iterator[str]:
    """Rates and adverbs belong to no phrase, so they must stay among the words that they stood with."""
    for new, old in pair.origin.items():
        if old in pair.source.phrase or pair.source.is_verb(old):
            continue
        if not _same_company(pair, old, new) or (new.kind == "rate" and _changes_figure(pair, old, new)):
            yield f'In the original "{old.text}" goes with something else.'


def _item(line: Line, word: Token) -> list[Token]:
    return [
        other
        for other in line.clause[word].tokens
        if line.item[other] == line.item[word] and other is not word
    ]


def _same_company(pair: Pairing, old: Token, new: Token) -> bool:
    before, now = _item(pair.source, old), pair.paired(_item(pair.rewrite, new))
    if not now:
        return (
            old is pair.source.words[-1]
            or pair.counterpart(pair.rewrite.clause[new]) is pair.source.clause[old]
        )
    if new.kind != "rate" or not before:
        return any(
            pair.home(word) is pair.source.clause[old]
            for word in pair.paired(pair.rewrite.clause[new].tokens)
            if word is not new
        )
    company = {pair.origin[word] for word in now if not pair.rewrite.is_verb(word)}
    anchor = _anchor(pair.source, old)
    if anchor and set(anchor.tokens) & {pair.origin[word] for word in now}:
        return True
    figures = {word for word in pair.kept(before) if word.kind == "number"}
    if old is pair.source.words[-1] and new is pair.rewrite.words[-1] and not figures:
        return pair.home(now[-1]) is pair.source.clause[old]
    return bool(company & (figures or set(before))) or (
        not company and pair.home(now[0]) is pair.source.clause[old]
    )


def _changes_figure(pair: Pairing, old: Token, new: Token) -> bool:
    """Whether two rates of one clause have changed places, or a rate has left its figure for another."""
    was, now = _anchor(pair.source, old), _anchor(pair.rewrite, new)
    if not was or not now or any(pair.origin.get(word) in was.tokens for word in now.tokens):
        return False
    rivals = sum(word.kind == "rate" for word in pair.source.clause[old].tokens) > 1
    return rivals or all(phrase.tokens[0].kind == "number" for phrase in (was, now)) and not now.role


def _anchor(line: Line, rate: Token) -> Phrase | None:
    return line.phrase.get(line.beside(rate, 1)) or line.phrase.get(line.beside(rate, -1))
