"""Telling a job title from an employer, a degree from a school, and a sentence from them all.

The words are in phrases/<language>/resume_words.toml.
"""

import re
from functools import lru_cache

from appliedin.phrases import pattern, phrases
from appliedin.resume.importers.lines import words


def word_set(name: str) -> frozenset[str]:
    return frozenset(phrases(f"resume_words.{name}"))


def any_of(name: str) -> str:
    return pattern(f"resume_words.{name}")


DEGREE = re.compile(rf"(?<![\w.])(?:(?i:{any_of('degrees')})\b|{any_of('degree_initials')}(?!\w))\.?")
_ROLE_ENDING = re.compile(rf"{any_of('role_endings')}$")
_SCHOOL = re.compile(rf"\b{any_of('schools')}\b")
_ROLE_WORDS = word_set("roles")
_RANK_WORDS = word_set("ranks")
_LEGAL_WORDS = word_set("legal_forms")
_EMPLOYER_WORDS = word_set("employers")
_VERB_WORDS = word_set("verbs")
_ADJECTIVES = word_set("adjectives")
_OF = word_set("of")


@lru_cache(maxsize=1024)
def titleness(text: str) -> float:
    """Above zero for what reads as a job title, below for an employer."""
    found = words(re.sub(r"\([^()]*\)", "", text).replace(".", "")) or words(text)
    if not found:
        return 0
    roles = [word in _ROLE_WORDS or bool(_ROLE_ENDING.search(word)) for word in found]
    if found[-1] in _LEGAL_WORDS and len(found) > 1:
        return -3
    if roles[-1]:
        return 3
    employer = found[-1] in _EMPLOYER_WORDS or is_school(text)
    if any(roles):
        # In "Cook County Jail" and "Baker Street Clinic North" the trade is a proper name.
        named = employer or (not any(roles[1:]) and bool(_EMPLOYER_WORDS.intersection(found)))
        return 2.5 if _OF.intersection(found) or "," in text else 0.5 if named else 2
    if _RANK_WORDS.intersection(found) and not employer:
        return 1.5
    return -2 if employer else -1 if _EMPLOYER_WORDS.intersection(found) else 0


def is_school(text: str) -> bool:
    # Unlike MIT, the German "mit" is no school.
    folded = " ".join(words(text.replace(" mit ", " ")))
    return bool(_SCHOOL.search(re.sub("school (?:diploma|certificate)", "", folded)))


def opens_with_verb(text: str) -> bool:
    first, second, *_ = [*text.split(maxsplit=2), "", ""]
    past = first.endswith("ed") and len(first) > 3 and first.lower() not in _ADJECTIVES
    return first.lower() in _VERB_WORDS or (past and (not second.istitle() or len(text.split()) > 4))


def is_sentence(text: str) -> bool:
    """Whether this is prose, not the names and dates that head an entry."""
    found = text.split()
    lower = sum(word[0].islower() and len(word) > 3 for word in found)
    if len(found) > 22 or (lower >= 4 and len(found) >= 8):
        return True
    if len(found) >= 3 and opens_with_verb(text) and lower:
        return True
    closed = text.endswith((".", "!", ";", "。")) and found[-1].lower().strip(".") not in _LEGAL_WORDS
    return closed and (lower >= 1 or len(found) >= 9 or text.endswith("。"))
