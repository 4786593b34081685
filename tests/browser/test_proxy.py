"""The proxy on its own. Every address dialled here is a server that the test has started."""

import base64
import socket
import ssl

import httpx
import pytest
import trustme

from appliedin.browser.network import upstream
from appliedin.browser.network.proxy import Proxy
from appliedin.browser.timeouts import page_timeout
from appliedin.errors import BadInput
from appliedin.practice.employer import Employer
from appliedin.practice.wire import HttpResponse, redirect


@pytest.fixture
def through():
    relays = []

    def client(trusted=True, verify=False):
        relays.append(Proxy(trusted))
        return relays[-1], httpx.Client(proxy=relays[-1].address, follow_redirects=True, verify=verify)

    yield client
    for relay in relays:
        relay.close()


@pytest.fixture
def names(monkeypatch):
    """jobs.example has no address here, as behind a company's proxy. No look-up leaves the process."""
    resolve = socket.getaddrinfo

    def only_loopback(host, *more, **keywords):
        if host != "127.0.0.1":
            raise socket.gaierror("unknown name")
        return resolve(host, *more, **keywords)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    for name in ("no_proxy", "NO_PROXY", "all_proxy", "ALL_PROXY"):
        monkeypatch.delenv(name, raising=False)


def test_a_large_body_passes_both_ways_until_the_cut(through):
    relay, client = through()
    body = bytes(range(256)) * 20_000
    with Employer() as employer, client:
        employer.mount("POST", "/echo", lambda request: HttpResponse(request.body))
        assert client.post(employer.origin + "/echo", content=body).content == body
        relay.cut()
        with pytest.raises(httpx.TransportError):
            client.get(employer.origin)
        assert len(employer.requests) == 1


def test_a_watched_request_passes_once(through):
    relay, client = through()
    with Employer() as employer, client:
        watch = relay.retry_blocker.watch("POST", employer.origin + "/a")
        client.post(employer.origin + "/a")
        with pytest.raises(httpx.TransportError):
            client.post(employer.origin + "/a")
        relay.retry_blocker.lift(watch)
        client.post(employer.origin + "/a")
    assert len(employer.requests) == 2


def test_a_remote_link_cannot_redirect_to_a_private_address(through, names, monkeypatch):
    relay, client = through(trusted=False)
    with Employer() as own_proxy, Employer() as private, client:
        monkeypatch.setenv("http_proxy", own_proxy.origin.replace("//", "//zoe:p%40ss@"))
        own_proxy.mount("GET", "/7", lambda _: redirect(private.origin))
        with pytest.raises(httpx.TransportError):
            client.get("http://jobs.example/7")
    (asked,) = own_proxy.requests
    assert asked.target == "http://jobs.example/7"
    assert asked.headers["proxy-authorization"] == "Basic " + base64.b64encode(b"zoe:p@ss").decode()
    assert private.requests == []
    assert "private address" in str(relay.failures["127.0.0.1"])


def test_tls_goes_through_the_persons_own_proxy(through, monkeypatch):
    authority, server, trust = (
        trustme.CA(),
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
        ssl.create_default_context(),
    )
    authority.issue_cert("127.0.0.1").configure_cert(server)
    authority.configure_trust(trust)
    (_, client), (own_proxy, unused) = through(verify=trust), through()
    # Loopback is never sent to a proxy, so the first hop has to be told to.
    hops = iter([own_proxy.address, None])
    monkeypatch.setattr(upstream, "proxy_for", lambda *_: next(hops))
    with Employer(tls=server) as employer, client, unused:
        assert "Open jobs" in client.get(employer.origin).text
    assert own_proxy.used


@pytest.mark.parametrize(
    "address", ["10.1.2.3", "127.0.0.1", "100.64.0.1", "::1", "::ffff:10.0.0.1", "fd00::1"]
)
def test_private_addresses(address):
    assert upstream.is_private_address(address)


@pytest.mark.parametrize(
    "url", ["file:///jobs.html", "javascript:1", "jobs.example", "http://[", "http://a:b/"]
)
def test_a_remote_link_must_be_a_web_address(url):
    with pytest.raises(BadInput):
        upstream.check_url(url, trusted=False)


def test_linkedin_and_indeed_are_off_limits():
    assert all(map(upstream.is_off_limits, ["https://www.linkedin.com/jobs/1", "https://uk.indeed.co.uk./a"]))
    assert not any(
        map(upstream.is_off_limits, ["https://indeed.jobs.example/", "https://a.example/linkedin.com"])
    )


@pytest.mark.parametrize("text", ["soon", "0", "-1", "nan", "1e9"])
def test_bad_patience_is_named(text, monkeypatch):
    monkeypatch.setenv("APPLIEDIN_PATIENCE", text)
    with pytest.raises(BadInput, match="APPLIEDIN_PATIENCE"):
        page_timeout()
