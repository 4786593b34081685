"""What code can show to be false in a claim about the person."""

import re
from collections.abc import Iterator

from appliedin.phrases import matcher, pattern
from appliedin.resume.guard.false_credentials import false_credentials
from appliedin.resume.guard.false_names import may_abbreviate, missing_names, names, says_name
from appliedin.resume.guard.false_numbers import false_frequencies, false_numbers
from appliedin.resume.guard.false_roles import dropped_junior_title, dropped_limits, false_ranks
from appliedin.resume.guard.figures import figures
from appliedin.resume.guard.subjects import name_pattern
from appliedin.resume.guard.terms import closest, word_keys
from appliedin.resume.sources import CareerRecord, Fact


def contradictions(
    text: str,
    named: list[str],
    facts: list[Fact],
    record: CareerRecord,
    *,
    sentence: str = "",
    replaces: list[Fact] | None = None,
) -> Iterator[str]:
    """Checks the text against `facts`, the part of the record that it may draw on.

    Prose gives the `sentence` that the text is part of. A bullet gives the lines that it `replaces`.
    """
    tentative = matcher("claims.tentative", "en").search(sentence or text)
    evidence = facts if tentative else [_affirmed(fact) for fact in facts]
    for name in missing_names(named, evidence):
        owner = next((fact for fact in record.facts.values() if not missing_names([name], [fact])), None)
        if owner in facts:
            yield f'Your notes give "{name}" only as a plan, or as something that you have not done.'
        elif not _may_stand_for_source(name, text, closest(text, evidence, least=2), replaces or []):
            yield f'The sources do not name "{name}".' + (_found_under(owner, record) if owner else "")
    yield from false_numbers(text, facts, _years(text, facts, record) if sentence else 0, sentence)
    yield from false_frequencies(text, facts)
    yield from false_credentials(text, evidence)
    yield from false_ranks(text, evidence)
    yield from dropped_junior_title(text, record)
    yield from dropped_limits(text, sentence or text, facts, replaces or [])


def _may_stand_for_source(name: str, text: str, nearest: list[Fact], replaces: list[Fact]) -> bool:
    """An abbreviation may be for words that a free rewording leaves out: "O2" for "oxygen"."""
    if any(may_abbreviate(name, fact.text) for fact in nearest + replaces):
        return True
    as_tool = re.search(rf"(?i)\b{pattern('claims.before_tool', 'en')} (?:an? )?{re.escape(name)}\b", text)
    if as_tool or not replaces or not re.fullmatch(r"[A-Z][A-Z\d]{1,3}", name):
        return False
    source = " ".join(fact.text for fact in replaces)
    is_free = len(word_keys(source) - word_keys(text)) >= max(3, len(word_keys(source)) / 2)
    return is_free and all(says_name(each, text) for each in names(source))


def _affirmed(fact: Fact) -> Fact:
    """A note less what it denies or only plans: "I have not used Spark" is no source for Spark."""
    if fact.kind != "note":
        return fact
    unreal = rf"(?i)\b(?:{pattern('claims.planned', 'en')}|{pattern('claims.denied', 'en')})\b"
    if re.search(rf"{unreal} (?:\w+ ){{1,2}}(?:it|them)\b", fact.text):
        return fact._replace(text="")
    return fact._replace(
        text=re.sub(rf"{unreal}.*?(?=[,;]| {pattern('claims.ends_denial', 'en')} |$)", "", fact.text)
    )


def _years(text: str, facts: list[Fact], record: CareerRecord) -> float:
    """How long the sources' jobs lasted; for "six years as a Head Chef" or "at Acme", only those."""
    roles = [record.roles[fact.id] for fact in facts if fact.id in record.roles]
    for role in roles:
        if (
            role.name
            and re.search(rf"\b(?:years|months) (?:at|with) {name_pattern(role)}", text)
            and len(figures(text)) == 1
        ):
            return record.years(other for other in roles if other.name == role.name)
    for role in sorted(roles, key=lambda role: -len(role.title)):
        title = re.escape(role.title)
        spans = (
            rf"(?i)\byears(?: of experience|' experience)? as an? {title}\b|\b(?:been|as) an? {title} for\b"
        )
        if " " in role.title and re.search(spans, text):
            return record.years(other for other in roles if word_keys(role.title) <= word_keys(other.title))
    return record.years(roles)


def _found_under(fact: Fact, record: CareerRecord) -> str:
    if role := record.roles.get(fact.entry):
        return f" The resume has it under {role.label}."
    return " The resume lists it as a skill, but not for this job." if fact.kind == "skill" else ""
