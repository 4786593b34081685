"""The places that a question mentions in passing, found by their capitals."""

from appliedin.answers.words import rx
from appliedin.places.locate import mentions

_NAME = r"\b(?:in|to|of|near|around|[Oo]ur|call|[Ii]s|an?) (?:the )?([A-Z]\w+(?:,? [A-Z]\w+){0,3})"


def places_named(text: str) -> list[str]:
    """ "Our HQ is in Chicago" gives ["Chicago"]."""
    names = [name for name in rx(_NAME).findall(text) if mentions(name)]
    # Initials such as "HQ" are some region's code too, so they count only where nothing else is named.
    return [name for name in names if not name.isupper()] or names


def countries_of_towns(text: str) -> list[str]:
    return [
        mention.readings[0].country
        for name in places_named(text)
        for mention in mentions(name)
        if mention.readings
    ]
