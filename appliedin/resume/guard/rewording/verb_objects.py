"""Whether each verb keeps its own objects."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.causes import causes, link_faults
from appliedin.resume.guard.rewording.clauses import SETTINGS, Phrase, VerbClause
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.tokens import Token

_MEANS = ("through", "via", "by", "with", "using")


def verb_object_faults(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        if home := pair.counterpart(clause):
            yield from _verbs(pair, clause, home)
            yield from _objects(pair, clause, home)
            yield from link_faults(pair, clause, home)


def _verbs(pair: Pairing, clause: VerbClause, home: VerbClause) -> Iterator[str]:
    for verb in pair.paired(clause.verbs):
        old, own = pair.origin[verb], pair.home(verb)
        if own is not home and not (own.refers_back or home.refers_back):
            yield f'In the original "{old.text}" is said of something else.'
        if old in pair.source.phrase and not _may_become_verb(pair, old, verb, clause):
            yield f'The original mentions "{old.text}" but does not say that you did it.'


def _may_become_verb(pair: Pairing, noun: Token, verb: Token, clause: VerbClause) -> bool:
    home, phrase = pair.source.clause[noun], pair.source.phrase[noun]
    means = phrase.role in _MEANS and not any(other.among("help", "hedge") for other in home.verbs[-1:])
    if not home.verbs or means:
        return True
    gerund = clause.link != "own" and noun.form == "ing" and (phrase.role, clause.link) != ("on", "result")
    if clause.link in ("that", "passive", "to") or gerund:
        return True
    first = phrase is home.phrases[0] or phrase.listed
    if any(other.among("help", "hedge") for other in home.verbs):
        under = verb.form != "past" or any(other.key == "co" for other in clause.tokens)
        return under and any(other.among("help", "hedge") for other in _governing(clause))
    carrier = any(other.among("light") or noun.among("artifact", "lesson") for other in home.verbs)
    carrier &= not any(
        pair.origin.get(other) in home.verbs and not other.among("light") for other in clause.verbs
    )
    return (first and carrier) or (noun.text.lower() == verb.text.lower() and clause.sibling is not None)


def _governing(clause: VerbClause) -> list[Token]:
    return clause.verbs + (
        _governing(clause.sibling) if clause.sibling and clause.verbs[0].form != "past" else []
    )


def _objects(pair: Pairing, clause: VerbClause, home: VerbClause) -> Iterator[str]:
    """Each phrase must hang on its own verb, which may itself have become a noun."""
    governor = home
    for phrase in clause.phrases:
        actions = [word for word in pair.paired(phrase.tokens) if pair.source.is_verb(pair.origin[word])]
        if actions and pair.home(actions[-1]) is not home:
            governor = pair.home(actions[-1])
            yield from _noun_link(pair, phrase, governor, home)
        for word in pair.nouns(phrase):
            if pair.home(word) not in (home, governor) and not _may_cross(pair, word, phrase, governor):
                verbs = quoted(clause.verbs or home.verbs or home.tokens[:3])
                yield f'In the original "{word.text}" does not go with {verbs}.'


def _noun_link(pair: Pairing, phrase: Phrase, action: VerbClause, home: VerbClause) -> Iterator[str]:
    if action.root is not home.root and not phrase.listed:
        yield f"The original does not tie {quoted(action.verbs)} to {quoted(home.verbs)}. Keep them apart."
    elif phrase.role in _MEANS and (home, action) in causes(pair.source):
        yield "It reverses cause and effect."
    elif phrase.listed and action.root is not home.root:
        verbs = pair.rewrite.clause[phrase.tokens[0]].verbs
        if not any(verb.among("light") for verb in verbs):
            yield f"In the original {quoted(action.verbs)} does not go with {quoted(verbs)}."


def _may_cross(pair: Pairing, word: Token, phrase: Phrase, home: VerbClause) -> bool:
    old = pair.source.phrase[pair.origin[word]]
    own = pair.home(word)
    if [verb.key for verb in own.verbs] == [verb.key for verb in home.verbs] or _refers(own, home, old):
        return True
    if old.role == phrase.role == "with" and own.root is home.root and not pair.kept(own.verbs):
        return True
    if phrase.role in _MEANS and (own, home) in causes(pair.source) and not pair.kept(own.verbs):
        return True
    if not own.verbs or not home.verbs:
        return _adjacent(pair, word) or old.role in SETTINGS
    if own.root is not home.root:
        return _covers_line(pair, old, phrase, home)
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


def _covers_line(pair: Pairing, old: Phrase, new: Phrase, home: VerbClause) -> bool:
    """Whether a phrase at either end of the source could be read with every clause, and still can."""
    if old.fronted:
        return bool(new.role)
    phrases = pair.source.clause[old.tokens[0]].phrases
    while old.role == "of" and phrases.index(old) > 1:
        old = phrases[phrases.index(old) - 1]
    rest = phrases[phrases.index(old) + 1 :]
    last = pair.source.clause[old.tokens[0]].root is pair.source.clauses[-1].root
    if (
        not old.role
        or old.tokens[0].measure
        or not last
        or any(p.role != "of" and not p.listed for p in rest)
    ):
        return False
    still_last = pair.rewrite.clause[new.tokens[0]].root is pair.rewrite.clauses[-1].root
    for_whom = (
        old.role == "for" and not old.tokens[-1].among("time") and not any(p.role for p in home.phrases)
    )
    return new.fronted or (still_last and (old.role in SETTINGS or for_whom))


def _refers(own: VerbClause, home: VerbClause, phrase: Phrase) -> bool:
    things = [other for other in own.phrases if not other.tokens[-1].actor]
    pointed = home.refers_back and phrase in (own.phrases[0], *things[:1])
    return pointed or (own.refers_back and bool(phrase.role))


def _adjacent(pair: Pairing, word: Token) -> bool:
    """Whether the word's phrase follows what it followed."""
    first = pair.rewrite.phrase[word].tokens[0]
    index = pair.rewrite.words.index(first)
    if first not in pair.origin or not index or pair.rewrite.words[index - 1] not in pair.origin:
        return False
    words = pair.source.words
    return words.index(pair.origin[first]) - words.index(pair.origin[pair.rewrite.words[index - 1]]) == 1
