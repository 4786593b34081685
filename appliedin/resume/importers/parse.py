"""The one parser: from the lines of any document to a resume."""

from dataclasses import replace
from typing import NamedTuple

from appliedin.resume.importers import listings
from appliedin.resume.importers.blocks import split_blocks
from appliedin.resume.importers.contact import add_link, read_contact, take_name
from appliedin.resume.importers.credentials import read_licence, read_references
from appliedin.resume.importers.dates import day_comes_first, find_dates, in_known_order, iso_date
from appliedin.resume.importers.doubts import NO_HEADING
from appliedin.resume.importers.headings import hinted_kind
from appliedin.resume.importers.heads import read_head
from appliedin.resume.importers.jobs import read_jobs
from appliedin.resume.importers.lexicon import DEGREE, is_school, titleness
from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.projects import read_projects
from appliedin.resume.importers.schooling import read_education
from appliedin.resume.importers.sections import SourceSection, split_sections
from appliedin.resume.privacy import EMAIL, phones
from appliedin.resume.schema import Education, Entry, OtherSection, Resume, Volunteer, Work

MAX_HEADER_LINES = 40
MAX_UNHEADED_LINES = 500


class ParsedResume(NamedTuple):
    resume: Resume
    left: list[str]  # The text that has no place in it.
    headings: list[str]
    kinds: set[str]  # Of its sections.


def parse(lines: list[Line]) -> ParsedResume:
    header, *sections = split_sections(lines)
    _settle_date_order(sections, day_comes_first(line.text for line in lines))
    resume = Resume()
    if not any(section.kind == "work" for section in sections):
        resume.work = _take_unheaded_jobs(header)
    left = _read_header(resume, header, sections)
    first_jobs = next((section.lines for section in sections if section.kind == "work"), None)
    lacks_schools = not any(section.kind == "education" for section in sections)
    for section in sections:
        if lacks_schools and (studies := _unheaded_studies(section)):
            resume.education += studies
        elif section.kind != "contact":
            place_section(resume, section, first_jobs)
    for entry in (*resume.work, *resume.volunteer, *resume.projects, *resume.education):
        _set_blanks_aside(entry)
    _find_strays(
        resume, [line for section in sections if section.kind != "references" for line in section.lines]
    )
    headings = [section.title for section in sections if section.lines or section.kind != "other"]
    return ParsedResume(resume, left, headings, {section.kind for section in sections})


def _settle_date_order(sections: list[SourceSection], day_first: bool | None) -> None:
    for section in sections:
        if section.kind in ("work", "education", "volunteer", "projects"):
            section.lines = [
                line if line.bullet else replace(line, text=in_known_order(line.text, day_first))
                for line in section.lines
            ]


def place_section(resume: Resume, section: SourceSection, first_jobs: list[Line] | None = None) -> None:
    if section.lines and not _read_section(resume, section, first_jobs):
        kept = [line.text.replace("\t", " | ") for line in section.lines]
        resume.other_sections.append(OtherSection(title=section.title, lines=kept))


def _take_unheaded_jobs(header: SourceSection) -> list[Work]:
    """Jobs that follow the contact details with no heading, if each has an employer, a title and dates."""
    lines = header.lines if len(header.lines) <= MAX_UNHEADED_LINES else []
    dated = next((at for at, line in enumerate(lines) if _has_period(line)), 0)
    contact = [at for at in range(dated) if EMAIL.search(lines[at].text) or phones(lines[at].text)]
    choices = range(max([0, dated - 3, *contact]) + 1, dated + 1)
    for start in sorted(choices, key=lambda at: (not lines[at].gap, -at)):
        jobs = read_jobs(lines[start:])
        if all(job.name and job.position and job.start_date for job in jobs) and jobs and jobs[0].highlights:
            del lines[start:]
            for job in jobs:
                job.unsure["kind"] = NO_HEADING
            return jobs
    return []


def _unheaded_studies(section: SourceSection) -> list[Education]:
    """The entries under an unknown heading, if each names a school and is dated, and none names a role."""
    if section.kind != "other" or hinted_kind(section.title) or not section.lines:
        return []
    studies = read_education(section.lines)
    if not all(
        is_school(each.institution) and each.end_date and titleness(each.area) < 2 for each in studies
    ):
        return []
    for study in studies:
        study.unsure["kind"] = (
            f'The heading "{section.title}" was not understood, so this may not be a school.'
        )
    return studies


def _has_period(line: Line) -> bool:
    dates = find_dates(line.text)
    return bool(dates and dates.start != dates.end and not line.bullet)


def _read_header(resume: Resume, header: SourceSection, sections: list[SourceSection]) -> list[str]:
    basics = resume.basics
    contact = [line for section in sections if section.kind == "contact" for line in section.lines]
    _claim_large_name(header, sections)
    basics.name, lines = take_name(header.lines)
    if not basics.name:
        basics.name, contact = take_name(contact)
    contact = [line for line in contact if not any(line is taken for taken in header.lines)]
    # With no headings the header is the whole resume, and only its top holds contact details.
    top = MAX_HEADER_LINES if any(section.kind != "contact" for section in sections) else 4
    left = read_contact(basics, lines[:top], under_name=True) + [line.flat for line in lines[top:]]
    after_name = [
        text for text in left if any(f"{basics.name}, {text}" in line.text for line in header.lines)
    ]
    basics.label = " | ".join(filter(None, (basics.label, *after_name)))
    return [text for text in left if text not in after_name] + read_contact(basics, contact, under_name=False)


def _claim_large_name(header: SourceSection, sections: list[SourceSection]) -> None:
    """A sidebar that comes first in the file can leave the name at the end of its last section."""
    largest = max((line.size for line in header.lines), default=0)
    for section in sections:
        for at, line in enumerate(section.lines):
            if line.size > max(largest, 6) and take_name([line])[0]:
                header.lines += section.lines[at:]
                del section.lines[at:]
                return


def _read_section(resume: Resume, section: SourceSection, first_jobs: list[Line] | None) -> bool:
    lines = section.lines
    match section.kind:
        case "summary":
            resume.basics.summary = f"{resume.basics.summary} {_as_paragraph(lines)}".strip()
        case "work" | "volunteer" | "activities" | "other":
            return _read_roles(resume, section, first_jobs)
        case "projects":
            resume.projects += read_projects(lines)
        case "education":
            resume.education += read_education(lines)
        case "languages" if listings.are_spoken(lines):
            resume.languages += listings.read_languages(lines)
        case "skills" | "languages":
            resume.skills += listings.read_skills(lines)
        case "interests":
            resume.interests += listings.read_skills(lines)
        case "certificates":
            for held in listings.read_certificates(lines):
                read_licence(held, section.title)
                resume.certificates.append(held)
        case "references" if referees := read_references(lines):
            resume.references += referees
        case "awards":
            resume.awards += listings.read_awards(lines)
        case "publications":
            resume.publications += listings.read_publications(lines)
        case _:
            return False
    return True


def _as_paragraph(lines: list[Line]) -> str:
    joints = ["; " if line.bullet and line.text[-1] not in ".!?;:," else " " for line in lines[:-1]]
    return "".join(line.flat + joint for line, joint in zip(lines, [*joints, ""], strict=True))


def _read_roles(resume: Resume, section: SourceSection, first_jobs: list[Line] | None) -> bool:
    if section.kind == "other" and not any(find_dates(line.text) for line in section.lines[:4]):
        return False
    studies = _studies_among_jobs(section.lines) if section.kind == "work" else []
    lines = [line for line in section.lines if not any(line is taken for block in studies for taken in block)]
    jobs = read_jobs(lines, first_jobs if resume.work else None) if lines else []
    whole = [job for job in jobs if job.name and job.position and job.start_date]
    if section.kind == "other":
        # Under a heading such as "Where I have been", only plain jobs are taken for jobs.
        if len(whole) < len(jobs) or not all(job.highlights for job in jobs) or resume.work:
            return False
        for job in jobs:
            job.unsure["kind"] = NO_HEADING
    elif not (studies or any(map(_is_a_job, jobs))) or (section.kind == "activities" and not whole):
        return False
    resume.education += [study for block in studies for study in read_education(block)]
    if section.kind in ("work", "other"):
        resume.work += jobs
    else:
        resume.volunteer += map(_voluntary, jobs)
    return True


def _studies_among_jobs(lines: list[Line]) -> list[list[Line]]:
    """The lines of each entry that names a degree and a school but no role, as one timeline of both has."""
    studies = []
    for block in split_blocks(lines):
        names = [name.text for name in read_head(block.head).names]
        degree = next((name for name in names if DEGREE.match(name) and titleness(name) < 3), "")
        rest = [DEGREE.sub("", name) for name in names]
        whole = all(any(line is own for own in lines) for line in block.head + block.body)
        if degree and whole and any(map(is_school, names)) and all(titleness(name) < 2 for name in rest):
            studies.append(block.head + block.body)
    return studies


def _is_a_job(job: Work) -> bool:
    """A bare name is not: a functional resume groups its bullets under skills, which are no employers."""
    return bool(job.position or (job.name and (job.start_date or job.location)))


def _voluntary(job: Work) -> Volunteer:
    role = Volunteer(
        organization=job.name, **job.model_dump(exclude={"name", "description", "unsure", "confirmed_job"})
    )
    role.summary = ". ".join(filter(None, (job.description, job.summary)))
    return role


def _set_blanks_aside(entry: Entry) -> None:
    """A template's "May 20XX" is no date to answer a form with, so it is kept as text."""
    dates = entry.start_date, entry.end_date
    if any(iso_date(date) is None for date in dates):
        written = " – ".join(dict.fromkeys(filter(None, (entry.start_date, entry.end_date or "Present"))))
        entry.summary = ". ".join(filter(None, (written, entry.summary)))
        entry.start_date = entry.end_date = ""


def _find_strays(resume: Resume, lines: list[Line]) -> None:
    """An email address that stands on a short line elsewhere, as in a footer, is the person's too."""
    basics = resume.basics
    for line in [] if basics.email else lines:
        if (email := EMAIL.search(line.text)) and not line.bullet and len(line.text.split()) < 12:
            add_link(basics, f"mailto:{email[0]}")
            basics.phone = basics.phone or next(iter(phones(line.text)), "")
            return
