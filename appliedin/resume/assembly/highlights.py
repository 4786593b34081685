"""What a summary and a letter are assembled from."""

from typing import NamedTuple

from appliedin.resume.sources import CareerRecord, Fact, Position

MOST_SKILLS, MOST_CREDENTIALS = 5, 2


class Highlights(NamedTuple):
    """What in the resume answers one posting, best first."""

    bullets: list[str]  # Ids.
    skills: list[str]
    certificates: list[str]


def latest_job(record: CareerRecord) -> Position | None:
    jobs = [role for role in record.roles.values() if role.id.startswith("work") and role.title and role.name]
    return max(jobs, key=lambda role: (role.current, role.end), default=None)


def facts_listing(names: list[str], record: CareerRecord) -> list[Fact]:
    """The lines of the resume that list these skills or certificates."""
    lists = record.of_kind("skill", "credential")
    found = (next((fact for fact in lists if name in fact.text), None) for name in names)
    return list(dict.fromkeys(filter(None, found)))
