"""What a resume shows, worked out once for all the postings that it meets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import zip_longest
from math import hypot, log

from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.foreign_wording import ForeignWording
from appliedin.postings.scoring.frequencies import term_weights, unlisted_language
from appliedin.postings.scoring.history import PastJob, jobs_in_fields, jobs_in_text, title_among
from appliedin.postings.scoring.lexicon import lexicon, pairs
from appliedin.postings.scoring.occupations import Trades, blend, occupations, sureness
from appliedin.postings.scoring.resume_lines import ResumeLines
from appliedin.resume.schema import Resume

MAX_RESUME_CHARS = 200_000
LONG_LINE = 300
# Each earlier job counts this much of the one after it, down to the floor.
FADING, FADED = 0.4, 0.3
EVERYDAY = 0.6  # A trade's word that weighs less than this is a false friend.
BULLETS = "-*•●▪·– "

_CONTACT = re.compile(r"\S@\S|https?://|www\.|linkedin\.com|\+\d[\d ().-]{8,}|\d{3}\W{1,2}\d{3}\W\d{3}")
_EXPERIENCE = re.compile(r"experien|erfahrung|trayectoria", re.I)


class Candidate:
    def __init__(self, resume: Resume, text: str, today: date) -> None:
        text_lines, own_lines = _lines(text[:MAX_RESUME_CHARS]), resume.career_lines()
        self.lines = own_lines + _not_yet_read(text_lines, own_lines)
        words = lexicon().analyse("\n".join(self.lines))[0]
        self.language = seniority.language_of(words)
        foreign = unlisted_language(words)
        self.weights = term_weights(foreign) if foreign else occupations().weights
        jobs = jobs_in_fields(resume, today) or jobs_in_text(text_lines or own_lines, today)
        if all(job.span for job in jobs):
            jobs.sort(key=lambda job: -job.span[1] if job.span else 0)
        aged = list(zip(jobs, _recency(jobs), strict=True))
        label = resume.basics.label or title_among(text_lines[:3] if jobs else text_lines[:12])
        titles = [(label, 1.0), *((job.title, recency) for job, recency in aged)]
        self.titles = [(lexicon().with_proved(lexicon().read(name)), share) for name, share in titles if name]
        shares = {line.lstrip(BULLETS): recency for job, recency in aged[::-1] for line in job.lines}
        self._index(shares)
        weighed = ((line, shares.get(line, 1)) for line in self.lines)
        self.foreign_wording = ForeignWording(foreign, weighed) if foreign else None
        by_title, by_text = self._title_trades(), occupations().of_text(self.telling(self.counts))
        self.trades = occupations().spread(blend(by_title, by_text))
        self.sureness = sureness(by_title, by_text)
        self.years = _years(jobs, self.lines)
        self.dated_line = next(
            (line for line in self.lines if seniority.years_in(line) or " 20" in line), None
        )
        self.level = _level([label, *(job.title for job in jobs[:1])], self.years)
        # A degree is often plainer in the file's own words than in the fields made of them.
        studies = [line.lstrip(BULLETS) for line in text_lines] + self.lines[::-1]
        self.degrees = {rank: line for line in studies for rank in seniority.degrees_in(line)}
        names = [job.name for job in resume.work] + [study.institution for study in resume.education]
        self.evidence = ResumeLines(self.lines, jobs, list(filter(None, names)))
        self.known = {*self.counts, self.language}

    def _index(self, recency: dict[str, float]) -> None:
        counts: dict[str, float] = defaultdict(float)
        self.pairs = dict(occupations().pairs)
        for line in self.lines:
            terms = lexicon().read(line)
            self.pairs |= (neighbours := pairs(terms))
            for term in sorted(lexicon().with_proved(terms).union(neighbours.values())):
                counts[term] += recency.get(line, 1)
        self.counts = {term: count if count <= 1 else 1 + log(count) for term, count in counts.items()}
        self.length = hypot(*(count * self.weights[term] for term, count in self.counts.items()))

    def telling(self, counts: dict[str, float]) -> dict[str, float]:
        """Without the words of a trade that are everyday words in the resume's language."""
        if self.weights is occupations().weights:
            return counts
        return {term: count for term, count in counts.items() if self.weights[term] >= EVERYDAY}

    def _title_trades(self) -> Trades:
        """Not a unit vector: a title that names no known trade keeps its share of the whole."""
        votes: Trades = defaultdict(float)
        whole = sum(recency**2 for _, recency in self.titles)
        for terms, recency in self.titles:
            for name, share in occupations().of_title(terms).items():
                votes[name] += share * recency**2 / whole
        return votes


def _recency(jobs: list[PastJob]) -> Iterator[float]:
    """Jobs that ended together, or are both still held, count alike. A break without a title ages none."""
    age = 0
    for job, earlier in zip_longest(jobs, jobs[1:]):
        yield max(FADED, FADING**age)
        together = earlier and job.span and earlier.span and job.span[1] == earlier.span[1]
        age += bool(job.title and not together)


def _lines(text: str) -> list[str]:
    lines = (line.strip().lstrip("# ").removeprefix("**").removesuffix("**") for line in text.splitlines())
    parts = (part for ln in lines for part in (re.split(r"(?<=\.) ", ln) if len(ln) > LONG_LINE else [ln]))
    return [part for part in parts if part and not (len(part) < LONG_LINE and _CONTACT.search(part))]


def _not_yet_read(text_lines: list[str], own_lines: list[str]) -> list[str]:
    """The lines of the file with a word that the importer left out."""
    known = {term for line in own_lines for term in lexicon().read(line)}
    return [line.lstrip(BULLETS) for line in text_lines if not known.issuperset(lexicon().read(line))]


def _years(jobs: list[PastJob], lines: list[str]) -> float | None:
    stated = [seniority.years_in(line) or 0 for line in lines[:8] if _EXPERIENCE.search(line)]
    return max([seniority.years_covered(job.span for job in jobs if job.span), *stated]) or None


def _level(titles: list[str], years: float | None) -> int | None:
    """By the latest titles, or by the years, whichever says more."""
    levels = [level for title in titles if (level := seniority.level_of(title)) is not None]
    if years is not None:
        levels.append(seniority.level_after(years))
    return max(levels, default=None)
