"""Finds keywords of one or more words in a plain text, compared as stems."""

from appliedin.answers.similarity import stems

Keyword = tuple[str, ...]
_WIDEST_GAP = 2  # Words that may stand between two of a keyword's.


def keywords_of(lines: list[str]) -> list[Keyword]:
    """Each line holds keywords with commas between."""
    return [tuple(stems(word.lower())) for line in lines for word in line.split(",")]


def strongest(keywords: list[Keyword], text: str, gap: int = _WIDEST_GAP) -> float:
    """The length in words of the longest keyword in the text. A gap inside it takes some off."""
    said = stems(text.lower())
    return max(
        (
            _matched(keyword, said[at:], gap)
            for keyword in keywords
            if keyword[0] in said
            for at, word in enumerate(said)
            if word == keyword[0]
        ),
        default=0,
    )


def _matched(keyword: Keyword, said: list[str], gap: int) -> float:
    at, gaps = 1, 0
    for word in keyword[1:]:
        if word not in said[at : at + gap + 1]:
            return 0
        found = said.index(word, at)
        at, gaps = found + 1, gaps + (found > at)
    return 0 if gaps > 1 else len(keyword) - 1.25 * gaps
