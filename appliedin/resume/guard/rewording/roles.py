"""Whether each phrase still plays its part: object, from, to, with, for."""

from collections.abc import Iterator
from itertools import pairwise

from appliedin.resume.guard.rewording.clauses import Phrase, VerbClause
from appliedin.resume.guard.rewording.noun_phrases import head, shares_head
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.possible_roles import may_restart, opens, rewrite_roles, source_roles
from appliedin.resume.guard.rewording.prepositions import alike, misleads

_LOOSE = ("", "in", "on", "of", "for", "to", "with", "about", "into", "across", "at")


def role_faults(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        parts = [(phrase, _source_of(pair, phrase)) for phrase in clause.phrases if pair.nouns(phrase)]
        for new, old in parts:
            if not _keeps_role(pair, new, old, clause):
                was = f'"{old.role}" before it' if old.role else "it as the object"
                yield f"It changes the part of {quoted(pair.nouns(new))}: the original has {was}."
        yield from _swapped_phrases(pair, parts)
        yield from _new_lists(pair, parts)
        yield from _moved_between_items(pair, parts)


def _source_of(pair: Pairing, phrase: Phrase) -> Phrase:
    return pair.source.phrase[pair.origin[head(pair.nouns(phrase))]]


def _keeps_role(pair: Pairing, new: Phrase, old: Phrase, clause: VerbClause) -> bool:
    main = pair.origin[head(pair.nouns(new))]
    olds, news = source_roles(pair, old), rewrite_roles(pair, new)
    if new.role in ("as", "under") and not new.listed and new.role not in olds:
        return (new.role, old.role) == ("under", "per")
    if misleads(pair.source, old, pair.rewrite, new):
        return False
    if _is_means(pair, new, old) or (old.tokens[-1].among("cost") and old.tokens[-1] not in pair.copies):
        return True
    if _is_unit_made_object(pair, new, old):
        return True
    if main is not head(pair.kept(old.tokens)) and not olds & news:
        return bool(new.role) or new.listed or main.measure or _head_is_verb(pair, old)
    if any(alike(before, after, old) for before in olds for after in news):
        return True
    if main.measure and len(pair.kept(old.tokens)) == 1 and not {old.role, new.role} & {"from", "to"}:
        return True
    if old.tokens[0].kind == "number" and old.role in ("from", "to") and new.role in ("by", "from", "to"):
        return False
    if _with_action(pair, new, old):
        return True
    if {old.role, new.role} - {"from"} <= set(_LOOSE) and _changes_class(pair, clause, old):
        return "from" not in (old.role, new.role) or not {old.role, new.role} & {"to", "for", "into", ""}
    return {old.role, new.role} <= set(_LOOSE) and _verb_decides(pair, new, old, clause, "" in olds | news)


def _is_unit_made_object(pair: Pairing, new: Phrase, old: Phrase) -> bool:
    """Whether "from 8 to 21 paid subscribers" has become "paid subscribers from 8 to 21"."""
    unit = not new.role and old.role in ("from", "to") and old.tokens[0].kind == "number"
    return unit and len(pair.nouns(new)) > 1 and all(word.kind == "word" for word in new.tokens)


def _is_means(pair: Pairing, new: Phrase, old: Phrase) -> bool:
    """Whether "performed checks to" has become "through checks", or the reverse."""
    means = ("through", "via", "using", "with")
    was, now = pair.source.clause[old.tokens[0]].verbs, pair.rewrite.clause[new.tokens[0]].verbs
    if old.role in means and not new.role:
        return bool(now) and not pair.paired(now)
    return new.role in means and not old.role and bool(was) and not pair.kept(was)


def _verb_decides(pair: Pairing, new: Phrase, old: Phrase, clause: VerbClause, direct: bool) -> bool:
    """Whether the change of preposition comes with the verb: "contributed to", but "supported"."""
    home = pair.source.clause[old.tokens[0]]
    if (
        direct
        and not {old.role, new.role} & {"at", "across"}
        and any(verb.among("give") for verb in clause.verbs + home.verbs)
    ):
        joins = new.role == "with" and not old.role and new is clause.phrases[0]
        return not joins and not (old.role == "with" and old is home.phrases[0])
    if clause.verbs and not pair.paired(clause.verbs) and opens(clause.phrases, new):
        return True
    if home.verbs and not pair.kept(home.verbs) and opens(home.phrases, old):
        return True
    reworded = [verb.key for verb in clause.verbs] != [verb.key for verb in home.verbs]
    helping = any(verb.among("help", "either") for verb in clause.verbs)
    if reworded and old.role and new.role and {old.role, new.role} != {"for", "with"}:
        return True
    return (reworded or helping) and _leads(pair, new, old, clause, home)


def _changes_class(pair: Pairing, clause: VerbClause, old: Phrase) -> bool:
    """Whether the action is a verb in one line and a noun in the other, which takes other prepositions."""
    home = pair.source.clause[old.tokens[0]]
    return any(pair.origin[verb] in pair.source.phrase for verb in pair.paired(clause.verbs)) or any(
        pair.copies[verb][0] in pair.rewrite.phrase for verb in pair.kept(home.verbs)
    )


def _with_action(pair: Pairing, new: Phrase, old: Phrase) -> bool:
    """Whether the phrase's verb has become a noun beside it, as in "query batching", or the reverse."""
    open_roles = ("", "in", "on", "of", "for", "to", "with", "using")
    home = pair.source.clause[old.tokens[0]]
    phrases = pair.rewrite.clause[new.tokens[0]].phrases
    start = phrases.index(new)
    while start and phrases[start].listed:
        start -= 1
    inside = [word for phrase in phrases[start:] if phrase is new or phrase.listed for word in phrase.tokens]
    if any(pair.origin.get(word) in home.verbs for word in inside):
        return old.role in (*open_roles, "against", "at") or (old.role == "by" and old.tokens[0].measure)
    if any(_shares_part(pair, new, old, following) for following in phrases[phrases.index(new) + 1 :][:1]):
        return True
    if any(pair.rewrite.is_verb(pair.copies[word][0]) for word in pair.kept(old.tokens)):
        return new.role in open_roles
    before = phrases[start - 1].tokens if start else []
    olds = [phrase for phrase in home.phrases if not phrase.fronted]
    follows = any(pair.origin.get(word) in home.verbs for word in before[-1:]) and opens(olds, old)
    return follows and new.role in open_roles and old.role in open_roles


def _shares_part(pair: Pairing, new: Phrase, old: Phrase, following: Phrase) -> bool:
    """As when "schedules for assets and accruals" becomes "asset and accrual schedules"."""
    others = {pair.source.phrase[pair.origin[word]] for word in pair.nouns(following)[:-1]} - {old}
    return shares_head(pair.rewrite, new, following) and any(other.role == old.role for other in others)


def _head_is_verb(pair: Pairing, old: Phrase) -> bool:
    return pair.copies[head(pair.kept(old.tokens))][0] not in pair.rewrite.phrase


def _leads(pair: Pairing, new: Phrase, old: Phrase, clause: VerbClause, home: VerbClause) -> bool:
    """Whether the phrase comes first after the verb in both, where the verb chooses the preposition."""
    news = [phrase for phrase in clause.phrases if pair.nouns(phrase) and not phrase.fronted]
    olds = [phrase for phrase in home.phrases if not phrase.fronted]
    return opens(news, new) and opens(olds, old)


def _swapped_phrases(pair: Pairing, parts: list[tuple[Phrase, Phrase]]) -> Iterator[str]:
    """Two phrases that have each taken the other's place."""
    for index, (one, was_one) in enumerate(parts):
        for other, was_other in parts[index + 1 :]:
            if was_one is was_other or one.listed or other.listed or was_one.listed or was_other.listed:
                continue
            crossed = (one.role, other.role) == (was_other.role, was_one.role)
            old = pair.source.position
            turned = old[was_one.tokens[0]] > old[was_other.tokens[0]]
            if crossed and (one.role != other.role or (turned and one.role == "of")):
                yield f"It swaps {quoted(one.tokens)} and {quoted(other.tokens)}."


def _new_lists(pair: Pairing, parts: list[tuple[Phrase, Phrase]]) -> Iterator[str]:
    """To make "a forecast for a budget" into "a forecast and a budget" is to claim the budget."""
    for (_, before), (new, old) in pairwise(parts):
        phrases = pair.source.clause[old.tokens[0]].phrases
        opener = pair.rewrite.beside(new.tokens[0], -2 if new.article else -1)
        joined = (new.article or new.tokens[0].measure) and opener.kind == "and"
        if joined and old.role and before in phrases and before.item == old.item:
            yield f'The original has "{old.role}" before {quoted(old.tokens)}, not "and".'


def _moved_between_items(pair: Pairing, parts: list[tuple[Phrase, Phrase]]) -> Iterator[str]:
    """A phrase that has moved from one item of a list to another."""
    for index, (new, old) in enumerate(parts):
        home = pair.source.clause[old.tokens[0]]
        hosts = [was for phrase, was in parts[:index] if phrase.item == new.item and was in home.phrases]
        if new.listed or old.listed or old.fronted or not old.role or not hosts:
            continue
        host = hosts[0]
        if any(other.item == old.item for other in hosts) or (
            not old.tokens[0].measure
            and opens(home.phrases[home.phrases.index(old) :], host)
            and not may_restart(home.phrases, home.phrases.index(host))
        ):
            continue
        rivals = [other for other in home.phrases if other.item == host.item and other is not host]
        taken = any(other.role == old.role or _both_figures(other, old) for other in rivals)
        if taken or (old.item < host.item and host.listed):
            yield f"In the original {quoted(old.tokens)} does not go with {quoted(host.tokens)}."


def _both_figures(one: Phrase, other: Phrase) -> bool:
    return one.tokens[0].measure and other.tokens[0].measure
