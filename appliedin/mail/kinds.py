"""The closed list of what a message can be."""

from typing import Literal, NamedTuple, get_args

MailKind = Literal["confirmation", "rejection", "interview", "assessment", "offer", "action", "code", "other"]
KINDS: tuple[MailKind, ...] = get_args(MailKind)
# The kinds that wait for the person to do something, the most pressing first.
NEEDS_ANSWER: tuple[MailKind, ...] = ("interview", "offer", "assessment", "code", "action")

KIND_WORDS: dict[MailKind, str] = {
    "confirmation": "Confirmation",
    "rejection": "Rejection",
    "interview": "Interview",
    "assessment": "Assessment",
    "offer": "Offer",
    "action": "Request",
    "code": "Code",
    "other": "Message",
}


class Classification(NamedTuple):
    kind: MailKind
    evidence: str = ""  # The sentence that says so, as it was written.
    doubt: str = ""  # Why the person should decide, if they should.
