"""Everything that a written line may cite, each under an id: the resume, the notes and the posting."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Literal, NamedTuple

from appliedin.months import month_name
from appliedin.resume.drafts import EmployerFact
from appliedin.resume.edits import Source
from appliedin.resume.importers.career_words import stated_completion
from appliedin.resume.own_lists import is_private
from appliedin.resume.schema import SUMMARY, Education, Entry, Resume

FactKind = Literal[
    "summary", "title", "heading", "bullet", "skill", "credential", "unfinished", "note", "other", "employer"
]
MAX_POSTING_CHARACTERS = 30_000

_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b[DMSJ]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!\bInc\.)(?<!\bvs\.)(?<!\be\.g\.)"
    r"(?!(?<=\d\.) [^\W\d]+ \d{4}(?:\n|$))"  # A German date: "3. Mai 2026".
    r"(?:(?<=[.!?])|(?<=[.!?][\"”)]))\s+(?![a-z])|\s*\n\s*\n\s*|\s*\n\s*(?![a-z\s])"
    r"|(?<=\b[A-Z]\.) (?=(?:I|My|The) )"  # No initial: "I hold Level I. My next step".
)


class Fact(NamedTuple):
    id: str
    text: str
    kind: FactKind
    entry: str = ""  # The id of the job, project or degree that it belongs to.

    @property
    def source(self) -> Source:
        return Source(id=self.id, text=self.text)


class Position(NamedTuple):
    """A job, a voluntary role or a project."""

    id: str
    name: str
    title: str
    start: str
    end: str

    @property
    def label(self) -> str:
        return " at ".join(filter(None, (self.title, self.name)))

    @property
    def current(self) -> bool:
        return bool(self.start) and not self.end


class CareerRecord:
    """The person's own facts. The id "work.0" is a job's heading, and "work.0.2" its third bullet."""

    def __init__(self, resume: Resume, notes: str = "", today: date | None = None) -> None:
        self.resume, self.notes, self.today = resume, notes, today or date.today()
        self.roles = {group: _role(group, entry) for group, entry in resume.groups()}
        self.facts = {fact.id: fact for fact in _facts(resume, notes) if fact.text.strip()}

    def of_kind(self, *kinds: FactKind) -> list[Fact]:
        return [fact for fact in self.facts.values() if fact.kind in kinds]

    def holds(self, texts: Iterable[str]) -> bool:
        """Whether all these texts are still among the facts, wherever they stand."""
        return set(texts) <= {fact.text for fact in self.facts.values()}

    def years(self, roles: Iterable[Position]) -> float:
        """From the first start to the last end."""
        dated = [role for role in roles if role.start[:4].isdigit()]
        ends = [_in_years(role.end or self.today.isoformat(), 12) for role in dated]
        return max(ends, default=0) - min((_in_years(role.start, 0) for role in dated), default=0)


class EmployerRecord:
    """What may be said of the employer. None of it is evidence about the person."""

    def __init__(self, name: str, title: str, posting: str, facts: Iterable[EmployerFact] = ()) -> None:
        self.name, self.title = name, title
        lines = dict.fromkeys(sentences(posting[:MAX_POSTING_CHARACTERS]))
        found = [Fact("posting", " at ".join(filter(None, (title, name))), "employer")]
        found += [Fact(f"posting.{index}", line, "employer") for index, line in enumerate(lines)]
        found += [Fact(f"employer.{index}", fact.text, "employer") for index, fact in enumerate(facts)]
        self.facts = {fact.id: fact for fact in found}


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def is_about_employer(source: Source) -> bool:
    return source.id.startswith(("posting", "employer"))


def is_finished(study: Education) -> bool:
    completion = study.completion or stated_completion(study)
    return completion == "finished" or not (completion or (study.start_date and not study.end_date))


def degree_name(study: Education) -> str:
    return " in ".join(filter(None, (study.study_type, study.area)))


def _role(group: str, entry: Entry) -> Position:
    name = getattr(entry, "name", "") or getattr(entry, "organization", "")
    return Position(group, name, getattr(entry, "position", ""), entry.start_date, entry.end_date)


def _facts(resume: Resume, notes: str) -> Iterator[Fact]:
    yield Fact("title", resume.basics.label, "title")
    yield Fact(SUMMARY, resume.basics.summary, "summary")
    for group, entry in resume.groups():
        tools = ", ".join(getattr(entry, "keywords", []))
        yield Fact(
            group, _listed(_role(group, entry).label, entry.location, _period(entry), tools), "heading", group
        )
        yield from _body(group, entry)
    for index, study in enumerate(resume.education):
        done, group = is_finished(study), f"education.{index}"
        state = "" if done else "not completed" if study.completion == "unfinished" else "in progress"
        heading = _listed(degree_name(study), study.institution, _period(study), study.score, state)
        yield Fact(group, heading, "credential" if done else "unfinished", group)
        yield Fact(f"{group}.courses", ", ".join(study.courses), "other", group)
        yield from _body(group, study)
    for index, skill in enumerate(resume.skills):
        name = _listed(skill.name, skill.level)
        yield Fact(f"skills.{index}", ": ".join(filter(None, (name, ", ".join(skill.keywords)))), "skill")
    yield from _lists(resume)
    for index, note in enumerate(sentences(notes)):
        yield Fact(f"note.{index}", " ".join(note.split()), "note")


def _body(group: str, entry: Entry) -> Iterator[Fact]:
    about = " ".join(filter(None, (getattr(entry, "description", ""), entry.summary)))
    yield Fact(f"{group}.about", about, "bullet", group)
    for index, text in enumerate(entry.highlights):
        yield Fact(f"{group}.{index}", text, "bullet", group)


def _lists(resume: Resume) -> Iterator[Fact]:
    held = {
        "certificates": [_listed(each.name, each.issuer, each.date) for each in resume.certificates],
        "awards": [_listed(each.title, each.awarder, each.date, each.summary) for each in resume.awards],
        "languages": [_listed(each.language, each.fluency) for each in resume.languages],
    }
    for section, lines in held.items():
        yield from (Fact(f"{section}.{index}", line, "credential") for index, line in enumerate(lines))
    others = [_listed(each.name, each.publisher, each.release_date) for each in resume.publications]
    others += [line for part in resume.other_sections if not is_private(part.title) for line in part.lines]
    others += [_listed(each.position, each.name, _period(each)) for each in resume.career_breaks]
    yield from (Fact(f"other.{index}", line, "other") for index, line in enumerate(others))


def _period(entry: Entry) -> str:
    start, end = _in_words(entry.start_date), _in_words(entry.end_date)
    return f"{start} to {end or 'present'}" if start and start != end else end


def _in_words(day: str) -> str:
    found = re.match(r"(\d{4})-(0[1-9]|1[0-2])", day)
    return f"{month_name(int(found[2]))} {found[1]}" if found else day


def _in_years(day: str, usual_month: int) -> float:
    found = re.match(r"(\d{4})(?:-(\d\d))?", day)
    return int(found[1]) + int(found[2] or usual_month) / 12 if found else 0


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))
