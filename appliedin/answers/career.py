"""What the resume says about the person's work and studies, and which of it is in doubt."""

import re
from datetime import date
from typing import NamedTuple, Protocol, TypeVar

from pydantic.alias_generators import to_snake

from appliedin.profile.schema import Profile
from appliedin.resume.importers.career_words import (
    DEGREES,
    degree_level,
    is_break,
    is_partial,
    says,
    stated_completion,
)
from appliedin.resume.schema import Completion, Confirmable, DegreeLevel, Education, Entry, Resume, Work

__all__ = ["DEGREES", "degree_level"]

YEARS_SOURCE = "resume: the dates of your jobs"
_SOURCE = re.compile(r"resume: (basics|work|education|references)(?:\.(\d+))?(?:\.(\w+))?")
_DATES = ("start_date", "end_date")
# The doubts that bear on a field, where they are more than its own.
_RESTS_ON = {"degree": ("study_type", "completion"), "study_type": ("study_type", "completion")}
_Dated = TypeVar("_Dated", Work, Education)


class Background(Protocol):
    """The part of an answering context that says who the person is."""

    @property
    def profile(self) -> Profile: ...
    @property
    def resume(self) -> Resume: ...
    @property
    def today(self) -> date: ...


class HighestDegree(NamedTuple):
    at: int  # In `resume.education`.
    study: Education
    level: DegreeLevel | None
    doubt: str  # Empty when it is sure.


def doubt_about(resume: Resume, source: str) -> str:
    """Why a fact may only be suggested, or "" when it is sure. `source` is as in "resume: work.0.name"."""
    if YEARS_SOURCE in source:
        return _first_doubt([*resume.work, *resume.career_breaks], (*_DATES, "kind"))
    for section, index, key in _SOURCE.findall(source):
        held = getattr(resume, section)
        parts = [held] if section == "basics" else held[int(index) : int(index) + 1] if index else held
        fields = (*_RESTS_ON.get(to_snake(key), (to_snake(key),)), "kind") if key else None
        if doubt := _first_doubt(parts, fields):
            return doubt
    return ""


def _first_doubt(parts: list[Confirmable], fields: tuple[str, ...] | None) -> str:
    doubts = (why for part in parts for key, why in part.unsure.items() if fields is None or key in fields)
    return next(doubts, "")


def rank(level: str) -> int:
    return -[*map(str, DEGREES), "other"].index(level)


def level_of(study: Education) -> DegreeLevel | None:
    level = study.degree_level or degree_level(study.study_type)
    no_degree = says("not_a_degree", study.study_type) or is_partial(study)
    return level or ("other" if no_degree else None)


def is_ongoing(entry: Entry, today: date) -> bool:
    if isinstance(entry, Education) and entry.completion:
        return completion(entry, today) == "ongoing"
    return entry.end_date > today.isoformat() if entry.end_date else bool(entry.start_date)


def completion(study: Education, today: date) -> Completion:
    """Empty where neither the person, the entry's words nor its dates say."""
    if stated := study.completion or stated_completion(study):
        # Its expected date has come, and only the person knows what happened.
        return "" if stated == "ongoing" and _has_passed(study.end_date, today) else stated
    if is_ongoing(study, today):
        return "ongoing"
    partial = is_partial(study) or re.match(r"(?i)studies", study.study_type)
    return "finished" if _has_passed(study.end_date, today) and not partial else ""


def _has_passed(day: str, today: date) -> bool:
    return bool(day) and day < today.isoformat()[: len(day)]


def is_finished(study: Education, today: date) -> bool:
    return completion(study, today) == "finished"


def highest_degree(context: Background) -> HighestDegree | None:
    """The highest finished degree, or the likeliest one with the reason for doubt."""
    studies = list(enumerate(context.resume.education))
    states = {at: completion(study, context.today) for at, study in studies}
    held = [(at, study) for at, study in studies if states[at] == "finished"]
    held = held or [(at, study) for at, study in studies if not states[at] and study.study_type]
    if not held:
        return None
    at, best = max(held, key=lambda pair: (rank(level_of(pair[1]) or "other"), pair[1].end_date))
    floor = rank(level_of(best) or "other")
    doubts = [_first_doubt([best], ("study_type", "completion", "degree_level", "kind"))]
    for other, study in studies:
        name, level = study.study_type or study.institution, level_of(study)
        could_be_higher = other == at or not level or rank(level) > floor
        if could_be_higher and (not states[other] or "completion" in study.unsure):
            doubts.append(f"The resume does not say for certain whether {name} was finished.")
        elif states[other] == "finished" and not level and len(studies) > 1:
            doubts.append(f"The level of {name} is not known.")
    return HighestDegree(at, best, level_of(best), next(filter(None, doubts), ""))


def jobs(resume: Resume) -> list[tuple[int, Work]]:
    """Each job with its place in `resume.work`, less any break that is listed there as a job."""
    return [(at, job) for at, job in enumerate(resume.work) if not is_break(job)]


def newest_first(entries: list[tuple[int, _Dated]]) -> list[tuple[int, _Dated]]:
    """As forms ask for them. A resume that runs from the oldest is reversed; any other keeps its order."""
    days = [entry.start_date or entry.end_date for _, entry in entries]
    return entries[::-1] if all(days) and days == sorted(set(days)) else entries


def current_jobs(context: Background) -> list[tuple[int, Work]]:
    today = context.today
    started = [(at, job) for at, job in jobs(context.resume) if job.start_date <= today.isoformat()]
    return [(at, job) for at, job in started if is_ongoing(job, today)]


def on_break(context: Background) -> bool:
    """Whether the resume says that the person is out of work today."""
    gaps = [*context.resume.career_breaks, *filter(is_break, context.resume.work)]
    ongoing = any(is_ongoing(gap, context.today) and not gap.unsure for gap in gaps)
    return ongoing and not current_jobs(context) and not context.profile.employment.current_employer


def latest_jobs(context: Background) -> list[tuple[int, Work]]:
    held = jobs(context.resume)
    last = max((job.end_date for _, job in held), default="")
    return current_jobs(context) or [(at, job) for at, job in held if last and job.end_date == last]


def total_years(context: Background, *, stated: bool = True) -> tuple[float, str] | None:
    """The profile's total, or else the months that the resume's jobs cover, overlaps counted once."""
    for name, years in context.profile.experience_years.items():
        if stated and name.lower() == "total":
            return years, f"profile: experience_years.{name}"
    exact = all(
        len(job.start_date) > 4 and len(job.end_date) != 4 and None not in _span(job, context.today)
        for _, job in jobs(context.resume)
    )
    counted = estimated_years(context) if exact else None
    return (counted, YEARS_SOURCE) if counted else None


def estimated_years(context: Background) -> float | None:
    """For a suggestion where `total_years` has none: a bare year is taken at its middle."""
    months: set[int] = set()
    for _, job in jobs(context.resume):
        start, end = _span(job, context.today)
        if start is not None and end is not None:
            months.update(range(start, end + 1))
    return len(months) / 12 or None


def _span(job: Work, today: date) -> tuple[int | None, int | None]:
    last = today.year * 12 + today.month - 1
    end = _month(job.end_date) if job.end_date else last
    return _month(job.start_date), end and min(end, last)


def _month(day: str) -> int | None:
    found = re.fullmatch(r"((?:19|20)\d\d)(?:-(\d\d)(?:-\d\d)?)?", day)
    return int(found[1]) * 12 + int(found[2] or 6) if found else None
