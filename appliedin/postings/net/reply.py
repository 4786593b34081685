"""What a server sent, and what its status means for the person."""

import json
from dataclasses import dataclass
from email.message import Message
from functools import cached_property
from typing import Any

from appliedin.postings.failures import FetchError
from appliedin.postings.urls import hostname
from appliedin.textfile import decode

# What these labels mean on the web, by the WHATWG Encoding Standard.
_WEB_ALIASES = dict.fromkeys(("iso-8859-1", "latin1", "us-ascii"), "cp1252") | {"utf-8": "utf-8-sig"}


class NotFound(FetchError):
    """HTTP 404 or 410. For a posting that means closed; for a board, a wrong address."""


@dataclass(frozen=True)
class Fetched:
    url: str  # After redirects.
    content_type: str
    body: bytes

    @cached_property
    def text(self) -> str:
        return decode_page(self.body, self.content_type)

    def json(self) -> Any:
        try:
            return json.loads(self.text, strict=False)
        except (ValueError, RecursionError):
            message = (
                f"{hostname(self.url)} sent something other than job data. Check the address, or try later."
            )
            raise FetchError(message) from None


def decode_page(body: bytes, content_type: str = "") -> str:
    """By the charset that the header declares. Without a known one, as any file is decoded."""
    header = Message()
    header["Content-Type"] = content_type
    declared = header.get_content_charset("unknown")
    try:
        return body.decode(_WEB_ALIASES.get(declared, declared), errors="replace")
    except (LookupError, ValueError):
        return decode(body)


def refusal(status: int, url: str, wait: float | None) -> FetchError:
    said = f"{hostname(url)} answered HTTP {status}"
    if status in (404, 410):
        return NotFound(f"{said}: there is nothing at {url}.", status=status)
    if status == 429:
        when = f"in {wait:.0f} s" if wait else "later"
        return FetchError(f"{said}: too many requests. Try again {when}.", True, wait, status)
    if status in (408, 425) or 500 <= status < 600:
        return FetchError(f"{said}: the site has trouble. Try again later.", True, wait, status)
    advice = "Open it in your browser, save the page and add that file."
    return FetchError(f"{said} and refused the request. {advice}", status=status)
