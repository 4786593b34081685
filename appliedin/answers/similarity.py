"""How alike two questions are, judged by their words alone."""

from functools import cache, lru_cache
from typing import NamedTuple

from appliedin.answers.amounts import in_digits
from appliedin.answers.employers import without_employer
from appliedin.answers.meaning import in_standard_words
from appliedin.answers.question import MAX_READ, Question
from appliedin.answers.words import has, listed_in, plain, rx
from appliedin.phrases import phrases
from appliedin.stemming import stem

_SENTENCE_END = r"(?<!\b[A-Za-z]\.)(?<=[.?!…])\s+|\n+"
_CLAUSE_END = r"[:;]\s+|\s[-–—]+\s|[—–]|,\s+|\s(?=(?:so|but)\s)"


class Gist(NamedTuple):
    """A question less its manners. Two questions can be alike only if their particulars are the same."""

    particulars: str  # Its names, numbers and negation.
    terms: frozenset[str]

    def __str__(self) -> str:
        return f"{self.particulars}|{' '.join(sorted(self.terms))}"

    @classmethod
    def parse(cls, text: str) -> "Gist":
        particulars, _, terms = text.partition("|")
        return cls(particulars, frozenset(terms.split()))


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


def sentences(label: str) -> list[str]:
    return [one for one in rx(_SENTENCE_END).split(label[:MAX_READ]) if plain(one)]


@lru_cache(maxsize=4096)
def focus(label: str) -> str:
    """The part that asks. "Nearly done! One more thing: where do you live?" gives "where do you live?"."""
    parts = sentences(label)
    asking = [one for one in parts if "?" in one] or [one for one in parts if _opening(one) is not None]
    if not asking:
        return label[:MAX_READ]
    whole = [one[start:] for one in asking if (start := _opening(one)) is not None]
    return " ".join(whole or [rx(r".*:\s+").sub("", one) for one in asking])


def _opening(sentence: str) -> int | None:
    """Where the first clause that asks something begins."""
    starts = [0, *(found.end() for found in rx(_CLAUSE_END).finditer(sentence))]
    opener = rx(rf"(?:(?:so|and|but|just|now|roughly|about) )*(?:{listed_in('subjects.asks')})\b")
    return next((at for at in starts if opener.match(plain(sentence[at:]))), None)


def names_in(text: str, company: str) -> set[str]:
    """The capitalised words that open no sentence, less the employer's name. None in a Title Case label."""
    words = rx(r"(?<![.?!:] )(?<!^)\b[A-Z][\w+#]*").findall(text)
    if 2 * len(words) >= len(text.split()) > len(words) and "?" not in text:
        return set()
    named = without_employer(plain(" ".join(words)), company, "")
    return set(named.split()) - {"EMPLOYER", "i"}


def is_negated(text: str) -> bool:
    return has(listed_in("subjects.negation"), text)


def gist_of(question: Question) -> Gist:
    asked = focus(question.field.label)
    text = in_digits(without_employer(plain(asked), question.company, ""))
    particulars = names_in(asked, question.company) | set(rx(r"\b\d\S*").findall(text))
    particulars |= {"not"} if is_negated(text) else set()
    return Gist(" ".join(sorted(particulars)), terms(in_standard_words(text).lower()) - {"suppos"})


def overlap(one: Gist, other: Gist) -> float:
    """The share of terms in common. Zero if each has one that the other lacks, as "nights" and "weekends"."""
    smaller, larger = sorted((one.terms, other.terms), key=len)
    return len(smaller) / len(larger) if smaller and smaller <= larger else 0
