"""Sets one requirement against the resume: how far it is met, and by which line."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from appliedin.postings.fit import Requirement
from appliedin.postings.scoring import standing
from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.lexicon import LONGEST_PHRASE, lexicon
from appliedin.postings.scoring.occupations import PLAIN_WEIGHT, occupations
from appliedin.postings.scoring.outline import Statement, cues
from appliedin.postings.scoring.spelling import WORD

MAX_TEXT_CHARS = 200
# A resume never repeats all of a requirement's words: this share of their weight is a full match.
FULL_SHARE = 0.7
MET = 0.55
# A requirement counts by the weight of its terms, up to this much.
HEAVIEST = 4.0
_DEGREE_WORDS = frozenset(["degree", "titulo", "titulacion", "grado", "ms", "studium"])
_DEGREE_TERMS = frozenset(["=bachelor", "=master", "=phd"])
_OR_EQUIVALENT = frozenset(["equivalent", "equivalente", "comparable", "vergleichbare"])


class Verdict(NamedTuple):
    rows: list[Requirement]
    credit: float  # From 0 to 1.
    weight: float
    years: int | None  # As asked for.
    lacks: str  # "licence", "language" or "degree", when a must-have of that kind is not there.


def judge(need: Statement, candidate: Candidate) -> Verdict:
    weight = occupations().weight
    named = [term for term in dict.fromkeys(need.terms) if term in lexicon().kinds]
    absent = [term for term in named if term not in candidate.counts and term != candidate.language]
    excused = len(absent) < len(named) and _offers_choice(need)
    terms = [t for t in dict.fromkeys(need.terms) if t not in _DEGREE_TERMS and not (excused and t in absent)]
    absent = [] if excused else absent
    shown = [term for term in terms if term in candidate.counts or term == candidate.language]
    total = sum(map(weight, terms))
    credit = min(1, sum(map(weight, shown)) / (FULL_SHARE * total)) if total else 0
    line = _best_line(shown, candidate)
    met = credit >= MET and _telling(shown, terms)
    if named:
        met = len(absent) < len(named)
        credit = (credit + 1 - len(absent) / len(named)) / 2
        line = _best_line([term for term in named if term in shown], candidate) or line
    lacks = next((kind for term in absent if (kind := lexicon().kinds[term]) != "skill"), "")
    if degree := _degree_asked(need):
        line, met, credit = _degree_shown(degree, shown, terms, candidate)
        short = degree > max(candidate.degrees, default=0) and _OR_EQUIVALENT.isdisjoint(need.words)
        lacks = "degree" if short else lacks
    years = _years_asked(need)
    if years and candidate.years is not None:
        if total < PLAIN_WEIGHT and not degree:
            line, met, credit = _dated_line(candidate), True, 1
        met = met and candidate.years + 0.5 >= years
    rows = _rows(need, line if met else None, [] if degree else absent, candidate)
    return Verdict(rows, credit, min(HEAVIEST, total + bool(degree)), years, lacks)


def _offers_choice(need: Statement) -> bool:
    return not cues("choice").isdisjoint(need.words) or "/" in need.text


def _telling(shown: list[str], terms: list[str]) -> bool:
    """Words such as "strong" and "experience" prove nothing, unless nothing more is asked."""
    generic = lexicon().generic
    return generic.issuperset(terms) or not generic.issuperset(shown)


def _best_line(terms: Iterable[str], candidate: Candidate) -> str | None:
    scores: dict[int, float] = defaultdict(float)
    for term in terms:
        weight = occupations().weight(term)
        for number in candidate.lines_with.get(term, ()):
            scores[number] += weight
    return candidate.lines[max(scores, key=scores.__getitem__)] if scores else None


def _dated_line(candidate: Candidate) -> str | None:
    return next((line for line in candidate.lines if standing.years_in(line) or " 20" in line), None)


def _degree_asked(need: Statement) -> int | None:
    if _DEGREE_WORDS.isdisjoint(need.words) and _DEGREE_TERMS.isdisjoint(need.terms):
        return None
    return min(standing.degrees_in(need.text), default=None)


def _degree_shown(
    rank: int, shown: list[str], terms: list[str], candidate: Candidate
) -> tuple[str | None, bool, float]:
    """A high enough degree is half the credit, and its subject the other half."""
    lines = [line for held, line in sorted(candidate.degrees.items()) if held >= rank]
    subjects = set(terms) - lexicon().generic
    in_subject = [line for line in lines if not subjects or not subjects.isdisjoint(lexicon().read(line))]
    if in_subject:
        return in_subject[0], True, 1
    return None, False, 0.25 * bool(lines) + 0.25 * (not subjects.isdisjoint(shown))


def _years_asked(need: Statement) -> int | None:
    years = None if standing.YEAR_WORDS.isdisjoint(need.words) else standing.years_in(need.text)
    return years if years and years <= standing.MOST_YEARS_ASKED else None


def _rows(need: Statement, line: str | None, absent: list[str], candidate: Candidate) -> list[Requirement]:
    """Half-met, "Python and Scala" becomes a row for each, so that Scala stays a gap."""
    must = need.kind == "must"
    if line is None or not absent:
        return [Requirement(text=_clip(need.text), must=must, evidence=_excerpt(line))]
    return [
        Requirement(text=written, must=must, evidence=_excerpt(_best_line([term], candidate)))
        for term, written in _as_written(need.text).items()
        if term != candidate.language
    ]


def _as_written(text: str) -> dict[str, str]:
    """Each named skill of the text, in the posting's own spelling."""
    words = list(WORD.finditer(text))
    wanted = [term for term in lexicon().read(text) if term in lexicon().kinds]
    found: dict[str, str] = {}
    for length in range(1, LONGEST_PHRASE + 1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            written = text[first.start() : last.end()]
            terms = lexicon().read(written)
            if len(terms) == 1 and terms[0] in wanted:
                found.setdefault(terms[0], written)
        if found.keys() >= set(wanted):
            break
    return found


def _clip(text: str) -> str:
    return text if len(text) <= MAX_TEXT_CHARS else text[: MAX_TEXT_CHARS - 1].rsplit(" ", 1)[0] + "…"


def _excerpt(line: str | None) -> str | None:
    """Cut without an ellipsis, so that it can still be found in the resume."""
    return line if line is None or len(line) <= 2 * MAX_TEXT_CHARS else line[: 2 * MAX_TEXT_CHARS]
