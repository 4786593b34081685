"""One fact of a posting that bears on who can take the job."""

from typing import Literal

from pydantic import BaseModel

DRIVING = "driving licence"
UNKNOWN_LICENCE = "such licence"  # One that the word lists lack. The quote names it.

ConditionKind = Literal[
    "work_rights",  # The right to work must be held already.
    "sponsorship",  # The value is "offered" or "refused".
    "citizenship",  # The value is "or permanent residence" where that will do too.
    "residence",  # The person must live in one of the places.
    "excluded_residence",  # The person must live in none of them.
    "workplace",  # The value is "remote", "hybrid" or "on site".
    "language",
    "licence",
    "pay",  # The value is the most that it pays, as in "28 USD an hour".
]


class Condition(BaseModel):
    kind: ConditionKind
    quote: str
    value: str = ""
    places: list[str] = []  # As the posting writes them. Empty means wherever the job is.
    sure: bool = True  # False where the words only suggest it, which can raise a doubt but skips nothing.
