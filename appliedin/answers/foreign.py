"""The commonest French, German and Spanish wording, put into the English that the readers know.

A word that is not here stays as it is, a negation included, and so makes the question one for the person.
"""

from collections import defaultdict
from functools import cache

from appliedin.answers.words import Words, has, rx
from appliedin.phrases import lists


def _table(topic: str) -> dict[str, str]:
    return {english: "|".join(patterns) for english, patterns in lists(topic).items()}


_PHRASES, _WORDS = _table("translated_phrases"), _table("translated_words")
# Alone, these mean one thing; beside "Prénom" or "Apellidos" the form has split the name.
_WHOLE = {"nom": "surname or whole", "nombre": "forename or whole"}
_ENGLISH = (
    "name email linkedin profile salary visa sponsorship location experience expectations future desired"
)


@cache
def _by_start() -> dict[str, set[str]]:
    """The phrases by how their words start: compiling all is slow, and an English label needs none."""
    found = defaultdict(set)
    for pattern in (*_PHRASES.values(), "berechtigt"):
        for word in rx("[a-z]{3,}").findall(pattern):
            found[word[:4]].add(pattern)
    return found


def in_english(text: str) -> str:
    if text in _WHOLE:
        return _WHOLE[text]
    likely = {
        pattern
        for word in text.split()
        if word not in _ENGLISH.split()
        for pattern in _by_start().get(word[:4], ())
    }
    if not any(has(pattern, text) for pattern in likely):
        return text
    words = Words(text)
    for english, pattern in (*_PHRASES.items(), *_WORDS.items()):
        words.take(pattern, english)
    return words.text
