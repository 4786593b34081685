"""Whether two figures have changed places, judged by their neighbours alone in case the parse is wrong."""

from collections.abc import Iterator
from itertools import combinations

from appliedin.resume.guard.rewording.clauses import ParsedLine
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import Token


def swapped_figures(pair: Pairing) -> Iterator[str]:
    figures = [word for word in pair.paired(pair.rewrite.words) if word.kind == "number"]
    for one, other in combinations(figures, 2):
        if one.key != other.key and any(
            moved(pair, one, other) and moved(pair, other, one) for moved in (_stands_for, _takes_words_of)
        ):
            yield f'It swaps "{one.text}" and "{other.text}".'


def _stands_for(pair: Pairing, figure: Token, other: Token) -> bool:
    """Whether the figure now stands where the other stood, and not where it stood itself."""
    now = _setting(pair.rewrite, figure, pair.origin)
    return (
        now == _setting(pair.source, pair.origin[other], {}) != _setting(pair.source, pair.origin[figure], {})
    )


def _takes_words_of(pair: Pairing, figure: Token, other: Token) -> bool:
    """Whether the figure's item of a list now holds a noun that only the other's item had."""
    old, new = pair.source, pair.rewrite
    own, others = old.item[pair.origin[figure]], old.item[pair.origin[other]]
    if own == others or new.item[figure] == new.item[other]:
        return False
    had = {word.key for word in old.words if old.item[word] == own}
    nouns = [pair.origin[word] for word in pair.paired(new.phrase) if new.item[word] == new.item[figure]]
    return any(noun.kind == "word" and old.item[noun] == others and noun.key not in had for noun in nouns)


def _setting(line: ParsedLine, figure: Token, origin: dict[Token, Token]) -> list[str]:
    """The nearest word on each side, with the small words on the way to it."""
    keys = []
    for step in (-1, 1):
        token = line.beside(figure, step)
        while token.kind in ("preposition", "article", "and", "comma"):
            keys.append(token.key)
            token = line.beside(token, step)
        keys.append("" if token.kind == "number" else origin.get(token, token).key)
    return keys
