"""What never goes to a model, and keeping the markers that stand for it out of what comes back."""

import re

from appliedin.llm.prompting import visible
from appliedin.phrases import pattern
from appliedin.resume.privacy import mask
from appliedin.resume.schema import Resume

WITHHELD = "[withheld]"

_MARKER = re.compile(r"[\[<{] ?(?:name|e-?mail|phone|link|address|withheld) ?[\]>}]", re.IGNORECASE)

_LABELS = pattern("identity.labels")
# Words that speak of identity wherever they stand.
_IDENTITIES = pattern("identity.identities")
# Words that do so only after "I am" or "as a".
_OF_ONESELF = pattern("identity.of_oneself")
_PEOPLE_SERVED = pattern("identity.people_served")
_SELF_IDENTIFICATION = [
    rf"(?<![\w-])(?:{_LABELS})[ \t]*[:\t][^\n|;•·]*",
    r"(?:date of birth|\bdob\b|\bborn (?:on|in)\b)[^\n|;•·]{0,30}?\b(?:19|20)\d\d\b",
    r"\(?\b(?:she|he|they|ze|xe) ?/ ?(?:her|him|them|they|she|he|zir|xem)(?:/\w+)?\b\)?",
    rf"\b(?:I am|I['’]m|I identify as|I have|I live with|diagnosed with|my|as an?|being an?|proud)"
    rf" (?:(?:an?|also|proud|young|single|\w+ly|{_IDENTITIES}) ){{0,3}}(?:(?:{_OF_ONESELF})\b(?!-) ?)+(?<! )",
    rf"(?:^|(?<=[.!] ))(?:female|male|woman|disabled|deaf)\b(?![ -](?:\w+ )?(?:{_PEOPLE_SERVED}|the|an?\b))",
    rf"\b(?:{_IDENTITIES})(?![\w+])(?![ -](?:\w+ )?(?:{_PEOPLE_SERVED}))",
]


def private(text: str, resume: Resume | None) -> str:
    """The person's own writing, without their name, contact details or self-identification."""
    text = visible(text)
    for expression in _SELF_IDENTIFICATION:
        text = re.sub(expression, WITHHELD, text, flags=re.IGNORECASE | re.MULTILINE)
    return mask(text, resume)


def public(text: str, resume: Resume | None) -> str:
    """A posting or a page. It may be a recruiter's letter to the person, or greet them when signed in."""
    return mask(visible(text), resume)


def has_marker(text: str) -> bool:
    return bool(_MARKER.search(text))
