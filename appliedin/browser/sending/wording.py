"""Finds what a page says after a submit, by the lists in `phrases/<language>/outcome.toml`."""

import re
from functools import cache

from appliedin import phrases

_FEW_WORDS = "[^.!?]{0,60}?"

# Lists that are searched together.
CONFIRMS = ("arrived", "thanks_for_applying")
THANKS = ("thanks", "settled")
WITHHELD = ("withheld", "emailed_link", "unfinished")
CONTINUES = ("continues", "numbered", "unfinished")
REFUSES = ("refuses", "spam", "captcha")

Lists = str | tuple[str, ...]


def saying(lists: Lists, lines: list[str]) -> str:
    """The first line that has such words, or nothing."""
    return next((line for line in lines if _has(lists, line)), "")


def objecting(lists: Lists, lines: list[str]) -> str:
    """The first line that has such words outside a confirmation's small print."""
    return next((line for line in lines if any(_has(lists, one) for one in _to_the_point(line, lists))), "")


def asserting(lists: Lists, lines: list[str]) -> str:
    """The first line that states such words, with no hedge or negation up to their end.

    "Application sent" does. "No application was sent" and "It is sent once you confirm?" do not.
    """
    return next((line for line in lines if _asserted_in(lists, line)), "")


def stating(name: str, lines: list[str]) -> str:
    """As `objecting`, for words that are themselves a no, and that a condition or a question would soften."""
    for line in lines:
        for sentence in _to_the_point(line, name):
            languages = _languages_with(name, sentence)
            if not sentence.endswith("?") and any(not _has("hedges", sentence, one) for one in languages):
                return line
    return ""


def taking_back(thanks: str, lines: list[str], lists: Lists = ("negation", "contrast")) -> str:
    """The first line with a "not" or a "but" in the language of the thanks: "Obrigado, mas ..."."""
    languages = _languages_with((*CONFIRMS, *THANKS), thanks)
    for line in lines:
        if any(_has(lists, one, language) for one in _to_the_point(line, lists) for language in languages):
            return line
    return ""


def without(name: str, line: str) -> str:
    return _pattern(name).sub("", line)


def address_has(name: str, url: str) -> bool:
    """Whether a whole part of the address, past its host, is in the list. `?error=0` has no error."""
    rest = re.sub(r"^\w+://[^/]*|[?&]\w+=(?:0|false|)(?=&|$)", "", url)
    return bool(re.search(rf"[/=_#?&-]{phrases.pattern(f'outcome.{name}')}\b", rest, re.IGNORECASE))


def asks_to_submit(question: str) -> bool:
    return _has(("asks_to_submit", "double_check"), question) and not _has("agreement", question)


def _asserted_in(lists: Lists, line: str) -> bool:
    """Related languages share words, so none of those that could be meant may hedge them."""
    for sentence in _sentences(line):
        languages = [] if sentence.endswith("?") else _languages_with(lists, sentence)
        if languages and not any(_is_hedged(lists, sentence, one) for one in languages):
            return True
    return False


def _is_hedged(lists: Lists, sentence: str, language: str) -> bool:
    ends = [found.end() for name in _names(lists) if (found := _pattern(name, language).search(sentence))]
    return _has(("hedges", "negation"), sentence[: min(ends)], language)


def _to_the_point(line: str, lists: Lists) -> list[str]:
    """The sentences that have such words in some language, and are not small print."""
    return [one for one in _sentences(line) if _has(lists, one) and not _has("small_print", one)]


def _languages_with(lists: Lists, text: str) -> list[str]:
    if _has(lists, text, "en"):
        return ["en"]
    return [one for one in phrases.languages() if _has(lists, text, one)] if _has(lists, text) else []


def _has(lists: Lists, text: str, language: str | None = None) -> bool:
    return any(_pattern(name, language).search(text) for name in _names(lists))


def _names(lists: Lists) -> tuple[str, ...]:
    return (lists,) if isinstance(lists, str) else lists


def _sentences(line: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+|(?<=[。！？])", line)


@cache
def _pattern(name: str, language: str | None = None) -> re.Pattern[str]:
    return re.compile(phrases.pattern(f"outcome.{name}", language).replace("~", _FEW_WORDS), re.IGNORECASE)
