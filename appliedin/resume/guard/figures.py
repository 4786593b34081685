"""Whether two figures have changed places, judged by their neighbours alone in case the parse is wrong."""

from collections.abc import Iterator
from itertools import combinations

from appliedin.resume.guard.clauses import Line
from appliedin.resume.guard.pairing import Pairing
from appliedin.resume.guard.tokens import Token


def swapped_figures(pair: Pairing) -> Iterator[str]:
    figures = [word for word in pair.paired(pair.rewrite.words) if word.kind == "number"]
    for one, other in combinations(figures, 2):
        if one.key != other.key and _stands_for(pair, one, other) and _stands_for(pair, other, one):
            yield f'It swaps "{one.text}" and "{other.text}".'


def _stands_for(pair: Pairing, figure: Token, other: Token) -> bool:
    """Whether the figure now stands where the other stood, and not where it stood itself."""
    now = _setting(pair.rewrite, figure, pair.origin)
    return (
        now == _setting(pair.source, pair.origin[other], {}) != _setting(pair.source, pair.origin[figure], {})
    )


def _setting(line: Line, figure: Token, origin: dict[Token, Token]) -> list[str]:
    """The nearest word on each side, with the small words on the way to it."""
    keys = []
    for step in (-1, 1):
        token = line.beside(figure, step)
        while token.kind in ("preposition", "article", "and", "comma"):
            keys.append(token.key)
            token = line.beside(token, step)
        keys.append("" if token.kind == "number" else origin.get(token, token).key)
    return keys
