"""A line as words, numbers, rates and the small words between them."""

import re
from dataclasses import dataclass
from functools import cache

from appliedin.resume.guard.rewording import quantities
from appliedin.resume.guard.rewording.lexicon import belongs
from appliedin.resume.guard.rewording.stems import form_of, rows, stem

_WORD = r"\.?[^\W_]+(?:[.&':][^\W_]+)*(?:\+\+|[+#](?!\w))?"


@dataclass(eq=False)
class Token:
    text: str  # As written, for messages.
    key: str
    kind: str  # "word", "number", "rate", or a kind in small-words.txt.
    form: str = "base"
    name: bool = False  # Capitalised, and not because it starts a sentence.
    tied: bool = False  # A hyphen joins it to the next token.
    bound: str = ""

    @property
    def content(self) -> bool:
        return self.kind in ("word", "number", "rate")

    @property
    def measure(self) -> bool:
        """A percentage, a multiple or a sum of money: a number that needs no noun."""
        return self.kind == "number" and bool(re.search("[%x$€£¥₹]", self.key))

    @property
    def is_year(self) -> bool:
        return bool(re.fullmatch(r"(?:19|20)\d\d", self.text))

    @property
    def actor(self) -> bool:
        """A person or a body of people, guessed from its ending where the word lists do not say."""
        agent = re.search(r"...(?:er|or|ist|ian|ant|yst)s?$", self.text) and not belongs(self.key, "device")
        return self.kind == "word" and bool(agent or belongs(self.key, "actor", "body"))

    def among(self, *classes: str) -> bool:
        return self.kind == "word" and not self.name and belongs(self.key, *classes)


EDGE = Token("", "", "break")  # What lies beyond either end of a line.


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(
        rf"(?P<rate>{quantities.RATE})|(?P<fraction>{quantities.FRACTION})|(?P<number>{quantities.NUMBER})"
        rf"|(?P<ordinal>{quantities.ORDINAL})|(?P<word>(?:(?<!\S)|(?!\.)){_WORD})|[^\s\"'*-]",
        re.IGNORECASE,
    )


def scan(text: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _pattern().finditer(text):
        token = _token(found, first=not tokens or tokens[-1].kind == "break")
        token.tied = text[found.end() : found.end() + 1] == "-"
        tokens.append(token)
    return tokens


def _token(found: re.Match[str], first: bool) -> Token:
    text = found[0]
    if found["rate"]:
        return Token(text, quantities.rate(found), "rate")
    if found["fraction"] or found["number"]:
        key, bound = quantities.fraction(found) if found["fraction"] else quantities.number(found)
        return Token(text, key, "number", bound=bound)
    if found["ordinal"]:
        return Token(text, quantities.ordinal(text).key, "number")
    word = {"/": "and", "→": "to", "+": "and"}.get(text, text.casefold())
    shouted = len(text.removesuffix("s")) > 1 and text.removesuffix("s").isupper()
    name = text != "I" and (text[1:] != text[1:].lower() or (text[0].isupper() and not first))
    kind = _small_words().get(word, "word")
    if kind != "word" and not (shouted or (name and word == "a")):
        return Token(text, word, kind)
    if shouted:
        return Token(text, stem(text.removesuffix("s").casefold()), "word", form_of("the" + text[-1]), True)
    return Token(text, stem(word), "word", form_of(word), name)


@cache
def _small_words() -> dict[str, str]:
    kinds = (row.partition(" = ") for row in rows("small-words"))
    return {word: kind for kind, _, words in kinds for word in words.split()}
