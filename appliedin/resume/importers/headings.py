"""What a section's heading means. The words are in phrases/<language>/resume_headings.toml."""

import re
from functools import cache, lru_cache

from appliedin.phrases import phrases
from appliedin.resume.importers.lines import words

KINDS = (
    *("volunteer", "projects", "work", "education", "skills", "languages", "summary", "certificates"),
    *("awards", "publications", "interests", "references", "contact", "activities", "other"),
)
_TITLED = ("work", "education", "contact", "summary", "skills", "languages", "activities", "other")


def _listed(name: str) -> list[str]:
    return phrases(f"resume_headings.{name}")


_KIND = {word: kind for kind in KINDS for word in _listed(kind)}
_PATH, _OF_STUDY = frozenset(_listed("path")), frozenset(_listed("of_study"))
_KNOWN = frozenset((*_KIND, *_PATH, *_OF_STUDY, *_listed("fillers")))
_TITLE = {title.replace(" ", ""): kind for kind in _TITLED for title in _listed(f"{kind}_titles")}
_NUMBER = re.compile(r"^(?:\d\d?[.)]?|[IVX]{1,4}[.)])\s+")


@lru_cache(maxsize=1024)
def heading_kind(text: str) -> str | None:
    """The kind of section, where every word is one that headings use."""
    found = _heading_words(text)
    if kind := _TITLE.get("".join(found)):
        return kind
    if found[1:] and found[0] in _listed("earlier") and re.fullmatch("career|roles|work|jobs", found[1]):
        return "work" if found[2:] in ([], ["history"]) else _kind(found)
    if not _KNOWN.issuperset(found):
        found = [part for word in found for part in _unglued(word) or [""]]
        found = found if all(found) else _unglued("".join(_heading_words(text)))
    return _kind(found) or _kind_of_path(found)


def hinted_kind(text: str) -> str | None:
    """The kind of section that any one word suggests, as in "Nursing Experience"."""
    return heading_kind(text) or _kind(_heading_words(text))


def _heading_words(text: str) -> list[str]:
    if len(text) > 60 or re.search(r"[\d@]|:\s*\S", _NUMBER.sub("", text)):
        return []
    found = words(_NUMBER.sub("", text))
    return found if len(found) <= 7 else []


def _unglued(text: str) -> list[str]:
    """The words of a compound, or of a heading whose letter spacing hid its spaces."""
    found = _any_word().findall(text) if _any_word().match(text) else []
    return [text] if text in _KNOWN else found if "".join(found) == text else []


@cache
def _any_word() -> re.Pattern[str]:
    return re.compile("|".join(sorted((w for w in _KNOWN if len(w) > 2 or w == "of"), key=len, reverse=True)))


def _kind(found: list[str]) -> str | None:
    """Of several kinds, volunteering, projects and work win in that order; otherwise the first named."""
    kinds = [_KIND[word] for word in found if word in _KIND]
    if "work" in kinds and ({"work", "professional"} & set(found) or kinds[0] == "work"):
        voluntary = found[0].startswith("volunt") or (len(found) == 2 and kinds[-1] == "volunteer")
        return "volunteer" if voluntary else "work"
    first = next((kind for kind in ("volunteer", "projects", "work") if kind in kinds), None)
    if not first and "skills" in kinds and kinds[0] in ("summary", "languages", "activities"):
        return "skills"
    return first or next((kind for kind in kinds if kind != "other"), kinds[0] if kinds else None)


def _kind_of_path(found: list[str]) -> str | None:
    """As "work" for "Werdegang", but "education" for "Akademischer Werdegang". "History" is a subject too."""
    if not _PATH.intersection(found):
        return None
    return "education" if _OF_STUDY.intersection(found) else None if "history" in found else "work"
