"""The code or link that a message wants used. They are found only to be shown to the person."""

import re

from appliedin.mail.cues import cues
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import fold, own_text

REACH = 220  # Characters between the word for a code and the code.

_TOKEN = re.compile(
    r"(?<![\w/#$€£.=-])(\d{3}[ -]\d{3}|[A-Z\d]{3,4}-[A-Z\d]{3,4}|[A-Za-z\d]{4,10})(?![\w/@-]|[.,:]\w)"
)


def code_in(message: MailMessage) -> str:
    """From "Enter this security code: xKqTmBwz" it gives "xKqTmBwz"."""
    text = f"{message.subject}\n{own_text(message)}"
    tokens = [found for found in _TOKEN.finditer(text) if _looks_generated(found[0], text, found.start())]
    for found in tokens[:50]:
        before, after = text[max(0, found.start() - REACH) : found.start()], text[found.end() :][:60]
        is_labelled_otherwise = cues("other_number").search(fold(before[-28:]))
        if cues("code").search(fold(f"{before} {after}")) and not is_labelled_otherwise:
            return found[0]
    return ""


def link_in(message: MailMessage) -> str:
    """The link whose words ask for something, such as "Verify your email" or "Pick a time"."""
    wanted, footer = cues("link_label"), cues("footer")
    labels = ((fold(link.label), link.url) for link in message.links)
    return next((url for label, url in labels if wanted.search(label) and not footer.search(label)), "")


def _looks_generated(token: str, text: str, at: int) -> bool:
    if re.fullmatch(r"(19|20)\d\d|\d+(am|pm|st|nd|rd|th|min|h)", token, re.IGNORECASE):
        return False
    stands_apart = text[:at].rstrip(" ").endswith(("\n", ":")) and text[at + len(token) :][:1] in ("", "\n")
    return any(map(str.isdigit, token)) or (stands_apart and len(token) >= 6 and not token[1:].islower())
