"""What code can show to be false in a claim about the person."""

from collections.abc import Iterator

from appliedin.resume.guard.false_names import false_credentials, missing_names
from appliedin.resume.guard.false_numbers import false_numbers
from appliedin.resume.guard.false_roles import dropped_limits, false_ranks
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
    for name in missing_names(names, facts):
        owner = next((fact for fact in record.facts.values() if not missing_names([name], [fact])), None)
        yield f'The sources do not name "{name}".' + (_found_under(owner, record) if owner else "")
    roles = [record.roles[fact.id] for fact in facts if fact.id in record.roles]
    yield from false_numbers(text, facts, record.years(roles) if sentence else 0, sentence)
    yield from false_credentials(text, facts)
    yield from false_ranks(text, facts)
    yield from dropped_limits(text, sentence or text, facts, replaces or [])


def _found_under(fact: Fact, record: CareerRecord) -> str:
    if role := record.roles.get(fact.entry):
        return f" The resume has it under {role.label}."
    return " The resume lists it as a skill, but not for this job." if fact.kind == "skill" else ""
