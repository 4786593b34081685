"""Messages for tests."""

from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid

LEVER = "Juniper Freight <no-reply@hire.lever.co>"


def letter(subject, body, sender=LEVER, time=None, headers=None, **content):
    """`content` is as for `set_content`: subtype, charset and cte."""
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, "priya@example.com", subject
    message["Date"] = format_datetime(time or datetime.now(UTC))
    message["Message-ID"] = make_msgid(domain="mail.example")
    for name, value in (headers or {}).items():
        message[name] = value
    message.set_content(body, **content)
    return message.as_bytes()
