"""The baseline for scoring: the cosine of TF-IDF vectors, fitted on the very texts that it compares."""

import re
from collections import Counter
from math import log, sqrt


def similarities(resumes: list[str], postings: list[str]) -> list[list[float]]:
    """A row for each resume. Term counts are damped and the IDF is smoothed."""
    counts = [Counter(re.findall(r"\w\w+", text.lower())) for text in resumes + postings]
    spread = Counter(word for count in counts for word in count)
    idf = {word: 1 + log((1 + len(counts)) / (1 + texts)) for word, texts in spread.items()}
    vectors = [_unit({word: (1 + log(n)) * idf[word] for word, n in count.items()}) for count in counts]
    return [
        [
            sum(value * posting.get(word, 0) for word, value in resume.items())
            for posting in vectors[len(resumes) :]
        ]
        for resume in vectors[: len(resumes)]
    ]


def _unit(vector: dict[str, float]) -> dict[str, float]:
    length = sqrt(sum(value * value for value in vector.values()))
    return {word: value / length for word, value in vector.items()}
