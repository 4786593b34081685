"""Names that no capital gives away: a tool in lower case, or any name that opens a sentence."""

import lzma
import re
from functools import cache, lru_cache
from importlib.resources import files

from appliedin.phrases import matcher, pattern
from appliedin.resume.guard.characters import plain
from appliedin.resume.language import language_of

_LEAST_ENGLISH = 0.6  # The share of a text's words that the dictionary must have, for it to be of any use.
_WORD = re.compile(r"(?<![\w'.@/-])[A-Za-z][a-z]{2,}(?![\w@/-]|['.]\w)")


def unmarked_names(text: str, *, mid_sentence: bool = False) -> list[str]:
    """Words that are not ordinary English and stand where a name would.

    "Okta runs on linux at our clinic" gives "Okta" and "linux".
    """
    text = plain(text)
    words = list(_WORD.finditer(text))
    odd = [word for word in words if not is_ordinary(word[0].lower())]
    if language_of(text * 3) != "en" or len(words) - len(odd) < _LEAST_ENGLISH * len(words):
        return []
    found = []
    for word in words:
        called_tool = matcher("claims.called_tool", "en").match(text, word.end() + 1)
        if word in odd or called_tool or matcher("claims.product", "en").match(text, word.start()):
            opens = not word.start() and not mid_sentence
            if opens or (word[0].islower() and _stands_as_tool(text[: word.start()], text[word.end() :])):
                found.append(word[0])
    return found


def _stands_as_tool(before: str, after: str) -> bool:
    """As in "built in figma" and "wrote bash scripts"."""
    if matcher("claims.after_tool", "en").match(after.lstrip()):
        return True
    ends_phrase = re.match(rf"\W*$|[,;]| {pattern('claims.preposition', 'en')}\b", after)
    return bool(ends_phrase and re.search(rf"(?i)\b{pattern('claims.before_tool', 'en')} $", before))


@lru_cache(maxsize=10_000)
def is_ordinary(word: str) -> bool:
    """In the dictionary, built like an English word ("telehealth", "upskilling"), or known jargon."""
    root = re.sub(rf"^{pattern('claims.prefix', 'en')}(?=.{{4}})", "", word)
    return (
        any(f"\n{form}\n" in _dictionary() for form in (word, root, root.removesuffix("s")))
        or bool(re.search(rf"...{pattern('claims.suffix', 'en')}$", word))
        or bool(matcher("claims.jargon", "en").fullmatch(word.removesuffix("s")))
    )


@cache
def _dictionary() -> str:
    return "\n" + lzma.decompress(files(__package__).joinpath("data", "english.txt.xz").read_bytes()).decode()
