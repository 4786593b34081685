"""Sets one requirement against the resume: what it adds to the score, and its rows in the table."""

import re
from itertools import filterfalse, repeat
from typing import NamedTuple

from appliedin.postings.fit import Requirement
from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.headings import cues
from appliedin.postings.scoring.lexicon import LONGEST_PHRASE, lexicon
from appliedin.postings.scoring.occupations import PLAIN_WEIGHT
from appliedin.postings.scoring.outline import Statement
from appliedin.postings.scoring.proof import GAP, Proof, prove
from appliedin.postings.scoring.spelling import WORD

MAX_TEXT_CHARS = 200
# A resume never repeats all of a requirement's words: this share of their weight is a full match.
FULL_SHARE = 0.7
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


def judge(need: Statement, candidate: Candidate, in_other_trade: bool = False) -> RequirementMatch:
    named, absent = _named(need, candidate)
    kinds = lexicon().kinds
    terms = list(dict.fromkeys(need.terms))
    if named or not kinds.keys().isdisjoint(terms) or not _DEGREE_TERMS.isdisjoint(terms):
        terms = [t for t in terms if t not in _DEGREE_TERMS and (t in named or t not in kinds)]
    total = _weight(terms, candidate)
    degree, years = _degree_asked(need), _years_asked(need)
    lacks = next((kinds[term] for term in absent if kinds[term] != "skill"), "") if absent else ""
    if degree and not lacks:
        credit, absent = _degree_credit(degree, terms, candidate), []
        if degree > max(candidate.degrees, default=0) and _OR_EQUIVALENT.isdisjoint(need.words):
            lacks = "degree"
    elif years and candidate.years and total < PLAIN_WEIGHT:
        credit = 0.5
    else:
        credit = _credit(terms, total, named, absent, candidate)
    is_plain = not (degree or years) and lexicon().generic.issuperset(terms)
    proof = prove(need.text, candidate) if degree or _may_be_shown(terms, candidate) else GAP
    if in_other_trade and proof.is_loose:
        # A nurse's "call script" is no scripting, and a chef's nine years are not a developer's.
        proof = Proof("partly", proof.line)
    # "Attention to detail" is neither met nor a gap: a resume cannot show it.
    rows = [] if is_plain and proof.status != "met" else _rows(need, proof, bool(absent), candidate)
    craft = not degree and _is_craft(need, terms, named)
    return RequirementMatch(
        rows, credit, min(HEAVIEST, total + bool(degree)), years, lacks, craft, len(absent) * craft
    )


def _may_be_shown(terms: list[str], candidate: Candidate) -> bool:
    """Most requirements share no telling word with the resume, and need not be taken apart."""
    telling = list(filterfalse(lexicon().generic.__contains__, terms))
    if telling:
        shown = candidate.known.intersection(terms) - lexicon().framing
        is_phrase = len(shown) > 1 and not shown.isdisjoint(telling)
        return is_phrase or candidate.language in shown or not candidate.evidence.alone.isdisjoint(telling)
    return candidate.known.issuperset(filterfalse(lexicon().framing.__contains__, terms))


def _weight(terms: list[str], candidate: Candidate) -> float:
    return sum(map(candidate.weights.get, terms, repeat(PLAIN_WEIGHT)))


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


def _credit(terms: list[str], total: float, named: list[str], absent: list[str], of: Candidate) -> float:
    """For the score, which gives a near miss its due. The table of requirements is stricter."""
    shown = list(filter(of.known.__contains__, terms))
    credit = min(1, _weight(shown, of) / (FULL_SHARE * total)) if shown else 0
    return (credit + 1 - len(absent) / len(named)) / 2 if named else credit


def _degree_asked(need: Statement) -> int | None:
    if _DEGREE_WORDS.isdisjoint(need.words) and _DEGREE_TERMS.isdisjoint(need.terms):
        return None
    return min(seniority.degrees_in(need.text), default=None)


def _degree_credit(rank: int, terms: list[str], candidate: Candidate) -> float:
    """A high enough degree in the subject meets it. Either of the two alone earns a little."""
    lines = [line for held, line in sorted(candidate.degrees.items()) if held >= rank]
    subjects = set(terms) - lexicon().generic
    for line in lines:
        if not subjects or not subjects.isdisjoint(lexicon().read(line)):
            return 1 if subjects else 0.5
    return 0.25 * bool(lines) + 0.25 * (not subjects.isdisjoint(candidate.counts))


def _years_asked(need: Statement) -> int | None:
    years = None if seniority.YEAR_WORDS.isdisjoint(need.words) else seniority.years_in(need.text)
    return years if years and years <= seniority.MOST_YEARS_ASKED else None


def _rows(need: Statement, proof: Proof, lacks_a_name: bool, candidate: Candidate) -> list[Requirement]:
    """Half-met, "Python and Scala" becomes a row for each, so that Scala stays a gap."""
    known, proofs = lexicon(), {_clip(need.text): proof}
    if lacks_a_name and proof.status == "partly" and seniority.YEAR_WORDS.isdisjoint(need.words):
        others = set(need.terms) - known.kinds.keys() - known.framing - known.containers
        if not others:
            proofs = {name: prove(name, candidate) for name in _as_written(need.text).values()}
    return [
        Requirement(
            text=text,
            must=need.kind == "must",
            evidence=_excerpt(line) if status == "met" else None,
            partial_evidence=_excerpt(line) if status == "partly" else None,
        )
        for text, (status, line, _) in proofs.items()
        # Met with no line, it asks only for the language that the resume is written in.
        if line or status == "gap"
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
