"""The jobs that a resume lists, from its fields or, failing those, from its plain text."""

import re
from datetime import date
from typing import NamedTuple

from appliedin.phrases import pattern
from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.occupations import occupations
from appliedin.resume.schema import Resume

MAX_TITLE_WORDS = 8
MAX_HEADER_WORDS = 16

_WORK = re.compile(rf"\b{pattern('resume_sections.work')}\b", re.I)
_OTHER = re.compile(
    rf"\b{pattern('resume_sections.other')}\b",
    re.I,
)
_TITLE_END = re.compile(r" [|–—@·-] | at | en (?=[A-Z])|[,(\t|]|\s\d")


class PastJob(NamedTuple):
    title: str
    lines: list[str]
    span: tuple[float, float] | None  # In years, as 2021.5.


def jobs_in_fields(resume: Resume, today: date) -> list[PastJob]:
    jobs = []
    for work in resume.work:
        start, end = _moment(work.start_date), _moment(work.end_date) or seniority.moment(today)
        lines = Resume(work=[work]).career_lines()
        jobs.append(PastJob(work.position, lines, (start, end) if start else None))
    return jobs


def _moment(written: str) -> float | None:
    found = re.match(r"(\d{4})(?:-(\d\d))?", written)
    return int(found[1]) + (int(found[2] or 7) - 1) / 12 if found else None


def jobs_in_text(lines: list[str], today: date) -> list[PastJob]:
    """A job is a line with a span of years, the short lines round it, and what follows up to the next."""
    lines = _work_lines(lines)
    spans = {at: found[0] for at, line in enumerate(lines) if (found := seniority.spans_in(line, today))}
    starts = [_header_start(lines, at) for at in spans]
    jobs = []
    for (at, span), start, end in zip(spans.items(), starts, [*starts[1:], len(lines)], strict=False):
        header = [line for line in lines[start : min(at + 2, end)] if _is_header(line)]
        jobs.append(PastJob(title_among(header) or _first_name(header), lines[start:end], span))
    return jobs


def _work_lines(lines: list[str]) -> list[str]:
    """All but the sections on studies and skills. A heading becomes an empty line."""
    kept, wanted = [], True
    for line in lines:
        heading = len(line.split()) <= 4 and not line.partition(":")[2].strip() and not title_among([line])
        if heading and (_OTHER.search(line) or _WORK.search(line)):
            wanted = bool(_WORK.search(line))
            kept.append("")
        elif wanted:
            kept.append(line)
    return kept


def _header_start(lines: list[str], dated: int) -> int:
    start = dated
    while start > max(0, dated - 2) and _is_header(lines[start - 1]):
        start -= 1
    return start


def _is_header(line: str) -> bool:
    sentence = line.endswith(".") and len(line.split()) > MAX_TITLE_WORDS
    return bool(line) and line[0].isalnum() and not sentence and len(line.split()) <= MAX_HEADER_WORDS


def _names(lines: list[str]) -> list[str]:
    parts = (part.strip() for line in lines for part in _TITLE_END.split(line)[:3])
    return [part for part in parts if len(part.split()) <= MAX_TITLE_WORDS and lexicon().read(part)]


def _first_name(lines: list[str]) -> str:
    return next(iter(_names(lines)), "")


def title_among(lines: list[str]) -> str:
    """The first short phrase that names a known trade."""
    names = _names([line for line in lines if _is_header(line) and not line.endswith(".")])
    return next((name for name in names if occupations().of_title(lexicon().read(name))), "")
