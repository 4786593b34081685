"""Compares the wording of two texts in a language that the word lists lack, by its own stems."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import hypot, log

from appliedin.postings.scoring.frequencies import is_in_language, stem_weights, word_stem
from appliedin.postings.scoring.outline import Outline
from appliedin.postings.scoring.spelling import words_of

TITLE_USES = 3  # A word of the title counts as this many uses in the text.


class ForeignWording:
    def __init__(self, language: str, lines: Iterable[tuple[str, float]]) -> None:
        """`lines` are the resume's, each with how much it counts."""
        self._language = language
        uses: dict[str, float] = defaultdict(float)
        for line, share in lines:
            for stem in dict.fromkeys(self._stems(line)):
                uses[stem] += share
        self._resume = self._vector(uses)

    def cosine(self, outline: Outline) -> float | None:
        """None for a posting in another language."""
        if not is_in_language({word for each in outline.statements for word in each.words}, self._language):
            return None
        text = "\n".join(each.text for each in outline.statements)
        posting = self._vector(dict(Counter(self._stems(text) + TITLE_USES * self._stems(outline.title))))
        return sum(value * self._resume.get(stem, 0) for stem, value in posting.items())

    def _stems(self, text: str) -> list[str]:
        return [word_stem(word, self._language) for word in words_of(text.lower()) if not word.isdigit()]

    def _vector(self, uses: dict[str, float]) -> dict[str, float]:
        weights = stem_weights(self._language)
        vector = {stem: min(n, 1 + log(max(n, 1))) * weights.get(stem, 1) for stem, n in uses.items()}
        length = hypot(*vector.values())
        return {stem: value / length for stem, value in vector.items()}
