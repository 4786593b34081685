"""Sets one requirement against the resume: how far it is met, and by which line."""

import re
from collections.abc import Iterable
from itertools import filterfalse, repeat
from typing import NamedTuple

from appliedin.postings.fit import Requirement
from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.headings import cues
from appliedin.postings.scoring.lexicon import LONGEST_PHRASE, lexicon
from appliedin.postings.scoring.occupations import PLAIN_WEIGHT, TRADE_WEIGHT, occupations
from appliedin.postings.scoring.outline import Statement
from appliedin.postings.scoring.spelling import WORD

MAX_TEXT_CHARS = 200
# A resume never repeats all of a requirement's words: this share of their weight is a full match.
FULL_SHARE = 0.7
MET = 0.55
# One line must have this share of the weight of the telling words, or this much of it.
LINE_SHARE, ENOUGH_IN_A_LINE = 0.5, 2.5
# A requirement counts by the weight of its terms, up to this much.
HEAVIEST = 4.0
LONGEST_CRAFT = 9
_DEGREE_WORDS = frozenset(["degree", "titulo", "titulacion", "grado", "ms", "studium"])
_DEGREE_TERMS = frozenset(["=bachelor", "=master", "=phd"])
_EITHER_LANGUAGE = re.compile(r"\b(?:or|oder) [A-Z]|\b(?:o|ou) (?!nativ|superior|bili)|\bone of\b")
_OR_EQUIVALENT = frozenset(["equivalent", "equivalente", "comparable", "vergleichbare"])


class RequirementMatch(NamedTuple):
    rows: list[Requirement]
    credit: float  # From 0 to 1.
    weight: float
    years: int | None  # As asked for.
    lacks: str  # "licence", "language" or "degree", when a must-have of that kind is not there.
    craft: bool  # It asks for a skill, rather than for a trait, a paper or bare years.
    missing: int  # How many named skills it asks for in vain.


class _Finding(NamedTuple):
    proof: list[str] | str | None  # The terms that meet it, or the very line; None when it is not met.
    credit: float


def judge(need: Statement, candidate: Candidate) -> RequirementMatch:
    named, absent = _named(need, candidate)
    kinds = lexicon().kinds
    terms = list(dict.fromkeys(need.terms))
    if named or not kinds.keys().isdisjoint(terms) or not _DEGREE_TERMS.isdisjoint(terms):
        terms = [t for t in terms if t not in _DEGREE_TERMS and (t in named or t not in kinds)]
    total = _weight(terms)
    degree, years, wordy = _degree_asked(need), _years_asked(need), len(need.words) > LONGEST_CRAFT
    lacks = next((kinds[term] for term in absent if kinds[term] != "skill"), "") if absent else ""
    if degree and not lacks:
        finding, absent = _by_degree(degree, terms, candidate), []
        if degree > max(candidate.degrees, default=0) and _OR_EQUIVALENT.isdisjoint(need.words):
            lacks = "degree"
    elif years and candidate.years and total < PLAIN_WEIGHT:
        finding = _Finding(candidate.dated_line, 0.5)
    else:
        finding = _by_terms(terms, total, named, absent, candidate, wordy and not years)
    if years and isinstance(finding.proof, str) and not any(map(str.isdigit, finding.proof)) and not degree:
        # A bare title says nothing of how long.
        finding = finding._replace(proof=candidate.dated_line or finding.proof)
    too_few = years and candidate.years is not None and candidate.years + 0.5 < years
    # "Attention to detail" is neither met nor a gap: a resume cannot show it.
    trait = not (degree or years or finding.proof) and lexicon().generic.issuperset(terms)
    rows = [] if trait else _rows(need, None if too_few else finding.proof, absent, candidate)
    craft = not degree and _is_craft(need, terms, named)
    return RequirementMatch(
        rows, finding.credit, min(HEAVIEST, total + bool(degree)), years, lacks, craft, len(absent) * craft
    )


def _weight(terms: list[str]) -> float:
    return sum(map(occupations().weights.get, terms, repeat(PLAIN_WEIGHT)))


def _is_craft(need: Statement, terms: list[str], named: list[str]) -> bool:
    """A long sentence in everyday words is seldom one that a resume would echo."""
    if named:
        return "skill" in map(lexicon().kinds.__getitem__, named)
    generic = len(lexicon().generic.intersection(terms))
    return len(need.words) <= LONGEST_CRAFT and 2 * generic < len(terms)


def _named(need: Statement, candidate: Candidate) -> tuple[list[str], list[str]]:
    """The skills, licences and languages that count, and those of them that the resume lacks."""
    kinds = lexicon().kinds
    named = list(dict.fromkeys(filter(kinds.__contains__, need.terms)))
    if not named:
        return [], []
    if len(need.words) > 4 and cues("speech").isdisjoint(need.words):
        # "The French market" asks for no French.
        named = [term for term in named if kinds[term] != "language"]
    absent = [term for term in named if term not in candidate.known]
    if absent and len(absent) < len(named) and _offers_choice(need, absent):
        return [term for term in named if term not in absent], []
    return named, absent


def _offers_choice(need: Statement, absent: list[str]) -> bool:
    if any(lexicon().kinds[term] == "language" for term in absent):
        return bool(_EITHER_LANGUAGE.search(need.text))
    return not cues("choice").isdisjoint(need.words)


def _by_terms(
    terms: list[str], total: float, named: list[str], absent: list[str], of: Candidate, wordy: bool
) -> _Finding:
    shown = list(filter(of.known.__contains__, terms))
    credit = min(1, _weight(shown) / (FULL_SHARE * total)) if shown else 0
    if named:
        held = [term for term in named if term not in absent]
        return _Finding(held or None, (credit + len(held) / len(named)) / 2)
    return _Finding(_telling_line(terms, of, wordy) if credit >= MET else None, credit)


def _telling_line(terms: list[str], candidate: Candidate, wordy: bool) -> str | None:
    """Words strewn over the resume prove nothing, nor do "strong" and "experience" unless that is all."""
    telling = list(filterfalse(lexicon().generic.__contains__, terms))
    if telling:
        # One everyday word in common with a long sentence is chance.
        least = min(ENOUGH_IN_A_LINE, (FULL_SHARE if wordy else LINE_SHARE) * _weight(telling))
        return _best_line(telling, candidate, least=max(least, TRADE_WEIGHT * wordy))
    return _best_line(terms, candidate, least=FULL_SHARE * _weight(terms)) if len(terms) > 1 else None


def _best_line(terms: Iterable[str], candidate: Candidate, least: float = 0) -> str | None:
    scores: dict[int, float] = {}
    weights = occupations().weights
    for term in filter(candidate.lines_with.__contains__, terms):
        weight = weights.get(term, PLAIN_WEIGHT)
        for number in candidate.lines_with[term]:
            scores[number] = scores.get(number, 0) + weight
    best = max(scores, key=scores.__getitem__, default=None)
    return None if best is None or scores[best] < least else candidate.lines[best]


def _degree_asked(need: Statement) -> int | None:
    if _DEGREE_WORDS.isdisjoint(need.words) and _DEGREE_TERMS.isdisjoint(need.terms):
        return None
    return min(seniority.degrees_in(need.text), default=None)


def _by_degree(rank: int, terms: list[str], candidate: Candidate) -> _Finding:
    """A high enough degree in the subject meets it. Either of the two alone earns a little."""
    lines = [line for held, line in sorted(candidate.degrees.items()) if held >= rank]
    subjects = set(terms) - lexicon().generic
    for line in lines:
        if not subjects or not subjects.isdisjoint(lexicon().read(line)):
            return _Finding(line, 1 if subjects else 0.5)
    return _Finding(None, 0.25 * bool(lines) + 0.25 * (not subjects.isdisjoint(candidate.counts)))


def _years_asked(need: Statement) -> int | None:
    years = None if seniority.YEAR_WORDS.isdisjoint(need.words) else seniority.years_in(need.text)
    return years if years and years <= seniority.MOST_YEARS_ASKED else None


def _rows(
    need: Statement, proof: list[str] | str | None, absent: list[str], candidate: Candidate
) -> list[Requirement]:
    """Half-met, "Python and Scala" becomes a row for each, so that Scala stays a gap."""
    must = need.kind == "must"
    line = _best_line(proof, candidate) if isinstance(proof, list) else proof
    if proof and line is None and not absent:
        # Only the resume's own language meets it, and no one line shows that.
        return []
    if line is None or not absent:
        return [Requirement(text=_clip(need.text), must=must, evidence=_excerpt(line))]
    return [
        Requirement(text=written, must=must, evidence=_excerpt(_best_line([term], candidate)))
        for term, written in _as_written(need.text).items()
        if term != candidate.language
    ]


def _as_written(text: str) -> dict[str, str]:
    """Each named skill of the text, in the posting's own spelling."""
    known, words = lexicon(), list(WORD.finditer(text))
    wanted = set(filter(known.kinds.__contains__, known.read(text)))
    found: dict[str, str] = {}
    for length in range(1, LONGEST_PHRASE + 1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            written = text[first.start() : last.end()]
            terms = known.read(written) if length > 1 else known.of_word(written)
            if len(terms) == 1 and terms[0] in wanted:
                found.setdefault(terms[0], written)
            if len(found) == len(wanted):
                return found
    return found


def _clip(text: str) -> str:
    return text if len(text) <= MAX_TEXT_CHARS else text[: MAX_TEXT_CHARS - 1].rsplit(" ", 1)[0] + "…"


def _excerpt(line: str | None) -> str | None:
    """Cut without an ellipsis, so that it can still be found in the resume."""
    return line if line is None or len(line) <= 2 * MAX_TEXT_CHARS else line[: 2 * MAX_TEXT_CHARS]
