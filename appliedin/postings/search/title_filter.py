"""Which of many job titles a search asks for, decided by Arrow's regular expressions."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, reduce

import pyarrow as pa
import pyarrow.compute as pc

from appliedin.phrases import matcher, pattern, phrases
from appliedin.postings.scoring.spelling import sections

# A word this long may end a compound, as "Entwickler" ends "Softwareentwickler".
COMPOUND_LETTERS = 7

_WORD = re.compile(r"\.?[^\W_]+[+#]*")
_NOT_A_LETTER = r"[^0-9a-zà-öø-ž+#]"


class TitleFilter:
    """A title matches if it has every word of one wanted title, or of another name for that job.

    Order, case, accents and plurals do not count: "data analyst" finds "Analyst II, Data & Insights".
    """

    def __init__(self, titles: Iterable[str]) -> None:
        names = dict.fromkeys(name for title in titles for name in _names_for(_words(title)) if name)
        self._names = [[_whole_word(word) for word in name] for name in names]
        # One loose pass over every title leaves few for the exact ones.
        self._loose = "|".join(dict.fromkeys(_spellings(max(name, key=len)) for name in names))

    def positions(self, titles: pa.Array) -> pa.Array:
        if not self._names:
            return pa.array([], pa.uint64())
        likely = pc.indices_nonzero(_has(titles, self._loose))
        if not len(few := titles.take(likely)):
            return likely
        by_name = (reduce(pc.and_, (_has(few, word) for word in name)) for name in self._names)
        return likely.filter(reduce(pc.or_, by_name))


def _has(titles: pa.Array, expression: str) -> pa.Array:
    return pc.match_substring_regex(titles, expression, ignore_case=True)


def _words(title: str) -> tuple[str, ...]:
    joined = matcher("job_search.one_word").sub(lambda found: re.sub(r"\W", "", found[0]), title.lower())
    words = _WORD.findall(re.sub(r"(?<=\w)\.", " ", unicodedata.normalize("NFC", joined)))
    meant = [word for word in words if not matcher("job_search.filler").fullmatch(word)]
    return tuple(dict.fromkeys(meant or words))


def _names_for(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """("senior", "recruiter") also gives ("senior", "talent", "acquisition")."""
    found = [words]
    for row in sections("titles.txt")["same job"]:
        # Two letters, such as "PM", mean too many things to search by.
        names = [_words(name) for name in row.split(", ")]
        for name in (name for name in names if set(name) <= set(words)):
            rest = tuple(word for word in words if word not in name)
            found += [rest + other for other in names if len("".join(other)) > 2]
    return found


def _whole_word(word: str) -> str:
    if not word[0].isascii() and not _base_letter(word[0]).isascii():
        return _spellings(word)
    start = "" if len(word) >= COMPOUND_LETTERS or word[0] == "." else f"(?:^|{_NOT_A_LETTER})"
    ending = f"{pattern('job_search.endings')}?" if len(word) > 3 else "s?"
    return f"{start}(?:{_spellings(word)}){ending}(?:$|{_NOT_A_LETTER})"


def _spellings(word: str) -> str:
    singular = word[:-1] if len(word) > 4 and re.search(r"[^aiscu]s$", word) else word
    groups = (group.split("|") for group in phrases("job_search.same_word"))
    forms = next((group for group in groups if singular in group), [singular])
    return "|".join("".join(map(_any_accent, form)) for form in forms)


def _any_accent(letter: str) -> str:
    if letter == " ":
        return "[ -]"
    plain = _base_letter(letter)
    return f"[{plain}{_accented()[plain]}]" if plain in _accented() else re.escape(letter)


def _base_letter(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


@cache
def _accented() -> dict[str, str]:
    """For each plain letter, its lower-case forms with an accent."""
    found: dict[str, str] = {}
    for letter in map(chr, range(0xE0, 0x220)):
        if letter.islower() and (plain := _base_letter(letter)).isascii():
            found[plain] = found.get(plain, "") + letter
    return found
