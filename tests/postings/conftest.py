import pytest

from tests.postings.index_server import IndexServer
from tests.postings.site import Site


@pytest.fixture
def site():
    server = Site()
    yield server
    server.close()


@pytest.fixture
def index(site, monkeypatch):
    def loopback_only(url):
        assert url.startswith("http://127.0.0.1:"), f"A test asked for {url}"

    # Rows may carry the addresses of real hiring systems, which must never be visited.
    monkeypatch.setattr("appliedin.postings.net.client.check_followable", loopback_only)
    server = IndexServer(site)
    monkeypatch.setenv("APPLIEDIN_INDEX_URL", server.url)
    return server
