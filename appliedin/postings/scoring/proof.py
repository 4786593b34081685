"""Whether a resume meets a requirement, in full or in part, and by which line."""

import re
from functools import cache
from typing import NamedTuple

from appliedin.phrases import matcher, phrases
from appliedin.postings.fit import Status
from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.demands import Demand, demands
from appliedin.postings.scoring.lexicon import Terms, lexicon
from appliedin.postings.scoring.resume_lines import ResumeLine

# Dates are often years alone, so a stretch may be this much longer than it looks.
YEARS_OF_DOUBT = 0.75
_ACTIVITY = re.compile(r"\w+(?:ing|tions?)\b")


class Proof(NamedTuple):
    status: Status
    line: str | None = None
    # It rests on bare years or one common word, which may mean another thing in another trade.
    is_loose: bool = False


GAP = Proof("gap")


def prove(text: str, candidate: Candidate) -> Proof:
    """Met only if each thing asked for is shown, and partly met if one is. A shared word shows nothing."""
    asked = demands(text)
    proofs = [_prove_demand(demand, text, candidate) for demand in asked]
    lines = [proof.line for demand, proof in zip(asked, proofs, strict=True) if proof.line and _tells(demand)]
    if all(proof.status == "met" for proof in proofs) and any(map(_tells, asked)):
        is_loose = any(proof.is_loose for proof in proofs)
        return Proof("met", max(lines, key=lines.count, default=None), is_loose)
    return Proof("partly", max(lines, key=lines.count)) if lines else GAP


def _tells(demand: Demand) -> bool:
    return not demand.options or any(map(_is_telling, demand.options))


def _is_telling(terms: Terms) -> bool:
    """One everyday word, such as "manage", is in most resumes."""
    return len(terms) > 1 or not (terms[0] in lexicon().generic or terms[0] in lexicon().papers)


def _prove_demand(demand: Demand, text: str, candidate: Candidate) -> Proof:
    if demand.degree:
        proof = _prove_degree(demand.degree, demand.options, candidate)
        wants_mba = "MBA" in text and len(seniority.degrees_in(text)) == 1 and "MBA" not in (proof.line or "")
        if proof.line and (wants_mba or matcher("requirements.studying").search(text)):
            return Proof("partly", proof.line)
        return proof
    if not demand.options:
        is_enough = (candidate.years or 0) + YEARS_OF_DOUBT >= (demand.years or 0)
        return (
            Proof("met", candidate.dated_line, is_loose=True) if is_enough and candidate.dated_line else GAP
        )
    options = list(filter(_is_telling, demand.options)) or demand.options
    shown = {option: lines for option in options if (lines := _showing(option, text, candidate))}
    if shown:
        lines = [line for each in shown.values() for line in each]
        is_short = demand.years and candidate.evidence.years_of(lines) + YEARS_OF_DOUBT < demand.years
        is_loose = all(len(option) == 1 and option[0] not in lexicon().kinds for option in shown)
        status: Status = "partly" if is_short or _lacks_level(text, options[0][0], lines) else "met"
        # Years are shown by a job or by a line that states them, and not by a headline.
        dated = (line for line in lines if line.span or seniority.years_in(line.text))
        best = next(dated, lines[0]) if demand.years else lines[0]
        return Proof(status, best.text, is_loose)
    for option in options:
        if len(option) == 1 and (line := candidate.evidence.begun.get(option[0])):
            will_do = not demand.years and matcher("requirements.basics_suffice").search(text)
            return Proof("met" if will_do and option[0] not in lexicon().credentials else "partly", line)
    if (candidate.language,) in options:
        return Proof("met")
    return _in_part(options, candidate)


def _lacks_level(text: str, term: str, lines: list[ResumeLine]) -> bool:
    """True if "native French" or "advanced Excel" is asked for, and the resume only lists the name."""
    if lexicon().kinds.get(term) == "language":
        native = matcher("requirements.native").search
        return bool(native(text) and not native(lines[0].text))
    mastery = matcher("requirements.mastery").search
    return not any(line.span for line in lines) and bool(mastery(text)) and not mastery(lines[0].text)


def _showing(terms: Terms, text: str, candidate: Candidate) -> list[ResumeLine]:
    if len(terms) > 1 and all(map(lexicon().kinds.__contains__, terms)):
        each = [candidate.evidence.showing((term,)) for term in terms]
        return each[0] if all(each) else []
    lines = candidate.evidence.showing(terms)
    if not lines and len(terms) > 1 and terms[0] in _making() and terms[-1] in lexicon().implied:
        # "Wrote REST APIs" shows building them.
        lines = [line for verb in _making() for line in candidate.evidence.showing((verb, *terms[1:]))]
    if not lines and len(terms) == 1 and terms[0] in lexicon().read(" , ".join(_ACTIVITY.findall(text))):
        # "Designed experiments" shows designing, but makes nobody a designer.
        lines = candidate.evidence.doing(terms[0])
    return lines if _is_telling(terms) else [line for line in lines if line.span]


@cache
def _making() -> Terms:
    return tuple(dict.fromkeys(lexicon().read(" , ".join(phrases("requirements.making")))))


def _in_part(options: list[Terms], candidate: Candidate) -> Proof:
    """By a named skill, as Python is of "Python deployment", by two telling words in one line, or by all."""
    known = lexicon()
    for option in options:
        telling = [term for term in option if term in candidate.known and term not in known.generic]
        skills = [term for term in telling if known.kinds.get(term) == "skill"]
        if skills or len(telling) > 1:
            line, count = candidate.evidence.with_most(skills or telling)
            if count >= (1 if skills or len(telling) == len(option) else 2):
                return Proof("partly", line)
    return GAP


def _prove_degree(rank: int, subjects: list[Terms], candidate: Candidate) -> Proof:
    lines = [line for held, line in sorted(candidate.degrees.items()) if held >= rank]
    for line in lines:
        studied = lexicon().with_proved(lexicon().read(line))
        if not subjects or any(map(studied.issuperset, subjects)):
            return Proof("met", line)
    return Proof("partly", lines[0]) if lines else GAP
