"""What can hold back someone of the right trade: rank, years, a licence, a degree, a language."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.evidence import RequirementMatch
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.occupations import PLAIN_WEIGHT, occupations
from appliedin.postings.scoring.outline import Outline

# The share of the score that is left, by how many ranks the job is above the person.
RANKS_ABOVE = {1: 0.96, 2: 0.82, 3: 0.68}
RANKS_BELOW = {2: 0.92, 3: 0.8}
LACKING = {"licence": 0.75, "language": 0.75, "degree": 0.92}
# Employers ask for more years than they insist on.
YEARS_OF_GRACE = 1
PER_MISSING_YEAR = 0.05
# The mean credit for a posting's skills under which it starts to look like another speciality. It starts
# sooner if the title names one that the resume never mentions.
ENOUGH_CRAFT, ENOUGH_FOR_A_NEW_TITLE = 0.3, 0.5
# How far under that the hurdle is at its highest, with how many skills, and what share of the must-haves.
CRAFT_SLOPE, SURE_CRAFTS, MOSTLY = 0.25, 3, 0.6
HELD_TITLE, MANY_MISSING = 0.35, 4
OTHER_SPECIALITY, SLIGHT = 0.45, 0.1


class Hurdle(NamedTuple):
    factor: float
    reason: str


def hurdles(outline: Outline, musts: list[RequirementMatch], candidate: Candidate) -> list[Hurdle]:
    return [*_rank(outline.title, candidate), *_years(musts, candidate), *_lacks(outline, musts, candidate)]


def speciality(title: str, held: float, musts: list[RequirementMatch], candidate: Candidate) -> Hurdle | None:
    """A title that the person has `held` is worth little when nearly all the skills asked for are missing."""
    credits = [verdict.credit for verdict in musts if verdict.craft]
    if len(credits) < 2:
        return None
    # Without one of these two signs, the resume may only be saying the same in other words.
    if held >= HELD_TITLE and _names_a_new_field(title, candidate):
        enough = ENOUGH_FOR_A_NEW_TITLE
    elif sum(verdict.missing for verdict in musts) >= MANY_MISSING:
        enough = ENOUGH_CRAFT
    else:
        return None
    sure = min(1, (len(credits) - 1) / (SURE_CRAFTS - 1)) * min(1, len(credits) / len(musts) / MOSTLY) ** 2
    height = sure * min(1, (enough - sum(credits) / len(credits)) / CRAFT_SLOPE)
    reason = "the resume shows few of the skills that it asks for"
    return Hurdle(1 - OTHER_SPECIALITY * height, reason) if height > SLIGHT else None


def _names_a_new_field(title: str, candidate: Candidate) -> bool:
    weights = occupations().weights
    return any(
        weights[term] > PLAIN_WEIGHT and term not in candidate.counts for term in lexicon().read(title)
    )


def _rank(title: str, candidate: Candidate) -> Iterator[Hurdle]:
    # In Romanian, German and others, "intern" means internal.
    level = seniority.level_of(re.sub(r"\bintern\b", "", title) if candidate.foreign_wording else title)
    if level is None or candidate.level is None:
        return
    step = level - candidate.level
    if level == seniority.INTERN and step <= -2:
        yield Hurdle(0.68, "it is a student's or trainee's post")
    elif step > 0:
        yield Hurdle(RANKS_ABOVE[min(step, 3)], "it is more senior than the resume's jobs")
    elif step <= -2:
        yield Hurdle(RANKS_BELOW[min(-step, 3)], "it is more junior than the resume's jobs")


def _years(musts: list[RequirementMatch], candidate: Candidate) -> Iterator[Hurdle]:
    asked = max((verdict.years or 0 for verdict in musts), default=0)
    if candidate.years is not None and (short := asked - candidate.years - YEARS_OF_GRACE) > 0:
        reason = f"it asks for {asked} years and the resume shows {int(candidate.years)}"
        yield Hurdle(max(0.75, 1 - PER_MISSING_YEAR * short), reason)


def _lacks(outline: Outline, musts: list[RequirementMatch], candidate: Candidate) -> Iterator[Hurdle]:
    lacking = {verdict.lacks for verdict in musts}
    for kind, factor in LACKING.items():
        if kind in lacking:
            yield Hurdle(factor, f"it asks for a {kind} that the resume does not show")
    language = seniority.language_of(
        islice(chain.from_iterable(each.words for each in outline.statements), 150)
    )
    foreign = language and candidate.language not in (None, language) and language not in candidate.counts
    if language and foreign and "language" not in lacking:
        yield Hurdle(0.85, f"it is written in {language[1:].title()}, which the resume does not list")
