"""What code can show to be false in a claim about the person."""

import re
from collections.abc import Iterator

from appliedin.phrases import matcher, pattern
from appliedin.resume.guard.false_credentials import false_credentials
from appliedin.resume.guard.false_names import missing_names
from appliedin.resume.guard.false_numbers import false_frequencies, false_numbers
from appliedin.resume.guard.false_roles import dropped_junior_title, dropped_limits, false_ranks
from appliedin.resume.guard.figures import figures
from appliedin.resume.guard.subjects import name_pattern
from appliedin.resume.guard.terms import word_keys
from appliedin.resume.sources import CareerRecord, Fact


def contradictions(
    text: str,
    names: list[str],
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
    for name in missing_names(names, evidence):
        owner = next((fact for fact in record.facts.values() if not missing_names([name], [fact])), None)
        if owner in facts:
            yield f'Your notes give "{name}" only as a plan, or as something that you have not done.'
        else:
            yield f'The sources do not name "{name}".' + (_found_under(owner, record) if owner else "")
    yield from false_numbers(text, facts, _years(text, facts, record) if sentence else 0, sentence)
    yield from false_frequencies(text, facts)
    yield from false_credentials(text, evidence)
    yield from false_ranks(text, evidence)
    yield from dropped_junior_title(text, record)
    yield from dropped_limits(text, sentence or text, facts, replaces or [])


def _affirmed(fact: Fact) -> Fact:
    """A note less what it denies or only plans: "I have not used Spark" is no source for Spark."""
    if fact.kind != "note":
        return fact
    unreal = rf"(?i)\b(?:{pattern('claims.planned', 'en')}|{pattern('claims.denied', 'en')})\b"
    if re.search(rf"{unreal} (?:\w+ ){{1,2}}(?:it|them)\b", fact.text):
        return fact._replace(text="")
    return fact._replace(
        text=re.sub(rf"{unreal}.*?(?=[,;]| (?:but|because|since|after|and I) |$)", "", fact.text)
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
