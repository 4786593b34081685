"""Which prepositions may stand for which."""

import re

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase, VerbClause

# A preposition may give way to another on its row.
_ALIKE = (
    "in on at of for across within throughout serving",
    "in on with using through via",
    "to into onto for",
    "to on",
    "of from",
    "about on of for",
    "among within on",
    "across through throughout",
    "during in on throughout at through",
    "toward towards for",
    "against versus",
    "including of across",
)


_FOR_COUNTS = (
    ("with", "across"),
    ("with", "serving"),
    ("from", "across"),
    ("at", "from"),
    ("from", "serving"),
)
_FOR_TEAMS = "among in on with within"
_FOR_SPANS = ("in within over across during", "for over across throughout during of")
_FOR_STRETCHES = ({"", "for"}, {"on", "for"})
_FOR_AMOUNTS = ("", "by", "of", "in", "for", "with", "at")


def alike(before: str, after: str, phrase: Phrase) -> bool:
    if before == after:
        return True
    if before == "used by":
        return after in ("serving", "for", "at", "across", "in")
    roles = {before, after}
    first, last = phrase.tokens[0], phrase.tokens[-1]
    if re.fullmatch(r"(?:19|20)\d\d", last.key) and roles <= {"in", "during", "for"}:
        return True
    if last.among("time") and first.kind == "number" and roles & {"in", "for", "over", "within"}:
        return any(roles <= set(row.split()) for row in _FOR_SPANS) or roles in _FOR_STRETCHES
    if last.among("time", "stretch") and roles == {"during", "over"}:
        return True
    if last.among("group") and before in _FOR_TEAMS.split():
        return after in _FOR_TEAMS.split()
    if first.kind == "number" and (last.among("time") or last.key == "point" or first is last):
        return roles <= set(_FOR_AMOUNTS)
    if first.kind == "number" and (
        roles in ({"of", "with"}, {"of", "among"}) or (before, after) in _FOR_COUNTS
    ):
        return True
    if after in ("across", "throughout") and not any(
        w.form == "s" or w.name or w.kind == "number" for w in phrase.tokens
    ):
        return before in ("across", "throughout", "during")
    if last.name and last.text.isupper() and roles in ({"by", "using"}, {"by", "via"}):
        return True
    if "with" in roles and roles & {"in", "on"} and last.form == "s" and not last.name:
        return False
    return any(roles <= set(row.split()) for row in _ALIKE)


def misleads(source: ParsedLine, old: Phrase, rewrite: ParsedLine, new: Phrase) -> bool:
    """Changes that no verb excuses: an outsider made a member, a seeker a holder, or an occasion a cause."""
    last = old.tokens[-1]
    if last.among("body") and old.role in ("for", "to"):
        return new.role in ("on", "in", "of", "within")
    if last.name and old.role in ("to", "from") and new.role in ("at", "for"):
        return not any(verb.among("give") for verb in rewrite.clause[new.tokens[0]].verbs)
    if last.name and last.actor and old.role == "of" and new.role in ("on", "about"):
        return True
    if old.role == "with" and last.actor and _works_beside(source.clause[last], old):
        return new.role in ("for", "to", "at") or (new.role == "in" and not last.among("group"))
    if last.name and old.role == "with" != new.role:
        return rewrite.beside(new.tokens[0], -2).key == "work"
    home = source.clause[last]
    if (old.role, new.role) == ("during", "through") and not last.among("time"):
        return any(verb.among("change") for verb in home.verbs)
    sought = old is home.phrases[0] and old.role == "for" and any(verb.among("seek") for verb in home.verbs)
    return sought and not new.role


def _works_beside(clause: VerbClause, phrase: Phrase) -> bool:
    return phrase is clause.phrases[0] and any(v.key == "work" or v.among("help") for v in clause.verbs)
