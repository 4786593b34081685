import os
from pathlib import Path

import pytest
from hypothesis import settings

from appliedin.practice import CANDIDATE
from appliedin.profile.schema import Profile
from appliedin.resume.schema import Resume

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Every test gets its own home, and none can reach a live model."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "APPLIEDIN_", "ADZUNA_", "USAJOBS_")) and name != "APPLIEDIN_BROWSER":
            monkeypatch.delenv(name)
    monkeypatch.setenv("APPLIEDIN_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def real():
    """Other people's files, which are not part of the project."""
    folder = Path(os.environ.get("REAL_MATERIAL", ROOT.parent / "shared" / "real"))
    if not folder.is_dir():
        pytest.skip("the captured real material is absent; set REAL_MATERIAL to its folder")
    return folder


@pytest.fixture
def resume():
    return Resume.model_validate_json((CANDIDATE / "resume.json").read_bytes())


@pytest.fixture
def profile():
    import tomllib

    return Profile.model_validate(tomllib.loads((CANDIDATE / "profile.toml").read_text("utf-8")))


@pytest.fixture
def store():
    """The test's home, set up for the fictional candidate."""
    from tests.jobs import candidate_store

    made = candidate_store()
    yield made
    made.sql.close()


@pytest.fixture
def employer():
    from appliedin.practice.employer import Employer

    with Employer() as practice:
        yield practice


@pytest.fixture
def model_server(monkeypatch):
    """Puts the test in the model lane."""
    from tests.llm.scripted import ScriptedServer

    with ScriptedServer() as server:
        server.use(monkeypatch)
        yield server
