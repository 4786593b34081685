"""Finds an employer's name in a question or an answer."""

from functools import lru_cache

from appliedin.answers.words import plain, rx
from appliedin.postings.identity import company_key

_LONGEST_NAME = 5  # Words.
_GENERIC = {"the", "first", "new", "general", "united", "national", "american", "global", "work", "open"}
_NAME_SLOT = (
    r"\b(?:(?:(?:require|need)(?=(?: [A-Z]\S*){1,3}(?: to |['’]s ))|about|work(?:ing)? (?:at|for|with)|"
    r"employ(?:ment|ed) (?:at|by|with)|"
    r"(?:sponsorship|support) (?:from|by)|(?:role|position|job|opportunity) (?:at|with)|join) )"
    r"([A-Z][\w&.'-]*(?: [A-Z][\w&.'-]*){0,2})"
)


def same_employer(one: str, other: str) -> bool:
    return bool(key := _key(one)) and key == _key(other)


def names_employer(text: str, company: str) -> bool:
    return "EMPLOYER" in _marked(plain(text), company)


def without_employer(text: str, company: str, label: str) -> str:
    """A form may know its employer by another name than the posting's, so `label` is searched for one too."""
    text = _marked(text, company) if company else text
    for name in rx(_NAME_SLOT).findall(label):
        if not rx(r"(?i)\b(?:visas?|sponsor\w*|h-?1-?b|work|immigration|usa?|u\.s|uk|eu)\b").search(name):
            text = _marked(text, name)
    return text


@lru_cache(maxsize=8192)
def _key(name: str) -> str:
    return "".join(filter(str.isalnum, company_key(name))) if name.strip() else ""


@lru_cache(maxsize=2048)
def _names(company: str) -> frozenset[str]:
    parts = plain(company).split()
    names = {"".join(parts), _key(company)} - {""}
    if parts and len(parts[0]) > 2 and parts[0] not in _GENERIC:
        names.add(parts[0])
    return frozenset(names | {f"{name}s" for name in names})


def _marked(text: str, company: str) -> str:
    names = _names(company)
    if not any(map(text.replace(" ", "").__contains__, names)):
        return " ".join(text.split())
    words, marked, at = text.split(), [], 0
    while at < len(words):
        size = next((n for n in range(_LONGEST_NAME, 0, -1) if "".join(words[at : at + n]) in names), 0)
        marked.append("EMPLOYER" if size else words[at])
        at += size or 1
    return rx(r"EMPLOYER(?: (?:inc|llc|ltd|gmbh|corp|corporation|company|co|group))+\b").sub(
        "EMPLOYER", " ".join(marked)
    )
