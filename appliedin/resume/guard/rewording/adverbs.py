"""Whether each rate and adverb still goes with what it went with."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase
from appliedin.resume.guard.rewording.pairing import Pairing
from appliedin.resume.guard.rewording.tokens import Token


def adverb_faults(pair: Pairing) -> Iterator[str]:
    """Rates and adverbs belong to no phrase, so they must stay among the words that they stood with."""
    for new, old in pair.origin.items():
        if old in pair.source.phrase or pair.source.is_verb(old):
            continue
        if not _same_company(pair, old, new) or (new.kind == "rate" and _changes_figure(pair, old, new)):
            yield f'In the original "{old.text}" goes with something else.'


def _item(line: ParsedLine, word: Token) -> list[Token]:
    return [
        other
        for other in line.clause[word].tokens
        if line.item[other] == line.item[word] and other is not word
    ]


def _same_company(pair: Pairing, old: Token, new: Token) -> bool:
    before, now = _item(pair.source, old), pair.paired(_item(pair.rewrite, new))
    if not now:
        return (
            old is pair.source.words[-1]
            or pair.counterpart(pair.rewrite.clause[new]) is pair.source.clause[old]
        )
    if new.kind != "rate" or not before:
        return any(
            pair.home(word) is pair.source.clause[old]
            for word in pair.paired(pair.rewrite.clause[new].tokens)
            if word is not new
        )
    company = {pair.origin[word] for word in now if word in pair.rewrite.phrase}
    anchor = _anchor(pair.source, old)
    if anchor and set(anchor.tokens) & {pair.origin[word] for word in now}:
        return True
    figures = {word for word in pair.kept(before) if word.kind == "number"}
    if old is pair.source.words[-1] and new is pair.rewrite.words[-1] and not figures:
        return pair.home(now[-1]) is pair.source.clause[old]
    return bool(company & (figures or set(before))) or (
        not company and pair.home(now[0]) is pair.source.clause[old]
    )


def _changes_figure(pair: Pairing, old: Token, new: Token) -> bool:
    """Whether two rates of one clause have changed places, or a rate has left its figure for another."""
    was, now = _anchor(pair.source, old), _anchor(pair.rewrite, new)
    if not was or not now or any(pair.origin.get(word) in was.tokens for word in now.tokens):
        return False
    if _is_adjective(pair.source, old) and _is_adjective(pair.rewrite, new):
        return True
    rivals = sum(word.kind == "rate" for word in pair.source.clause[old].tokens) > 1
    return rivals or (all(phrase.tokens[0].kind == "number" for phrase in (was, now)) and not now.role)


def _is_adjective(line: ParsedLine, rate: Token) -> bool:
    return line.beside(rate, 1).kind == "word" and line.beside(rate, 1) in line.phrase


def _anchor(line: ParsedLine, rate: Token) -> Phrase | None:
    return line.phrase.get(line.beside(rate, 1)) or line.phrase.get(line.beside(rate, -1))
