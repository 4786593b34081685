"""The one HTTP client for postings and boards."""

import ssl
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from http.cookiejar import CookieJar
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from appliedin.network import is_private_address, is_private_host, proxy_for
from appliedin.postings.addresses import aggregator
from appliedin.postings.failures import FetchError
from appliedin.postings.net.pace import Pace, retry_after
from appliedin.postings.net.reply import Fetched, refusal
from appliedin.postings.urls import hostname, web_url
from appliedin.textfile import MB

if TYPE_CHECKING:
    import httpx

MAX_PAGE_BYTES = 10 * MB
MAX_LIST_BYTES = 100 * MB
MAX_REDIRECTS = 10
MAX_WAIT_SECONDS = 30  # A longer Retry-After is reported instead of waited for.
USER_AGENT = "AppliedIn/0.1 (personal job search)"

_PACE = Pace()


@dataclass(frozen=True)
class Client:
    private: bool = False  # Whether private addresses may be visited.
    tries: int = 1
    silence: float = 30  # Seconds without a byte. A whole reply may take four times as long.
    before_request: Callable[[str], None] | None = (
        None  # May refuse an address, a redirect's too, by raising.
    )

    def get(self, url: str, limit: int = MAX_PAGE_BYTES) -> Fetched:
        return self._retrying(url, None, limit)

    def data(self, url: str, post: dict[str, Any] | None = None) -> Any:
        return self._retrying(url, post, MAX_LIST_BYTES).json()

    def _retrying(self, url: str, post: dict[str, Any] | None, limit: int) -> Fetched:
        for attempt in range(1, self.tries):
            try:
                return self._following(url, post, limit)
            except FetchError as error:
                wait = 0.25 * attempt if error.retry_after is None else error.retry_after
                if not error.transient or wait > MAX_WAIT_SECONDS:
                    raise
                time.sleep(wait)
        return self._following(url, post, limit)

    def _following(self, url: str, post: dict[str, Any] | None, limit: int) -> Fetched:
        import httpx

        cookies = CookieJar()
        for _ in range(MAX_REDIRECTS + 1):
            try:
                result = self._exchange(url, post, limit, cookies)
            except (httpx.HTTPError, httpx.InvalidURL, ValueError, OSError, ImportError) as error:
                raise _explained(error, url) from None
            if isinstance(result, Fetched):
                return result
            # As in a browser, the fragment outlives a redirect: it may be the route to the job.
            url = result if "#" in result else result + "".join(url.partition("#")[1:])
        raise FetchError(f"{hostname(url)} redirects without end. Check the address in your browser.")

    def _exchange(
        self, url: str, post: dict[str, Any] | None, limit: int, cookies: CookieJar
    ) -> Fetched | str:
        """The reply, or the address that it redirects to."""
        import httpx

        if self.before_request:
            self.before_request(url)
        private = self._admit(url)
        parts = urlsplit(url)
        proxy = None if private else proxy_for(parts.scheme, parts.hostname or "", parts.port)
        headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip", "Accept-Language": "en-US,en;q=0.8"}
        watch = {} if self.private or proxy else {"trace": _refuse_private_peer}
        with (
            httpx.Client(
                verify=_tls(), proxy=proxy, trust_env=False, cookies=cookies, timeout=self.silence
            ) as http,
            http.stream(
                "GET" if post is None else "POST", url, json=post, headers=headers, extensions=watch
            ) as sent,
        ):
            if sent.has_redirect_location:
                return web_url(sent.headers["location"], url) or sent.headers["location"]
            if not sent.is_success:
                wait = retry_after(sent.headers.get("retry-after", ""))
                if wait and not private:
                    _PACE.hold(hostname(url), min(wait, MAX_WAIT_SECONDS))
                raise refusal(sent.status_code, url, wait)
            return Fetched(url, sent.headers.get("content-type", ""), self._body(sent, url, limit))

    def _admit(self, url: str) -> bool:
        """Refuses what may not be visited and waits for the host's turn. True for a private host."""
        check_followable(url)
        if not is_private_host(urlsplit(url).hostname or ""):
            time.sleep(_PACE.reserve(hostname(url)))
            return False
        if not self.private:
            raise _private(hostname(url))
        return True

    def _body(self, response: "httpx.Response", url: str, limit: int) -> bytes:
        deadline, body = time.monotonic() + 4 * self.silence, bytearray()
        too_large = FetchError(
            f"{hostname(url)} sent more than the limit of {limit / MB:g} MB. Check the address."
        )
        # Compression within compression can swell past any limit in a single chunk.
        if "," in response.headers.get("content-encoding", ""):
            raise too_large
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > limit:
                raise too_large
            if time.monotonic() > deadline:
                raise FetchError(f"{hostname(url)} is too slow. Try again later.", transient=True)
        return bytes(body)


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
    if isinstance(error, httpx.TransportError):
        return FetchError(f"Cannot reach {host} ({error}). Check the address and your connection.", True)
    return FetchError(f"Cannot fetch from {host} ({error}). Check the address and any proxy settings.")


@cache
def _tls() -> ssl.SSLContext:
    import httpx

    return httpx.create_ssl_context()
