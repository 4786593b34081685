"""Which trades a title or a text belongs to, and how much each term tells."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from math import hypot, sqrt

from appliedin.postings.scoring.lexicon import Terms, lexicon, pairs
from appliedin.postings.scoring.spelling import sections

Trades = dict[str, float]

GENERIC_WEIGHT, PLAIN_WEIGHT, TRADE_WEIGHT, NAMED_WEIGHT = 0.2, 1.0, 1.6, 2.0
# How alike two different trades of one family are.
KINSHIP = 0.4
# A trade with this share of the main one's votes, or less, is noise.
STRAY = 0.2
# Votes for a trade at which a text is taken to be of that trade, and what a known title adds to that.
SURE_VOTES, SURE_BY_TITLE = 8, 0.7


class Weights(dict[str, float]):
    def __missing__(self, term: str) -> float:
        """A pair that is no trade's phrase has no weight of its own."""
        return 0 if " " in term else PLAIN_WEIGHT


class Occupations:
    def __init__(self) -> None:
        self._family: dict[str, str] = {}
        self._titles: dict[frozenset[str], list[str]] = defaultdict(list)
        self.pairs: dict[Terms, str] = {}
        self._trades: dict[str, list[str]] = defaultdict(list)
        for heading, lines in sections("occupations.txt").items():
            name, family = heading.split(" / ")
            self._family[name] = "/" + family
            for line in lines:
                self._learn(name, *line.split(": "))
        self._titles_by_term: dict[str, list[frozenset[str]]] = defaultdict(list)
        for pattern in self._titles:
            self._titles_by_term[min(pattern)].append(pattern)
        self.weights = Weights(dict.fromkeys(self._trades, TRADE_WEIGHT))
        self.weights |= {term: NAMED_WEIGHT for term, kind in lexicon().kinds.items() if kind != "language"}
        self.weights |= dict.fromkeys(lexicon().generic, GENERIC_WEIGHT)

    def _learn(self, name: str, kind: str, entries: str) -> None:
        for terms in filter(None, map(lexicon().read, entries.split(", "))):
            if kind == "titles":
                self._titles[frozenset(terms)].append(name)
            elif len(terms) > 1:
                self.pairs |= (phrase := pairs(terms[:2]))
                self._trades[phrase[terms[0], terms[1]]].append(name)
            elif terms[0] not in lexicon().generic:
                self._trades[terms[0]].append(name)

    def of_title(self, terms: Iterable[str]) -> Trades:
        """A "Sales Engineer" is in pre-sales: the longer pattern outvotes "sales"."""
        present = set(terms)
        fitting = [
            each for term in sorted(present) for each in self._titles_by_term.get(term, ()) if each <= present
        ]
        votes: Trades = defaultdict(float)
        for pattern in fitting:
            outvoted = any(pattern < other for other in fitting)
            for name in self._titles[pattern]:
                votes[name] += 0.3 if outvoted else 1
        return unit(votes)

    def of_text(self, counts: Mapping[str, float]) -> Trades:
        votes: Trades = defaultdict(float)
        for term in filter(self._trades.__contains__, counts):
            names = self._trades[term]
            share = counts[term] / sqrt(len(names))
            for name in names:
                votes[name] += share
        return votes

    def spread(self, trades: Trades) -> Trades:
        """A unit vector in which the trades of one family count as partly the same."""
        spread: Trades = defaultdict(float)
        own, kin = sqrt(1 - KINSHIP), sqrt(KINSHIP)
        for name, share in trades.items():
            spread[name] = share * own
            spread[self._family[name]] += share * kin
        return unit(spread)


def unit(vector: Mapping[str, float]) -> dict[str, float]:
    length = hypot(*vector.values())
    return {key: value / length for key, value in vector.items()} if length else {}


def blend(by_title: Trades, by_text: Trades) -> Trades:
    """Squaring lets a text's main trades drown its stray words."""
    stray = STRAY * max(by_text.values(), default=0)
    main = unit({name: votes * votes for name, votes in by_text.items() if votes > stray})
    return {name: by_title.get(name, 0) + main.get(name, 0) for name in {**by_title, **main}}


def sureness(by_title: Trades, by_text: Trades) -> float:
    """From 0 for a trade that we have no words for, to 1."""
    return min(
        1, SURE_BY_TITLE * min(1, sum(by_title.values())) + max(by_text.values(), default=0) / SURE_VOTES
    )


@cache
def occupations() -> Occupations:
    return Occupations()
