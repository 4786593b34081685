"""Turns words into terms. Words that mean the same, in any language that we know, give one term."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from appliedin.postings.scoring.spelling import base, sections, stem, words_of

Terms = tuple[str, ...]
LONGEST_PHRASE = 4
NAMED_KINDS = ("skill", "licence", "language")


class Lexicon:
    def __init__(self) -> None:
        common = {name: words_of(" ".join(lines)) for name, lines in sections("common.txt").items()}
        self._links = {base(word) for word in common["link"]}
        self._stops = {word.casefold() for word in common["stop"] + common["link"]}
        self._phrases: dict[Terms, Terms] = {}
        self._openers: set[Terms] = set()
        self.kinds: dict[str, str] = {}  # For the terms that are a skill, a licence or a language.
        self._word = lru_cache(maxsize=50_000)(self._look_up)
        self.proves = self._learn({**sections("skills.txt"), **sections("synonyms.txt")})
        self._word.cache_clear()
        self.generic = {term for word in common["generic"] for term in self.terms([word])} - self.kinds.keys()

    def _learn(self, groups: dict[str, list[str]]) -> dict[str, Terms]:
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
                if proved:
                    proofs[terms[0]] = proved
        self._word.cache_clear()
        return {term: tuple(self.read(proved)) for term, proved in proofs.items()}

    def _meaning(self, kind: str, name: str) -> Terms:
        if kind != "word":
            return () if kind == "nothing" else ("=" + name.lower().replace(" ", "_"),)
        return tuple(term for word in words_of(name) for term in self._look_up(word)[1])

    def _add(self, name: str, terms: Terms) -> None:
        words = words_of(name)
        key = tuple(form for word in words if (form := base(word)) not in self._links)
        if len(key) == 1 < len(words):
            # Without its link word, "grado en" would be any "grado".
            return
        self._phrases.setdefault(key, terms)
        self._openers.update(key[:length] for length in range(1, len(key)))

    def _look_up(self, word: str) -> tuple[str, Terms, bool]:
        """The word's base (empty for a link word), its terms, and whether a phrase may start with it."""
        form = base(word)
        if form in self._links:
            return "", (), False
        terms = self._phrases.get((form,))
        if terms is None:
            empty = word.casefold() in self._stops or len(form) < 2 or form.isdigit()
            terms = () if empty else self._phrases.get((stem(form),), (stem(form),))
            terms = (stem(form),) if terms and terms[0].startswith("=") else terms
        return form, terms, (form,) in self._openers

    def terms(self, words: Iterable[str]) -> list[str]:
        entries = [entry for entry in map(self._word, words) if entry[0]]
        found: list[str] = []
        resume_at = 0
        for index, (_, terms, opens) in enumerate(entries):
            if index < resume_at:
                continue
            if opens and (phrase := self._phrase(entries[index : index + LONGEST_PHRASE])):
                terms, resume_at = self._phrases[phrase], index + len(phrase)
            found += terms
        return found

    def _phrase(self, entries: list[tuple[str, Terms, bool]]) -> Terms:
        longest: Terms = ()
        key: Terms = (entries[0][0],)
        for form, _, _ in entries[1:]:
            key += (form,)
            if key in self._phrases:
                longest = key
            if key not in self._openers:
                break
        return longest

    def read(self, text: str) -> list[str]:
        return self.terms(words_of(text))

    def with_proved(self, terms: Iterable[str]) -> set[str]:
        """Someone who has used Postgres has used SQL."""
        found = set(terms)
        return found.union(*(self.proves[term] for term in found & self.proves.keys()))


def pairs(terms: list[str]) -> list[str]:
    """Neighbouring terms, in either order: "financial analysis" is "análisis financiero"."""
    return [f"{a} {b}" if a < b else f"{b} {a}" for a, b in pairwise(terms)]


@cache
def lexicon() -> Lexicon:
    return Lexicon()
