"""Three measures, each from 0 to 1, of how alike a posting and a resume are."""

import re
from collections import Counter
from itertools import chain, compress, repeat
from math import hypot, sqrt
from operator import itemgetter, mul

from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.lexicon import lexicon, neighbours
from appliedin.postings.scoring.occupations import PLAIN_WEIGHT, Trades, Weights, blend, occupations, sureness
from appliedin.postings.scoring.outline import Outline

Counts = dict[str, float]

# In rising order.
EMPHASIS = {"": 0.45, "nice": 0.6, "duty": 0.8, "must": 1.0, "title": 1.9}
# What a term gains by its number of uses. It soon ends, so that repeating a word is of no use.
REPEATED, MOST_REPEATED = {2: 0.5, 3: 0.8}, 1.0
# A pair of terms that both texts have adds this much to what the two terms gave.
PAIR_WEIGHT = 0.5
# In a title: what follows a comma, and a word that the resume has elsewhere than in a title.
QUALIFIER_WEIGHT, ELSEWHERE = 0.3, 0.4
_QUALIFIER = re.compile(r"[,(|:]| [-–—] ")


def term_counts(outline: Outline, candidate: Candidate) -> tuple[Counts, Counts]:
    """The terms, and the known pairs of them. Each counts by the weightiest part that has it."""
    by_kind: dict[str, list[str]] = {kind: [] for kind in EMPHASIS}
    by_kind["title"] += lexicon().read(outline.title)
    for statement in outline.statements:
        by_kind[statement.kind] += [*statement.terms, ""]
    counts: Counts = {}
    paired: Counts = {}
    uses = [terms if kind == "duty" else set(terms) for _, kind, _, terms in outline.statements]
    times = Counter(chain(by_kind["title"], *uses))
    for kind, terms in filter(itemgetter(1), by_kind.items()):
        counts |= dict.fromkeys(terms, EMPHASIS[kind])
        paired |= dict.fromkeys(filter(None, map(candidate.pairs.get, neighbours(terms))), EMPHASIS[kind])
    for term in compress(times, map((1).__lt__, times.values())):
        counts[term] += REPEATED.get(times[term], MOST_REPEATED)
    counts.pop("", None)
    return counts, paired


def wording(counts: Counts, paired: Counts, candidate: Candidate) -> float:
    """The cosine of the weighted words: it needs no layout and no known language."""
    weights, theirs = candidate.weights, candidate.counts
    shared = sum(
        [
            counts[t] * theirs[t] * weights.get(t, PLAIN_WEIGHT) ** 2
            for t in filter(theirs.__contains__, counts)
        ]
    )
    shared += sum(
        paired[pair] * theirs[pair] * (weights[pair] ** 2 or _pair_weight(pair, weights))
        for pair in filter(theirs.__contains__, paired)
    )
    size = hypot(*map(mul, counts.values(), map(weights.get, counts, repeat(PLAIN_WEIGHT))))
    size = hypot(size, *map(mul, paired.values(), map(weights.get, paired, repeat(0))))
    return min(1, shared / (size * candidate.length)) if shared else 0


def _pair_weight(pair: str, weights: Weights) -> float:
    first, second = pair.split(" ")
    return PAIR_WEIGHT * sqrt(weights[first] * weights[second])


def trades_of(title: str, counts: dict[str, float]) -> tuple[Trades, float]:
    """The posting's trades, and how sure that is."""
    by_title = occupations().of_title(_main_terms(title)) or occupations().of_title(lexicon().read(title))
    by_text = occupations().of_text(counts)
    return blend(by_title, by_text), sureness(by_title, by_text)


def _main_terms(title: str) -> list[str]:
    return lexicon().read(_QUALIFIER.split(title, maxsplit=1)[0])


def title_match(title: str, candidate: Candidate) -> float | None:
    """How much of the title the person has held, and how lately."""
    main, weights = _main_terms(title), candidate.weights
    wanted = {t: weights[t] * (1 if t in main else QUALIFIER_WEIGHT) for t in lexicon().read(title)}
    if "=developer" in wanted:
        wanted["=engineer"] = wanted.pop("=developer")
    if not wanted:
        return None
    elsewhere = {term: ELSEWHERE * min(1, candidate.counts.get(term, 0)) for term in wanted}
    return max(
        sum(value * max(recency * (term in held), elsewhere[term]) for term, value in wanted.items())
        for held, recency in [*candidate.titles, (set(), 0)]
    ) / sum(wanted.values())
