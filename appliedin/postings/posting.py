"""A job posting, wherever it came from."""

from datetime import date
from typing import Literal

from pydantic import BaseModel


class Posting(BaseModel):
    title: str = ""
    company: str = ""
    location: str = ""  # Several places are joined with "; ".
    description: str = ""  # Plain text with its line breaks. Empty until fetched.
    url: str = ""
    apply_url: str = ""  # Where the form is, when that is known to differ from `url`.
    posted: date | None = None
    expires: date | None = None
    remote: bool | None = None
    pay_min: float | None = None
    pay_max: float | None = None
    pay_currency: str = ""
    pay_per: Literal["hour", "day", "week", "month", "year"] | None = None
    requisition: str = ""  # The employer's own id for the opening.
    trusted: bool = True  # The person gave its URLs, or a private source did: they may be private too.
    aliases: list[str] = []  # Other addresses seen for it: a redirect, a canonical link, an aggregator.
    found_in: str = ""  # The search source that gave it, whose copy may lag behind the employer's page.
    excerpt: bool = False  # The description is only the start of the employer's text.
    # What the person's own search asked for, which their standing lists of titles and places do not overrule.
    sought: list[Literal["title", "place"]] = []
