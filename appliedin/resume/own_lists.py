"""The lists that a person adds at the top of a JSON Resume, as titled lines."""

import re
from typing import Any

_PRIVATE = re.compile(
    r"(?i)\b(?:referees?|r[eé]f[eé]rences?|referenzen|referencias|recommendations?|testimonials?|contacts?"
    r"|e ?mails?|(?:tele)?phones?|mobile$|address(?:es)?|links|urls?|websites?|profiles|socials?$"
    r"|social (?:networks|media)$|personal (?:details|data|info\w*))\b"
)
_CONTACT = re.compile(r"\w@\w|https?://|www\.|\+\d[\d ().-]{7}|\d{3}\)?[ .-]\d{3}[ .-]\d{4}")


def own_lists(extra: dict[str, Any], taken: list[str], private: bool) -> dict[str, list[str]]:
    """Other unknown keys, such as "meta", are for programs. `private` keeps contact details and referees."""
    titles = {title.casefold() for title in taken}
    lists = {_title(key): value for key, value in extra.items() if isinstance(value, list)}
    return {
        title: lines
        for title, entries in lists.items()
        if title.casefold() not in titles and (private or not is_private(title))
        if (lines := [line for entry in entries if (line := _line(entry, private))])
    }


def is_private(title: str) -> bool:
    """Whether a section or key with this name holds contact details or referees."""
    return bool(_PRIVATE.search(title))


def _title(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", key).title()


def _line(value: object, private: bool) -> str:
    if isinstance(value, dict):
        value = [item for key, item in value.items() if private or not is_private(_title(str(key)))]
    if isinstance(value, list):
        return ", ".join(filter(None, (_line(item, private) for item in value)))
    text = "" if value is None or isinstance(value, bool) else str(value)
    return text if private or not _CONTACT.search(text) else ""
