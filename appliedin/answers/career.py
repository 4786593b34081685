"""What the resume's dates and entries say about the person's work and studies."""

from datetime import date

from appliedin.answers.context import Context
from appliedin.answers.words import has, plain, rx
from appliedin.resume.schema import Education, Entry, Work

# Highest first.
DEGREES = {
    "doctorate": r"ph ?d|d ?phil|doctorate|doctoral|doctor of philosophy|doctorat|doctorado",
    "master": r"masters?|m ?sc?|m ?a|m ?b ?a|m ?eng|m ?tech|m ?phil|ll ?m|mfa|mph|msn|maestria",
    "bachelor": r"bachelors?|b ?sc?|b ?a|b ?eng|b ?tech|b e|bfa|bba|bsn|ll ?b|b ?com|undergraduate",
    "associate": r"associates?",
    "high school": r"high school|ged|secondary school",
}


def degree_level(text: str) -> str | None:
    return next((level for level, pattern in DEGREES.items() if has(pattern, plain(text))), None)


def rank(level: str) -> int:
    return -list(DEGREES).index(level)


def is_ongoing(entry: Entry, today: date) -> bool:
    return entry.end_date > today.isoformat() if entry.end_date else bool(entry.start_date)


def is_finished(study: Education, today: date) -> bool:
    doubt = has(
        "incomplete|unfinished|coursework|candidate|expected|progress|dropped|withdrew|toward|towards|"
        "abd|pursuing|studies|exchange",
        plain(f"{study.study_type} {study.summary}"),
    )
    return bool(study.end_date) and study.end_date < today.isoformat()[: len(study.end_date)] and not doubt


def current_jobs(context: Context) -> list[tuple[int, Work]]:
    started = [
        (at, job) for at, job in enumerate(context.resume.work) if job.start_date <= context.today.isoformat()
    ]
    return [(at, job) for at, job in started if is_ongoing(job, context.today)]


def latest_jobs(context: Context) -> list[tuple[int, Work]]:
    last = max((job.end_date for job in context.resume.work), default="")
    return current_jobs(context) or [
        (at, job) for at, job in enumerate(context.resume.work) if last and job.end_date == last
    ]


def total_years(context: Context, *, stated: bool = True) -> tuple[float, str] | None:
    """The profile's total, or else the months that the resume's jobs cover, overlaps counted once."""
    for name, years in context.profile.experience_years.items():
        if stated and name.lower() == "total":
            return years, f"profile: experience_years.{name}"
    now = context.today.year * 12 + context.today.month
    months: set[int] = set()
    for job in context.resume.work:
        start, end = _month(job.start_date), _month(job.end_date) if job.end_date else now - 1
        if start is None or end is None:
            return None
        months.update(range(start, min(end, now - 1) + 1))
    return (len(months) / 12, "resume: the dates of your jobs") if months else None


def _month(day: str) -> int | None:
    found = rx(r"((?:19|20)\d\d)-(\d\d)(?:-\d\d)?").fullmatch(day)
    return int(found[1]) * 12 + int(found[2]) if found else None
