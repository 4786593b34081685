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
    if says("not_a_degree", text) and not says("high_school", text):
        return None
    return next((level for level in DEGREES if says(level.replace(" ", "_"), text)), None)


def stated_completion(study: Education) -> Completion:
    """As "unfinished" for "PhD (not completed)". Of the lines below the degree, only short ones count."""
    remarks = filter(_is_remark, study.highlights)
    text = " ; ".join([study.study_type, study.area, study.summary, *remarks])
    if says("unfinished", text):
        return "unfinished"
    return "ongoing" if says("ongoing", text) else ""


def is_partial(study: Education) -> bool:
    """Whether the entry tells of some study only: an exchange term, coursework, or "3 of 4 years"."""
    head = f"{study.study_type} ; {study.summary}"
    counted = re.search(r"(?i)\b\d+ (?:of|von|de|sur) \d+ (?!student)[a-z]", f"{head} {study.area}")
    return bool(counted or says("partial", head) or (not study.study_type and says("partial", study.area)))


def completion_note(study: Education) -> str:
    """What a printed resume must add so that a degree does not pass for finished. Usually nothing."""
    is_degree = (study.degree_level or degree_level(study.study_type) or "other") != "other"
    dated = study.completion == "ongoing" and study.start_date and not study.end_date
    if not is_degree or dated or stated_completion(study) == study.completion:
        return ""
    return _NOTES.get(study.completion, "")


def without_progress(text: str) -> tuple[str, str]:
    """The text and its words on progress, apart: "Law (not completed)" gives "Law", "not completed"."""
    parts = re.split(r"((?<!\b[A-Z]\w)(?<!\b\w)\. |, | (?=\()| [-–—] )", text)
    pairs = list(zip(["", *parts[1::2]], parts[::2], strict=True))
    kept = "".join(joint + part for joint, part in pairs if not _states_progress(part))
    return kept.lstrip(" .,–—-"), ", ".join(part.strip("()") for _, part in pairs if _states_progress(part))


def drop_completion_words(study: Education) -> None:
    """Take "(not completed)" and "Expected May 2027" out of an entry of which they are no longer true."""
    bare = " ".join(matcher("career.ongoing").sub("", study.study_type).split())
    study.study_type = without_progress(study.study_type)[0] or bare
    study.area, study.summary = without_progress(study.area)[0], without_progress(study.summary)[0]
    study.highlights = [
        line for line in study.highlights if not (_is_remark(line) and _states_progress(line))
    ]


def _states_progress(text: str) -> bool:
    return says("unfinished", text) or says("ongoing", text)


def _is_remark(line: str) -> bool:
    return len(line.split()) <= 12 and not re.match(r"(?i)(?!status|expected|anticipated)[\w ]+:", line)


def is_break(job: Work, key: str = "career_break") -> bool:
    """Whether the title or the employer names time out of work, as "Sabbatical Officer" does not."""
    parts = (
        part
        for name in (job.position, job.name)
        for part in re.split(r"[,:(/]| [-–—] | (?:to|for|due|zur|pour|para) ", name)[:1]
    )
    named = any(matcher(f"career.{key}").fullmatch(" ".join(words(part))) for part in parts)
    return named and not job.confirmed_job
