"""How alike two questions are, judged by their words alone."""

from functools import cache, lru_cache
from typing import NamedTuple

from appliedin.answers.amounts import in_digits
from appliedin.answers.clauses import focus, is_negated, main_clause, names_in
from appliedin.answers.employers import without_employer
from appliedin.answers.meaning import in_standard_words
from appliedin.answers.question import Question
from appliedin.answers.words import listed_in, plain, rx
from appliedin.phrases import phrases
from appliedin.stemming import stem

LEAST_OVERLAP = 0.5
_JOINS = "(?:or|and|with|in|for|from|using|as|that|who)"


class Gist(NamedTuple):
    """A question less its manners. Two questions can be alike only if their particulars are the same."""

    particulars: str  # Its names, numbers and negation.
    terms: frozenset[str]
    matter: str = ""  # How it asks, and the compound noun that it asks about: "having secur clearanc".

    def __str__(self) -> str:
        return f"{self.particulars}|{' '.join(sorted(self.terms))}|{self.matter}"

    @classmethod
    def parse(cls, text: str) -> "Gist":
        particulars, terms, matter = text.split("|")
        return cls(particulars, frozenset(terms.split()), matter)


@cache
def _filler() -> frozenset[str]:
    return frozenset(stem(word) for line in phrases("subjects.filler") for word in line.split())


@lru_cache(maxsize=8192)
def stems(text: str) -> list[str]:
    return [stem(word) for word in text.split()]


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    """The stems that carry a plain text's meaning."""
    return frozenset(stems(text)) - _filler()


def gist_of(question: Question) -> Gist:
    asked = focus(question.field.label)
    text = in_digits(without_employer(plain(asked), question.company, ""))
    particulars = names_in(asked, question.company) | set(rx(r"\b\d\S*").findall(text))
    particulars |= {"not"} if is_negated(text) else set()
    said = terms(in_standard_words(text).lower()) - {"suppos"}
    return Gist(" ".join(sorted(particulars)), said, _matter(plain(main_clause(asked))))


def _matter(asked: str) -> str:
    """Empty unless the question is "do you have" or "are you willing", and ends in a compound noun."""
    for frame in ("having", "willing"):
        if found := rx(rf"(?:{listed_in(f'grammar.{frame}')}) (?:(?!{_JOINS} )\w+ )*?(\w+ \w+)").fullmatch(
            asked
        ):
            noun = in_standard_words(found[1])
            return f"{frame} {' '.join(stems(noun))}" if len(terms(noun)) == 2 else ""
    return ""


def overlap(one: Gist, other: Gist) -> float:
    """The share of terms in common.

    Zero if each has one that the other lacks, as "nights" and "weekends", unless both ask about one matter.
    """
    if one.matter and one.matter == other.matter:
        return max(LEAST_OVERLAP, len(one.terms & other.terms) / len(one.terms | other.terms))
    smaller, larger = sorted((one.terms, other.terms), key=len)
    return len(smaller) / len(larger) if smaller and smaller <= larger else 0
