"""Turns words into terms. Words that mean the same, in any language that we know, give one term."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import compress, count
from operator import iadd
from sys import intern
from typing import Any

from appliedin.postings.scoring.spelling import CASED, base, plain, sections, stem, words_of

Terms = tuple[str, ...]
# A word in plain spelling, its base (empty for a link word), and its terms.
Word = tuple[str, str, Terms]

LONGEST_PHRASE = 4
NAMED_KINDS = ("skill", "licence", "language")
CACHED_TOKENS, LONGEST_CACHED = 40_000, 40


class _Tokens(dict[str, tuple[Any, ...]]):
    """A bounded cache from what stands between spaces to the fields of its words, laid end to end."""

    def __init__(self, look_up: Callable[[str], Word]) -> None:
        self._look_up = look_up

    def __missing__(self, token: str) -> tuple[Any, ...]:
        if len(self) >= CACHED_TOKENS:
            self.clear()
        words = [token] if token.isascii() and token.isalnum() else words_of(token)
        found: tuple[Any, ...]
        if words == [token]:
            found = self._look_up(token)
        else:
            found = tuple(_joined(self.get(word) or self._look_up(word) for word in words))
        if len(token) <= LONGEST_CACHED:
            self[token] = found
        return found


def _joined(parts: Iterable[Iterable[Any]]) -> list[Any]:
    """Twice as quick as chain.from_iterable."""
    return reduce(iadd, parts, [])


class Lexicon:
    def __init__(self) -> None:
        common = {name: " ".join(lines).split() for name, lines in sections("common.txt").items()}
        self._links = {base(word) for word in common["link"]}
        self._stops = {word.casefold() for word in common["stop"]}
        self._phrases: dict[Terms, Terms] = {}
        self._openings: set[Terms] = set()
        self.kinds: dict[str, str] = {}  # For the terms that are a skill, a licence or a language.
        self.qualifications: dict[str, str] = {}  # For a licence or a language, its name.
        self._token = _Tokens(self._word).__getitem__
        proofs: dict[str, str] = {}
        for file_name in ("skills.txt", "synonyms.txt", "onet.txt"):
            proofs |= self._learn(sections(file_name))
        self.proves = {term: tuple(self.read(proved)) for term, proved in proofs.items()}
        self.implied = {term for terms in self.proves.values() for term in terms}
        self.generic = {term for word in common["generic"] for term in self._word(word)[2] if term[0] != "="}
        self.framing, self.containers, self.papers, self.credentials = (
            {term for word in common[name] for term in self._word(word)[2]}
            for name in ("framing", "container", "paper", "credential")
        )
        self.credentials |= {term for term, kind in self.kinds.items() if kind == "licence"}

    def _learn(self, groups: dict[str, list[str]]) -> dict[str, str]:
        proofs = {}
        for kind, lines in groups.items():
            for line in lines:
                spellings, _, proved = line.partition(" > ")
                names = spellings.split(", ")
                terms = self._meaning(kind, names[0])
                for name in names:
                    self._add(name, terms)
                if kind in NAMED_KINDS:
                    self.kinds[terms[0]] = kind
                if kind in ("licence", "language"):
                    self.qualifications[terms[0]] = names[0]
                if proved:
                    proofs[terms[0]] = proved
        return proofs

    def _meaning(self, kind: str, name: str) -> Terms:
        if kind != "word":
            return () if kind == "nothing" else ("=" + name.lower().replace(" ", "_"),)
        return tuple(term for word in words_of(name) for term in self._word(word)[2])

    def _add(self, name: str, terms: Terms) -> None:
        key = tuple(form for word in words_of(name) if (form := base(word)) not in self._links)
        self._phrases.setdefault(key, terms)
        if len(key) > 1:
            self._openings.add(key[:2])

    def _word(self, word: str) -> Word:
        # Interned, equal words are one object, which every later look-up tells at once.
        spelt, form = intern(plain(word)), intern(base(word))
        if form in self._links:
            return spelt, "", ()
        if word.casefold() in self._stops and word not in CASED:
            return spelt, form, ()
        terms = self._phrases.get((form,))
        if terms is None:
            terms = () if len(form) < 2 or form.isdigit() else self._by_stem(intern(stem(form)))
        return spelt, form, terms

    def _by_stem(self, root: str) -> Terms:
        """A stem may lead to a synonym, but never to a name: "reacting" is not React."""
        terms = self._phrases.get((root,))
        return terms if terms and not terms[0].startswith("=") else (root,)

    def analyse(self, text: str) -> tuple[Terms, list[str]]:
        """The text's plain words and its terms. Every word of a posting passes here: no Python loops."""
        fields = _joined(map(self._token, text.split()))
        bases = fields[1::3]
        forms, terms = tuple(filter(None, bases)), fields[2::3]
        if starts := list(compress(count(), map(self._openings.__contains__, neighbours(forms)))):
            terms = list(compress(terms, bases))
            self._join_phrases(starts, forms, terms)
        return tuple(fields[::3]), _joined(filter(None, terms))

    def _join_phrases(self, starts: list[int], forms: Terms, terms: list[Terms]) -> None:
        end = 0
        for start in starts:
            for length in range(LONGEST_PHRASE, 1, -1):
                if start >= end and (phrase := forms[start : start + length]) in self._phrases:
                    end = start + len(phrase)
                    terms[start:end] = [self._phrases[phrase], *[()] * (len(phrase) - 1)]

    def read(self, text: str) -> list[str]:
        return self.analyse(text)[1]

    def of_word(self, word: str) -> list[str]:
        return _joined(self._token(word)[2::3])

    def with_proved(self, terms: Iterable[str]) -> set[str]:
        """Someone who has used Postgres has used SQL."""
        found = set(terms)
        return found.union(*(self.proves[term] for term in found & self.proves.keys()))


def neighbours(items: Sequence[str]) -> Iterator[tuple[str, str]]:
    """As itertools.pairwise, which on Python 3.11 is slower by a new tuple for each pair."""
    rest = items[1:]
    return zip(items, rest, strict=False)


def pairs(terms: list[str]) -> dict[Terms, str]:
    """Neighbouring terms, with one name for either order: "financial analysis" is "análisis financiero"."""
    return {order: f"{min(a, b)} {max(a, b)}" for a, b in neighbours(terms) for order in ((a, b), (b, a))}


@cache
def lexicon() -> Lexicon:
    return Lexicon()
