"""Weights for the words of a language that the word lists lack, by how common wordfreq says that they are."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, islice, takewhile
from math import log10, sqrt

from appliedin import stemming
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.occupations import Weights, occupations
from appliedin.postings.scoring.spelling import plain

# On the Zipf scale, 6 is once in a thousand words and 3 once in a million.
WEIGHTLESS_ZIPF, FULL_ZIPF = 6.0, 3.5
LEAST_SHARE = 0.02
# A language is told by this many of its commonest words, of which a text must have a few.
TELLING_WORDS, FEWEST_TELLING = 100, 4
# The word lists weigh these better than frequencies do, since they know what postings say.
LISTED = {
    "en": {"the", "and", "with", "of", "for", "to", "by", "from"},
    "es": {"y", "con", "los", "las", "del"},
}
SURE_TELLTALES = 4
STEM_LETTERS = 6
_SNOWBALL_CODES = {"nb": "no", "sh": "sr"}


def unlisted_language(words: tuple[str, ...]) -> str | None:
    """The code of the language of these plain words, if it is clear and the word lists lack it."""
    distinct, uses = set(words), Counter(words)
    # Loading the frequencies takes a second, which a text that is plainly in a listed language is spared.
    if any(len(distinct & telltales) >= SURE_TELLTALES for telltales in LISTED.values()):
        return None
    best = max(_commonest(), key=lambda code: sum(sqrt(uses[word]) for word in distinct & _commonest()[code]))
    return best if best not in LISTED and is_in_language(distinct, best) else None


def is_in_language(words: set[str], language: str) -> bool:
    own, english = (len(words & _commonest()[code]) for code in (language, "en"))
    return own >= max(FEWEST_TELLING, english)


def word_stem(word: str, language: str) -> str:
    """Cut short as well, for the endings that Snowball leaves and the languages that it lacks."""
    return plain(stemming.stem(word, _SNOWBALL_CODES.get(language, language)))[:STEM_LETTERS]


def _bands(language: str) -> Iterator[tuple[float, list[str]]]:
    """The words by falling Zipf frequency. Read past wordfreq's cache, which would keep every language."""
    import wordfreq

    for index, words in enumerate(wordfreq.read_cBpack(wordfreq.available_languages("small")[language])):
        yield wordfreq.cB_to_zipf(-index), words


@cache
def _commonest() -> dict[str, frozenset[str]]:
    import wordfreq

    return {
        code: frozenset(
            map(plain, islice(chain.from_iterable(words for _, words in _bands(code)), TELLING_WORDS))
        )
        for code in sorted(wordfreq.available_languages("small"))
    }


@cache
def term_weights(language: str) -> Weights:
    """The usual weights, less for what is common: in Romanian, "care" is "which" and weighs nothing."""
    usual = occupations().weights
    shares = _shares(language, lexicon().of_word)
    return Weights(usual | {term: usual[term] * share for term, share in shares.items()})


@cache
def stem_weights(language: str) -> dict[str, float]:
    """A stem that is left out is rare, and weighs 1."""
    return _shares(language, lambda word: [word_stem(word, language)])


def _shares(language: str, keys_of: Callable[[str], list[str]]) -> dict[str, float]:
    """A key is as common as all of its words together."""
    uses: dict[str, float] = defaultdict(float)
    for zipf, words in takewhile(lambda band: band[0] >= FULL_ZIPF, _bands(language)):
        for key in chain.from_iterable(map(keys_of, words)):
            uses[key] += 10**zipf
    span = WEIGHTLESS_ZIPF - FULL_ZIPF
    return {key: min(1, max(LEAST_SHARE, (WEIGHTLESS_ZIPF - log10(n)) / span)) for key, n in uses.items()}
