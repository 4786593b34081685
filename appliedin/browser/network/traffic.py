"""Requests and replies as data, and whether a request holds the person's answers."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import unquote_plus, urlsplit

from appliedin.forms import Field

_SEARCHED = 300_000  # Bytes at each end of a body; what lies between is a file.
_TYPED = ("text", "textarea", "email", "phone", "url")
_PDF = re.compile(r"%PDF-\d.*?(?:%%EOF|\Z)", re.DOTALL)
_DOCUMENT_NAME = re.compile(r"(?<![\w-])[\w-]{1,200}\.(?:pdf|docx)\b")
_OPERATION = re.compile(
    r'[?&]op(?:erationName)?=(\w+)|"operationName"\s*:\s*"(\w+)"|"query"\s*:\s*"(?:\s|\\n)*mutation\W+(\w+)'
)


@dataclass
class Request:
    method: str
    url: str
    kind: str = "XHR"  # Chromium's resource type: "Document" for a form post.
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    has_unseen_part: bool = False  # Chromium does not show a part of the body that it streams from a file.

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def address(self) -> str:
        return address_of(self.url)

    @cached_property
    def text(self) -> str:
        body = self.body
        ends = body if len(body) <= 2 * _SEARCHED else body[:_SEARCHED] + body[-_SEARCHED:]
        return f"?{urlsplit(self.url).query} {ends.decode(errors='replace')}"

    @cached_property
    def operation(self) -> str:
        """What tells apart the calls of an API that has one address."""
        named = _OPERATION.search(self.text)
        return "".join(named.groups("")) if named else self.headers.get("next-action", "")

    @property
    def endpoint(self) -> tuple[str, str]:
        return self.address, self.operation

    @cached_property
    def letters(self) -> str:
        """A resume and its file's name hold the name and the email too, and are no answers."""
        text = _DOCUMENT_NAME.sub(" ", _PDF.sub(" ", self.text))
        unescaped = re.sub(r"\\+u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text)
        return _letters(unquote_plus(re.sub(r"\\+[nrt]", " ", unescaped)))


@dataclass
class Reply:
    status: int
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    body_seen: bool = True  # A browser extension is told a reply's status, and never its body.


def address_of(url: str) -> str:
    """The URL without its query or fragment."""
    return re.split("[?#]", url)[0].rstrip("/")


def marks_of(fields: list[Field]) -> set[str]:
    """A piece of each typed answer that survives any encoding or reformatting. Options travel as codes."""
    typed = [
        (one.kind, _letters(one.answer))
        for one in fields
        if one.kind in _TYPED and isinstance(one.answer, str)
    ]
    return {text[-7:] if kind == "phone" else text[:40] for kind, text in typed if len(text) >= 3}


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).casefold()
