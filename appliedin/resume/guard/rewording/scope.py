"""Checks that hedges, rates, adverbs and relative clauses still cover what they covered."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import SETTINGS, ParsedLine, Phrase
from appliedin.resume.guard.rewording.modifiers import covers_both, head
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.tokens import Token


def changed_scope(pair: Pairing) -> Iterator[str]:
    for old, (new, *_) in pair.copies.items():
        if old.among("help", "hedge", "negation") and (
            old.among("negation") or old not in pair.source.phrase
        ):
            covered = {
                word for copy in pair.copies[old] for word in _covered(pair.rewrite, copy, widely=True)
            }
            for word in pair.kept(_covered(pair.source, old, widely=False)):
                if covered.isdisjoint(pair.copies[word]):
                    yield f'In the original "{old.text}" covers "{word.text}". Keep it there.'
        if (
            old not in pair.source.phrase
            and not pair.source.is_verb(old)
            and not _keeps_company(pair, old, new)
        ):
            yield f'In the original "{old.text}" goes with something else.'
    yield from _settings(pair)
    yield from _antecedents(pair)


def _covered(line: ParsedLine, hedge: Token, *, widely: bool) -> list[Token]:
    """What a hedge surely covers, or `widely` all that it may: both verbs of "helped plan and run a gala"."""
    clause = line.clause[hedge]
    if hedge.among("negation") and hedge in line.phrase:
        return line.phrase[hedge].tokens
    later = [word for word in clause.tokens if line.position[word] > line.position[hedge]]
    if not widely:
        first = next((phrase.tokens for phrase in clause.phrases if phrase.tokens[0] in later), [])
        later = [word for word in later if word in clause.verbs or word in first]
    else:
        later += [word for phrase in line.clauses[0].phrases if phrase.fronted for word in phrase.tokens]
    for other in line.clauses:
        is_chained = other.sibling is clause and other.verbs[0].form != clause.verbs[0].form
        if is_chained or (other.parent is clause and other.link == "to"):
            later += other.tokens if widely else other.verbs
    return later


def _keeps_company(pair: Pairing, old: Token, new: Token) -> bool:
    """A rate or an adverb stays in its clause, and a rate by its noun unless it ends a simple clause."""
    clause, home = pair.rewrite.clause[new], pair.source.clause[old]
    company = [
        word for word in pair.paired(clause.tokens) if word in pair.rewrite.phrase or word in clause.verbs
    ]
    if all(pair.home(word) is not home for word in company):
        return False
    was, now = _beside(pair.source, old), _beside(pair.rewrite, new)
    if (
        old.kind != "rate"
        or not was
        or not now
        or any(pair.origin.get(word) in was.tokens + home.verbs for word in now.tokens)
    ):
        return True
    if sum(word.kind == "rate" for word in home.tokens) > 1:
        return False
    if (
        pair.source.beside(old, 1) in was.tokens
        and pair.rewrite.beside(new, 1) in now.tokens
        and not now.listed
    ):
        # "Daily revenue and payments" may become "daily payments and revenue".
        listed = home.phrases[home.phrases.index(was) + 1 :][:1]
        if any(
            covers_both(old, was, each) and pair.origin.get(now.tokens[0]) in each.tokens for each in listed
        ):
            return True
    is_simple = not any(each.listed for each in home.phrases)
    is_end = (was if was.role else now).tokens[0].kind == "number"
    if is_simple and is_end and {was.role, now.role} in ({"", "from"}, {"", "to"}):
        return True  # "Cut checks from 22 a month to 8".
    is_counted = was.tokens[0].kind == "number" and not was.role
    return (
        is_simple
        and (old is home.tokens[-1] or new is clause.tokens[-1])
        and not (is_counted and old is home.tokens[-1])
    )


def _beside(line: ParsedLine, rate: Token) -> Phrase | None:
    return line.phrase.get(line.beside(rate, 1)) or line.phrase.get(line.beside(rate, -1))


def _settings(pair: Pairing) -> Iterator[str]:
    """An opening such as "under supervision" covers every action after it, and must still."""
    for phrase in pair.source.clauses[0].phrases if len(pair.rewrite.clauses) > 1 else ():
        if phrase.fronted and phrase.role in SETTINGS and (kept := pair.kept(phrase.tokens)):
            moved = pair.rewrite.phrase.get(pair.copies[kept[0]][0])
            if moved and not moved.fronted:
                yield f"In the original {quoted(phrase.tokens)} covers the whole line. Keep it first."


def _antecedents(pair: Pairing) -> Iterator[str]:
    """ "That saved $1M" and "used by 40 clinics" must still follow the thing that they were said of."""
    line = pair.source
    openers = [
        clause.verbs[0] for clause in line.clauses if clause.link in ("that", "passive") and clause.verbs
    ]
    openers += [phrase.tokens[0] for phrase in line.phrase.values() if phrase.role in ("serving", "used by")]
    for opener in pair.kept(openers):
        thing = line.phrase.get(line.words[line.words.index(opener) - 1])
        is_certain = thing and (thing.article in ("a", "an") or line.beside(opener, -1).key == "who")
        if not thing or not is_certain or head(thing.tokens) not in pair.copies:
            continue
        noun, copy = pair.copies[head(thing.tokens)][0], pair.copies[opener][0]
        now = pair.rewrite.phrase.get(noun)
        is_dependent = pair.rewrite.clause[copy].link in ("that", "passive") or not pair.rewrite.is_verb(copy)
        if (
            is_dependent
            and now
            and (head(now.tokens) is not noun or pair.rewrite.position[noun] > pair.rewrite.position[copy])
        ):
            yield f"In the original, what follows {quoted(thing.tokens)} is said of it. Keep it there."
