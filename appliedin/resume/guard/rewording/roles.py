"""Checks that each phrase still plays its part: object, from, to, with, for."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from appliedin.phrases import phrases
from appliedin.resume.guard.rewording.clauses import MEANS, Phrase, VerbClause
from appliedin.resume.guard.rewording.lexicon import belongs
from appliedin.resume.guard.rewording.modifiers import head, shares_noun
from appliedin.resume.guard.rewording.pairing import Pairing, quoted

# Which of these a phrase takes depends on the word before it: "supported a move", "helped with a move".
_CHOSEN_BY_VERB = {"", "in", "on", "of", "for", "to", "with", "into", "about"}

Parts = list[tuple[Phrase, Phrase]]  # Each rewritten phrase of a clause, with its original.


def changed_roles(pair: Pairing) -> Iterator[str]:
    for clause in pair.rewrite.clauses:
        parts = [
            (phrase, pair.source.phrase[pair.origin[head(nouns)]])
            for phrase in clause.phrases
            if (nouns := pair.nouns(phrase))
        ]
        for new, old in parts:
            if not _keeps_role(pair, new, old):
                was = f'"{old.role}" before it' if old.role else "it as the object"
                yield f"It changes the part of {quoted(pair.nouns(new))}: the original has {was}."
        yield from _moved_ends(pair, clause)
        yield from _swapped(pair, parts)
        yield from _regrouped(pair, parts)


def _keeps_role(pair: Pairing, new: Phrase, old: Phrase) -> bool:
    home, clause = pair.source.clause[old.tokens[0]], pair.rewrite.clause[new.tokens[0]]
    if any(pair.origin.get(word) in home.verbs for word in new.tokens):
        return old.role in _CHOSEN_BY_VERB or old.tokens[0].measure  # "Batched queries", "query batching".
    if pair.origin[head(pair.nouns(new))] is not head(pair.kept(old.tokens)):
        # It has left its noun, which `moved_modifiers` judges.
        return bool(new.role) or new.listed or new.role == old.role or _changes_class(pair, new, old)
    if _follows_shared_noun(pair, new, old) or any(
        _is_alike(before, after, old) for before in _readings(pair, old) for after in _readings(pair, new)
    ):
        return True
    if {old.role, new.role} <= {"to", "with", "against"} and any(verb.among("match") for verb in home.verbs):
        return True
    if {old.role, new.role} == {"during", "with"} and home.verbs and home.verbs[0].among("help"):
        return len(home.phrases) > 1 and not old.tokens[-1].actor  # "Assisted a nurse during an exam".
    if new.role in MEANS and not old.role and home.verbs and not pair.kept(home.verbs):
        return True  # "By adding checks", "with checks".
    if old.role in MEANS and not new.role and clause.verbs and not pair.paired(clause.verbs):
        return True
    is_companion = old.role == "with" and old.tokens[-1].actor
    if not {old.role, new.role} <= _CHOSEN_BY_VERB or (
        is_companion and not any(v.among("either") for v in home.verbs)
    ):
        return False
    if any(verb.among("give") for verb in clause.verbs + home.verbs) and "" in (old.role, new.role):
        return new.role != "with"  # "Taught algebra to 5 classes", "taught 5 classes in algebra".
    is_new_verb = [verb.key for verb in clause.verbs] != [verb.key for verb in home.verbs]
    is_helping = any(verb.among("help", "either") for verb in clause.verbs)
    is_first = _follows_verb(clause.phrases, new) and _follows_verb(home.phrases, old)
    is_sought = old.role == "for" and any(verb.among("seek") for verb in home.verbs)
    return _changes_class(pair, new, old) or ((is_new_verb or is_helping) and is_first and not is_sought)


def _follows_shared_noun(pair: Pairing, new: Phrase, old: Phrase) -> bool:
    """As "paving" does where "paving and roofing contracts" becomes "contracts for paving and roofing"."""
    was, now = pair.source.clause[old.tokens[0]].phrases, pair.rewrite.clause[new.tokens[0]].phrases
    index = was.index(old)
    if new.role not in ("of", "for") or old is was[-1] or not shares_noun(was, index, index + 1):
        return False
    hosts = [each for each in now[: now.index(new)] if not each.listed and each.role != new.role]
    return bool(hosts) and pair.origin.get(hosts[-1].tokens[-1]) is was[index + 1].tokens[-1]


def _readings(pair: Pairing, phrase: Phrase) -> set[str]:
    """Its preposition, and the one before where "a team of" or "20% of" is all that leads up to it."""
    line = pair.source if phrase.tokens[0] in pair.source.phrase else pair.rewrite
    siblings = line.clause[phrase.tokens[0]].phrases
    index = siblings.index(phrase)
    before = siblings[index - 1]
    if not index or not (phrase.role in ("of", "in") or phrase.listed):
        return {phrase.role}
    if phrase.listed:
        is_fresh = phrase.article or "number" in (phrase.tokens[0].kind, before.tokens[0].kind)
        if index > 1 and before.role == "of" and len(before.tokens) == 1 and before.tokens[0].form != "s":
            return {"of"} | _readings(pair, siblings[index - 2])  # "Bills of lading and invoices".
        return {each.role for each in siblings[: index + 1]} if is_fresh else _readings(pair, before)
    is_gone = not pair.kept(before.tokens) and not pair.paired(before.tokens)
    is_sum = before.tokens[-1].measure and before.role not in ("from", "to", "by")
    return {phrase.role} | (_readings(pair, before) if is_gone or is_sum else set())


def _is_alike(before: str, after: str, phrase: Phrase) -> bool:
    first, last = phrase.tokens[0], phrase.tokens[-1]
    if before == after or (before == "used by" and after in ("for", "serving")):
        return True
    if first.kind == "number" and {before, after} in ({"with", "of"}, {"with", "serving"}):
        return True
    if first.kind == "number" and (last.among("time") or first is last):
        kinds = ["spans" if last.among("time") else "amounts"]
    elif belongs(last.key, "actor", "body") or last.among("group"):
        kinds = ["people"]
    elif last.actor and not last.name:
        # By its ending alone, "calipers" may be people or things.
        kinds = ["people"] if phrase.article or first.kind == "number" else ["people", "things"]
    else:
        kinds = ["things"]
    rows = (row.split() for kind in kinds for row in phrases(f"prepositions.{kind}", "en"))
    return any({before or "-", after or "-"} <= set(row) for row in rows)


def _changes_class(pair: Pairing, new: Phrase, old: Phrase) -> bool:
    """Whether the action is a verb in one line and a noun in the other, which takes other prepositions."""
    verbs, old_verbs = pair.rewrite.clause[new.tokens[0]].verbs, pair.source.clause[old.tokens[0]].verbs
    return any(pair.origin[verb] in pair.source.phrase for verb in pair.paired(verbs)) or any(
        pair.copies[verb][0] in pair.rewrite.phrase for verb in pair.kept(old_verbs)
    )


def _follows_verb(siblings: list[Phrase], phrase: Phrase) -> bool:
    after = [each for each in siblings if not each.fronted]
    return phrase in after and all(each.listed for each in after[1 : after.index(phrase) + 1])


def _moved_ends(pair: Pairing, clause: VerbClause) -> Iterator[str]:
    """The figures of "from 21% to 16%" must stay its two ends."""
    for phrase in clause.phrases:
        for new in (word for word in pair.nouns(phrase) if word.kind == "number"):
            old = pair.source.phrase[pair.origin[new]]
            is_end = new.measure or any(len(each.tokens) == 1 for each in (old, phrase))
            if is_end and old.role != phrase.role and {old.role, phrase.role} & {"from", "to"}:
                yield f'It changes what "{new.text}" is the start or the end of.'


def _swapped(pair: Pairing, parts: Parts) -> Iterator[str]:
    """Two phrases that have each taken the other's place, as in "to nurses from doctors"."""
    for (one, was_one), (other, was_other) in combinations(parts, 2):
        if was_one is was_other or any(
            each.listed or each.fronted for each in (one, other, was_one, was_other)
        ):
            continue
        is_turned = pair.source.position[was_one.tokens[0]] > pair.source.position[was_other.tokens[0]]
        is_crossed = (one.role, other.role) == (was_other.role, was_one.role)
        if one.tokens[0].measure != other.tokens[0].measure and {one.role, other.role} == {"", "of"}:
            continue  # "Claims worth $9,000" are "$9,000 of claims".
        if is_crossed and (one.role != other.role or (is_turned and one.item == other.item)):
            yield f"It swaps {quoted(one.tokens)} and {quoted(other.tokens)}."


def _regrouped(pair: Pairing, parts: Parts) -> Iterator[str]:
    """A phrase that has joined a list, or moved from one item of a list to another."""
    for (before, host), (new, old) in pairwise(parts):
        siblings = pair.source.clause[old.tokens[0]].phrases
        if host is old or host not in siblings or old.fronted or before.fronted or old.listed:
            continue
        if _follows_shared_noun(pair, new, old):
            continue
        start, end = siblings.index(host), siblings.index(old)
        if new.listed and old.item == host.item and old.role and new.role != old.role:
            yield f'The original has "{old.role}" before {quoted(old.tokens)}, not "and".'
        is_given = not old.role and any(
            verb.among("give") for verb in pair.source.clause[old.tokens[0]].verbs
        )
        if new.listed or old.item == host.item or start + 1 == end or is_given:
            continue
        # After a plain list, a phrase is said of every item: "models and reports in Excel".
        is_plain_list = start < end and all(each.listed for each in siblings[start + 1 : end])
        has_rival = any(
            each.item == host.item and each.role == old.role for each in siblings if each is not host
        )
        if (
            has_rival
            or (not is_plain_list and start < end and old.tokens[0].measure)
            or (end < start and host.listed and host.role in ("", old.role))
        ):
            yield f"In the original {quoted(old.tokens)} does not go with {quoted(before.tokens)}."
