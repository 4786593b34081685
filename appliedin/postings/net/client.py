"""The one HTTP client for postings and boards."""

import errno
import ssl
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from http.cookiejar import CookieJar
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from appliedin.network import is_private_address, is_private_host, proxy_for
from appliedin.postings.addresses import aggregator
from appliedin.postings.failures import FetchError
from appliedin.postings.net.pace import Pace, retry_after
from appliedin.postings.net.reply import Fetched, refusal
from appliedin.postings.urls import hostname, origin, web_url
from appliedin.textfile import MB

if TYPE_CHECKING:
    import httpx

MAX_PAGE_BYTES = 10 * MB
MAX_LIST_BYTES = 100 * MB
MAX_REDIRECTS = 10
MAX_WAIT_SECONDS = 30  # A longer Retry-After is reported instead of waited for.
USER_AGENT = "AppliedIn/0.1 (personal job search)"

# A reply that brings less than this in four silences is too slow to wait for.
MIN_PROGRESS_BYTES = MB

_PACE = Pace()
_Read = TypeVar("_Read")


@dataclass(frozen=True)
class Client:
    private: bool = False  # Whether private addresses may be visited.
    tries: int = 1
    silence: float = 30  # Seconds without a byte.
    # May refuse an address, a redirect's too, by raising.
    before_request: Callable[[str], None] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    credentials: Mapping[str, str] = field(default_factory=dict)  # Headers that no other origin may see.
    paced: bool = True  # False for a file store, where one file takes many requests.

    def get(self, url: str, limit: int = MAX_PAGE_BYTES) -> Fetched:
        return self._whole(url, None, limit)

    def data(self, url: str, post: dict[str, Any] | None = None) -> Any:
        return self._whole(url, post, MAX_LIST_BYTES).json()

    def stream(
        self, url: str, read: Callable[["httpx.Response"], _Read], post: dict[str, Any] | None = None
    ) -> _Read:
        """What `read` makes of a successful reply while it is open. It is called again on each try."""
        for attempt in range(1, self.tries):
            try:
                return self._following(url, post, read)
            except FetchError as error:
                wait = 0.25 * attempt if error.retry_after is None else error.retry_after
                if not error.transient or wait > MAX_WAIT_SECONDS:
                    raise
                time.sleep(wait)
        return self._following(url, post, read)

    def chunks(self, response: "httpx.Response", limit: int) -> Iterator[bytes]:
        """The body, for as long as it stays within `limit` bytes and keeps coming."""
        host = hostname(str(response.url))
        too_large = FetchError(f"{host} sent more than the limit of {limit / MB:g} MB. Check the address.")
        # Compression within compression can swell past any limit in a single chunk.
        if "," in response.headers.get("content-encoding", ""):
            raise too_large
        size, last_size, last_time = 0, 0, time.monotonic()
        for chunk in response.iter_bytes():
            if (size := size + len(chunk)) > limit:
                raise too_large
            if size - last_size >= MIN_PROGRESS_BYTES:
                last_size, last_time = size, time.monotonic()
            elif time.monotonic() - last_time > 4 * self.silence:
                raise FetchError(f"{host} is too slow. Try again later.", transient=True)
            yield chunk

    def _whole(self, url: str, post: dict[str, Any] | None, limit: int) -> Fetched:
        def read(response: "httpx.Response") -> Fetched:
            body = b"".join(self.chunks(response, limit))
            return Fetched(response.extensions["address"], response.headers.get("content-type", ""), body)

        return self.stream(url, read, post)

    def _following(
        self, url: str, post: dict[str, Any] | None, read: Callable[["httpx.Response"], _Read]
    ) -> _Read:
        import httpx

        cookies, first = CookieJar(), url
        for _ in range(MAX_REDIRECTS + 1):
            try:
                with self._exchange(url, post, cookies, first) as response:
                    if not response.has_redirect_location:
                        return read(response)
                    target = web_url(response.headers["location"], url) or response.headers["location"]
            except (httpx.HTTPError, httpx.InvalidURL, ValueError, OSError, ImportError) as error:
                raise _explained(error, url) from None
            # As in a browser, the fragment outlives a redirect: it may be the route to the job.
            url = target if "#" in target else target + "".join(url.partition("#")[1:])
        raise FetchError(f"{hostname(url)} redirects without end. Check the address in your browser.")

    @contextmanager
    def _exchange(
        self, url: str, post: dict[str, Any] | None, cookies: CookieJar, first: str
    ) -> Iterator["httpx.Response"]:
        """A success or a redirect, with its body still unread. `first` is where the redirects began."""
        import httpx

        if self.before_request:
            self.before_request(url)
        private = self._admit(url)
        parts = urlsplit(url)
        proxy = None if private else proxy_for(parts.scheme, parts.hostname or "", parts.port)
        headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip", "Accept-Language": "en-US,en;q=0.8"}
        headers |= {**self.headers, **(self.credentials if origin(url) == origin(first) else {})}
        watch = {} if self.private or proxy else {"trace": _refuse_private_peer}
        with (
            httpx.Client(
                verify=_tls(), proxy=proxy, trust_env=False, cookies=cookies, timeout=self.silence
            ) as http,
            http.stream(
                "GET" if post is None else "POST", url, json=post, headers=headers, extensions=watch
            ) as sent,
        ):
            if not (sent.is_success or sent.has_redirect_location):
                wait = retry_after(sent.headers.get("retry-after", ""))
                if wait and not private:
                    _PACE.hold(hostname(url), min(wait, MAX_WAIT_SECONDS))
                raise refusal(sent.status_code, url, wait)
            # As it was asked for: httpx's own copy is spelt differently.
            sent.extensions["address"] = url
            yield sent

    def _admit(self, url: str) -> bool:
        """Refuses what may not be visited and waits for the host's turn. True for a private host."""
        check_followable(url)
        if not is_private_host(urlsplit(url).hostname or ""):
            time.sleep(_PACE.reserve(hostname(url)) if self.paced else 0)
            return False
        if not self.private:
            raise _private(hostname(url))
        return True


def client_for(url: str, trusted: bool, tries: int = 1) -> Client:
    """Private addresses are open only when the person gave `url` and it is itself private."""
    private = trusted and bool(web_url(url)) and not aggregator(url)
    return Client(private and is_private_host(urlsplit(url).hostname or ""), tries)


def check_followable(url: str) -> None:
    if not web_url(url):
        raise FetchError(f"{url[:200]!r} is not an http(s) address, so it was not followed.")
    if site := aggregator(url):
        raise FetchError(
            f"{site} forbids automated visits. Paste the posting's text (`appliedin add -`) "
            "or give the employer's own link."
        )


def _refuse_private_peer(event: str, details: dict[str, Any]) -> None:
    """A name can resolve differently the second time, so the connection is checked before a byte is sent."""
    if event == "connection.connect_tcp.complete":
        stream = details["return_value"]
        if is_private_address(peer := stream.get_extra_info("server_addr")[0]):
            stream.close()
            raise _private(peer)


def _private(host: str) -> FetchError:
    return FetchError(
        f"A remote site pointed to the private address {host}, which was not followed. "
        "If you trust it, add that address yourself."
    )


def _explained(error: Exception, url: str) -> FetchError:
    import httpx

    host = hostname(url)
    if isinstance(error, httpx.TimeoutException):
        return FetchError(f"{host} did not answer in time. Try again later.", transient=True)
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return FetchError(
            f"The certificate of {host} is not trusted. Check the address, or set SSL_CERT_FILE."
        )
    if isinstance(error, httpx.RemoteProtocolError):
        return FetchError(f"The reply of {host} was cut short. Try again later.", transient=True)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return FetchError(f"The disk has no room for what {host} sends. Free some space.")
    if isinstance(error, httpx.TransportError):
        return FetchError(f"Cannot reach {host} ({error}). Check the address and your connection.", True)
    return FetchError(f"Cannot fetch from {host} ({error}). Check the address and any proxy settings.")


@cache
def _tls() -> ssl.SSLContext:
    import httpx

    return httpx.create_ssl_context()
