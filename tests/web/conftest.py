import pytest

from appliedin.web.server import InboxServer
from tests.web.visitor import Visitor


@pytest.fixture
def server(store):
    with InboxServer(store) as serving:
        yield serving


@pytest.fixture
def visitor(server):
    server.inbox.glance = 0
    made = Visitor(server)
    yield made
    made.http.close()
