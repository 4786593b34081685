"""Finds the line of a resume that shows a thing, which takes more than having its words."""

import re
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from appliedin.phrases import matcher, pattern
from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.history import PastJob
from appliedin.postings.scoring.lexicon import Terms, lexicon

# How many other terms may stand among those of one phrase.
SLACK = 3
COMMA = 2  # As many terms as a comma counts for.
_PART = re.compile(r"[,;|•](?![^()]*\))|\. ")
_PHRASE_END = re.compile(r"[,;:()]|\b(?:and|or|of|for|in|on|to|with|by|at|from|that|across|using|y|de|en)\b")


class ResumeLine(NamedTuple):
    text: str
    places: dict[str, list[int]]  # Where each term stands. What a skill implies stands where the skill does.
    heads: set[str]  # The terms that end a phrase: "launches" in "managed product launches".
    claims: set[str]  # What one word may prove: a named skill, or a word of a title, summary or list.
    actions: set[str]  # What a bullet says was done: "mentor" in "Mentored two engineers".
    span: tuple[float, float] | None  # Of the job that it belongs to.


@cache
def _others_work() -> re.Pattern[str]:
    beside, colleagues = pattern("requirements.beside"), pattern("requirements.colleagues")
    filler = rf"(?:(?!{beside} |in |on |of |using )[\w&/-]+,? ){{0,4}}"
    return re.compile(rf"\b{beside} {filler}{colleagues}\b", re.I)


class ResumeLines:
    def __init__(self, lines: list[str], jobs: list[PastJob], names: list[str]) -> None:
        """`names` are those of employers and schools: a job at Harbor Payroll shows no payroll."""
        spans = {line.lstrip("-*•●▪·– "): job.span for job in jobs for line in job.lines}
        titles = [job.title for job in jobs if job.title]
        self._with: dict[str, list[ResumeLine]] = defaultdict(list)
        self.begun: dict[str, str] = {}  # For a term that the resume has only as a beginner, its line.
        self.alone: set[str] = set()  # The terms that can show something by themselves.
        for text in lines:
            own = self._own_words(text, names)
            line = _indexed(text, own, spans.get(text), any(map(text.startswith, titles)))
            self.alone.update(line.claims, line.actions)
            for term in line.places:
                self._with[term].append(line)
        self.alone.update(self.begun)

    def _own_words(self, text: str, names: list[str]) -> str:
        own = text
        for name in names:
            own = own.replace(f", {name}", ",", 1)
        own, beginner = _others_work().sub(",", own), matcher("requirements.beginner")
        if not beginner.search(own):
            return own
        parts = _PART.split(own)
        # A level may follow its language as a part of its own: "Spanish, Basic".
        hedged = [own] if len(parts) == 2 and beginner.fullmatch(parts[1].strip()) else parts
        hedged = list(filter(beginner.search, hedged))
        self.begun |= dict.fromkeys(lexicon().read(", ".join(hedged)), text)
        return "" if hedged == [own] else ", ".join(part for part in parts if part not in hedged)

    def showing(self, terms: Terms) -> list[ResumeLine]:
        """The lines that have these terms as one phrase."""
        lines = self._with.get(terms[0], [])
        if len(terms) == 1:
            return [line for line in lines if terms[0] in line.claims]
        return [line for line in lines if _has_phrase(line, terms)]

    def doing(self, term: str) -> list[ResumeLine]:
        """The bullets in which the person does this."""
        return [line for line in self._with.get(term, ()) if term in line.actions]

    def with_most(self, terms: list[str]) -> tuple[str, int]:
        """The line that has the most of these terms, and how many."""
        counts = Counter(line.text for term in terms for line in self._with.get(term, ()))
        return counts.most_common(1)[0] if counts else ("", 0)

    def years_of(self, lines: list[ResumeLine]) -> float:
        """The length of the jobs that these lines belong to, or the years that one of them states."""
        stated = [seniority.years_in(line.text) or 0 for line in lines if not line.span]
        return max([seniority.years_covered({line.span for line in lines if line.span}), *stated])


def _indexed(text: str, own: str, span: tuple[float, float] | None, is_title: bool) -> ResumeLine:
    known = lexicon()
    places: dict[str, list[int]] = defaultdict(list)
    start = 0
    for part in own.split(","):
        terms = known.read(part)
        for place, term in enumerate(terms, start):
            # A product manager has done product management.
            done = known.read("management") if is_title and term == "=manager" else []
            for each in (*known.with_proved([term]), *done):
                places[each].append(place)
        start += len(terms) + COMMA
    heads = {terms[-1] for phrase in _PHRASE_END.split(own) if (terms := known.read(phrase))}
    claims = {proved for term in places for proved in known.proves.get(term, ())} | (
        known.kinds.keys() & places
    )
    # A term such as "=general_ledger" was a whole phrase.
    claims.update(term for term in places if "_" in term)
    if (is_title or span is None) and not seniority.degrees_in(text):
        claims.update(places)
    action = matcher("requirements.recipient").split(own, maxsplit=1)[0]
    actions = heads.intersection(known.read(action)).union(known.read(own)[:1]) if span else set()
    return ResumeLine(text, dict(places), heads, claims, actions, span)


def _has_phrase(line: ResumeLine, terms: Terms) -> bool:
    if not all(map(line.places.__contains__, terms)):
        return False
    reach = len(terms) - 1 + SLACK
    for start in sorted({place for term in terms for place in line.places[term]}):
        nearest = [
            min((at for at in line.places[term] if at >= start), default=start + reach + 1) for term in terms
        ]
        if max(nearest) - start <= reach and _same_sense(line, terms, nearest):
            return True
    return False


def _same_sense(line: ResumeLine, terms: Terms, places: list[int]) -> bool:
    """Neither "managed product launches" nor "product tests that management liked" is product management."""
    if len(terms) > 2 or lexicon().generic.isdisjoint(terms):
        return True
    distance = places[1] - places[0]
    if abs(distance) > COMMA:
        return False
    is_reversed = distance < 0 and terms[0] in line.heads
    return distance in (0, 1) or is_reversed or terms[1] not in lexicon().generic
