"""A message's bytes as its sender, subject, date and readable text. Nothing in it is fetched or run."""

import hashlib
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage
from email.policy import default
from email.utils import parseaddr, parsedate_to_datetime
from typing import NamedTuple

from appliedin.mail.cues import cues
from appliedin.postings.pages.text import attribute, remove, text_of, visible
from appliedin.postings.values import line, printable
from appliedin.textfile import decode

MAX_MESSAGE_BYTES = 512 * 1024  # What is read of one message. Its text comes before its attachments.
MAX_TEXT = 20_000

_QUOTED_HTML = "blockquote[type=cite], .gmail_quote, .yahoo_quoted, .protonmail_quote"
_URL = re.compile(r"https?://[^\s<>\"')\]]+")
_MESSAGE_ID = re.compile(r"<[^<>\s]+>")
_plain_header = HeaderRegistry(use_default_map=False)


class MailLink(NamedTuple):
    label: str
    url: str


@dataclass
class MailMessage:
    id: str  # Its Message-ID, or a hash that stands for one.
    sender_name: str
    sender: str
    reply_to: str
    subject: str
    time: datetime | None
    references: list[str]
    text: str = ""
    links: list[MailLink] = field(default_factory=list)
    has_invitation: bool = False  # A calendar event is attached.

    @property
    def is_forward(self) -> bool:
        return bool(cues("forward").match(self.subject))


def parse_message(data: bytes) -> MailMessage:
    """Headers alone give a message with no text."""
    parsed = message_from_bytes(data[:MAX_MESSAGE_BYTES].lstrip(b"\xef\xbb\xbf\r\n"), policy=default)
    raw = {name.lower(): value for name, value in parsed.raw_items()}
    name, address = parseaddr(_as_text(raw.get("from", "")))
    own_id = _MESSAGE_ID.search(_as_text(raw.get("message-id", "")))
    stand_in = "\n".join(_header(raw.get(each, "")) for each in ("from", "date", "subject"))
    message = MailMessage(
        id=line(own_id[0]) if own_id else f"<{hashlib.sha256(stand_in.encode()).hexdigest()[:32]}>",
        sender_name=_header(name if address else raw.get("from", "")),
        sender=line(address).lower(),
        reply_to=line(parseaddr(_as_text(raw.get("reply-to", "")))[1]).lower(),
        subject=_header(raw.get("subject", "")),
        time=_time(raw.get("date", "")),
        references=_MESSAGE_ID.findall(_as_text(raw.get("references", "") + raw.get("in-reply-to", "")))[
            -50:
        ],
    )
    _read_body(parsed, message)
    return message


def _read_body(parsed: EmailMessage, message: MailMessage) -> None:
    parts: dict[str, str] = {}
    for part in parsed.walk():
        kind = part.get_content_type()
        message.has_invitation |= kind in ("text/calendar", "application/ics")
        if kind in ("text/plain", "text/html") and not part.is_attachment():
            parts[kind] = parts.get(kind, "") + "\n" + _part_text(part)
    plain, shown = printable(parts.get("text/plain", "")).strip(), ""
    if markup := parts.get("text/html"):
        tree = visible(markup)
        remove([] if message.is_forward else tree.css(_QUOTED_HTML))
        shown = text_of(tree.body)
        anchors = (MailLink(line(each.text()), attribute(each, "href")) for each in tree.css("a[href]"))
        message.links = [link for link in anchors if _URL.fullmatch(link.url)]
    # The HTML is what people see: the plain part is often a stub. An HTML part may be only a picture.
    message.text = (shown if len(shown) > 40 or not plain else plain)[:MAX_TEXT]
    for found in _URL.finditer(message.text):
        before = message.text[max(0, found.start() - 120) : found.start()]
        message.links.append(MailLink(line(_URL.split(before)[-1]), found[0].rstrip(".,;")))


def _part_text(part: EmailMessage) -> str:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    charset = part.get_content_charset("utf-8")
    try:
        # Mail that says Latin-1 is written in its Windows superset, as on the web.
        return re.sub("\r\n?", "\n", data.decode("cp1252" if charset == "iso-8859-1" else charset))
    except (LookupError, ValueError):
        return decode(data)


def _as_text(value: str) -> str:
    """A header that holds raw bytes, against the standard."""
    return value if value.isascii() else decode(value.encode(errors="surrogateescape"))


def _header(value: str) -> str:
    text = line(_as_text(value))
    return line(str(_plain_header("subject", text))) if "=?" in text else text


def _time(value: str) -> datetime | None:
    try:
        found = parsedate_to_datetime(value)
        return found.replace(tzinfo=found.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
