"""Whether clauses are tied as they were: what caused what."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.actors import is_own_action
from appliedin.resume.guard.rewording.clauses import ParsedLine, VerbClause
from appliedin.resume.guard.rewording.pairing import Pairing, quoted


def causes(line: ParsedLine) -> set[tuple[VerbClause, VerbClause]]:
    pairs = {(clause, clause.parent) for clause in line.clauses if clause.parent and clause.link == "by"}
    return pairs | {
        (clause.parent, clause)
        for clause in line.clauses
        if clause.parent and clause.link in ("to", "that", "result") and clause.is_outcome
    }


def _is_gain(clause: VerbClause) -> bool:
    """To deliver reports is one more duty; to deliver $1M is a result."""
    duty = all(verb.key in ("deliver", "produc", "receiv") for verb in clause.verbs)
    return clause.is_outcome and (not duty or any(word.measure for word in clause.tokens))


def link_faults(pair: Pairing, clause: VerbClause, home: VerbClause) -> Iterator[str]:
    above = pair.counterpart(clause.parent) if clause.parent else None
    if not pair.paired(clause.verbs) and not any(
        pair.source.is_verb(pair.origin[w]) for w in pair.paired(clause.tokens)
    ):
        return
    if above is home or (above is home.parent and clause.link == home.link):
        return
    if not is_own_action(pair, home, clause):
        yield f"In the original {quoted(home.verbs)} is not something that you did or achieved."
    if above is None or (clause.sibling and home.link == "own" and clause.verbs[-1].form == "past"):
        return
    cause = (home, above) if clause.link == "by" else (above, home)
    causal = clause.link in ("by", "to", "that") or (clause.link == "result" and _is_gain(clause))
    if causal and cause[::-1] in causes(pair.source):
        yield "It reverses cause and effect."
    elif (causal and home.root is not above.root) or (clause.link == "that" and _is_yours(pair, home, above)):
        implied = clause.link == "result" and _follows_from(pair, above, home)
        if not (implied or home.refers_back):
            yield f"The original does not tie {quoted(home.verbs)} to {quoted(above.verbs)}. Keep them apart."
    elif {clause.link, home.link} == {"after", "before"} and above is home.parent:
        yield f'The original says "{home.link}", not "{clause.link}".'


def _follows_from(pair: Pairing, action: VerbClause, result: VerbClause) -> bool:
    """Whether "did X and cut Y" already reads as cause and effect: X is a remedy, a charge or work on Y."""
    if result.sibling is not action or pair.source.beside(result.tokens[0], -1).kind != "and":
        return False
    nouns = [{word.key for p in each.phrases for word in p.tokens} for each in (action, result)]
    standing = any(verb.among("rank") for verb in result.verbs) and action.is_outcome
    of_them = any(phrase.tokens[-1].key.isdigit() and not phrase.role for phrase in result.phrases)
    remedy = any(verb.among("remedy", "charge") for verb in action.verbs)
    return standing or of_them or remedy or bool(nouns[0] & nouns[1])


def _is_yours(pair: Pairing, home: VerbClause, above: VerbClause) -> bool:
    """Whether the source has it as the person's action, and not as what their other action brought about."""
    return home.link in ("own", "by") and (above, home) not in causes(pair.source)
