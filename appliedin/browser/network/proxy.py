"""An HTTP proxy in our own process. The browser has no other way out, so its network dies with us."""

import re
import selectors
import socket
import ssl
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from appliedin.browser.network.retry_blocker import ProxyConnection, RetryBlocker
from appliedin.browser.network.upstream import Forbidden, Way, connect

MAX_HEAD = 4 * 1024 * 1024  # Chromium's longest address is 2 MB.
_CHUNK = 256 * 1024
_HOP_HEADERS = re.compile(rb"(?im)^(?:proxy-connection|connection|keep-alive):[^\n]*\n")


class Proxy:
    def __init__(self, trusted: bool) -> None:
        self.retry_blocker = RetryBlocker()
        self.used = False
        self.is_cut = False
        self.failures: dict[str, OSError] = {}  # Why each host could not be reached.
        self._trusted = trusted
        self._links: set[ProxyConnection] = set()
        self._closed = False
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        """Ends every connection and refuses all later ones. There is no way back."""
        with self.retry_blocker.lock:
            self.is_cut = True
            for link in self._links:
                link.end()

    def close(self) -> None:
        self.cut()
        self._closed = True
        # Closing a socket does not wake the thread that accepts on it.
        with suppress(OSError):
            socket.create_connection(self._listener.getsockname(), timeout=1).close()

    def _accept(self) -> None:
        with self._listener:
            while not self._closed:
                with suppress(OSError):
                    link = ProxyConnection(self._listener.accept()[0])
                    threading.Thread(target=self._serve, args=(link,), daemon=True).start()

    def _serve(self, link: ProxyConnection) -> None:
        try:
            with suppress(OSError, ValueError):
                self._enrol(link)
                link.browser.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                head, rest = _read_head(link.browser)
                self.used = True
                method, target, _ = head.partition(b"\r\n")[0].decode("latin-1").split(" ")
                if method == "CONNECT":
                    self._tunnel(link, target)
                elif self.retry_blocker.admits_request(method, target):
                    self._forward(link, target, head, rest)
        finally:
            self._drop(link)

    def _enrol(self, link: ProxyConnection) -> None:
        with self.retry_blocker.lock:
            if self.is_cut:
                raise ConnectionAbortedError
            self._links.add(link)

    def _drop(self, link: ProxyConnection) -> None:
        with self.retry_blocker.lock:
            link.end()
            self._links.discard(link)
            link.browser.close()
            if link.server:
                link.server.close()

    def _connect(self, link: ProxyConnection, scheme: str, host: str, port: int) -> Way:
        try:
            way = connect(scheme, host, port, self._trusted)
        except OSError as error:
            self.failures[host] = error
            raise
        link.server = way.connection
        self._enrol(link)
        return way

    def _tunnel(self, link: ProxyConnection, target: str) -> None:
        parts = urlsplit(f"//{target}")
        link.tunnel_to = host, port = parts.hostname or "", parts.port or 443
        way = self._connect(link, "https", host, port)
        if way.proxy_headers is not None:
            request = f"CONNECT {target} HTTP/1.1\r\nHost: {target}\r\n".encode()
            way.connection.sendall(request + way.proxy_headers + b"\r\n")
            status = _read_head(way.connection)[0].partition(b"\r\n")[0].decode("latin-1")
            if not re.match(r"\S+ 2\d\d", status):
                self.failures[host] = Forbidden(f"Your proxy refused {host}: {status}. Check HTTPS_PROXY.")
                return
        link.browser.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        self._pump(link, way.connection)

    def _forward(self, link: ProxyConnection, target: str, head: bytes, rest: bytes) -> None:
        """One request a connection, so that each is seen."""
        parts = urlsplit(target)
        way = self._connect(link, "http", parts.hostname or "", parts.port or 80)
        if way.proxy_headers is None:
            head = head.replace(f"http://{parts.netloc}".encode("latin-1"), b"", 1)
        way.connection.sendall(_closing(head, way.proxy_headers or b"") + rest)
        self._pump(link, way.connection)

    def _pump(self, link: ProxyConnection, server: socket.socket) -> None:
        awaits_head = link.tunnel_to is None
        with selectors.DefaultSelector() as selector:
            selector.register(link.browser, selectors.EVENT_READ)
            selector.register(server, selectors.EVENT_READ)
            while not link.ended:
                for key, _ in selector.select(timeout=1):
                    if key.fileobj is link.browser:
                        server.sendall(self._from_browser(link))
                    elif awaits_head:
                        link.browser.sendall(_final_reply(server))
                        awaits_head = False
                    else:
                        link.browser.sendall(_from_server(server))

    def _from_browser(self, link: ProxyConnection) -> bytes:
        with self.retry_blocker.lock:
            data = _receive(link.browser)
            if self.is_cut or not self.retry_blocker.admits_bytes(link):
                raise ConnectionAbortedError
            return data


def _receive(source: socket.socket) -> bytes:
    if data := source.recv(_CHUNK):
        return data
    raise ConnectionAbortedError


def _from_server(server: socket.socket) -> bytes:
    if not isinstance(server, ssl.SSLSocket):
        return _receive(server)
    # A proxy's TLS record may hold no data for us, and waiting for some would stall the other direction.
    server.setblocking(False)
    try:
        return _receive(server)
    except ssl.SSLWantReadError:
        return b""
    finally:
        server.setblocking(True)


def _read_head(source: socket.socket, data: bytes = b"") -> tuple[bytes, bytes]:
    while b"\r\n\r\n" not in data:
        if len(data) > MAX_HEAD:
            raise ConnectionAbortedError
        data += _receive(source)
    head, _, rest = data.partition(b"\r\n\r\n")
    return head + b"\r\n", rest


def _final_reply(server: socket.socket) -> bytes:
    head, rest = _read_head(server)
    while re.match(rb"\S+ 1\d\d", head):
        head, rest = _read_head(server, rest)
    return _closing(head) + rest


def _closing(head: bytes, more: bytes = b"") -> bytes:
    return _HOP_HEADERS.sub(b"", head) + more + b"Connection: close\r\n\r\n"
