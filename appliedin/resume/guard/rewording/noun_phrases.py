"""Whether the words that a rewrite puts into one phrase belonged together."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase, VerbClause
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import Token


def merges(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        for phrase in clause.phrases:
            yield from _merged(pair, phrase, clause)


def head(words: list[Token]) -> Token:
    """The word that the others describe."""
    return next((word for word in reversed(words) if word.kind == "word"), words[-1])


def standing(pair: Pairing, phrase: Phrase) -> list[Token]:
    """A source phrase's words that are still in phrases of the rewrite."""
    return [word for word in pair.kept(phrase.tokens) if pair.copies[word][0] in pair.rewrite.phrase]


def _merged(pair: Pairing, phrase: Phrase, clause: VerbClause) -> Iterator[str]:
    words = pair.nouns(phrase)
    if len(words) < 2:
        return
    main = head(words)
    target = pair.source.phrase[pair.origin[main]]
    for following in clause.phrases[clause.phrases.index(phrase) + 1 :][:1]:
        if shares_head(pair.rewrite, phrase, following) and (shared := pair.origin.get(following.tokens[-1])):
            words = [
                w for w in words if pair.source.phrase[pair.origin[w]] is not pair.source.phrase.get(shared)
            ]
    for word in words:
        if pair.source.phrase[pair.origin[word]] is not target and not _may_join(pair, word, main, clause):
            yield f'In the original "{word.text}" does not describe "{main.text}".'


def _may_join(pair: Pairing, word: Token, main: Token, clause: VerbClause) -> bool:
    line, old, old_main = pair.source, pair.origin[word], pair.origin[main]
    own, target = line.phrase[old], line.phrase[old_main]
    if _copied(pair, word, main):
        return True
    if line.clause[old] is not line.clause[old_main]:
        return own.fronted and own.role == "using"
    if not own.role and target.role in ("from", "to") and target.tokens[0].kind == "number":
        given = old_main.actor and any(verb.among("give") for verb in clause.verbs)
        return old_main.form == "s" and not old_main.among("time", "unit") and not given
    if counts_list(pair, old, pair.rewrite.phrase[word]):
        return True
    if shares_head(line, own, target) or shares_head(line, target, own):
        return old.kind != "number" or (shares_head(line, own, target) and old is own.tokens[0])
    siblings = line.clause[old].phrases
    if old.measure and own.role == "of" and old_main.among("group") and own.item == target.item:
        return True
    if own.item != target.item and not _modifies_list(siblings, own, target):
        return False
    if not _moves_whole(pair, own, word) or not _hangs_near(siblings, own, target):
        return False
    if any(verb.among("give") for verb in clause.verbs) and own.role in ("", "to", "for"):
        return bool(own.role) or not old_main.actor
    if own.role == "to" and old.name and not target.role:
        return False
    counts = own.tokens[0].kind == "number" and not own.tokens[0].measure and own.tokens[-1].form == "s"
    if counts and any(not copy.tied for copy in pair.copies.get(own.tokens[0], [])):
        uncounted = all(other.kind != "number" for other in target.tokens) and target.tokens[-1].form == "s"
        one_each = own.role in ("with", "for") and uncounted and target is siblings[siblings.index(own) - 1]
        return own.tokens[-1].among("time", "unit") or one_each
    follows = siblings.index(own) > siblings.index(target) or own.fronted
    amount = own.tokens[0].measure and target.role in ("in", "of")
    return amount or (follows and own.role not in ("under", "before", "after", "as", "among", "against"))


def counts_list(pair: Pairing, number: Token, here: Phrase) -> bool:
    """Whether "200 leases and permits" has become "200 permits and leases"."""
    own = pair.source.phrase[number]
    olds, news = pair.source.clause[number].phrases, pair.rewrite.clause[here.tokens[0]].phrases
    was, now = olds[olds.index(own) + 1 :][:1], news[news.index(here) + 1 :][:1]
    if (
        number is not own.tokens[0]
        or number.kind != "number"
        or not (was and now and was[0].listed and now[0].listed)
    ):
        return False
    uncounted = all(word.kind != "number" for word in was[0].tokens + now[0].tokens)
    return (
        uncounted
        and pair.origin.get(here.tokens[-1]) in was[0].tokens
        and pair.origin.get(now[0].tokens[-1]) in own.tokens
    )


def _hangs_near(phrases: list[Phrase], own: Phrase, target: Phrase) -> bool:
    """A phrase with "of" describes what it follows; a figure after "from" or "to" describes nothing."""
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
    main = head(standing(pair, own) or own.tokens)
    return any(pair.rewrite.phrase.get(copy) is there for copy in pair.copies.get(main, []))


def shares_head(line: ParsedLine, bare: Phrase, full: Phrase) -> bool:
    """As "payment" does in "payment and data services"."""
    phrases = line.clause[bare.tokens[0]].phrases
    if full not in phrases:
        return False
    run = phrases[phrases.index(bare) + 1 : phrases.index(full) + 1]
    plain = bare.tokens[-1].kind == "word" and bare.tokens[-1].form != "s" and len(full.tokens) > 1
    fresh = full.article or full.tokens[0].kind == "number"
    return bool(run) and plain and not fresh and all(phrase.listed for phrase in run)
