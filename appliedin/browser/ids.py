"""Field ids, made from the wording because control names change from one load to the next."""

import hashlib
import re
import unicodedata
from collections import Counter

from appliedin.forms import Field
from appliedin.phrases import pattern

MAX_SLUG = 36

# Asked after several questions alike, and often only once one of them is answered.
_FOLLOW_UP = re.compile(pattern("form.follow_up"), re.I)


def assign_ids(fields: list[Field]) -> None:
    taken: Counter[str] = Counter()
    lead = ""
    for field in fields:
        name = _slug(field.label)
        if field.group:
            name = f"{field.group}-{field.row + 1}-{name}"
        elif _FOLLOW_UP.match(field.label):
            name = f"{name}-{_digest(lead)}"
        else:
            lead = field.label
        if taken[name] and field.section:
            name = f"{_slug(field.section)}-{name}"
        field.id = _unused(name, taken)


def _unused(name: str, taken: Counter[str]) -> str:
    found, number = name, 1
    while taken[found]:
        number += 1
        found = f"{name}-{number}"
    taken[found] += 1
    return found


def _slug(text: str) -> str:
    """Lower-case words, with a digest in place of whatever had to be left out."""
    spelt = text.casefold().replace("++", "pp").replace("c#", "csharp").replace("'", "").replace("’", "")
    plain = "".join(char for char in unicodedata.normalize("NFKD", spelt) if not unicodedata.combining(char))
    slug = "-".join(re.findall(r"[a-z0-9]+", plain))
    if slug and len(slug) <= MAX_SLUG and not any(char.isalpha() and not char.isascii() for char in plain):
        return slug
    short = slug if len(slug) <= MAX_SLUG else slug[: MAX_SLUG - 4].rsplit("-", 1)[0]
    return f"{short or 'question'}-{_digest(text)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:4]
