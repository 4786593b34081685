"""Three measures, each from 0 to 1, of how alike a posting and a resume are."""

import re
from collections import Counter, defaultdict
from itertools import chain, pairwise
from math import sqrt

from appliedin.postings.scoring.candidate import Candidate, damped, length
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.occupations import Trades, blend, occupations, sureness
from appliedin.postings.scoring.outline import Outline

EMPHASIS = {"": 0.45, "nice": 0.6, "duty": 0.8, "must": 1.0, "title": 2.5}
# A pair of terms that both texts have adds this much to what the two terms gave.
PAIR_WEIGHT = 0.5
# In a title: what follows a comma, and a word that the resume has elsewhere than in a title.
QUALIFIER_WEIGHT, ELSEWHERE = 0.3, 0.4
_QUALIFIER = re.compile(r"[,(|:]| [-–—] ")


def term_counts(outline: Outline, candidate: Candidate) -> dict[str, float]:
    """A term counts once in a statement, and less in each further one, so repeating it gains little."""
    by_kind = defaultdict(list, title=[lexicon().read(outline.title)])
    for statement in outline.statements:
        by_kind[statement.kind].append(statement.terms)
    counts: dict[str, float] = {}
    for kind, parts in by_kind.items():
        known_pairs = filter(None, map(candidate.pairs.get, chain.from_iterable(map(pairwise, parts))))
        found = Counter(chain(chain.from_iterable(map(dict.fromkeys, parts)), known_pairs))
        emphasis = EMPHASIS[kind]
        counts |= {term: counts.get(term, 0) + emphasis * times for term, times in found.items()}
    return damped(counts)


def wording(counts: dict[str, float], candidate: Candidate) -> float:
    """The cosine of the weighted words: it needs no layout and no known language."""
    weights, theirs = occupations().weights, candidate.counts
    shared = sum(
        counts[term] * theirs[term] * (weights[term] ** 2 or _pair_weight(term))
        for term in filter(theirs.__contains__, counts)
    )
    return min(1, shared / (length(counts) * candidate.length)) if shared else 0


def _pair_weight(pair: str) -> float:
    first, second = pair.split(" ")
    return PAIR_WEIGHT * sqrt(occupations().weights[first] * occupations().weights[second])


def trades_of(title: str, counts: dict[str, float]) -> tuple[Trades, float]:
    """The posting's trades, and how sure that is."""
    by_title = occupations().of_title(_main_terms(title)) or occupations().of_title(lexicon().read(title))
    by_text = occupations().of_text(counts)
    return blend(by_title, by_text), sureness(by_title, by_text)


def _main_terms(title: str) -> list[str]:
    return lexicon().read(_QUALIFIER.split(title, maxsplit=1)[0])


def title_match(title: str, candidate: Candidate) -> float | None:
    """How much of the title the person has held, and how lately."""
    main, weights = _main_terms(title), occupations().weights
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
