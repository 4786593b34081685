"""Three measures, each from 0 to 1, of how alike a posting and a resume are."""

import re
from collections import defaultdict
from math import log, sqrt

from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.lexicon import lexicon, pairs
from appliedin.postings.scoring.occupations import Trades, blend, occupations
from appliedin.postings.scoring.outline import Outline

EMPHASIS = {"must": 1.0, "duty": 0.8, "nice": 0.6, "": 0.45}
TITLE_EMPHASIS = 2.5
# A shared pair of terms adds this much to what the two terms gave.
PAIR_WEIGHT = 0.5
# Votes for a trade at which a posting without a known title is taken to be of that trade.
SURE_VOTES = 6
_QUALIFIER = re.compile(r"[,(|:]| [-–—] ")


def term_counts(outline: Outline) -> dict[str, float]:
    """A term counts once in a statement, and less for each further statement, so repeating it gains little."""
    counts: dict[str, float] = defaultdict(float)
    parts = [(each.terms, EMPHASIS[each.kind]) for each in outline.statements if each.terms]
    for terms, emphasis in [(lexicon().read(outline.title), TITLE_EMPHASIS), *parts]:
        for term in dict.fromkeys(terms + pairs(terms)):
            counts[term] += emphasis
    return {term: count if count <= 1 else 1 + log(count) for term, count in counts.items()}


def wording(counts: dict[str, float], candidate: Candidate) -> float:
    """The cosine of the weighted words: it needs no layout and no known language."""
    weight, theirs = occupations().weight, candidate.counts
    shared = length = 0.0
    for term, count in counts.items():
        if " " not in term:
            value = weight(term)
            length += (count * value) ** 2
            shared += count * theirs.get(term, 0) * value * value
        elif term in theirs:
            first, second = term.split(" ")
            shared += PAIR_WEIGHT * count * theirs[term] * sqrt(weight(first) * weight(second))
    return min(1, shared / (sqrt(length) * candidate.length)) if shared else 0


def trades_of(title: str, counts: dict[str, float]) -> tuple[Trades, float]:
    """The posting's trades, and how sure that is."""
    main = _QUALIFIER.split(title, maxsplit=1)[0]
    by_title = occupations().of_title(lexicon().read(main)) or occupations().of_title(lexicon().read(title))
    by_text = occupations().of_text(counts)
    sureness = min(1, 0.7 * bool(by_title) + max(by_text.values(), default=0) / SURE_VOTES)
    return blend(by_title, by_text), sureness


def title_match(title: str, candidate: Candidate) -> float | None:
    """How much of the title the person has held. A word found only elsewhere in the resume counts less."""
    main = lexicon().read(_QUALIFIER.split(title, maxsplit=1)[0])
    weight = occupations().weight
    wanted = {term: weight(term) * (1 if term in main else 0.3) for term in lexicon().read(title)}
    if "=developer" in wanted:
        wanted["=engineer"] = wanted.pop("=developer")
    if not wanted:
        return None
    best = 0.0
    for terms, recency in [*candidate.titles, ([], 0)]:
        held = lexicon().with_proved(terms)
        shares = (
            value * (recency if t in held else 0.45 * (t in candidate.counts)) for t, value in wanted.items()
        )
        best = max(best, sum(shares))
    return best / sum(wanted.values())
