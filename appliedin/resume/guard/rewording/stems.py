"""One key for all the forms of a word. Nouns of agency keep their own: managing is not being a manager."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from appliedin import stemming

# Snowball gives "manager" the stem of "manage", and "internal" that of "international".
_OWN_MEANING = re.compile(
    r"..(?:er|or|al|ic|[st]ive|ity|ant|ent|(?<!en)(?<!dis)able|ible|ful|ous|ism|ness)$(?<!ment)"
)


def rows(name: str) -> list[str]:
    """The lines of a word list, less its comments."""
    text = files("appliedin.phrases").joinpath("en", "words", f"{name}.txt").read_text("utf-8")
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
    """As "manag" for "managed" and "management", but "manager" for "managers"."""
    if not word.isalpha():
        return word
    word = re.sub(r"(?<=...[iy])s(?=(e|es|ed|ing|ations?)$)", "z", _irregular()[0].get(word, word))
    word = re.sub(r"(?<=...)our(?=s?$|ed$|ing$|al$)", "or", word.replace("aed", "ed").replace("aem", "em"))
    bare = re.sub(r"(?:s|ed|ing|ly|ation)$", "", word)
    for form in (word, bare):
        if form in _irregular()[0]:
            word = bare = _irregular()[0][form]
            break
    kept = next((form for form in (word, bare) if _OWN_MEANING.search(form)), None)
    return kept if kept and not _is_verb_in_e(word, bare) else stemming.stem(word)


def _is_verb_in_e(word: str, bare: str) -> bool:
    """As "scored" and "scaling", whose bare forms only look like nouns."""
    return word != bare and stemming.stem(word) == f"{bare}e"
