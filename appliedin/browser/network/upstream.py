"""Where the browser may connect, and the way there: direct, or through the person's own proxy."""

import base64
import socket
import ssl
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from appliedin.browser.timeouts import page_timeout
from appliedin.errors import BadInput
from appliedin.network import is_local_name, is_private_address, off_limits_site, proxy_for, resolve


class Forbidden(OSError):
    """A host that we will not connect to."""


class OffLimits(Forbidden):
    def __init__(self) -> None:
        super().__init__("AppliedIn does not open LinkedIn or Indeed. Apply there in your own browser.")


@dataclass
class Way:
    connection: socket.socket
    proxy_headers: bytes | None = None  # Set when the other end is the person's proxy.


def is_off_limits(url: str) -> bool:
    return bool(off_limits_site(urlsplit(url).hostname or ""))


def check_url(url: str, trusted: bool) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        usable = usable or (trusted and parts.scheme == "file")
    except ValueError:
        usable = False
    if not usable:
        raise BadInput(f"{url[:200]!r} is not a web address. Give one that starts with https://.")


def connect(scheme: str, host: str, port: int, trusted: bool) -> Way:
    if off_limits_site(host):
        raise OffLimits
    proxy = proxy_for(scheme, host, port)
    addresses = [host] if trusted else _public_addresses(host, by_proxy=bool(proxy))
    if proxy:
        return _dial_proxy(proxy)
    # Dialling the addresses that were checked leaves no room for a second, different look-up.
    for address in addresses[:-1]:
        try:
            return Way(_dial(address, port))
        except OSError:
            continue
    return Way(_dial(addresses[-1], port))


def _public_addresses(host: str, by_proxy: bool) -> list[str]:
    try:
        addresses = resolve(host)
    except socket.gaierror:
        # Behind a proxy there may be no outside DNS at all.
        if by_proxy and not is_local_name(host):
            return []
        raise
    if any(map(is_private_address, addresses)):
        raise Forbidden(
            f"{host} is a private address, and this link came from a remote source. Add it yourself."
        )
    return addresses


def _dial_proxy(proxy: str) -> Way:
    parts = urlsplit(proxy)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise Forbidden(f"Your proxy is {parts.scheme}://. Set HTTPS_PROXY to an http:// or https:// proxy.")
    connection = _dial(parts.hostname, parts.port or (443 if parts.scheme == "https" else 80))
    if parts.scheme == "https":
        connection = ssl.create_default_context().wrap_socket(connection, server_hostname=parts.hostname)
    if parts.username is None:
        return Way(connection, b"")
    token = base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode())
    return Way(connection, b"Proxy-Authorization: Basic " + token + b"\r\n")


def _dial(host: str, port: int) -> socket.socket:
    connection = socket.create_connection((host, port), timeout=max(page_timeout() / 2, 5))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.settimeout(None)
    return connection
