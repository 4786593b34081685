"""What a rewrite says that its source does not."""

from collections import Counter
from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import VerbClause
from appliedin.resume.guard.rewording.filler_words import may_be_added
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.quantities import same_bound
from appliedin.resume.guard.rewording.tokens import Token


def additions(pair: Pairing) -> Iterator[str]:
    added = [word for word in pair.rewrite.words if word not in pair.origin and not may_be_added(pair, word)]
    if added:
        names = list(dict.fromkeys(f'"{word.text}"' for word in added))[:4]
        yield f"The original does not say {', '.join(names)}. Use only what it says."
    for new, old in pair.origin.items():
        if not same_bound(old.bound, new.bound):
            yield f'The original says "{old.text}", not "{new.text}". Keep the figure as it is given.'
        if _pluralised(pair, old, new):
            yield f'The original has one "{old.text}"; "{new.text}" claims more.'
        if _made_own(pair, old, new):
            yield f'The original does not call the "{old.text}" yours.'
        if _finished(pair, old, new):
            yield f'The original says "{old.text}"; "{new.text}" says that it is done.'
    for old, copies in pair.copies.items():
        claims = [
            copy for copy in copies if not (copy.among("light", "help", "modest") or may_be_added(pair, copy))
        ]
        if len({copy.key for copy in claims}) > 1 and not _is_one_action(pair, old, claims):
            yield f'The original says "{old.text}" once; {quoted(copies)} makes two claims of it.'
    uses = Counter(old for old in pair.origin.values() if old.kind == "number")
    for old in (old for old, count in uses.items() if count > 1):
        yield f'The original gives "{old.text}" once, for one thing.'


def _is_one_action(pair: Pairing, old: Token, copies: list[Token]) -> bool:
    """As "arranged schedules" is for "scheduled"."""
    verb, noun = copies[0], copies[-1]
    phrase = pair.rewrite.phrase.get(noun)
    own = len(copies) == 2 and pair.source.is_verb(old) and pair.rewrite.is_verb(verb)
    return own and phrase is not None and not phrase.listed


def _pluralised(pair: Pairing, old: Token, new: Token) -> bool:
    phrase = pair.source.phrase.get(old)
    if not phrase or new not in pair.rewrite.phrase or new.form != "s" or old.form == "s":
        return False
    if phrase.article not in ("a", "an", "the") or phrase.tokens[-1] is not old or old.form == "ing":
        return False
    line = pair.source
    rates = [word for word in line.clause[old].tokens if word.kind == "rate"]
    repeated = any(line.phrase.get(line.beside(rate, 1)) in (phrase, None) for rate in rates)
    repeated |= any(word.among("negation") for word in line.clause[old].tokens)
    recurring = any(word.text.lower().endswith("end") for word in phrase.tokens)
    return not (repeated or recurring or new.among("time"))


def _made_own(pair: Pairing, old: Token, new: Token) -> bool:
    was, now = pair.source.phrase.get(old), pair.rewrite.phrase.get(new)
    return bool(was and now and new.among("body") and now.article == "my" and was.article in ("a", "an"))


def _finished(pair: Pairing, old: Token, new: Token) -> bool:
    """To be completing a degree is not to have completed it."""
    clause = pair.source.clause[old]
    under_way = (
        old in clause.verbs[:1] and old.form == "ing" and clause.link == "own" and not _continues(clause)
    )
    return (
        under_way and new.form != "ing" and (new.form == "past" or new not in pair.rewrite.clause[new].verbs)
    )


def _continues(clause: VerbClause) -> bool:
    """As "counting" does in "responsible for opening and counting"."""
    return clause.sibling is not None and (
        clause.sibling.verbs[0].form != "ing" or _continues(clause.sibling)
    )
