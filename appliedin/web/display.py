"""Values as the templates show them."""

import re
from datetime import date, datetime
from urllib.parse import urlsplit

from markupsafe import Markup, escape

from appliedin.graph.fingerprints import fingerprint
from appliedin.services.job_json import View
from appliedin.web.commands import place_of
from appliedin.web.plain_words import plain_words

TITLES = {
    "needs_answer": "Needs an answer",
    "needs_approval": "Ready to approve",
    "needs_you": "Needs you",
    "blocked": "Needs you on the site",
    "uncertain": "May have been sent",
    "approved": "Approved",
    "ended": "Withdrawn or no reply",
    "followed-up": "Followed up",
    "own_browser": "Open in your browser",
}
AVATAR_COLOURS = 6
# The marks that reorder what is displayed could make a page say something else.
_UNSAFE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_OPENING_THE = re.compile(r"(?<=\. )the\b")  # Where a command began a sentence.


def plain(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return _UNSAFE.sub("\ufffd", value)
    return "" if value is None else value


def state_title(state: str) -> str:
    return TITLES.get(state, state.replace("_", " ").replace("-", " ").capitalize())


def job_name(row: View) -> str:
    return " at ".join(filter(None, (row["title"], row["company"]))) or row["url"] or f"Job {row['id']}"


def key_of(job_id: str, name: object) -> str:
    """An element's id for a field or a line, whose own id may hold any character."""
    return f"at-{fingerprint(job_id, name)}"


def host(address: str | None) -> str:
    """Empty unless it is a web address, the only kind that becomes a link."""
    try:
        parts = urlsplit(address or "")
    except ValueError:
        return ""
    web = (address or "").lower().startswith(("http://", "https://"))
    return parts.netloc.rpartition("@")[2] if web else ""


def message(text: str) -> Markup:
    """In plain words. A command between backticks becomes the page that does the same, or is set as code."""
    parts = str(plain(text)).split("`")
    if len(parts) % 2 == 0:
        return escape(plain_words("`".join(parts)))
    said = Markup().join(
        (place_of(part) or Markup("<code>%s</code>") % part) if n % 2 else plain_words(part)
        for n, part in enumerate(parts)
    )
    return Markup(_OPENING_THE.sub("The", said))


def sentence(text: str) -> Markup:
    said = message(text)
    return said[:1].upper() + said[1:]


def colour(name: str) -> int:
    """The same for an employer wherever it is shown."""
    return int(fingerprint(name.casefold()), 16) % AVATAR_COLOURS


def today() -> str:
    return date.today().isoformat()


def ago(time: str) -> str:
    """ "Today", "3 days ago" or "In 2 days"; a date once it is a month away."""
    if not time:
        return "No date"
    days = (date.today() - datetime.fromisoformat(time).astimezone().date()).days
    if abs(days) > 30:
        return when(time, "%d %b %Y")
    near = {-1: "Tomorrow", 0: "Today", 1: "Yesterday"}
    return near.get(days) or (f"{days} days ago" if days > 0 else f"In {-days} days")


def when(time: str, layout: str = "%d %b %Y, %H:%M") -> str:
    return datetime.fromisoformat(time).astimezone().strftime(layout) if time else "no date"


def count(number: float, noun: str = "") -> str:
    return f"{number:,.0f}" + (f" {noun}{'' if number == 1 else 's'}" if noun else "")


FILTERS = (state_title, job_name, host, message, sentence, colour, ago, when, count)
