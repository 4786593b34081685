"""Phrase lists as data, by language, and the one matcher that reads them.

`<language>/<topic>.toml` holds named lists of regular expressions. They match whole words in any case.
Given `de/outcome.toml` with `thanks = ["vielen dank", "danke?"]`:

    matcher("outcome.thanks").search("Vielen Dank!")    # in every language
    matcher("outcome.thanks", "de").fullmatch("danke")  # in one

To add a wording, add it to a list. To add a language, add a folder named by its ISO 639-1 code.
"""

import re
import tomllib
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent
# Chinese, Japanese and Thai put no space between words, so a phrase may begin or end at any letter.
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have a folder, English first."""
    found = {path.parent.name for path in _FOLDER.glob("*/*.toml")}
    return ("en", *sorted(found - {"en"}))


@cache
def lists(topic: str, language: str | None = None) -> dict[str, list[str]]:
    """A topic's lists by name, for one language or merged over all."""
    merged: dict[str, list[str]] = {}
    for code in [language] if language else languages():
        if (path := _FOLDER / code / f"{topic}.toml").exists():
            for name, entries in tomllib.loads(path.read_text("utf-8")).items():
                merged.setdefault(name, []).extend(entries)
    return merged


def phrases(key: str, language: str | None = None) -> list[str]:
    """The entries of the list "topic.name". A key that no language has is a bug, and raises KeyError."""
    topic, name = key.split(".")
    everywhere = lists(topic)[name]
    return lists(topic, language).get(name, []) if language else everywhere


def pattern(key: str, language: str | None = None) -> str:
    """The list as one group with no word boundaries, for use inside a larger expression."""
    return f"(?:{'|'.join(phrases(key, language)) or '(?!)'})"


@cache
def matcher(key: str, language: str | None = None) -> re.Pattern[str]:
    entries = pattern(key, language)
    # Those ranges take 15 ms to compile, so only a list that needs them gets them.
    letter = rf"(?-i:[^\W{_UNSPACED}])" if _HAS_UNSPACED.search(entries) else r"\w"
    boundary = f"(?:(?<!{letter})|(?!{letter}))"
    return re.compile(f"{boundary}{entries}{boundary}", re.IGNORECASE)
