"""Tells a sentence that names the skills of some other line of work, whatever its wording."""

from collections.abc import Iterable

from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.occupations import Trades, blend, occupations

FEWEST_SKILLS = 3
# With fewer terms than this, the rest of the posting cannot speak for itself.
FEWEST_OTHER_TERMS = 30
LEAST_LIKENESS = 0.15


def names_many_skills(terms: list[str]) -> bool:
    return len(lexicon().kinds.keys() & terms) >= FEWEST_SKILLS


def is_stray(terms: list[str], title: str, others: list[str]) -> bool:
    """Nothing else in the posting has these skills, nor is it of a trade that uses them."""
    skills = lexicon().kinds.keys() & terms
    title_terms = lexicon().read(title)
    if len(others) < FEWEST_OTHER_TERMS or not skills.isdisjoint([*title_terms, *others]):
        return False
    own, rest = _trades([], sorted(skills)), _trades(title_terms, others)
    return bool(own) and sum(share * rest.get(name, 0) for name, share in own.items()) < LEAST_LIKENESS


def _trades(title_terms: list[str], terms: Iterable[str]) -> Trades:
    known = occupations()
    return known.spread(blend(known.of_title(title_terms), known.of_text(dict.fromkeys(terms, 1))))
