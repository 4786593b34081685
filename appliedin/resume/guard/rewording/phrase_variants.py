"""Turns of phrase that say the same thing, brought to one wording before a line is cut into tokens."""

import re
from functools import cache

from appliedin.phrases import phrases


@cache
def _wordings() -> list[tuple[re.Pattern[str], str]]:
    rows = (entry.partition(" => ") for entry in phrases("rewording.same", "en"))
    return [(re.compile(found), wording) for found, _, wording in rows]


def reworded(text: str) -> str:
    for found, wording in _wordings():
        text = found.sub(wording, text)
    return text
