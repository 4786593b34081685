"""Whether an action that the source gives to someone else has become the person's own."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase, VerbClause
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import Token

# Only whoever brought a thing about may call its results their own. To test or document it is not enough.
_ORIGINS = ("make", "remedy", "lead", "outcome", "change", "origin")


def wrong_actor_faults(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        if clause.link in ("that", "passive", "to", "for"):
            continue
        led = clause.parent is not None and any(verb.among("lead") for verb in clause.parent.verbs)
        for verb in pair.paired(clause.verbs):
            doer = _doer(pair.source, pair.origin[verb])
            helped = any(word.among("help") for word in clause.tokens)
            if doer and not (
                helped or (led and clause.link in ("result", "in")) or _doer(pair.rewrite, verb)
            ):
                yield f'In the original "{verb.text}" is the action of "{doer.text}", not yours.'


def _doer(line: ParsedLine, verb: Token) -> Token | None:
    """As in "surgeons performing", "a firm that manages" and "hired an agency to redesign"."""
    clause = line.clause[verb]
    while clause.sibling and clause.link == "to":
        clause = clause.sibling
    if not line.is_verb(verb) or not clause.parent or not clause.parent.phrases:
        return None
    joint, phrase = line.beside(clause.tokens[0], -1), clause.parent.phrases[-1]
    if not (noun := phrase.tokens[-1]).actor:
        return None
    if clause.link == "to":
        delegated = not phrase.role and any(other.among("delegate") for other in clause.parent.verbs)
        return noun if delegated or phrase.role in ("for", "by", "used by") else None
    # "A tool for managers that cut costs" may be said of the tool.
    return noun if joint is noun or joint.key == "who" else None


def is_own_action(pair: Pairing, home: VerbClause, clause: VerbClause) -> bool:
    """Whether what the source hangs on a noun, or states as an aim, may stand as the rewrite has it."""
    if home.link in ("of", "toward", "towards", "about") and clause.link != home.link:
        return False
    if home.link in ("to", "for", "on") and clause.link in ("own", "by", "result") and _is_only_an_idea(home):
        return False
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
        aim = home.is_outcome and not any(word.kind == "number" for word in home.tokens)
        planned = home.is_outcome and any(verb.among("plan") for verb in home.parent.verbs[-1:])
        aim |= planned or (not home.parent.phrases and any(v.among("intent") for v in home.parent.verbs))
        others = any(verb.among("give", "help") for verb in home.parent.verbs) and not home.is_outcome
        return not aim and not (
            others and clause.link == "own" and not any(v.among("help") for v in clause.verbs)
        )
    return _takes_over(pair, home, home.parent, clause)


def _takes_over(pair: Pairing, home: VerbClause, parent: VerbClause, clause: VerbClause) -> bool:
    """Whether what the source says after "that" may be said of the person."""
    opener = pair.source.beside(home.tokens[0], -1)
    people = opener.key == "who" or any(word.among("group") for p in _antecedent(parent) for word in p.tokens)
    if not parent.verbs and any(verb.among("help") for verb in clause.verbs):
        return True
    if _is_of_another_thing(parent):
        return False
    if clause.link in ("result", "to", "in"):
        claimed = pair.rewrite.beside(clause.tokens[0], -1).key != "which"
        if claimed and not any(verb.among(*_ORIGINS) for verb in parent.verbs):
            return False
        return not people or any(verb.among("lead") for verb in parent.verbs)
    trained = any(phrase.tokens[-1].among("learnt") for phrase in parent.phrases[:1])
    made = any(verb.among("make") or (trained and verb.key == "train") for verb in parent.verbs)
    made &= not people and home.is_outcome
    shared = any(word.among("help", "hedge") for word in parent.tokens if word not in pair.source.phrase)
    return (made and not shared) or opener.text.lower() == "experience"


def _is_only_an_idea(clause: VerbClause) -> bool:
    """As in "drafted a plan to open stores" and "advised a firm on buying shops"."""
    parent = clause.parent
    if not parent or not parent.phrases or any(verb.among("enact") for verb in parent.verbs):
        return False
    return clause.link == "on" or parent.phrases[-1].tokens[-1].among("idea")


def _is_of_another_thing(clause: VerbClause) -> bool:
    """After "wrote tests for a platform", a "that" is said of the platform."""
    if len(clause.phrases) < 2:
        return False
    work, last = clause.phrases[0], clause.phrases[-1]
    return last.role in ("for", "at") and last.article in ("a", "an") and not work.article


def _antecedent(clause: VerbClause) -> list[Phrase]:
    """The phrases that a "that" after the clause may point to: both of "a team of 5"."""
    return clause.phrases[-2 if clause.phrases and clause.phrases[-1].role == "of" else -1 :]
