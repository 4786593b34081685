"""A larger role than the sources give: a higher rank, others' credit, or a hedge or negation dropped."""

import re
from collections.abc import Iterator
from itertools import pairwise

from appliedin.phrases import matcher, pattern, phrases
from appliedin.resume.guard.rewording.lexicon import belongs, known_verb
from appliedin.resume.guard.rewording.stems import form_of
from appliedin.resume.guard.subjects import name_pattern, roles_named
from appliedin.resume.guard.terms import closest, first_words, keys, shared, tokens, word_keys
from appliedin.resume.sources import CareerRecord, Fact


def _has(key: str, text: str) -> re.Match[str] | None:
    return matcher(f"claims.{key}", "en").search(text)


def _any(key: str) -> str:
    return pattern(f"claims.{key}", "en")


def _own_verbs(text: str) -> Iterator[tuple[str, str]]:
    """Each word that stands where the writer's own verb would, and the words after it."""
    for found in re.finditer(rf"(?i){_any('before_verb')}(?:{_any('adverb')} )*(?=([a-z][a-z-]*)(.*))", text):
        yield found[1], first_words(found[2], 8)


def false_ranks(text: str, facts: list[Fact]) -> Iterator[str]:
    """As "As a nurse manager" from a nurse, and "Led the audit" from "Completed the audit"."""
    titles = [fact.text for fact in facts if fact.kind in ("title", "heading", "summary", "note")]
    titles += [
        held[0] for fact in facts for held in re.finditer(r"(?i)\b(?:as|was|promoted to) .{1,50}", fact.text)
    ]
    for claim in re.finditer(rf"(?i){_any('self_description')}", text):
        for rank in matcher("claims.rank", "en").finditer(claim[0]):
            # Whoever led a thing was its lead.
            known = [fact.text for fact in facts] if rank[0].lower().startswith("lead") else titles
            if not any(
                word_keys(rank[0].lower().replace("leader", "lead")) <= word_keys(each) for each in known
            ):
                yield f'The sources do not give you the rank "{rank[0]}".'
    if (alone := _has("alone", text)) and not any(_has("alone", fact.text) for fact in facts):
        yield f'The sources do not say "{alone[0]}".'
    if (reports := _has("has_reports", text)) and not any(_had_reports(fact.text) for fact in facts):
        yield f'The sources do not say "{reports[0]}".'
    if (best := _has("top_rank", text)) and not any(_has("ranked_top", fact.text) for fact in facts):
        yield f'The sources do not rank you "{best[0]}".'
    actions = [fact for fact in facts if fact.kind != "heading"]
    for verb, rest in _own_verbs(text):
        sources = " ; ".join(fact.text for fact in closest(rest, actions) or facts)
        takes_charge = matcher("claims.takes_charge", "en").match(f"{verb} {rest}")
        if (takes_charge and _is_promotion(verb, rest, sources)) or _is_new_duty(f"{verb} {rest}", sources):
            yield f'"{verb}" claims a larger role than the source gives.'


def dropped_junior_title(text: str, record: CareerRecord) -> Iterator[str]:
    """As "I was an engineer at Acme" from "Engineering Intern at Acme"."""
    for role in roles_named(text, record):
        held = re.search(
            rf"(?i)\b(?:as|was|am) (?:an?|the) ((?:[\w-]+ ){{1,3}})at {name_pattern(role)}", text
        )
        titles = [other.title for other in record.roles.values() if other.name == role.name]
        if (
            held
            and any(word.actor for word in tokens(held[1])[-1:])
            and not _has("junior", text)
            and all(_has("junior", each) for each in titles)
        ):
            yield f'Your title at {role.name} is "{role.title}".'


def _is_new_duty(action: str, sources: str) -> bool:
    """As "Built a team of 9" from "Manage 9 staff", and "Mentored" from "Supported"."""
    if matcher("claims.recruits", "en").match(action):
        return not _has("recruiting", sources)
    only_helped = re.match(rf"(?i){_any('helps')}", sources) and not _has("teaching", sources)
    return bool(only_helped and matcher("claims.mentors", "en").match(action))


def _had_reports(source: str) -> bool:
    managed = rf"(?i)\b{_any('manages')} (?:(?!for |with )[^\s;]+ ){{0,9}}{_any('people')}\b"
    return bool(re.search(managed, source) or _has("has_reports", source))


def _is_promotion(verb: str, rest: str, sources: str) -> bool:
    of_people = re.match(rf"(?i)(?:(?!{_any('preposition')}\b)\S+ ){{0,4}}{_any('people')}\b", rest)
    if re.match("(?i)manag|supervis|head", verb) and of_people:
        return not _had_reports(sources)
    if re.match(rf"(?i){_any('takes_part')}", sources):
        return True
    if _has("in_charge", sources) or (verb.lower() == "founded" and _has("recruiting", sources)):
        return False
    if (
        not of_people
        and verb.lower() in ("lead", "leads", "led")
        and _has("gave_session", f"{sources} ; {rest}")
    ):
        return bool(re.match(rf"(?i){_any('helps')}", sources))
    return bool(of_people or not _has("mere_handling", verb) or re.match(rf"(?i){_any('helps')}", sources))


def dropped_limits(claim: str, text: str, facts: list[Fact], replaces: list[Fact]) -> Iterator[str]:
    """Whether `text` lacks a limit of the line that its part `claim` restates, or of those it replaces."""
    lines = [fact for fact in facts if fact.kind in ("bullet", "note", "other", "summary")]
    for fact in replaces or closest(claim, lines, least=2)[:1]:
        yield from _taken_credit(text, fact.text)
        yield from _group_action(text, fact.text)
        yield from _dropped_qualifiers(text, fact.text, bool(replaces))
        yield from _dropped_negations(text, fact.text, bool(replaces))


def _taken_credit(text: str, source: str) -> Iterator[str]:
    """As "Designed a script" from "Helped design a script"."""
    found = re.search(
        rf"(?i){_any('before_verb')}({_any('helps')})(.+?)(?= by | that | which |[,;]|$)", source
    )
    if not found or _has("shares_credit", text):
        return
    helped, rest = found[2], source.replace(found[0], " ")
    # "Helped 40 guests" serves them. "Helped evacuate 40 guests" shares an action.
    is_action = any(
        known_verb(word.key) or after.kind == "number"
        for word, after in pairwise(tokens(helped)[:2])
        if word.form == "base"
    )
    served = not is_action and re.match(rf"(?i)(?:\S+ ){{0,4}}{_any('people')}\b", helped.strip())
    for verb, after in _own_verbs(text):
        key = next(iter(keys(verb)), "")
        if (
            key in word_keys(rest)
            or (form_of(verb.lower()) == "past" and f" and {verb.lower()} " in source)
            or shared(f"{verb} {after}", helped) < min(2, len(keys(after)), len(keys(helped)))
            or not keys(after)
        ):
            continue
        same_action = key in word_keys(first_words(helped, 5)) and belongs(
            key, "make", "remedy", "hands-on", "origin"
        )
        if same_action or (not served and belongs(key, "make", "lead", "doing", "move", "arrange")):
            yield f'The source says "{found[1].strip()}". "{verb}" takes all the credit.'


def _group_action(text: str, source: str) -> Iterator[str]:
    """As "Chose a vendor" from "Served on the committee that chose a vendor"."""
    found = re.match(
        rf"(?i){_any('takes_part')}(?:\S+ ){{0,4}}?({_any('group')})(?: of \S+)? (?:that|which) (\w+)", source
    )
    if found and not _has("shares_credit", text) and not _has("group", text):
        for verb, _ in _own_verbs(text):
            if keys(verb) == keys(found[2]):
                yield f'The source gives "{found[2]}" to the {found[1]}, not to you alone.'


def _dropped_qualifiers(text: str, source: str, whole_line: bool) -> Iterator[str]:
    """As "charge nurse" from "relief charge nurse". Each entry is "what limits => what may stand for it"."""
    for entry in phrases("claims.qualifiers", "en"):
        limit, _, others = entry.partition(" => ")
        found = re.search(rf"(?i)\b(?:{limit})\b", source)
        if not found or re.search(rf"(?i)\b(?:{limit}|{others})", text):
            continue
        limited = set(keys(first_words(source[found.end() :], 4))[:2])
        if limited <= set(keys(text)) and (limited or whole_line):
            yield f'It drops "{found[0]}", which limits the claim. Keep it.'


def _dropped_negations(text: str, source: str, whole_line: bool) -> Iterator[str]:
    if _has("negative", text):
        return
    for found in matcher("claims.negation", "en").finditer(source):
        denied = set(keys(first_words(source[found.end() :], 3))[:1])
        if (denied and denied <= word_keys(text)) or (whole_line and "yet" in found[0]):
            yield f'It drops "{found[0]}", which limits the claim. Keep it.'
