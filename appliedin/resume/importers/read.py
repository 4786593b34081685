"""Reading a resume from any supported file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from appliedin.resume.importers.dates import iso_date
from appliedin.resume.importers.doubts import mark_doubts, not_understood, set_breaks_apart
from appliedin.resume.importers.formats import export_note, open_resume
from appliedin.resume.importers.json_resume import resume_from_json
from appliedin.resume.importers.lexicon import titleness
from appliedin.resume.importers.lines import Line
from appliedin.resume.own_lists import is_private
from appliedin.resume.schema import Resume

__all__ = ["Imported", "Structure", "read_lines", "read_resume", "resume_from_json"]

Structure = Callable[[str], Resume | None]


@dataclass
class Imported:
    resume: Resume
    text: str  # All that the file says.
    unplaced: list[str] = field(default_factory=list)  # Kept in the resume's last other section as well.
    notes: list[str] = field(default_factory=list)
    is_document: bool = True  # False for an export of an account's data.

    @property
    def has_sections(self) -> bool:
        """False where the sections could not be told apart, so that `text` says more than `resume`."""
        return bool(self.resume.timeline() or self.resume.education or self.resume.projects)


def read_resume(path: Path, structure: Structure | None = None) -> Imported:
    """`structure` is a model's help. It is asked only where the rules did poorly, and sees masked text."""
    content = open_resume(path)
    if isinstance(content, Resume):
        imported = Imported(content, "\n".join(_lines_of(content)))
        if export := export_note(path):
            imported.notes, imported.is_document = [export], False
    else:
        imported = _parsed(content, structure)
    set_breaks_apart(imported.resume)
    mark_doubts(imported.resume, from_layout=not isinstance(content, Resume))
    imported.notes = _gaps(imported) + imported.notes
    return imported


def read_lines(path: Path) -> list[str]:
    """The file's paragraphs and bullets, each whole and without its marker."""
    content = open_resume(path)
    return _lines_of(content) if isinstance(content, Resume) else [line.flat for line in content]


def _parsed(lines: list[Line], structure: Structure | None) -> Imported:
    from appliedin.resume.importers.coverage import keep, missing_lines
    from appliedin.resume.importers.parse import parse

    resume, left, headings, kinds = parse(lines)
    if not kinds & {"work", "education"} and resume.basics.label and titleness(resume.basics.label) < 2:
        # Where no heading was understood, the line under the name may as well be one.
        left, resume.basics.label = [resume.basics.label, *left], ""
    missing = missing_lines([line.text for line in lines], resume, left + headings)
    text = "\n".join(("- " if line.bullet else "") + line.flat for line in lines)
    imported = Imported(resume, text, left + [line.replace("\t", " ") for line in missing])
    if structure:
        from appliedin.resume.importers.assisted import assisted

        imported.resume, imported.unplaced, imported.notes = assisted(
            resume, imported.unplaced, lines, structure
        )
    imported.notes += not_understood(imported.resume, kinds)
    keep(imported.resume, imported.unplaced)
    return imported


def _lines_of(resume: Resume) -> list[str]:
    basics = resume.basics
    contact = [basics.name, basics.email, basics.phone, basics.url, *(link.url for link in basics.profiles)]
    rest = [", ".join(filter(None, (item.name, *item.keywords))) for item in resume.interests]
    rest += [text for item in resume.references for text in (item.name, item.reference)]
    rest += [line for part in resume.other_sections if is_private(part.title) for line in part.lines]
    return list(filter(None, contact + resume.career_lines() + rest))


def _gaps(imported: Imported) -> list[str]:
    resume, notes = imported.resume, []
    if not imported.has_sections:
        notes.append(
            "No jobs, education or projects could be told apart, so the text is kept as it stands. "
            "Put a heading such as Experience above each section, or edit the imported resume."
        )
    if damaged := [line for line in imported.text.split("\n") if "\ufffd" in line]:
        notes.append(f"Some letters could not be read. Correct each \ufffd, first in: {damaged[0][:80]}")
    lacking = {"name": resume.basics.name, "email address": resume.basics.email}
    notes += [f"No {what} was found." for what, value in lacking.items() if not value]
    for number, job in enumerate(resume.work, 1):
        facts = {"employer": job.name, "title": job.position, "dates": job.start_date or job.end_date}
        if absent := [what for what, value in facts.items() if not value]:
            notes.append(
                f"Job {number} ({job.position or job.name or 'unnamed'}) has no {' or '.join(absent)}."
            )
        if blank := next((date for date in (job.start_date, job.end_date) if iso_date(date) is None), ""):
            notes.append(f"Job {number} has {blank!r} for a date. Write it as 2019 or 2019-05.")
    return notes
