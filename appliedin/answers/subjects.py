"""Guesses which known subject a question in unknown words is about.

Keywords and example questions, from `phrases/<language>/subjects.toml`, give each subject a score. The kind
of answer that the field takes and the question's grammar rule subjects out. With the embedding model, a
question needs no keyword.
"""

import math
from collections import Counter
from functools import cache
from typing import NamedTuple

from appliedin.answers.answer_types import allows, by_options
from appliedin.answers.clauses import is_about_the_past, others_in, turning_words, wanted
from appliedin.answers.embedding import Embedder
from appliedin.answers.keywords import Keyword, keywords_of, strongest
from appliedin.answers.similarity import terms
from appliedin.answers.words import has, listed_in, plain, words_in
from appliedin.forms import Field
from appliedin.phrases import lists

YES_NO = frozenset(words_in("subjects.answered_yes_or_no").split())
_MOST_STRANGE = 3  # Terms of the main clause that the subject's examples lack. More make it another question.
_TERSE = 8  # Words.
_MEANS_THE_SAME = 0.5  # The cosine at which the model's word counts as a keyword would.


class Subject(NamedTuple):
    name: str
    examples: list[str]
    keywords: list[Keyword]
    names: list[Keyword]  # The keywords that can mean little else.
    vocabulary: frozenset[str]


class Wording(NamedTuple):
    """A label in plain words, from its narrowest part to the whole."""

    main: str
    asked: str
    whole: str


@cache
def subjects() -> dict[str, Subject]:
    data, found = lists("subjects"), {}
    for name, examples in data.items():
        if name != "unknown" and (words := data.get(f"{name}_words")):
            names = data.get(f"{name}_names", [])
            vocabulary = terms(" ".join([*map(plain, examples), *words, *names]).replace(",", "").lower())
            found[name] = Subject(name, examples, keywords_of(words + names), keywords_of(names), vocabulary)
    return found


@cache
def _weights() -> dict[str, float]:
    """A term that few subjects use says more."""
    used = Counter(term for subject in subjects().values() for term in subject.vocabulary)
    return {term: 1 / math.sqrt(count) for term, count in used.items()}


@cache
def _unknown() -> list[Keyword]:
    return keywords_of(lists("subjects")["unknown_words"])


def strange_terms(subject: str, text: str) -> frozenset[str]:
    return terms(text.lower()) - subjects()[subject].vocabulary - terms(words_in("subjects.neutral"))


def ranked(wording: Wording, field: Field, yes_no: bool, model: Embedder | None) -> list[str]:
    """The possible subjects, likeliest first."""
    if strongest(_unknown(), wording.main, gap=0) or turning_words(wording.main):
        return []
    if has(listed_in("subjects.follow_up"), wording.whole):
        return []
    listed = frozenset() if yes_no else by_options(field)
    is_anothers = has(listed_in("subjects.other_owner"), wording.whole)
    scores = {
        name: score
        for name, subject in subjects().items()
        if (name in YES_NO) == yes_no
        and not (is_anothers and name in _listed("anyones"))
        and (name in listed if listed else yes_no or allows(field, name, wording.asked))
        and (score := _score(subject, wording, bool(listed), model))
        and _fits_the_grammar(subject, wording.main)
        and _fits_the_subject(name, wording.asked, bool(listed))
    }
    return sorted(scores, key=lambda name: -scores[name])


def _fits_the_grammar(subject: Subject, asked: str) -> bool:
    """False if the question asks for another kind of thing, or about something other than the person."""
    head = terms(wanted(asked).lower())
    if not head & subject.vocabulary and head & terms(words_in("subjects.kinds_of_thing")):
        return False
    own = subject.vocabulary | terms(words_in("subjects.own_things"))
    if subject.name not in _listed("years_and_the_like") and any(
        terms(phrase.lower().split()[-1]) and not terms(phrase.lower()) & own for phrase in others_in(asked)
    ):
        return False
    return subject.name in _listed("may_be_past") or not is_about_the_past(asked)


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(words_in(f"subjects.{key}").split())


def _fits_the_subject(subject: str, asked: str, by_its_options: bool) -> bool:
    if subject in _listed("of_today") and has(listed_in("subjects.wishes"), asked):
        return False
    is_now = has(listed_in("subjects.now"), asked)
    if subject == "employed" and not is_now:
        return False
    if subject == "pay" and is_now and not has(listed_in("subjects.hoping"), asked):
        return False
    data = lists("subjects")
    needs, bars = ("|".join(data.get(f"{subject}_{key}", [])) for key in ("needs", "bars"))
    return (by_its_options or not needs or has(needs, asked)) and not (bars and has(bars, asked))


def _score(subject: Subject, wording: Wording, by_its_options: bool, model: Embedder | None) -> float:
    main, asked, whole = wording
    inside = strongest(subject.keywords, main) or strongest(subject.keywords, asked) / 2
    around = strongest(subject.keywords, whole, gap=0)
    if not (inside or around or model):
        return 0
    strange, is_named = len(strange_terms(subject.name, main)), strongest(subject.names, main, gap=0)
    if strange and _is_narrowed_label(subject, wording, bool(is_named or by_its_options), strange):
        return 0
    if is_named:
        evidence = 2.5 + inside / 2
    elif strange > _MOST_STRANGE + (inside > 1) + 2 * by_its_options:
        return 0
    elif inside:
        evidence = 1 + inside / 2
    else:
        evidence = 0.5 if around and strange < _MOST_STRANGE else 0
    if not is_named and strange < _MOST_STRANGE and strongest(subject.names, whole, gap=0):
        evidence += 1
    if model:
        closeness = _closeness(model, subject.examples, asked, whole)
        is_close = closeness >= max(
            _MEANS_THE_SAME, _closeness(model, lists("subjects")["unknown"], asked, whole)
        )
        evidence = evidence + 3 * closeness if evidence or is_close else 0
    shared = terms(asked.lower()) & subject.vocabulary
    return evidence and evidence + sum(_weights()[term] for term in shared) / 4


def _is_narrowed_label(subject: Subject, wording: Wording, is_vouched_for: bool, strange: int) -> bool:
    """A terse label has no small talk, so its other words count: "Company phone" is not "Phone"."""
    main, _, whole = wording
    if subject.name in YES_NO or has("you|your|yours|we|us|our", whole) or len(main.split()) >= _TERSE:
        return False
    others = " ".join(word for word in main.split() if strange_terms(subject.name, word))
    is_anothers = has(listed_in("whose.another_detail"), others) or has(
        r"\w+s (?:name|address|phone|email)", main
    )
    return is_anothers or strange > 1 + is_vouched_for or subject.name == "full_name"


def _closeness(model: Embedder, examples: list[str], *texts: str) -> float:
    return max(model.similarity(text.lower(), plain(one)) for one in examples for text in texts)
