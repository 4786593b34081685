"""What a server sent, and what its status means for the person."""

import json
import re
from dataclasses import dataclass
from typing import Any

from appliedin.postings.failures import FetchError
from appliedin.postings.urls import hostname
from appliedin.textfile import decode


class NotFound(FetchError):
    """HTTP 404 or 410. For a posting that means closed; for a board, a wrong address."""


@dataclass(frozen=True)
class Fetched:
    url: str  # After redirects.
    content_type: str
    body: bytes

    @property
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
    """Valid UTF-8 is UTF-8, whatever the page declares: servers are often wrong about it."""
    declared = re.search(r"charset=[\"']?([\w-]+)", f"{content_type} {body[:2048].decode('latin-1')}", re.I)
    try:
        body.decode("utf-8")
    except UnicodeDecodeError:
        if declared and not re.match(r"utf|iso-8859-1$|latin-?1$|us-ascii", declared[1], re.I):
            try:
                return body.decode(declared[1], errors="replace")
            except (LookupError, UnicodeError):
                return decode(body)
    return decode(body)


def refusal(status: int, url: str, wait: float | None) -> FetchError:
    said = f"{hostname(url)} answered HTTP {status}"
    if status in (404, 410):
        return NotFound(f"{said}: there is nothing at {url}.")
    if status == 429:
        when = f"in {wait:.0f} s" if wait else "later"
        return FetchError(f"{said}: too many requests. Try again {when}.", True, wait)
    if status in (408, 425) or 500 <= status < 600:
        return FetchError(f"{said}: the site has trouble. Try again later.", True, wait)
    return FetchError(
        f"{said} and refused the request. Open it in your browser, save the page and add that file."
    )
