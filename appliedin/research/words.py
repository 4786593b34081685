"""The words of a sentence, as the brief compares them."""

import re

from appliedin.phrases import matcher
from appliedin.stemming import stem


def words_of(text: str) -> list[str]:
    return re.findall(r"\d+(?:[.,]\d+)*|[^\W\d_]+", text.replace("n't", " not").replace("n’t", " not"))


def content_stems(text: str) -> list[str]:
    """In order, without function words."""
    filler = matcher("research.filler")
    return [stem(word.lower()) for word in words_of(text) if not filler.fullmatch(word)]


def stems(text: str) -> set[str]:
    return set(content_stems(text))
