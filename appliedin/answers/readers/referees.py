"""Suggests the resume's referees for a form's reference fields. Whom to name is the person's choice."""

from appliedin.answers.known import Known
from appliedin.answers.question import Question
from appliedin.answers.words import Words, has, plain, rx

_PARTS = {
    "email": "email(?: address)?",
    "phone": "(?:tele|cell )?phone(?: number)?|mobile|contact number",
    "organization": "(?:company|organi[sz]ation|employer)(?: name)?",
    "position": "(?:job )?title|position",
    "name": "(?:full )?name",
}


def likely_referee(question: Question) -> Known | None:
    referees, heading = question.context.resume.references, plain(question.field.section)
    own = question.ask
    if not referees or (
        not has("references?|referees?", f"{heading.removeprefix('reference ')} {own}")
        and not rx(r"reference \d").match(heading)
    ):
        return None
    number = rx(r"\b[1-9]\b").search(f"{own} {heading}")
    at, words = int(number[0]) - 1 if number else 0, Words(own)
    words.take(r"(?:professional )?(?:references?|referees?)|\d")
    parts = words.which(_PARTS) or ["name"]
    if at >= len(referees) or len(parts) > 1 or not words.spent():
        return None
    value = getattr(referees[at], parts[0])
    return Known(f"resume: references.{at}.{parts[0]}", value, offer_only=True) if value else None
