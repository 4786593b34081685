"""One key for all the forms of a word. Nouns of agency keep their own: managing is not being a manager."""

import re
from functools import cache, lru_cache
from importlib.resources import files

_SUFFIXES = (("ication", "i"), ("ation", ""), ("ment", ""), ("ate", ""), ("at", ""))
_SHORTEST = 4


def rows(name: str) -> list[str]:
    text = files(__package__).joinpath("words", f"{name}.txt").read_text("utf-8")
    return [row for row in text.splitlines() if row and not row.startswith("#")]


@cache
def _irregular() -> tuple[dict[str, str], frozenset[str]]:
    bases = {form: row.split()[0] for row in rows("stems") for form in row.replace(">", "").split()}
    return bases, frozenset(form for row in rows("stems") for form in row.partition(">")[2].split())


def form_of(word: str) -> str:
    """One of "past", "ing", "s" or "base", going by the spelling alone."""
    if word in _irregular()[1] or re.search(r"[aeiouy].*(?<!e)ed$|reed$|nteed$", word):
        return "past"
    if re.search(r"[aeiouy].*ing$", word):
        return "ing"
    return "s" if re.search(r"..[^su]s$", word) and not word.endswith("sis") else "base"


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if not word.isalpha():
        return word
    word = re.sub(r"(?<=...[iy])s(?=(e|es|ed|ing|ations?)$)", "z", _irregular()[0].get(word, word))
    word = re.sub(r"(?<=...)our(?=s?$|ed$|ing$|al$)", "or", word.replace("aed", "ed").replace("aem", "em"))
    word = _uninflected(_irregular()[0].get(word, word))
    word = _irregular()[0][word] if word.endswith(("ion", "al")) and word in _irregular()[0] else word
    for suffix, ending in _SUFFIXES:
        if word.endswith(suffix) and len(word) - len(suffix) >= _SHORTEST:
            word = word.removesuffix(suffix) + ending
    word = re.sub(r"(?<=...[ts])ion$|(?<=.....)ly$", "", word)
    word = re.sub(r"(?<=..)y$", "i", re.sub(r"(?<=..)e$", "", word))
    return re.sub(r"(?<=..[iy])s$", "z", re.sub(r"(?<=..)([^aeious])\1$", r"\1", word))


def _uninflected(word: str) -> str:
    if form_of(word) == "s":
        word = word[:-1]
    if word in _irregular()[1]:
        return word
    if word.endswith("eed"):
        return word[:-1] if form_of(word) == "past" else word
    if form_of(word) not in ("past", "ing"):
        return word
    bare = re.sub(r"(ed|ing)$", "", word)
    return bare + "e" if len(bare) == 2 and bare not in ("go", "do") else bare
