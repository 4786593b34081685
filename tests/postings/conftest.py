import pytest

from tests.postings.site import Site


@pytest.fixture
def site():
    server = Site()
    yield server
    server.close()
