"""Which field a line of an error summary is about, going by its words."""

import re
from collections.abc import Sequence

from appliedin.browser.sending.wording import saying
from appliedin.forms import Field

MIN_WORD = 4  # Letters. Shorter words of a label, such as "to" and "the", tell nothing.
MIN_SHARED = 2


def field_named(line: str, fields: Sequence[Field]) -> Field | None:
    """The one field whose label or name the line holds, or else most of whose label's words it has.

    "The code sample link must start with https://" is about "Link to a code sample".
    "We could not send your email" is the server's own trouble, and about no field.
    """
    words = _words(line)
    if saying("trouble", [line]):
        fields = [one for one in fields if (label := _words(one.label)) and words[: len(label)] == label]
    scores = [_score(words, one) for one in fields]
    best = max(scores, default=0)
    return fields[scores.index(best)] if best and scores.count(best) == 1 else None


def _score(words: list[str], field: Field) -> int:
    """How many letters of the line speak of the field."""
    line = f" {' '.join(words)} "
    for name in (" ".join(_words(field.label)), " ".join(_words(field.name))):
        if len(name) > 1 and f" {name} " in line:
            return len(name)
    telling = {word for word in _words(field.label) if len(word) >= MIN_WORD}
    shared = telling.intersection(words)
    return sum(map(len, shared)) if len(shared) >= MIN_SHARED and 2 * len(shared) > len(telling) else 0


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
