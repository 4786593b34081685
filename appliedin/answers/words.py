"""Wording brought to one plain form, and used up piece by piece."""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from appliedin.phrases import phrases

_MARKS = {
    "’": "'",
    "‘": "'",
    "´": "'",
    "`": "'",
    "“": '"',
    "”": '"',
    "–": "-",
    "—": " - ",
    "‑": "-",
    "−": "-",
}
_SPELLED = (
    (
        r"\bu\.s\.?(?:a\b\.?)?|\bunited states(?: of america)?|(?<=\bthe )us\b|\bus(?=[ -](?:citizen|based))",
        " usa ",
    ),
    (r"\bu\.k\b\.?", " uk "),
    (r"\be\.u\b\.?|\beuropean union\b", " eu "),
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"'m\b", " am"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'ll\b", " will"),
    (r"\b(i|we|you)'d\b", r"\1 would"),
    (r"\b(what|where|who|how|when)'s\b", r"\1 is"),
    (r"\(s\)|\(e\)|'(?=s\b)", ""),
    (r"\band ?/ ?or\b", "or"),
    (r"\be-mail", "email"),
    (r"\b([hfjleo])[- ]?(\d)-?(b1?|a)?\b", r"\1\2\3"),
    (r"(?<=\d) ?\+|(?<=\s)\+", " plus "),
    (r"(?<=\d) ?- ?(?=[$€£₹]?\d)", " to "),
    (r"(?<![a-z])\.net\b", " dotnet"),
    (r"(?<=\d)(?=(?:years?|yrs?|weeks?|months?|days?)\b)", " "),
)
_SIGNS = {"&": "and", "$": "dollars", "€": "eur", "£": "gbp", "₹": "inr", "%": "percent", "¥": "yen"} | {
    "<": "less than",
    ">": "more than",
    "≥": "at least",
    "≤": "at most",
}

# Words that ask without saying what is asked.
ASKING = (
    "please kindly what which is are am do does you your yours i my the a an of for to in enter provide "
    "share select choose specify list indicate confirm give add include input write type mention paste "
    "insert here below following can could would"
)


@cache
def rx(pattern: str) -> re.Pattern[str]:
    """Compiled on first use: a form touches few of our patterns, and there are more than `re` caches."""
    return re.compile(pattern)


@cache
def _openings(pattern: str) -> tuple[str, ...]:
    """The letters that each alternative must open with; "" where that cannot be told."""
    if rx(r"\\[()|\[]|\[[^\]]*[()|]").search(pattern):
        return ("",)
    while "(" in pattern:
        pattern = rx(r"\([^()]*\)").sub(".", pattern)
    opening = rx(r"\^?((?:[\w ](?![?*{]))*).*")
    return tuple(opening.sub(r"\1", one, count=1) for one in pattern.split("|"))


def _may_match(pattern: str, text: str) -> bool:
    """Spares compiling a pattern whose words are not there, which is most of a cold start."""
    return any(map(text.__contains__, _openings(pattern)))


@cache
def listed_in(key: str) -> str:
    """A list of `appliedin.phrases`, in every language, as alternatives for `has` and `Words.take`."""
    return "|".join(phrases(key))


def words_in(key: str) -> str:
    """A list of plain words, with spaces between, for `Words.left`."""
    return " ".join(phrases(key))


# Forms repeat one another's labels, so with many jobs waiting nearly every call has been made before.
@lru_cache(maxsize=200_000)
def has(pattern: str, text: str) -> bool:
    return _may_match(pattern, text) and rx(rf"\b(?:{pattern})\b").search(text) is not None


def is_all(pattern: str, text: str) -> bool:
    return rx(pattern).fullmatch(text) is not None


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Without case, accents, invisible characters or runs of space."""
    if not text.isascii():
        with suppress(UnicodeError):  # A UTF-8 page that names no encoding shows "companyâ€™s".
            text = text.encode("cp1252").decode()
        spread = unicodedata.normalize("NFKD", "".join(_MARKS.get(char, char) for char in text))
        text = "".join(char for char in spread if not _is_decoration(char))
    return " ".join(text.casefold().split())


def _is_decoration(char: str) -> bool:
    return "\u0300" <= char <= "\u036f" or unicodedata.category(char) == "Cf"


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Lower-case words with one space between, signs and contractions spelled out."""
    if not text.isupper() or len(text.split()) < 3:
        text = rx(r"\bUS\b").sub("USA", text)
    text = fold(text)
    for pattern, spelled in _SPELLED:
        text = rx(pattern).sub(spelled, text)
    text = rx(r"[&$€£₹%¥<>≥≤]").sub(lambda sign: f" {_SIGNS[sign[0]]} ", text)
    return " ".join(rx(r"[^\W_]+(?:(?<=\d)[.,]\d+k?)*[+#]*").findall(text))


def listed(items: list[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


@lru_cache(maxsize=200_000)
def _taken(pattern: str, leave: str, text: str) -> tuple[re.Match[str] | None, str]:
    if not _may_match(pattern, text):
        return None, text
    compiled = rx(rf"(?<!\S)(?:{pattern})(?!\S)")
    found = compiled.search(text)
    return found, " ".join(compiled.sub(f" {leave} ", text).split()) if found else text


class Words:
    """What is left of a question. A reader takes what it knows, and answers only if nothing remains."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str, leave: str = "") -> re.Match[str] | None:
        """Removes every match, and gives the first."""
        found, self.text = _taken(pattern, leave, self.text)
        return found

    def reword(self, same_as: dict[str, str]) -> None:
        """Puts each phrase in its pattern's place, in order."""
        for pattern, said in same_as.items():
            self.take(pattern, said)

    def which(self, patterns: dict[str, str]) -> list[str]:
        return [name for name, pattern in patterns.items() if self.take(pattern)]

    def left(self, harmless: str) -> list[str]:
        ignored = _vocabulary(harmless)
        return [word for word in self.text.split() if word not in ignored]

    def spent(self, harmless: str = "") -> bool:
        # Last, "type" is no request to type but the thing asked for, as in "Address type".
        return not self.left(f"{ASKING} {harmless}") and not self.text.endswith("type")


@cache
def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())
