"""Job titles, compared by what their words mean."""

import re
from functools import cache

from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.spelling import sections
from appliedin.postings.screening.words import folded, shown
from appliedin.profile.search import Search

MAX_TITLE_CHARS = 500

_RANKS = re.compile(r"\b(?:senior|sr|junior|jr|mid|entry|level)\b", re.I)
_SPECIALITIES = (
    "backend, frontend, fullstack, iOS, Android, mobile, embedded, firmware, Python, Java, golang, .NET, C#, "
    "C++, Ruby, Rails, PHP, Scala, Rust, Kotlin, React, Node, JavaScript, TypeScript"
)
_DOTTED = re.compile(r"\b([A-Z])\.(?=[A-Z]\b)")
_ABOUT_THE_TEAM = re.compile(r"[,(|:]| [-–—] ")


class Titles:
    def __init__(self, search: Search) -> None:
        self._names = [title for title in search.titles if title.strip()]
        self._blocked = [(title, key) for title in search.exclude_titles if (key := _as_blocked(title))]
        self._wanted = [
            (terms, seniority.level_of(title)) for title in self._names for terms in _other_names(title)
        ]

    def refusal(self, title: str) -> str | None:
        title = title[:MAX_TITLE_CHARS]
        if not folded(title):
            return None
        for name, key in self._blocked:
            if key <= _as_blocked(title):
                return f"The title {shown(title)} matches {shown(name)}, which you exclude."
        if not self._wanted:
            return None
        offered, level = _as_offered(_DOTTED.sub(r"\1", title)), seniority.level_of(title)
        if any(terms <= offered and _same_side(rank, level) for terms, rank in self._wanted):
            return None
        return f"The title {shown(title)} is none of those that you want: {shown(', '.join(self._names))}."


def _as_blocked(title: str) -> set[str]:
    """Word for word, since a loose match here loses a job: blocking "Intern" must spare "Internal"."""
    short = {"sr": "senior", "jr": "junior", "mgr": "manager", "internship": "intern", "vp": "vice president"}
    words = " ".join(short.get(word, word) for word in folded(title).split())
    joined = re.sub(r"\b(front|back|full) (end|stack)\b", r"\1\2", words)
    return {word.removesuffix("s") if len(word) > 3 else word for word in joined.split()}


def _as_wanted(title: str) -> set[str]:
    terms = set(lexicon().read(_RANKS.sub(" ", title))) or set(folded(title).split())
    if "=developer" in terms:
        terms = terms - {"=developer"} | {"=engineer"}
        terms |= set(lexicon().read("software")) if len(terms) == 1 else set()
    if "=rn" in terms:
        terms = terms - {"=rn"} | set(lexicon().read("nurse"))
    return terms


def _other_names(title: str) -> list[set[str]]:
    """The title's terms, and the same with each other name for the job in it."""
    terms = _as_wanted(_DOTTED.sub(r"\1", title))
    found = [terms]
    for line in sections("titles.txt")["same job"]:
        names = [_as_wanted(name) for name in line.split(", ")]
        found += [terms - name | other for name in names if name <= terms for other in names]
    return found


@cache
def _terms(text: str) -> frozenset[str]:
    return frozenset(lexicon().read(text))


def _as_offered(title: str) -> set[str]:
    terms = lexicon().with_proved(lexicon().read(title)) | set(folded(title).split())
    software = _terms("software")
    if "=engineer" in terms and not terms.isdisjoint(_terms(_SPECIALITIES)):
        return terms | software
    if not software <= terms:
        return terms
    main = set(lexicon().read(_RANKS.sub(" ", _ABOUT_THE_TEAM.split(title)[0])))
    if main - lexicon().generic <= software | {"=engineer", "=developer"}:
        # A plain "Software Engineer" may be any kind.
        return terms | {"=backend", "=frontend", "=fullstack"}
    return terms


def _same_side(wanted: int | None, offered: int | None) -> bool:
    """Wanting a "Senior Accountant" rules out a junior one, but not a title that gives no rank."""
    return wanted is None or offered is None or (wanted > seniority.MIDDLE) == (offered > seniority.MIDDLE)
