"""What a whole resume, and the person's notes, can vouch for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.clauses import Clause
from appliedin.resume.guard.line import parsed, unsupported_in
from appliedin.resume.schema import Education, Entry, Resume

_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b[DMSJ]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!\bInc\.)(?<!\bvs\.)(?<!\be\.g\.)"
    r"(?:(?<=[.!?])|(?<=[.!?][\"”)]))\s+(?![a-z])|\s*\n\s*(?![a-z])"
)


class SourcePlace(NamedTuple):
    """Where lines were earned: an employer or a project, and the title held there."""

    name: str
    title: str
    lines: list[str]
    current: bool
    start: str


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def keys(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in parsed(text).words)


class Evidence:
    def __init__(self, resume: Resume, notes: str = "") -> None:
        self.places = [_place(entry) for _, entry in resume.groups()]
        self.summary = sentences(resume.basics.summary)
        self.notes = sentences(notes)
        self.lines = self.summary + [line for place in self.places for line in place.lines] + self.notes
        self.lines += [
            line for study in resume.education for line in (study.summary, *study.highlights) if line
        ]
        self.lines += [line for section in resume.other_sections for line in section.lines]
        self.titles = {
            keys(title) for title in (resume.basics.label, *(p.title for p in self.places)) if title
        }
        self.skills = {keys(skill) for skill in _skills(resume)} | self._tools()
        self.credentials = [line for study in resume.education for line in _degrees(study)]
        self.credentials += [
            f"{held.name} from {held.issuer}".removesuffix(" from ") for held in resume.certificates
        ]
        self.credentials += [held.name for held in resume.certificates] + [won.title for won in resume.awards]
        self.credentials += [f"{tongue.fluency} in {tongue.language}" for tongue in resume.languages]
        self.text = "\n".join([*resume.career_lines(), resume.basics.summary, notes])
        self.vocabulary = {key for line in self.text.splitlines() for key in keys(line)}

    def _tools(self) -> set[tuple[str, ...]]:
        """Names that a bullet says the person worked on, in or with."""
        clauses = [clause for line in self.lines for clause in parsed(line).clauses]
        return {tool for clause in clauses if not _is_limited(clause) for tool in _tools_in(clause)}


def _is_limited(clause: Clause) -> bool:
    """A tool used in a team was still used."""
    return any(word.among("negation", "hedge", "limit") and not word.among("group") for word in clause.tokens)


def _tools_in(clause: Clause) -> Iterator[tuple[str, ...]]:
    moves = any(verb.among("move") for verb in clause.verbs)
    for phrase in clause.phrases:
        geared = phrase.tokens[-1].among("gear")
        names = phrase.tokens[:-1] if geared else phrase.tokens
        used = phrase.role in ("", "in", "on", "using", "with") or (moves and phrase.role in ("from", "to"))
        if used and names and all(word.name for word in names):
            yield tuple(word.key for word in names)


def vouched(claim: str, lines: list[str]) -> bool:
    """Whether one line, on its own, supports the claim."""
    wanted = set(keys(claim))
    likely = [line for line in lines if 3 * len(wanted & set(keys(line))) >= len(wanted)]
    return bool(wanted) and any(unsupported_in(line, claim) is None for line in likely)


def nearest(claim: str, lines: list[str]) -> str | None:
    """The line that the claim most looks like a rewording of."""
    wanted = set(keys(claim))
    best = max(lines, key=lambda line: len(wanted & set(keys(line))), default=None)
    return best if best and 2 * len(wanted & set(keys(best))) > len(wanted) else None


def _place(entry: Entry) -> SourcePlace:
    name = getattr(entry, "name", "") or getattr(entry, "organization", "")
    lines = [*sentences(entry.summary), *entry.highlights, getattr(entry, "description", "")]
    title = plain(getattr(entry, "position", ""))
    return SourcePlace(
        plain(name), title, [line for line in lines if line], not entry.end_date, entry.start_date
    )


def _skills(resume: Resume) -> list[str]:
    listed = [word for skill in resume.skills for word in skill.keywords or [skill.name]]
    listed += [word for project in resume.projects for word in project.keywords]
    return [skill for skill in listed if skill]


def _degrees(study: Education) -> list[str]:
    """A degree with a start and no end is not yet held."""
    degree = " in ".join(filter(None, (study.study_type, study.area)))
    names = [degree, study.study_type, re.sub(r"(?i)^(master|bachelor)'?s? of \w+", r"\1", degree)]
    tails = ("", f" from {study.institution}", f" at {study.institution}")
    lines = [name + tail for name in names if name for tail in tails]
    return [f"pursuing {line}" for line in lines] if study.start_date and not study.end_date else lines
