import pytest

from appliedin.llm.client import Model
from appliedin.llm.settings import ModelSettings
from appliedin.postings.fit import Fit, Requirement
from appliedin.postings.posting import Posting
from tests.llm.scripted import ScriptedServer, Tally


@pytest.fixture
def server(monkeypatch):
    with ScriptedServer() as server:
        server.use(monkeypatch)
        yield server


@pytest.fixture
def meter():
    return Tally()


@pytest.fixture
def model(server, meter):
    return Model(ModelSettings.from_env(), meter)


@pytest.fixture
def posting():
    description = "We move money.\nRequirements:\n- PostgreSQL tuning\n- Kafka\n- Scala\nWe offer free lunch."
    return Posting(title="Backend Engineer", company="Birch", description=description)


@pytest.fixture
def fit():
    needs = [
        Requirement(text="PostgreSQL tuning", evidence="batching Postgres queries"),
        Requirement(text="Scala"),
    ]
    return Fit(score=80, requirements=needs)
