"""Whether each verb keeps its object, its doer, its hedge and its cause."""

from collections.abc import Iterator

from appliedin.resume.guard.clauses import Clause, Line, Phrase
from appliedin.resume.guard.pairing import Pairing, quoted
from appliedin.resume.guard.tokens import Token

_SETTINGS = ("as", "among", "under", "during")
_MEANS = ("through", "via", "by", "with", "using")


def deed_faults(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        if home := pair.counterpart(clause):
            yield from _verbs(pair, clause, home)
            yield from _objects(pair, clause, home)
            yield from _link(pair, clause, home)
    yield from _hedges(pair)
    yield from _settings(pair)


def _verbs(pair: Pairing, clause: Clause, home: Clause) -> Iterator[str]:
    for verb in pair.paired(clause.verbs):
        old, own = pair.origin[verb], pair.home(verb)
        if own is not home and not (own.refers_back or home.refers_back or _chained(own, home, verb, clause)):
            yield f'In the original "{old.text}" is said of something else.'
        if old in pair.source.phrase and not _may_become_verb(pair, old, verb, clause):
            yield f'The original mentions "{old.text}" but does not say that you did it.'


def _chained(own: Clause, home: Clause, verb: Token, clause: Clause) -> bool:
    return own.parent is home and not home.phrases


def _may_become_verb(pair: Pairing, noun: Token, verb: Token, clause: Clause) -> bool:
    home, phrase = pair.source.clause[noun], pair.source.phrase[noun]
    if not home.verbs or phrase.role in _MEANS or _misread(pair, noun, verb, clause):
        return True
    if clause.link in ("that", "passive", "to") or (clause.link != "own" and noun.form == "ing"):
        return True
    first = phrase is home.phrases[0] or phrase.listed
    if any(other.among("help", "hedge") for other in home.verbs):
        return any(other.among("help", "hedge") for other in _governing(clause))
    carrier = any(other.among("light") or noun.among("artifact", "lesson") for other in home.verbs)
    return (first and carrier) or (noun.text.lower() == verb.text.lower() and clause.sibling is not None)


def _misread(pair: Pairing, noun: Token, verb: Token, clause: Clause) -> bool:
    """Whether the source's word may have been a verb all along."""
    if noun.form != "past" or noun.text.lower() != verb.text.lower():
        return False
    return pair.source.beside(noun, -1).kind in ("and", "comma", "break") or clause.link != "own"


def _governing(clause: Clause) -> list[Token]:
    return clause.verbs + (_governing(clause.sibling) if clause.sibling else [])


def _objects(pair: Pairing, clause: Clause, home: Clause) -> Iterator[str]:
    """Each phrase must hang on its own verb, which may itself have become a noun."""
    governor = home
    for phrase in clause.phrases:
        deeds = [word for word in pair.paired(phrase.tokens) if pair.source.is_verb(pair.origin[word])]
        if deeds and pair.home(deeds[-1]) is not home:
            governor = pair.home(deeds[-1])
            yield from _noun_link(pair, phrase, governor, home)
        for word in pair.nouns(phrase):
            if (
                pair.home(word) not in (home, governor)
                and not _with_own_verb(pair, word, clause, phrase)
                and not _may_cross(pair, word, phrase, governor)
            ):
                verbs = quoted(clause.verbs or home.verbs or home.tokens[:3])
                yield f'In the original "{word.text}" does not go with {verbs}.'


def _with_own_verb(pair: Pairing, word: Token, clause: Clause, phrase: Phrase) -> bool:
    """As in "invoice and payment processing", where the verb comes last, as a noun."""
    following = clause.phrases[clause.phrases.index(phrase) + 1 :][:1]
    return any(pair.origin.get(p.tokens[-1]) in pair.home(word).verbs for p in following if p.listed)


def _noun_link(pair: Pairing, phrase: Phrase, deed: Clause, home: Clause) -> Iterator[str]:
    if deed.root is not home.root and not phrase.listed:
        yield f"The original does not tie {quoted(deed.verbs)} to {quoted(home.verbs)}. Keep them apart."
    elif phrase.role in _MEANS and (home, deed) in _causes(pair.source):
        yield "It reverses cause and effect."
    elif phrase.listed and deed.root is not home.root:
        verbs = pair.rewrite.clause[phrase.tokens[0]].verbs
        if not any(verb.among("light") for verb in verbs):
            yield f"In the original {quoted(deed.verbs)} does not go with {quoted(verbs)}."


def _may_cross(pair: Pairing, word: Token, phrase: Phrase, home: Clause) -> bool:
    old = pair.source.phrase[pair.origin[word]]
    own = pair.home(word)
    if [verb.key for verb in own.verbs] == [verb.key for verb in home.verbs] or _refers(own, home, old):
        return True
    if not own.verbs or not home.verbs:
        return _adjacent(pair, word) or old.role in _SETTINGS
    if own.root is not home.root:
        closes = old.tokens[-1] is pair.source.words[-1] and not old.tokens[0].measure and bool(old.role)
        return (
            (old.role in _SETTINGS and closes)
            or (closes and phrase.fronted)
            or (old.fronted and bool(phrase.role))
        )
    if not old.role or not phrase.role:
        return (
            home.link in ("that", "passive")
            and home.parent is own
            and old is own.phrases[-1]
            and not phrase.role
        )
    if old.tokens[0].measure or (old.tokens[0].kind == "number" and old.role in ("from", "to", "by")):
        return False
    return not any(
        other.role == old.role or (other.tokens[0].name and word.name and other.role)
        for other in home.phrases
    )


def _refers(own: Clause, home: Clause, phrase: Phrase) -> bool:
    return (home.refers_back and phrase is own.phrases[0]) or (own.refers_back and bool(phrase.role))


def _adjacent(pair: Pairing, word: Token) -> bool:
    """Whether the word's phrase follows what it followed."""
    first = pair.rewrite.phrase[word].tokens[0]
    index = pair.rewrite.words.index(first)
    if first not in pair.origin or not index or pair.rewrite.words[index - 1] not in pair.origin:
        return False
    words = pair.source.words
    return words.index(pair.origin[first]) - words.index(pair.origin[pair.rewrite.words[index - 1]]) == 1


def _causes(line: Line) -> set[tuple[Clause, Clause]]:
    pairs = {(clause, clause.parent) for clause in line.clauses if clause.parent and clause.link == "by"}
    return pairs | {
        (clause.parent, clause)
        for clause in line.clauses
        if clause.parent and clause.link in ("to", "that", "result") and _is_outcome(clause)
    }


def _is_outcome(clause: Clause) -> bool:
    return any(verb.among("change", "outcome") for verb in clause.verbs)


def _link(pair: Pairing, clause: Clause, home: Clause) -> Iterator[str]:
    above = pair.counterpart(clause.parent) if clause.parent else None
    if not pair.paired(clause.verbs) and not any(
        pair.source.is_verb(pair.origin[w]) for w in pair.paired(clause.tokens)
    ):
        return
    if above is home or (above is home.parent and clause.link == home.link):
        return
    if not _is_own_deed(pair, home, clause):
        yield f"In the original {quoted(home.verbs)} is not something that you did or achieved."
    if above is None or (clause.sibling and home.link == "own" and clause.verbs[-1].form == "past"):
        return
    cause = (home, above) if clause.link == "by" else (above, home)
    causal = clause.link in ("by", "to", "that") or (clause.link == "result" and _is_outcome(clause))
    if causal and cause[::-1] in _causes(pair.source):
        yield "It reverses cause and effect."
    elif (causal and home.root is not above.root) or (clause.link == "that" and home.link in ("own", "by")):
        if not (home.refers_back or _works_with(above) or _works_with(home)):
            yield f"The original does not tie {quoted(home.verbs)} to {quoted(above.verbs)}. Keep them apart."
    elif {clause.link, home.link} == {"after", "before"} and above is home.parent:
        yield f'The original says "{home.link}", not "{clause.link}".'


def _works_with(clause: Clause) -> bool:
    return any(verb.key == "work" for verb in clause.verbs)


def _is_own_deed(pair: Pairing, home: Clause, clause: Clause) -> bool:
    """Whether what the source hangs on a noun, or states as an aim, may stand as the rewrite has it."""
    if home.link not in ("that", "passive", "to") or not home.parent:
        return True
    if (
        clause.link == home.link
        or {clause.link, home.link} == {"that", "passive"}
        or (home.sibling and home.verbs[-1].form == "past" and home.link == "that")
    ):
        return True
    if home.link == "passive":
        return any(phrase.role == "by" for phrase in clause.phrases)
    if home.link == "to":
        aim = _is_outcome(home) and not any(word.kind == "number" for word in home.tokens)
        others = any(verb.among("give", "help") for verb in home.parent.verbs) and not _is_outcome(home)
        return not aim and not (
            others and clause.link == "own" and not any(v.among("help") for v in clause.verbs)
        )
    opener = pair.source.beside(home.tokens[0], -1)
    people = opener.key == "who" or any(
        word.among("group") for p in home.parent.phrases[-1:] for word in p.tokens
    )
    if clause.link in ("result", "to", "in"):
        return not people or any(verb.among("lead") for verb in home.parent.verbs)
    made = any(verb.among("make") for verb in home.parent.verbs) and not people and _is_outcome(home)
    return made or opener.text.lower() == "experience"


def _hedges(pair: Pairing) -> Iterator[str]:
    for hedge in pair.kept(pair.source.words):
        if not hedge.among("help", "hedge", "negation") or not _governs(pair.source, hedge):
            continue
        reach = {word for copy in pair.copies[hedge] for word in _reach(pair.rewrite, copy, wide=True)}
        for word in pair.kept(_reach(pair.source, hedge, wide=False)):
            if not any(copy in reach for copy in pair.copies[word]):
                yield f'In the original "{hedge.text}" covers "{word.text}". Keep it there.'


def _governs(line: Line, hedge: Token) -> bool:
    """ "Support" in "support tickets" is no hedge."""
    phrase = line.phrase.get(hedge)
    return not phrase or hedge.among("negation") or hedge.form == "past" or len(phrase.tokens) == 1


def _reach(line: Line, hedge: Token, wide: bool) -> list[Token]:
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
    if wide and hedge.key in ("co", "joint", "together", "collaborativ"):
        later = list(clause.tokens)
    for other in line.clauses:
        chained = (
            other.sibling is clause and len(clause.verbs) > 1 and other.verbs[0].form != clause.verbs[0].form
        )
        aimed = other.parent is clause and other.link == "to"
        later += (other.tokens if wide else other.verbs) if chained or aimed else []
    return later


def _settings(pair: Pairing) -> Iterator[str]:
    """ "Under supervision, drafted and filed" covers both deeds, and must still."""
    if sum(clause.link == "own" and bool(pair.kept(clause.verbs)) for clause in pair.source.clauses) < 2:
        return
    for phrase in pair.source.clauses[0].phrases:
        if phrase.fronted and phrase.role in _SETTINGS and (kept := pair.kept(phrase.tokens)):
            copy = pair.copies[kept[0]][0]
            moved = pair.rewrite.phrase.get(copy)
            if moved and not moved.fronted and pair.rewrite.clause[copy] is not pair.rewrite.clauses[-1]:
                yield f"In the original {quoted(phrase.tokens)} covers the whole line. Keep it first."
