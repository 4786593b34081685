"""Abbreviations and other names, replaced by the words that they stand for."""

from collections import defaultdict
from dataclasses import replace
from functools import cache

from appliedin.resume.guard.rewording.stems import rows
from appliedin.resume.guard.rewording.tokens import Token, scan


@cache
def _aliases() -> dict[str, list[tuple[list[Token], list[Token]]]]:
    table = defaultdict(list)
    for row in rows("aliases"):
        meaning, _, spellings = row.partition(" = ")
        for spelling in map(scan, spellings.split(", ")):
            table[spelling[0].key].append((spelling, scan(meaning)))
    return {key: sorted(pairs, key=lambda pair: -len(pair[0])) for key, pairs in table.items()}


def _spells(spelling: list[Token], tokens: list[Token]) -> bool:
    if [token.key for token in spelling] != [token.key for token in tokens]:
        return False
    if len(spelling) == 1 and spelling[0].form == "s" != tokens[0].form:
        return False
    return not spelling[0].name or tokens[0].text.removesuffix("s") == spelling[0].text.removesuffix("s")


def with_aliases(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    index = 0
    while index < len(tokens):
        for spelling, meaning in _aliases().get(tokens[index].key, ()):
            written = tokens[index : index + len(spelling)]
            if _spells(spelling, written) and _fits(spelling, meaning, written):
                result += _standing_for(written, meaning)
                index += len(spelling)
                break
        else:
            result.append(tokens[index])
            index += 1
    return result


def _fits(spelling: list[Token], meaning: list[Token], written: list[Token]) -> bool:
    """Only "using" is a preposition, not "used"; "deal with" and "leads to" may be nouns."""
    if not meaning[0].content:
        return spelling[0].form == written[0].form
    if spelling[0].name != written[0].name and written[0].text.isupper() and len(written[0].text) == 2:
        return False
    return spelling[0].form != "past" or written[0].form in ("past", "ing")


def _standing_for(written: list[Token], meaning: list[Token]) -> list[Token]:
    text = " ".join(token.text for token in written)
    form = next((token.form for token in written if token.form != "base"), "base")
    name = any(token.name for token in written)
    tokens = [replace(token, text=text, name=name and token.content) for token in meaning]
    inflected = tokens[-1] if tokens[-1].kind == "word" else tokens[0]
    inflected.form = form
    tokens[-1].tied = written[-1].tied
    return tokens
