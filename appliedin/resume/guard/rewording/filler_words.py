"""Words that a line may gain without claiming more."""

from itertools import pairwise

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase, VerbClause
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.stems import stem
from appliedin.resume.guard.rewording.tokens import Token


def is_filler(line: ParsedLine, word: Token) -> bool:
    """Whether the line means the same without this word."""
    before, after = line.beside(word, -1), line.beside(word, 1)
    if word.among("headcount") and before.kind == "number" and before.tied:
        return True
    if word.text.lower() in ("total", "currently", "now", "also", "own", "different", "separate", "new"):
        return word.text.lower() != "new" or line.beside(word, -2).among("make") or before.among("make")
    phrase = line.phrase.get(word)
    if not phrase:
        return False
    if word.among("group") and after.key == "of" and len(phrase.tokens) == 1:
        counted = line.beside(word, 2)
        noun = line.beside(counted, 1).kind == "word" if counted.kind == "number" else False
        return noun and (phrase.role not in ("in", "on", "among", "within") or word.key == "fleet")
    last = phrase.tokens[-1] is word
    if word.among("product") and before.name and (last or word.key == stem("database")):
        return True
    counted_here = any(other.kind == "number" and not other.measure for other in phrase.tokens)
    return word.among("filler") and before.kind == "word" and last and not counted_here


def may_be_added(pair: Pairing, word: Token) -> bool:
    line = pair.rewrite
    if is_filler(line, word):
        return not (word.among("filler", "product") and _displaces(pair, word))
    clause = line.clause[word]
    if _shares_credit(line, word):
        return True
    if word.among("cost") and (verb := pair.origin.get(line.beside(word, -1))):
        return verb.key == "sav" and any(other.measure for other in pair.source.clause[verb].tokens)
    if word.text.lower() == "successfully":
        return any(verb.among("change", "make") for verb in clause.verbs)
    return word in clause.verbs and _is_empty_verb(pair, word, clause)


def _shares_credit(line: ParsedLine, word: Token) -> bool:
    """To have "helped" or "co-" done a thing claims less than to have done it."""
    after = line.beside(word, 1)
    return word.key in ("co", "help") and after in line.clause[word].verbs


def _displaces(pair: Pairing, word: Token) -> bool:
    """Either of "response time" and "response rate" may be shortened, but neither may become the other."""
    before = pair.origin.get(pair.rewrite.beside(word, -1))
    was = pair.source.beside(before, 1) if before else word
    return was.among("filler", "product") and was not in pair.copies


def _is_empty_verb(pair: Pairing, verb: Token, clause: VerbClause) -> bool:
    after = pair.rewrite.beside(verb, 1)
    if verb.key == stem("collaborate"):
        return any(word.among("group") for phrase in clause.phrases[:1] for word in phrase.tokens)
    if verb.key == "work":
        return after.key in ("with", "in", "on", "among", "as") or after.among("help")
    if verb.among("light") and pair.rewrite.beside(verb, -1).among("help"):
        return True
    nouns = pair.nouns(clause.phrases[0]) if clause.phrases else []
    was = pair.source.phrase[pair.origin[nouns[-1]]] if nouns else None
    if verb.key == "run" and was and was.role in ("through", "via"):
        return not was.article and not any(word.name for word in was.tokens)
    if (
        was
        and _replaces_preposition(verb, was.role)
        and not (clause.link != "that" and _describes(pair.source, was))
    ):
        return True
    heads = [
        phrase.tokens[-1] for phrase in clause.phrases if phrase.role == ("as" if verb.key == "serv" else "")
    ]
    heads += [now.tokens[-1] for was, now in pairwise(clause.phrases[:2]) if was.tokens[-1].measure]
    heads += [other for other in clause.verbs if other.form == "ing" and verb.among("light")]
    actions = [pair.origin[word] for word in pair.paired(heads) if word.form != "past"]
    actions = [
        action for action in actions if pair.source.is_verb(action) and not _was_taught(pair.source, action)
    ]
    if any(_counts_actions(phrase) for phrase in clause.phrases[:1]):
        return False
    if verb.among("adopt"):
        return any(pair.source.clause[action].link == "by" and not action.among("give") for action in actions)
    return any(_is_light_verb_for(verb, action) for action in actions)


def _counts_actions(phrase: Phrase) -> bool:
    """To train 12 nurses is not to give 12 nurse trainings."""
    count, action = phrase.tokens[0], phrase.tokens[-1]
    counted = count.kind == "number" and not count.tied and action.text.endswith("s")
    return counted and action.among("lesson", "chore")


def _describes(line: ParsedLine, phrase: Phrase) -> bool:
    """The sales of "in a store with $3M in sales" are the store's, and no achievement."""
    phrases = line.clause[phrase.tokens[0]].phrases
    before = phrases[phrases.index(phrase) - 1]
    place = before.role in ("in", "at", "for", "on") and before.article in ("a", "an")
    return place and phrase.role == "with" and before.item == phrase.item


def _was_taught(line: ParsedLine, verb: Token) -> bool:
    """As in "trained in Epic"."""
    return verb.among("give") and line.beside(verb, 1).kind == "preposition"


def _replaces_preposition(verb: Token, role: str) -> bool:
    """As "keeping" does "with", and "served as" does "as"."""
    if verb.key in ("conduct", "perform", "use", "appli", "leverag", "utiliz"):
        return role in ("with", "through", "via", "using")
    if verb.key == "enabl":
        return role == "for"
    if verb.key == "handl":
        return role == "across"
    if verb.key == "reach" and role == "to":
        return True
    return (verb.among("state") and role in ("with", "at")) or (
        verb.key == "serv" and role in ("as", "among")
    )


def _is_light_verb_for(verb: Token, action: Token) -> bool:
    """Whether "VERB an ACTION" says no more than doing the action."""
    if verb.key == "manag" and action.among("clerical"):
        return True
    if action.among("artifact") and verb.key in (
        "build",
        "cre",
        "creat",
        "develop",
        "produc",
        "writ",
        "prepar",
    ):
        return True
    return (
        verb.among("light")
        or verb.key == "serv"
        or (action.among("chore") and verb.key == "run")
        or (action.among("lesson") and verb.key in ("lead", "run", "hold"))
    )
