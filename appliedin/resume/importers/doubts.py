"""Marking what an import may have misread, and saying what it did not understand."""

import re
from datetime import date

from babel import Locale

from appliedin.phrases import languages, lists
from appliedin.resume.importers.career_words import degree_level, is_break, says, stated_completion
from appliedin.resume.importers.dates import find_dates, iso_date
from appliedin.resume.importers.labels import label
from appliedin.resume.importers.lexicon import DEGREE, is_school, is_sentence, titleness
from appliedin.resume.importers.location import city_of_area
from appliedin.resume.importers.names import has_uncertain_capitals, split_name, usual_capitals
from appliedin.resume.schema import UNPLACED_TITLE, Basics, Education, Entry, Resume, Work

# In years. Study that was shorter than this has often ended with no degree.
SHORTEST_STUDY = {"doctorate": 3, "bachelor": 2}
NO_HEADING = "It stands under no heading that was understood, so it may not be a job."
SWAPPED = "The title and the employer may be swapped."


def set_breaks_apart(resume: Resume) -> None:
    for job in list(resume.work):
        if is_break(job):
            resume.work.remove(job)
            resume.career_breaks.append(job)
            if not job.position or not is_break(Work(position=job.position)):
                job.position, job.name = job.name, job.position
            job.unsure = {key: why for key, why in job.unsure.items() if key.endswith("date")}
            if job.name and titleness(job.name) <= -2:
                job.unsure["kind"] = "It is named like a break, but also names an employer."
        elif is_break(job, "maybe_break") and titleness(job.name) > -2:
            job.unsure["kind"] = "This may be a break rather than a job."


def mark_doubts(resume: Resume, from_layout: bool) -> None:
    """`from_layout` is False where the file named its own fields, so that only their values can be odd."""
    _check_person(resume.basics, from_layout)
    for entry in (*resume.work, *resume.career_breaks, *resume.education):
        _check_dates(entry)
    for study in resume.education:
        _check_completion(study)
    if from_layout:
        for at, job in enumerate(resume.work):
            _check_job(job, is_first=at == 0)
        for study in resume.education:
            _check_school(study)


def _check_person(basics: Basics, from_layout: bool) -> None:
    name = usual_capitals(basics.name)
    if name != basics.name and (from_layout or basics.name.isupper()):
        if basics.name.isupper() and has_uncertain_capitals(name):
            basics.unsure["name"] = "Your name was in capitals, so check its spelling."
        basics.name = name
    if from_layout and name and (not split_name(name)[1] or titleness(name) <= -2 or len(name.split()) > 5):
        basics.unsure["name"] = "This may not be your whole name, or your name at all."
    if city := city_of_area(basics.location.city):
        basics.unsure["location"] = f'The resume gives only an area: "{basics.location.city}".'
        basics.location.city = city


def _check_dates(entry: Entry) -> None:
    start, end = entry.start_date, entry.end_date
    for key, day in (("start_date", start), ("end_date", end)):
        if iso_date(day) is None:
            entry.unsure[key] = f'"{day[:40]}" is not a date.'
    if end and start[: len(end)] > end and not entry.unsure:
        entry.unsure |= dict.fromkeys(("start_date", "end_date"), "It ends before it starts.")


def _check_completion(study: Education) -> None:
    if study.completion:
        return
    study.completion = stated_completion(study)
    level, years = degree_level(study.study_type), (study.start_date[:4], study.end_date[:4])
    ended = all(map(str.isdigit, years)) and int(years[1]) <= date.today().year
    if not study.completion and ended and int(years[1]) - int(years[0]) < SHORTEST_STUDY.get(level or "", 0):
        study.unsure["completion"] = "That is a short time for this degree. Was it finished?"
    if not level and not study.degree_level and says("likely_master", study.study_type):
        study.degree_level = "master"
        study.unsure["degree_level"] = "This is usually counted as a master's degree."


def _check_job(job: Work, is_first: bool) -> None:
    for key, what in (("name", "employer"), ("position", "title")):
        text = getattr(job, key)
        if not text:
            why = f"No {what} was found, or the two were read as one."
            job.unsure = dict.fromkeys(("name", "position", "kind"), why) | job.unsure
        elif _is_odd(text):
            job.unsure.setdefault(key, f"This does not read like {'an' if key == 'name' else 'a'} {what}.")
    if "," in job.name and titleness(job.name) > -3 and not re.search("&| and ", job.name):
        job.unsure.setdefault("name", "The employer's name may include a place or a team.")
    if DEGREE.match(job.position) and titleness(job.position) < 2 and is_school(job.name):
        job.unsure.setdefault("kind", "This may be a school rather than a job.")
    if not (job.start_date or job.end_date):
        job.unsure["start_date"] = "No dates were found."
    elif is_first and job.start_date == job.end_date:
        job.unsure["end_date"] = "Only one date was understood. Has this job ended?"


def _check_school(study: Education) -> None:
    if not study.institution or _is_odd(study.institution):
        study.unsure["institution"] = "The school's name was not found for certain."
    elif not is_school(study.institution) and not study.study_type:
        study.unsure["institution"] = "The school and the subject could not be told apart."
        study.unsure["area"] = study.unsure["institution"]
    if study.area and (
        says("partial", study.area)
        or _is_odd(study.area, lower=False)
        or DEGREE.fullmatch(study.area)
        or is_school(study.area)
    ):
        study.unsure["area"] = "This does not read like a subject."


def _is_odd(name: str, lower: bool = True) -> bool:
    """Whether a name holds a date, is a sentence or a column's title, or is one word in lower case."""
    if name.isdigit() or re.fullmatch(label("column"), name, re.IGNORECASE):
        return True
    unknown_word = lower and name.isalpha() and name.islower()
    return bool(find_dates(name)) or unknown_word or (is_sentence(name) and len(name.split()) > 7)


def not_understood(resume: Resume, kinds: set[str]) -> list[str]:
    """Notes on a language or a layout that was not read. `kinds` are those of the headings found."""
    if not kinds & {"work", "education"}:
        *others, last = (
            str(Locale(code).english_name) for code in languages() if lists("resume_headings", code)
        )
        return [
            "No heading for jobs or schools was understood, so this language or layout is not one that is "
            f"read well. Headings and dates are read in {', '.join(others)} and {last}. "
            "Check each job and school, and add what is missing, with `appliedin facts`."
        ]
    lacking = not resume.work or not resume.education
    return [
        f'The section "{section.title}" has dates, but was not understood as jobs or schools. '
        "It is printed as it is; add any that forms should get with `appliedin facts`."
        for section in resume.other_sections
        if lacking and section.title != UNPLACED_TITLE
        if any((dates := find_dates(line)) and dates.start != dates.end for line in section.lines)
    ]
