"""Guesses which known subject a question in unknown words is about, from keywords and example questions.

The subjects are in `phrases/<language>/subjects.toml`. With the embedding model, a question needs no keyword.
"""

import math
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from appliedin.answers.embedding import Embedder
from appliedin.answers.similarity import stems, terms
from appliedin.answers.words import has, listed_in, plain
from appliedin.phrases import lists

YES_NO = frozenset(
    [
        "authorized",
        "sponsorship",
        "citizen",
        "relocate",
        "travel",
        "lives_in",
        "adult",
        "driving",
        "employed",
        "worked_here",
        "speaks",
        "holds_degree",
        "has_years",
    ]
)
_OF_TODAY = ("employer", "title", "location", "city", "region", "country", "current_pay", "degree", "school")
# A question word says what kind of thing is wanted: "who" is never a sum of money.
_ANSWERS = {
    "who": "employer full_name heard",
    "when did|when were": "graduation",
    "when": "start notice",
    "how (?:soon|quickly|fast)": "start notice",
    "how (?:long|many)": "start notice years",
    "where|whereabouts": (
        "location city region country address employer school heard email phone linkedin github website pay"
    ),
}
_MOST_STRANGE = 3  # Terms of the asking part that the subject's examples lack. More make it another question.
_WIDEST_GAP = 2  # Words that may stand between two of a keyword's.
_MEANS_THE_SAME = 0.5  # The cosine at which the model's word counts as a keyword would.
Keyword = tuple[str, ...]


class Subject(NamedTuple):
    name: str
    examples: list[str]
    keywords: list[Keyword]
    names: list[Keyword]
    vocabulary: frozenset[str]


def _keywords(lines: list[str]) -> list[Keyword]:
    return [tuple(stems(word.lower())) for line in lines for word in line.split(",")]


@cache
def subjects() -> dict[str, Subject]:
    data, found = lists("subjects"), {}
    for name, examples in data.items():
        if name != "unknown" and (words := data.get(f"{name}_words")):
            names = data.get(f"{name}_names", [])
            vocabulary = terms(" ".join([*map(plain, examples), *words, *names]).replace(",", "").lower())
            found[name] = Subject(name, examples, _keywords(words + names), _keywords(names), vocabulary)
    return found


@cache
def _weights() -> dict[str, float]:
    """A term that few subjects use says more."""
    used = Counter(term for subject in subjects().values() for term in subject.vocabulary)
    return {term: 1 / math.sqrt(count) for term, count in used.items()}


@cache
def _unknown() -> list[Keyword]:
    return _keywords(lists("subjects")["unknown_words"])


def strange_terms(subject: str, text: str) -> frozenset[str]:
    return terms(text.lower()) - subjects()[subject].vocabulary


@lru_cache(maxsize=4096)
def ranked(asked: str, whole: str, yes_no: bool, model: Embedder | None) -> list[str]:
    """The possible subjects, likeliest first. `asked` is the asking part of the label `whole`, both plain."""
    if _strongest(_unknown(), asked, gap=0) or has(listed_in("subjects.follow_up"), whole):
        return []
    scores = {
        name: score
        for name, subject in subjects().items()
        if (name in YES_NO) == yes_no
        and _could_be(name, asked)
        and (score := _score(subject, asked, whole, model))
    }
    return sorted(scores, key=lambda name: -scores[name])


def _could_be(subject: str, asked: str) -> bool:
    if subject == "language_level" and has("language", asked.lower()):
        return True
    if subject in _OF_TODAY and has(listed_in("subjects.wishes"), asked):
        return False
    # "The name of the place you work" is the place's.
    if subject.endswith("_name") and has("name of", asked):
        return False
    is_now = has(listed_in("subjects.now"), asked)
    if subject == "employed" and (not is_now or has("ever|interested|willing|able", asked)):
        return False
    if subject == "pay" and is_now and not has(listed_in("subjects.hoping"), asked):
        return False
    if subject == "pay" and has("years|how long", asked):
        return False
    if subject == "graduation" and not has("when|did|year|date|class", asked):
        return False
    if subject == "years" and not has(r"years?|long|experience\w*|seasoned", asked):
        return False
    wanted = next(
        (names for opener, names in _ANSWERS.items() if has(f"^(?:and |so )?(?:{opener})", asked)), ""
    )
    return subject in YES_NO or not wanted or subject in wanted.split()


def _score(subject: Subject, asked: str, whole: str, model: Embedder | None) -> float:
    strange, inside = len(strange_terms(subject.name, asked)), _strongest(subject.keywords, asked)
    # A form's terse label has no small talk, so each of its words counts: "Company phone" is not "Phone".
    if (
        strange
        and subject.name not in YES_NO
        and not has("you|your|yours|we|us|our", whole)
        and len(whole.split()) < 8
    ):
        return 0
    if _strongest(subject.names, asked, gap=0):
        evidence = 2.5 + inside / 2
    elif strange > _MOST_STRANGE + (inside > 1):
        return 0
    elif inside:
        evidence = 1 + inside / 2
    else:
        evidence = 0.5 if strange < _MOST_STRANGE and _strongest(subject.keywords, whole, gap=0) else 0
    if evidence < 2.5 and strange < _MOST_STRANGE and _strongest(subject.names, whole, gap=0):
        evidence += 1
    if model:
        closeness = _closeness(model, subject.examples, asked, whole)
        is_close = closeness >= max(
            _MEANS_THE_SAME, _closeness(model, lists("subjects")["unknown"], asked, whole)
        )
        evidence = evidence + 3 * closeness if evidence or is_close else 0
    shared = terms(asked.lower()) & subject.vocabulary
    return evidence and evidence + sum(_weights()[term] for term in shared) / 4


def _closeness(model: Embedder, examples: list[str], *texts: str) -> float:
    return max(model.similarity(text.lower(), plain(one)) for one in examples for text in texts)


def _strongest(keywords: list[Keyword], text: str, gap: int = _WIDEST_GAP) -> float:
    """The length in words of the longest keyword in the text. Each gap inside it takes some off."""
    said = stems(text.lower())
    return max(
        (
            _matched(keyword, said[at:], gap)
            for keyword in keywords
            if keyword[0] in said
            for at, word in enumerate(said)
            if word == keyword[0]
        ),
        default=0,
    )


def _matched(keyword: Keyword, said: list[str], gap: int) -> float:
    at, gaps = 1, 0
    for word in keyword[1:]:
        if word not in said[at : at + gap + 1]:
            return 0
        found = said.index(word, at)
        at, gaps = found + 1, gaps + (found > at)
    return 0 if gaps > 1 else len(keyword) - 1.25 * gaps
