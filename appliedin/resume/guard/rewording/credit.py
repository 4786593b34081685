"""Ways to share the credit without the word "helped"."""

from appliedin.resume.guard.rewording.clauses import Clause
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import Token


def is_served(pair: Pairing, clause: Clause) -> bool:
    """Whether "helped with an audit by listing X" has become "listed X for an audit"."""
    if len(clause.verbs) != 1 or not clause.verbs[0].among("help") or not clause.phrases:
        return False
    nouns = pair.kept(clause.phrases[0].tokens)
    moved = pair.rewrite.phrase.get(pair.copies[nouns[-1]][0]) if nouns else None
    if not moved or moved.role not in ("for", "among"):
        return False
    means = pair.counterpart(pair.rewrite.clause[moved.tokens[0]])
    return means is not None and means.link == "by" and means.parent is clause


def is_teams_deed(pair: Pairing, deeds: list[Token]) -> bool:
    """Whether "helped move it as part of a team" has become "part of a team that moved it"."""
    for deed in deeds:
        clause = pair.rewrite.clause[pair.copies[deed][0]]
        team = clause.parent
        if not team or clause.link not in ("that", "to") or not all(map(_only_joins, team.verbs)):
            return False
        if not any(word.among("group") for word in pair.paired(team.tokens)):
            return False
    return True


def _only_joins(verb: Token) -> bool:
    return verb.among("help") or verb.key in ("work", "serv")
