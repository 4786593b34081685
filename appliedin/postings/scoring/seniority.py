"""Seniority, years, degrees and the language of a text, read alike from resumes and postings."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date

from appliedin.phrases import pattern, phrases
from appliedin.postings.scoring.spelling import plain, words_of

INTERN, JUNIOR, MIDDLE, SENIOR, LEAD, HEAD, EXECUTIVE = range(7)
# A title with words of several levels has the first of them.
_LEVELS = {
    "intern": INTERN,
    "executive": EXECUTIVE,
    "head": HEAD,
    "lead": LEAD,
    "senior": SENIOR,
    "junior": JUNIOR,
}
_LEVEL_WORDS = {level: frozenset(phrases(f"seniority.{name}")) for name, level in _LEVELS.items()}
# A staff accountant or staff nurse is an ordinary one.
_STAFF_IS_A_RANK = frozenset(phrases("seniority.ranked_as_staff"))
_COUNTING = ("one two three four five six seven eight nine ten", "un dos tres cuatro cinco seis siete ocho")
_NUMBERS = {word: number for words in _COUNTING for number, word in enumerate(words.split(), 1)}
YEAR_WORDS = frozenset(map(plain, phrases("seniority.years")))
_YEARS = re.compile(
    rf"\b(\d{{1,2}}|{'|'.join(_NUMBERS)})(?: \(\d+\))?\+?(?: ?(?:[-–—]|to|a|à|bis) ?\w{{1,5}})? ?\+? ?"
    rf"(?:{pattern('seniority.or_more')} )?{pattern('seniority.years')}\b"
    rf"(?! {pattern('seniority.not_experience')})",
    re.I,
)
MOST_YEARS_ASKED = 20
_SPAN = re.compile(
    r"\b((?:19|20)\d\d)(?:-\d\d){0,2} ?(?:[-–—]|to|a|hasta|bis) ?(?:[^\W\d]+\.? (?:de )?|\d\d?[/.])?"
    r"((?:19|20)\d\d|present|current|now|today|actual|hoy|la actualidad|heute|aujourd)",
    re.I,
)
_DEGREES = {
    3: pattern("seniority.doctorate"),
    2: pattern("seniority.master"),
    1: pattern("seniority.bachelor"),
}
DEGREE = re.compile(
    r"\b(?:" + "|".join(f"(?P<d{rank}>{each})" for rank, each in _DEGREES.items()) + r")(?!\w)",
    re.I,
)
_TELLTALES = {
    "=english": {"the", "and", "with", "of", "for", "to"},
    "=spanish": {"y", "con", "para", "los", "las", "del"},
    "=german": {"und", "mit", "der", "die", "fur", "von"},
    "=french": {"et", "les", "des", "pour", "avec", "vous"},
    "=dutch": {"het", "een", "van", "voor", "je", "met"},
    "=portuguese": {"com", "em", "da", "uma", "voce", "dos"},
    "=italian": {"di", "il", "della", "per", "che", "delle"},
    "=danish": {"og", "til", "med", "af", "det", "som"},
}
_LANGUAGE_OF = {word: language for language, words in _TELLTALES.items() for word in words}


def level_of(title: str) -> int | None:
    """None when the title does not say."""
    words = set(words_of(plain(title)))
    if words.isdisjoint(_STAFF_IS_A_RANK):
        words.discard("staff")
    if not words.isdisjoint(phrases("seniority.not_in_charge")):
        words -= {"director", "student", *_LEVEL_WORDS[EXECUTIVE]}
    found = [level for level, names in _LEVEL_WORDS.items() if not words.isdisjoint(names)]
    if LEAD in found and SENIOR in found and "/" in title:
        return SENIOR
    return found[0] if found else None


def years_in(text: str) -> int | None:
    """The least number of years in "3-5 years" or "five years"."""
    found = _YEARS.search(text)
    if not found:
        return None
    return int(found[1]) if found[1].isdigit() else _NUMBERS.get(found[1].lower())


def level_after(years: float) -> int:
    return JUNIOR if years < 2 else MIDDLE if years < 6 else SENIOR if years < 10 else LEAD


def moment(day: date) -> float:
    return day.year + (day.month - 1) / 12


def spans_in(line: str, today: date) -> list[tuple[float, float]]:
    now = moment(today)
    spans = _SPAN.findall(line)
    return [(int(start) + 0.25, min(now, int(end) + 0.75) if end.isdigit() else now) for start, end in spans]


def years_covered(spans: Iterable[tuple[float, float]]) -> float:
    """Two jobs held at once count once."""
    total = reached = 0.0
    for start, end in sorted(spans):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total


def degrees_in(text: str) -> list[int]:
    """1 for a bachelor's, 2 for a master's and 3 for a doctorate."""
    return [int(found.lastgroup[1]) for found in DEGREE.finditer(text) if found.lastgroup]


def language_of(words: Iterable[str]) -> str | None:
    """The term of the language that these plain words are in, if there are enough to tell."""
    votes = list(filter(None, map(_LANGUAGE_OF.get, words)))
    best = Counter(votes).most_common(1)
    return best[0][0] if best and best[0][1] >= max(3, len(votes) / 2) else None
