"""Checks that each verb keeps its own objects, its doer, and its tie to the other verbs."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import MEANS, ParsedLine, Phrase, VerbClause
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.tokens import Token

# Only whoever brought a thing about may call its results their own. To test or document it is not enough.
_CAUSING = ("make", "remedy", "lead", "outcome", "change", "origin")


def changed_actions(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        if not (home := pair.counterpart(clause)):
            continue
        for verb in pair.paired(clause.verbs):
            old = pair.origin[verb]
            if pair.home(verb) is not home:
                yield f'In the original "{old.text}" is said of something else.'
            if old in pair.source.phrase and not _may_become_verb(pair, old, verb):
                yield f'The original mentions "{old.text}" but does not say that you did it.'
        yield from _objects(pair, clause, home)
        yield from _ties(pair, clause, home)


def _may_become_verb(pair: Pairing, noun: Token, verb: Token) -> bool:
    """ "Performed an audit" says that the person audited, and "passed an audit" does not."""
    home, phrase = pair.source.clause[noun], pair.source.phrase[noun]
    if noun.text.lower() == verb.text.lower() and pair.rewrite.clause[verb].link not in ("own", "result"):
        return True
    if any(other.among("help", "hedge") for other in home.verbs):
        clause = pair.rewrite.clause[verb]
        helpers = clause.verbs + (clause.parent.verbs if clause.parent and clause.link == "to" else [])
        return verb.form != "past" and any(other.among("help") for other in helpers)
    is_carried = phrase is home.phrases[0] and any(other.among("light") for other in home.verbs)
    return not home.verbs or phrase.role in MEANS or is_carried


def _objects(pair: Pairing, clause: VerbClause, home: VerbClause) -> Iterator[str]:
    """Each phrase must hang on its own verb, which may now be a noun: "through query batching"."""
    governor = home
    for phrase in clause.phrases:
        for word in pair.paired(phrase.tokens):
            if pair.source.is_verb(pair.origin[word]) and pair.home(word) is not home:
                governor = pair.home(word)
                if governor.root is not home.root or (phrase.role in MEANS and _is_cause(home, governor)):
                    yield f"The original does not tie {quoted(governor.verbs)} to {quoted(home.verbs)} so."
        for word in pair.nouns(phrase):
            if pair.home(word) not in (home, governor) and not _may_cross(pair, word, phrase, home):
                action = quoted(home.verbs or home.tokens[:3])
                yield f'In the original "{word.text}" does not go with {action}.'


def _may_cross(pair: Pairing, word: Token, phrase: Phrase, home: VerbClause) -> bool:
    """Whether a phrase may pass to another verb, as "in Excel" may from "by tracking" to "cut costs"."""
    old, own = pair.source.phrase[pair.origin[word]], pair.home(word)
    if phrase.role in MEANS and _is_cause(own, home) and not pair.kept(own.verbs):
        return True
    if not (old.role and phrase.role) or old.tokens[0].measure or old.role in ("from", "to", "by"):
        return False
    if own.root is not home.root:
        # At the end of a line, a place or a time may be said of every action. So it is at the start.
        is_last = old in pair.source.clauses[-1].phrases[-1:]
        return (is_last and phrase.fronted) or _serves_both(own, old, home)
    return not any(other.role == old.role or (other.tokens[0].name and word.name) for other in home.phrases)


def _serves_both(own: VerbClause, phrase: Phrase, other: VerbClause) -> bool:
    """Whether a phrase is said of two actions, as in "wash sheets and fold towels for 9 hotels"."""
    is_pair = own.sibling is other and not (own.is_outcome or other.is_outcome) and len(other.phrases) == 1
    if not is_pair or phrase not in own.phrases[1:] or any(each.role != "of" for each in own.phrases[2:]):
        return False
    shared, objects = own.phrases[1], (other.phrases[0], own.phrases[0])
    if shared.role in ("on", "during"):
        return shared.tokens[-1].among("time")
    return shared.role == "for" and not any(
        each.article or each.tokens[0].kind == "number" for each in objects
    )


def _is_cause(cause: VerbClause, effect: VerbClause) -> bool:
    is_result = effect.parent is cause and effect.link in ("to", "that", "result") and effect.is_outcome
    return is_result or (cause.parent is effect and cause.link == "by")


def _ties(pair: Pairing, clause: VerbClause, home: VerbClause) -> Iterator[str]:
    """A clause that hangs on another in a new way must not make a new cause, nor take another's action."""
    above = pair.counterpart(clause.parent) if clause.parent else None
    is_relative = (
        clause.link in ("that", "passive") or pair.rewrite.beside(clause.tokens[0], -1).key == "which"
    )
    is_unchanged = clause.link == home.link or (is_relative and home.link in ("that", "passive"))
    if above is home or (above is home.parent and is_unchanged):
        return
    if not _is_own_action(pair.source, home, clause):
        yield f"In the original {quoted(home.verbs or home.tokens[:3])} is not something that you did."
    if above is None or (clause.sibling and home.link == "own"):
        return
    cause, effect = (home, above) if clause.link == "by" else (above, home)
    if home.root is above.root:
        is_taken = clause.link == "that" and home.link in ("own", "by") and not _is_cause(above, home)
        is_sound = not is_taken and not _is_cause(effect, cause) and clause.link not in ("after", "before")
    else:
        is_result = not home.is_outcome or _reads_as_result(pair.source, above, home)
        is_sound = clause.link == "while" or (clause.link == "result" and is_result)
    if not is_sound:
        yield f"The original does not tie {quoted(home.verbs)} to {quoted(above.verbs)} in this way."


def _is_own_action(line: ParsedLine, home: VerbClause, clause: VerbClause) -> bool:
    """False where the source gives the action to another, or only as an aim: "hired a firm to cut costs"."""
    parent = home.parent
    if parent is None or home.link in ("by", "result", "while"):
        return True
    if home.link not in ("that", "to") or not parent.phrases:
        return False
    thing = parent.phrases[-1]
    noun = thing.tokens[-1]
    is_person = noun.actor or noun.among("group") or noun.kind == "number"
    if home.link == "to":
        is_aim = home.is_outcome and not any(word.kind == "number" for word in home.tokens)
        is_idea = noun.among("idea") or any(verb.among("plan", "give", "help") for verb in parent.verbs)
        return not (is_aim or is_idea or (is_person and thing.role != "with"))
    # After "wrote tests for a platform", a "that" is said of the platform.
    joint = line.beside(home.tokens[0], -1)
    is_another_thing = len(parent.phrases) > 1 and thing.article in ("a", "an")
    if (
        is_another_thing
        or joint.key == "who"
        or (joint is noun and noun.actor)
        or (is_person and thing.role in ("", "of"))
    ):
        return False
    if clause.link in ("result", "to"):
        return any(verb.among(*_CAUSING) for verb in parent.verbs)
    is_shared = any(word.among("help", "hedge") for word in parent.tokens if word not in line.phrase)
    return home.is_outcome and not is_shared and any(verb.among("make") for verb in parent.verbs)


def _reads_as_result(line: ParsedLine, action: VerbClause, result: VerbClause) -> bool:
    """Whether "did X and cut Y" already reads as cause and effect, because X is a change made."""
    is_next = result.sibling is action and line.beside(result.tokens[0], -1).kind == "and"
    return is_next and any(verb.among("remedy", "charge") for verb in action.verbs)
