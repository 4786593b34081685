"""Whether "that saved $1M" and "used by 40 clinics" still follow the thing that they were said of."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import ParsedLine
from appliedin.resume.guard.rewording.noun_phrases import head
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.tokens import Token


def antecedent_faults(pair: Pairing) -> Iterator[str]:
    now = {pair.origin.get(word): word for word in _openers(pair.rewrite)}
    for opener in _openers(pair.source):
        index = pair.source.words.index(opener)
        thing = pair.source.phrase.get(pair.source.words[index - 1]) if index else None
        if opener not in now or not thing or thing.article not in ("a", "an"):
            continue
        copies = pair.copies.get(head(thing.tokens), [])
        if copies and not any(_is_ahead(pair.rewrite, copy, now[opener]) for copy in copies):
            yield f"In the original, what follows {quoted(thing.tokens)} is said of it. Keep it there."


def _openers(line: ParsedLine) -> list[Token]:
    verbs = [
        clause.verbs[0] for clause in line.clauses if clause.link in ("that", "passive") and clause.verbs
    ]
    users = [
        phrase
        for clause in line.clauses
        for phrase in clause.phrases
        if phrase.role in ("serving", "used by")
    ]
    return verbs + [phrase.tokens[0] for phrase in users if not phrase.listed]


def _is_ahead(line: ParsedLine, noun: Token, opener: Token) -> bool:
    phrase = line.phrase.get(noun)
    return line.position[noun] < line.position[opener] and (not phrase or head(phrase.tokens) is noun)
