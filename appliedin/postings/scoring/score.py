"""The built-in score: a function of one resume and one posting, in which 60 means worth applying."""

from datetime import date
from itertools import pairwise
from math import prod
from typing import Self

from appliedin.postings.fit import Fit, Requirement
from appliedin.postings.posting import Posting
from appliedin.postings.scoring import similarity
from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.evidence import RequirementMatch, judge
from appliedin.postings.scoring.knockouts import Hurdle, hurdles, speciality
from appliedin.postings.scoring.occupations import occupations
from appliedin.postings.scoring.outline import MAX_STATEMENT_CHARS, Outline, has_text, outline
from appliedin.resume.schema import Resume

MAX_JUDGED = 60
MAX_ROWS = 20
WEIGHTS = {"wording": 0.48, "trade": 0.23, "title": 0.11, "requirements": 0.18}
NICE_WEIGHT = 0.35
# The cosine at which the wording measure reaches a half.
HALF_WORDING = 0.25
# In a language that the word lists lack, this much of the wording is judged by that language's stems.
BY_STEMS = 0.75
# From the weighted measures to the score. It is steepest at the low end, to keep poor fits apart too.
CURVE = ((0.0, 0), (0.15, 25), (0.47, 60), (0.8, 92), (1.0, 100))
LEAST_LEFT_BY_HURDLES = 0.6
# What a title that the person has held is worth when nothing else is known.
TITLE_ALONE = 0.6
UNREAD = "The posting's text could not be read, so it has no score. Open it and judge for yourself."
NEAR_TRADE = 0.3
NEARNESS = ((0.7, "which the resume is in"), (NEAR_TRADE, "near the resume's"), (0, "far from the resume's"))


class Scorer:
    def __init__(self, resume: Resume, text: str = "", today: date | None = None) -> None:
        """`text` is the whole file that the resume came from. `today` ends a job that is still held."""
        self.candidate = Candidate(resume, text, today or date.today())

    @classmethod
    def from_text(cls, text: str, today: date | None = None) -> Self:
        return cls(Resume(), text, today)

    def fit(self, posting: Posting) -> Fit:
        if not has_text(posting):
            by_title = similarity.title_match(posting.title[:MAX_STATEMENT_CHARS], self.candidate) or 0
            return Fit(score=round(_on_curve(by_title * TITLE_ALONE)), summary=UNREAD, unread=True)
        read = outline(posting, briefly=True)
        measures, trade = self._measures(read)
        musts, nices = (self._judge(read, kind, _is_far(measures)) for kind in ("must", "nice"))
        # In a language whose headings we cannot read, which sentences are requirements is a guess.
        is_guess = read.guessed and self.candidate.foreign_wording
        measures["requirements"] = None if is_guess else _coverage(musts, nices)
        known = {name: value for name, value in measures.items() if value is not None}
        merit = sum(WEIGHTS[name] * value for name, value in known.items()) / sum(
            map(WEIGHTS.__getitem__, known)
        )
        held_back = hurdles(read, musts, self.candidate)
        left = max(LEAST_LEFT_BY_HURDLES, prod(hurdle.factor for hurdle in held_back))
        if other := speciality(read.title, measures["title"] or 0, musts, self.candidate):
            held_back, left = [other, *held_back], left * other.factor
        rows = _rows(musts, nices)
        summary = _summary(trade, measures["trade"], rows, held_back)
        return Fit(score=round(_on_curve(merit * left)), requirements=rows, summary=summary)

    def is_other_trade(self, read: Outline) -> bool:
        return _is_far(self._measures(read)[0])

    def _judge(self, read: Outline, kind: str, in_other_trade: bool) -> list[RequirementMatch]:
        needs = {each.text: each for each in read.statements if each.kind == kind}
        return [judge(need, self.candidate, in_other_trade) for need in list(needs.values())[:MAX_JUDGED]]

    def _measures(self, read: Outline) -> tuple[dict[str, float | None], str]:
        """The measures of likeness, and the posting's main trade if that is clear."""
        counts, paired = similarity.term_counts(read, self.candidate)
        cosine = similarity.wording(counts, paired, self.candidate)
        foreign = self.candidate.foreign_wording
        if foreign and (by_stems := foreign.cosine(read)) is not None:
            cosine += BY_STEMS * (by_stems - cosine)
        wording = cosine / (cosine + HALF_WORDING)
        trades, sureness = similarity.trades_of(read.title, self.candidate.telling(counts | paired))
        theirs = self.candidate.trades
        same_trade = sum(share * theirs.get(name, 0) for name, share in occupations().spread(trades).items())
        sure = min(sureness, self.candidate.sureness)
        measures = {
            "wording": wording,
            "trade": sure * same_trade + (1 - sure) * wording,
            "title": similarity.title_match(read.title, self.candidate),
        }
        return measures, max(trades, key=trades.__getitem__) if sureness == 1 else ""


def _is_far(measures: dict[str, float | None]) -> bool:
    return (measures["trade"] or 0) < NEAR_TRADE


def _coverage(musts: list[RequirementMatch], nices: list[RequirementMatch]) -> float | None:
    weighted = [(each.weight, each.credit) for each in musts]
    weighted += [(NICE_WEIGHT * each.weight, each.credit) for each in nices]
    total = sum(weight for weight, _ in weighted)
    return sum(weight * credit for weight, credit in weighted) / total if total else None


def _on_curve(merit: float) -> float:
    for (start, low), (end, high) in pairwise(CURVE):
        if merit <= end:
            return low + (high - low) * (merit - start) / (end - start)
    return 100


def _rows(musts: list[RequirementMatch], nices: list[RequirementMatch]) -> list[Requirement]:
    """The weightiest, in the posting's order."""
    weighed = [(each.weight + 10 * bool(each.lacks), row) for each in musts for row in each.rows]
    weighed += [(each.weight / 2, row) for each in nices for row in each.rows]
    distinct: dict[str, tuple[float, Requirement]] = {}
    for weight, row in weighed:
        distinct.setdefault(row.text, (weight, row))
    kept = set(sorted(distinct, key=lambda text: -distinct[text][0])[:MAX_ROWS])
    return [row for text, (_, row) in distinct.items() if text in kept]


def _summary(trade: str, same_trade: float | None, rows: list[Requirement], held_back: list[Hurdle]) -> str:
    parts = []
    if trade and same_trade is not None:
        nearness = next(words for least, words in NEARNESS if same_trade >= least)
        parts.append(f"The field is {trade}, {nearness}.")
    if musts := [row for row in rows if row.must]:
        met, partly = (sum(row.status == status for row in musts) for status in ("met", "partly"))
        parts.append(f"Must-haves met: {met} of {len(musts)}{f', and {partly} in part' * bool(partly)}.")
    if held_back:
        parts.append(f"Lowered because {'; '.join(hurdle.reason for hurdle in held_back)}.")
    return " ".join(parts) or "The posting lists no requirements, so only its words were compared."
