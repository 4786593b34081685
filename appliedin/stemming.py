"""Word stems, from the Snowball stemmers."""

from functools import lru_cache

import Stemmer


@lru_cache(maxsize=100_000)
def stem(word: str, language: str = "en") -> str:
    """The stem of a lower-case word: "managed" gives "manag". Unchanged in a language with no stemmer."""
    try:
        # A stemmer may not be shared between threads, and costs almost nothing to make.
        stemmer = Stemmer.Stemmer(language, 0)
    except KeyError:
        return word
    return str(stemmer.stemWord(word))
