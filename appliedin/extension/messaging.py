"""Native messaging: JSON messages, each after its length in four bytes, and calls made over them.

The extension speaks first, to say what it wants. From then on the host calls and the extension replies.
"""

import json
import struct
from collections.abc import Callable
from typing import IO, Any

from appliedin.errors import AppliedInError

MAX_TO_BROWSER = 1024 * 1024  # The browser's own limits.
MAX_FROM_BROWSER = 64 * 1024 * 1024
_LENGTH = struct.Struct("=I")


class LinkClosed(Exception):
    """The browser has gone, or the extension has let go of the host."""


class CallFailed(AppliedInError):
    """The extension could not do it, most often because the page moved on."""


class NativeLink:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self.helpers: dict[str, Callable[..., object]] = {}  # What the extension may ask during a call.

    def call(self, method: str, *arguments: object) -> Any:
        self.send({"method": method, "arguments": arguments})
        while "ask" in (reply := self.receive()):
            self.send({"answer": self.helpers[reply["ask"]](*reply["arguments"])})
        if "error" in reply:
            raise CallFailed(str(reply["error"]))
        return reply.get("result")

    def send(self, message: dict[str, Any]) -> None:
        """A message over the browser's limit goes in parts, which the extension joins."""
        text = json.dumps(message)
        size = MAX_TO_BROWSER // 2 - 100  # Quoting a part can double it.
        if len(text) <= size:
            self._write(text)
            return
        for start in range(0, len(text), size):
            self._write(json.dumps({"part": text[start : start + size], "last": start + size >= len(text)}))

    def receive(self) -> dict[str, Any]:
        (length,) = _LENGTH.unpack(self._read(_LENGTH.size))
        if length > MAX_FROM_BROWSER:
            raise LinkClosed
        # A page's text can end in half of a surrogate pair, which nothing downstream could store.
        text = json.dumps(json.loads(self._read(length).decode(errors="replace")), ensure_ascii=False)
        message: dict[str, Any] = json.loads(text.encode(errors="replace"))
        return message

    def _write(self, text: str) -> None:
        try:
            self._outgoing.write(_LENGTH.pack(len(text)) + text.encode("ascii"))
            self._outgoing.flush()
        except OSError as error:
            raise LinkClosed from error

    def _read(self, size: int) -> bytes:
        data = self._incoming.read(size)
        if len(data) < size:
            raise LinkClosed
        return data
