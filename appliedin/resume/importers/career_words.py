"""What an entry's own words say: a degree's level, whether it was finished, whether a job is a break."""

import re
from functools import lru_cache

from appliedin.phrases import matcher
from appliedin.resume.importers.lines import words
from appliedin.resume.schema import Completion, DegreeLevel, Education, Work

DEGREES: tuple[DegreeLevel, ...] = ("doctorate", "master", "bachelor", "associate", "high school")
_NOTES = {"unfinished": "Not completed", "ongoing": "In progress"}


def says(key: str, text: str) -> bool:
    """Whether the text holds a phrase of that list of career.toml, whatever its accents and dots."""
    return bool(matcher(f"career.{key}").search(" ".join(words(text))))


@lru_cache(maxsize=1024)
def degree_level(text: str) -> DegreeLevel | None:
    """The highest level named: "M.Sc." and "Mestrado" give "master"."""
    return next((level for level in DEGREES if says(level.replace(" ", "_"), text)), None)


def stated_completion(study: Education) -> Completion:
    """As "unfinished" for "PhD (not completed)". Of the lines below the degree, only short ones count."""
    remarks = [line for line in study.highlights if len(line.split()) <= 12 and ":" not in line]
    text = " ; ".join([study.study_type, study.area, study.summary, *remarks])
    if says("unfinished", text):
        return "unfinished"
    return "ongoing" if says("ongoing", text) else ""


def completion_note(study: Education) -> str:
    """What a printed resume must add so that a degree does not pass for finished. Usually nothing."""
    return "" if stated_completion(study) == study.completion else _NOTES.get(study.completion, "")


def is_break(job: Work, key: str = "career_break") -> bool:
    """Whether the title or the employer names time out of work, as "Sabbatical Officer" does not."""
    parts = (part for name in (job.position, job.name) for part in re.split(r"[,:(/]| [-–—] ", name)[:1])
    named = any(matcher(f"career.{key}").fullmatch(" ".join(words(part))) for part in parts)
    return named and not job.confirmed_job
