"""A line as words, numbers, rates and the small words between them."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache

from appliedin.resume.guard import quantities
from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.lexicon import belongs
from appliedin.resume.guard.stems import form_of, rows, stem

_KINDS = {
    "article": "a an the its their his her my our this these those",
    "and": "and & then also but",
    "comma": ", ( ) [ ]",
    "break": "; . : ! ? — – |",
    "relative": "that which who whom where",
    "auxiliary": "i am is are was were be been being has have had having thereby both",
    "pronoun": "it them",
    "preposition": "of in on at for to from by with into onto across within through via using including among "
    "as during under over after before since until against between versus per about around throughout "
    "toward towards while when behind above below near beyond",
}
_WORD = r"\.?[^\W_]+(?:[.&':][^\W_]+)*(?:\+\+|[+#](?!\w))?"


@dataclass(eq=False)
class Token:
    text: str  # As written, for messages.
    key: str
    kind: str  # "word", "number", "rate", or one of _KINDS.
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

    def among(self, *classes: str) -> bool:
        return self.kind == "word" and not self.name and belongs(self.key, *classes)


def tokenize(text: str) -> list[Token]:
    tokens = _with_aliases(_scan(_spelt_out(plain(text))))
    return _with_units([part for index in range(len(tokens)) for part in _in_context(tokens, index)])


def _spelt_out(text: str) -> str:
    text = re.sub(r"(?<=\w)n't\b", " not", re.sub(r"(?<=\w)'s\b|(?<=s)'(?!\w)", "", text))
    text = re.sub(r"\b([Rr]e|[Pp]re|[Mm]ulti)-(?=[a-z])", r"\1", text)
    text = re.sub(r"\b([Cc]o)(?=author|found|wr[oi]t|lead|led\b|design|manag|chair|develop)", r"\1-", text)
    text = re.sub(r"\b(\w+)-free\b", r"with no \1", text).replace("->", "→")
    text = re.sub(r"(?i)\b(after|before) (school|hours)\b", r"\1-\2", text)
    text = re.sub(r"(?i)\b(\w+ )(\w+s) (?:in a row|running)\b", r"\1consecutive \2", text)
    text = re.sub(r"(?i)\b(?:an )?average of (?=\S)", "on average ", text)
    text = re.sub(r"^(?:Was (?:a )?|Served as (?:a )?)?(?:[Pp]art|[Mm]ember) of ", "As part of ", text)
    text = re.sub(r"\bbetween (\S*\d\S*) and (?=\S?\d)", r"\1 to ", text)
    text = re.sub(r"(?<=[\d%])[-–](?=[$€£]?\d)", " to ", text)
    return re.sub(r"\b(Sr|Jr|Dr|St|Inc|Ltd|vs|sq|ft)\.", r"\1", text).replace(" - ", " — ")


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(
        rf"(?P<rate>{quantities.RATE})|(?P<fraction>{quantities.FRACTION})|(?P<number>{quantities.NUMBER})"
        rf"|(?P<ordinal>{quantities.ORDINAL})|(?P<word>(?:(?<!\S)|(?!\.)){_WORD})|[^\s\"'*-]",
        re.IGNORECASE,
    )


def _scan(text: str) -> list[Token]:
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
    return {word: kind for kind, words in _KINDS.items() for word in words.split()}


@cache
def _aliases() -> dict[str, list[tuple[list[Token], list[Token]]]]:
    table = defaultdict(list)
    for row in rows("aliases"):
        meaning, _, spellings = row.partition(" = ")
        for spelling in map(_scan, spellings.split(", ")):
            table[spelling[0].key].append((spelling, _scan(meaning)))
    return {key: sorted(pairs, key=lambda pair: -len(pair[0])) for key, pairs in table.items()}


def _spells(spelling: list[Token], tokens: list[Token]) -> bool:
    if [token.key for token in spelling] != [token.key for token in tokens]:
        return False
    if len(spelling) == 1 and spelling[0].form == "s" != tokens[0].form:
        return False
    return not spelling[0].name or tokens[0].text.removesuffix("s") == spelling[0].text.removesuffix("s")


def _with_aliases(tokens: list[Token]) -> list[Token]:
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


def _in_context(tokens: list[Token], index: int) -> list[Token]:
    token = tokens[index]
    before = tokens[index - 1] if index else None
    after = tokens[index + 1] if index + 1 < len(tokens) else None
    if token.kind == "preposition" and (token.tied or (before and before.tied)):
        return [] if token.key in ("of", "to", "in", "on") else [replace(token, kind="word")]
    if token.key == "2th" and before and before.kind == "number":
        return [replace(token, key=stem("second"), kind="word")]
    if token.kind == "article" and before and before.key == "without":
        return []
    if token.key == "without":
        return [Token(token.text, "with", "preposition"), replace(token, key="no")]
    if token.kind == "number" and _spans_time(before, token, after):
        return [Token("over", "over", "preposition"), replace(token, bound="", text=token.text[5:])]
    return [token]


def _spans_time(before: Token | None, token: Token, after: Token | None) -> bool:
    """ "Grew sales over 3 years" gives a span; "with over 3 years" and "saved over 3 hours" give bounds."""
    if not token.text.lower().startswith("over ") or not after or not after.among("time"):
        return False
    return before is not None and before.content and before.form not in ("past", "ing")


def _with_units(tokens: list[Token]) -> list[Token]:
    """ "From 10 to 6 days" and "from 10 days to 6" both become "from 10 days to 6 days"."""
    tokens = _with_ranges(tokens)
    shape = "".join(_letter(token) for token in tokens)
    for found in reversed(list(re.finditer(r"n(w*)tn(w*)", shape))):
        if bool(found[1]) != bool(found[2]):
            (start, end), gap = (found.span(1), found.end()) if found[1] else (found.span(2), found.start(1))
            if not found[1] or tokens[found.start() - 1].key == "from":
                tokens[gap:gap] = [replace(token) for token in tokens[start:end] if token.form != "ing"]
    return tokens


def _letter(token: Token) -> str:
    if token.kind == "number" and not token.measure:
        return "n"
    return "w" if token.kind == "word" else "t" if token.key == "to" else " "


def _with_ranges(tokens: list[Token]) -> list[Token]:
    """ "5 to 7" is one figure, unless "from" makes it a change."""
    result: list[Token] = []
    for token in tokens:
        low, joint = result[-2:] if len(result) > 1 else (token, token)
        moved = len(result) > 2 and result[-3].key in ("from", "by")
        if token.kind == low.kind == "number" and joint.key == "to" and not moved and not low.measure:
            result[-2:] = [
                replace(
                    token,
                    text=f"{low.text} to {token.text}",
                    key=f"{low.key} to {token.key}",
                    bound=low.bound,
                )
            ]
        else:
            result.append(token)
    return result
