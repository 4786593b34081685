"""What never goes to a model, and keeping the markers that stand for it out of what comes back."""

import re

from appliedin.llm.prompting import visible
from appliedin.resume.privacy import mask
from appliedin.resume.schema import Resume

WITHHELD = "[withheld]"

_MARKER = re.compile(r"[\[<{] ?(?:name|e-?mail|phone|link|address|withheld) ?[\]>}]", re.IGNORECASE)

_LABELS = (
    "gender(?: identity)?|sex|pronouns|race|ethnicity|ethnic (?:origin|group)|religion|caste|nationality"
    "|sexual orientation|(?:marital|civil|family|veteran|disability)(?: status)?|age|born|dob|d\\.o\\.b\\.?"
    "|(?:date|place) of birth|birth ?(?:date|day|place)|geburtsdatum|geburtsort|familienstand|geschlecht"
    "|nationalität|staatsangehörigkeit|date de naissance|situation familiale|nationalité|sexe"
    "|fecha de nacimiento|estado civil|nacionalidad|sexo|género|edad|data de nascimento|data di nascita"
)
# Words that speak of identity wherever they stand.
_IDENTITIES = (
    r"(?:disabled|protected|military|combat|army|navy|air force|marine(?: corps)?) veteran|latin[aox]"
    r"|hispanic|(?:african|asian|native)[ -]american|(?:person|woman|women|man) of colou?r"
    r"|black (?:wo)?man|lgbt\w*\+?"
    r"|gay|lesbian|bisexual|queer|transgender|trans (?:wo)?man|non-?binary|neurodivergent|autistic|dyslexic"
    r"|wheelchair user|(?:mother|father|mom|mum|dad) of (?:\d|one|two|three|four|five)"
)
# Words that do so only after "I am" or "as a".
_OF_ONESELF = (
    r"wom[ae]n|man|female|male|trans|black|white|asian|indigenous|veteran|disabled|disabilit\w+|deaf|blind"
    r"|adhd|autism|dyslexia|epilepsy|bipolar|ptsd|chronic \w+|muslim|jewish|christian|catholic|hindu|sikh"
    r"|buddhist|pregnant|married|divorced|mother|father|immigrant|refugee|\d\d[ -]years?[ -]old"
)
_PEOPLE_SERVED = (
    r"students|pupils|learners|children|kids|youth|teens|adults|people|patients|clients|customers|families"
    r"|communit|employees|candidates|users|market|audience|population|studies|literature|history"
)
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
    for pattern in _SELF_IDENTIFICATION:
        text = re.sub(pattern, WITHHELD, text, flags=re.IGNORECASE | re.MULTILINE)
    return mask(text, resume)


def public(text: str, resume: Resume | None) -> str:
    """A posting or a page. It may be a recruiter's letter to the person, or greet them when signed in."""
    return mask(visible(text), resume)


def has_marker(text: str) -> bool:
    return bool(_MARKER.search(text))
