"""The resume, as JSON Resume. Keys that we do not know are kept."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from appliedin.resume.own_lists import is_private, own_lists

SUMMARY = "summary"
UNPLACED_TITLE = "Other"  # The section that holds what an import could not place.

Completion = Literal["", "finished", "ongoing", "unfinished"]
DegreeLevel = Literal["", "doctorate", "master", "bachelor", "associate", "high school", "other"]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="allow", alias_generator=to_camel, validate_by_name=True, coerce_numbers_to_str=True
    )


class Confirmable(Part):
    """A part whose facts an import may have misread."""

    # A field's name, and why its value is in doubt. Until the person confirms it, it is only suggested.
    unsure: dict[str, str] = {}


class Location(Part):
    address: str = ""
    postal_code: str = ""
    city: str = ""
    region: str = ""
    country_code: str = ""


class Link(Part):
    network: str = ""
    username: str = ""
    url: str = ""


class Basics(Confirmable):
    name: str = ""
    label: str = ""
    email: str = ""
    phone: str = ""
    url: str = ""
    summary: str = ""
    location: Location = Location()
    profiles: list[Link] = []


class Entry(Confirmable):
    """Dates are YYYY, YYYY-MM or YYYY-MM-DD. A start with no end is ongoing."""

    start_date: str = ""
    end_date: str = ""
    location: str = ""
    url: str = ""
    summary: str = ""
    highlights: list[str] = []


class Work(Entry):
    name: str = ""
    position: str = ""
    description: str = ""
    confirmed_job: bool = False  # The person's word that this is a job, though it is named like a break.


class Volunteer(Entry):
    organization: str = ""
    position: str = ""


class Project(Entry):
    name: str = ""
    description: str = ""
    keywords: list[str] = []


class Education(Entry):
    institution: str = ""
    study_type: str = ""
    area: str = ""
    score: str = ""
    courses: list[str] = []
    completion: Completion = ""  # Empty where the entry's words and dates are left to say it.
    degree_level: DegreeLevel = ""  # Empty where `study_type` is left to say it.


class Skill(Part):
    name: str = ""
    level: str = ""
    keywords: list[str] = []


class Language(Part):
    language: str = ""
    fluency: str = ""


class Certificate(Part):
    """A certificate or a licence. The last three fields are for forms; `name` and `issuer` are printed."""

    name: str = ""
    issuer: str = ""
    date: str = ""
    url: str = ""
    is_licence: bool = False
    licence_number: str = ""
    valid_until: str = ""


class Award(Part):
    title: str = ""
    awarder: str = ""
    date: str = ""
    summary: str = ""


class Publication(Part):
    name: str = ""
    publisher: str = ""
    release_date: str = ""
    url: str = ""
    summary: str = ""


class Reference(Confirmable):
    """A referee. `name` and `reference` are printed; the rest is for forms."""

    name: str = ""
    reference: str = ""
    position: str = ""
    organization: str = ""
    email: str = ""
    phone: str = ""


class OtherSection(Part):
    """A section that JSON Resume has no place for. It is printed as it is."""

    title: str = ""
    lines: list[str] = []


class Bullet(NamedTuple):
    """A line that tailoring may reword."""

    id: str  # "summary", or its group and position, as in "work.0.2".
    text: str


class Resume(Part):
    basics: Basics = Basics()
    work: list[Work] = []
    career_breaks: list[Work] = []  # Printed among the jobs, but never an employer or years of experience.
    volunteer: list[Volunteer] = []
    projects: list[Project] = []
    education: list[Education] = []
    skills: list[Skill] = []
    languages: list[Language] = []
    certificates: list[Certificate] = []
    awards: list[Award] = []
    publications: list[Publication] = []
    interests: list[Skill] = []
    references: list[Reference] = []
    other_sections: list[OtherSection] = []

    def groups(self) -> Iterator[tuple[str, Entry]]:
        """Each entry whose bullets may be reordered, with its id, as in "work.0"."""
        for section in ("work", "volunteer", "projects"):
            for index, entry in enumerate(getattr(self, section)):
                yield f"{section}.{index}", entry

    def timeline(self) -> list[Work]:
        """The jobs in their own order, with each break before the first job that started earlier."""
        entries = list(self.work)
        for gap in self.career_breaks:
            earlier = (at for at, job in enumerate(entries) if job.start_date < gap.start_date)
            entries.insert(next(earlier, len(entries)), gap)
        return entries

    def bullets(self) -> list[Bullet]:
        summary = [Bullet(SUMMARY, self.basics.summary)] if self.basics.summary else []
        return summary + [
            Bullet(f"{group}.{index}", text)
            for group, entry in self.groups()
            for index, text in enumerate(entry.highlights)
        ]

    def career_lines(self) -> list[str]:
        """Everything that can be evidence of fit: no name, contact details or referees."""
        rows: list[list[str]] = [[self.basics.label], [self.basics.summary]]
        for job in self.timeline():
            rows += [[job.position, job.name, _dates(job)], [job.description], *_body(job)]
        for role in self.volunteer:
            rows += [[role.position, role.organization, _dates(role)], *_body(role)]
        for project in self.projects:
            rows += [[project.name, *project.keywords], [project.description], *_body(project)]
        for study in self.education:
            rows += [[study.study_type, study.area, study.institution, _dates(study), study.score]]
            rows += [study.courses, *_body(study)]
        rows += [[skill.name, *skill.keywords] for skill in self.skills]
        rows += [[spoken.language, spoken.fluency] for spoken in self.languages]
        rows += [[held.name, held.issuer] for held in self.certificates]
        rows += [[award.title, award.awarder, award.summary] for award in self.awards]
        rows += [[paper.name, paper.publisher, paper.summary] for paper in self.publications]
        rows += [[line] for part in self.other_sections if not is_private(part.title) for line in part.lines]
        lists = own_lists(self.model_extra or {}, [part.title for part in self.other_sections], private=False)
        rows += [[line] for lines in lists.values() for line in lines]
        return [line for row in rows if (line := ", ".join(filter(None, row)))]

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _dates(entry: Entry) -> str:
    return f"{entry.start_date} to {entry.end_date or 'present'}" if entry.start_date else entry.end_date


def _body(entry: Entry) -> list[list[str]]:
    return [[line] for line in (entry.summary, *entry.highlights)]
