"""Stops Chromium from sending a request again by itself.

When a connection drops before the reply, Chromium repeats the request on another, below the level that any
request handler sees. Only the proxy can prevent that.
"""

import select
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

Place = tuple[str, int]


@dataclass(eq=False)
class ProxyConnection:
    """One connection of the browser's, and ours onward."""

    browser: socket.socket
    server: socket.socket | None = None
    tunnel_to: Place | None = None
    ended: bool = False

    def end(self) -> None:
        self.ended = True
        for side in (self.server, self.browser):
            with suppress(OSError):
                if side:
                    side.shutdown(socket.SHUT_RDWR)

    def is_over(self) -> bool:
        """Inside TLS the browser can learn of a close before we do; it then hangs up first."""
        if self.ended:
            return True
        try:
            ready = select.select([self.browser], [], [], 0)[0]
            return bool(ready) and not self.browser.recv(1, socket.MSG_PEEK)
        except (OSError, ValueError):
            return True


@dataclass(eq=False)
class Watch:
    """One released request, from its release until its reply starts."""

    method: str
    url: str
    passed: bool = False
    carriers: set[ProxyConnection] = field(default_factory=set)

    @property
    def place(self) -> Place:
        parts = urlsplit(self.url)
        return parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)


class RetryBlocker:
    def __init__(self) -> None:
        # Held around every read of a browser's socket too, so that a peek at one never blocks.
        self.lock = threading.RLock()
        self._watches: list[Watch] = []

    def watch(self, method: str, url: str) -> Watch:
        with self.lock:
            self._watches.append(watch := Watch(method, url))
            return watch

    def lift(self, watch: Watch) -> None:
        with self.lock:
            self._watches.remove(watch)

    def admits_request(self, method: str, url: str) -> bool:
        """Plain HTTP can be read, so a watched request passes once."""
        with self.lock:
            watches = [watch for watch in self._watches if (watch.method, watch.url) == (method, url)]
            unused = next((watch for watch in watches if not watch.passed), None)
            if unused:
                unused.passed = True
            return not watches or unused is not None

    def admits_bytes(self, link: ProxyConnection) -> bool:
        """TLS cannot be read. Once a tunnel that may have carried the request ends, none goes to its host."""
        with self.lock:
            watches = [watch for watch in self._watches if watch.place == link.tunnel_to]
            if any(other.is_over() for watch in watches for other in watch.carriers - {link}):
                return False
            for watch in watches:
                watch.carriers.add(link)
            return True
