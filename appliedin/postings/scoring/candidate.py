"""What a resume shows, worked out once for all the postings that it meets."""

import re
from collections import Counter, defaultdict
from datetime import date
from math import log, sqrt

from appliedin.postings.scoring import standing
from appliedin.postings.scoring.lexicon import lexicon, pairs
from appliedin.postings.scoring.occupations import Trades, blend, occupations, unit
from appliedin.postings.scoring.spelling import plain, words_of
from appliedin.resume.schema import Resume

MAX_RESUME_CHARS = 200_000
MAX_TITLE_WORDS = 8
# Each earlier job counts this much of the one after it, down to the floor.
FADING, FADED = 0.85, 0.6

_CONTACT = re.compile(
    r"\S@\S|https?://|www\.|linkedin\.com|github\.com|\+\d[\d ().-]{8,}|\d{3}\W{1,2}\d{3}\W\d{3}"
)
_STUDIES = re.compile(
    r"\W*(?:education|academic|educaci[oó]n|formaci[oó]n|estudios|ausbildung|formation)\b", re.I
)
_WORK = re.compile(r"\b(?:experience|employment|work history|experiencia|trayectoria|\w*erfahrung)\b", re.I)
_LISTS = re.compile(r"\b(?:skills|competenc\w+|certific\w+|languages|habilidades|idiomas|references)\b", re.I)
_TITLE_END = re.compile(r" [|–—@·-] | at | en (?=[A-Z])|[,(\t|]")


class Candidate:
    def __init__(self, resume: Resume, text: str, today: date) -> None:
        text_lines = _lines(text[:MAX_RESUME_CHARS])
        own_lines = resume.career_lines()
        self.lines = own_lines + _not_yet_read(text_lines, own_lines)
        self.lines_with: dict[str, list[int]] = defaultdict(list)
        self.counts = self._index()
        self.length = sqrt(sum((count * occupations().weight(t)) ** 2 for t, count in self._singles()))
        work_lines = _work_lines(text_lines)
        held = [job.position for job in resume.work if job.position] or _titles_in(work_lines)
        titles = list(filter(None, [resume.basics.label, *held]))
        self.titles = [(lexicon().read(title), max(FADED, FADING**age)) for age, title in enumerate(titles)]
        self.trades = blend(self._title_trades(), occupations().of_text(self.counts))
        self.years = _years(resume, work_lines, self.lines, today)
        self.level = _level(held, self.years)
        self.degrees = {rank: line for line in self.lines[::-1] for rank in standing.degrees_in(line)}
        self.language = standing.language_of(plain(word) for line in self.lines for word in words_of(line))

    def _index(self) -> dict[str, float]:
        counts: Counter[str] = Counter()
        for number, line in enumerate(self.lines):
            terms = lexicon().read(line)
            for term in sorted(lexicon().with_proved(terms).union(pairs(terms))):
                counts[term] += 1
                self.lines_with[term].append(number)
        return {term: 1 + log(count) for term, count in counts.items()}

    def _singles(self) -> list[tuple[str, float]]:
        return [(term, count) for term, count in self.counts.items() if " " not in term]

    def _title_trades(self) -> Trades:
        votes: Trades = defaultdict(float)
        for terms, recency in self.titles:
            for name, share in occupations().of_title(terms).items():
                votes[name] += share * recency**2
        return unit(votes)


def _lines(text: str) -> list[str]:
    lines = (line.strip().lstrip("-*•●▪·#").strip() for line in text.splitlines())
    parts = (part for line in lines for part in (re.split(r"(?<=\.) ", line) if len(line) > 300 else [line]))
    return [part for part in parts if part and not (len(part) < 200 and _CONTACT.search(part))]


def _not_yet_read(text_lines: list[str], own_lines: list[str]) -> list[str]:
    """The lines of the file with a word that the importer left out."""
    known = set(lexicon().read("\n".join(own_lines)))
    return [line for line in text_lines if not known.issuperset(lexicon().read(line))]


def _work_lines(lines: list[str]) -> list[str]:
    """All but the sections on studies and skills."""
    kept, wanted = [], True
    for line in lines:
        heading = len(line.split()) <= 4 and not line.partition(":")[2].strip()
        if heading and (_STUDIES.match(line) or _LISTS.search(line) or _WORK.search(line)):
            wanted = bool(_WORK.search(line))
        elif wanted:
            kept.append(line)
    return kept


def _titles_in(lines: list[str]) -> list[str]:
    """Short lines at the top or beside a date: those that name a known trade, or else any of them."""
    dated = {number for number, line in enumerate(lines) if re.search(r"\b(?:19|20)\d\d\b", line)}
    near = [line for n, line in enumerate(lines) if n < 3 or not dated.isdisjoint(range(n - 1, n + 3))]
    parts = [part.strip() for line in near if not line.endswith(".") for part in _TITLE_END.split(line)[:2]]
    short = [part for part in parts if 0 < len(part.split()) <= MAX_TITLE_WORDS and lexicon().read(part)]
    return [part for part in short if occupations().of_title(lexicon().read(part))] or short


def _years(resume: Resume, work_lines: list[str], lines: list[str], today: date) -> float | None:
    spans = [
        (start, _moment(job.end_date) or today.year + (today.month - 1) / 12)
        for job in resume.work
        if (start := _moment(job.start_date))
    ]
    spans = spans or [span for line in work_lines for span in standing.spans_in(line, today)]
    stated = [standing.years_in(line) or 0 for line in lines[:8] if _WORK.search(line)]
    return max([standing.years_covered(spans), *stated]) or None


def _moment(written: str) -> float | None:
    found = re.match(r"(\d{4})(?:-(\d\d))?", written)
    return int(found[1]) + (int(found[2] or 7) - 1) / 12 if found else None


def _level(titles: list[str], years: float | None) -> int | None:
    """By the latest titles, or by the years, whichever says more."""
    levels = [level for title in titles[:2] if (level := standing.level_of(title)) is not None]
    if years is not None:
        levels.append(standing.JUNIOR if years < 2 else standing.MIDDLE if years < 6 else standing.SENIOR)
    return max(levels, default=None)
