import pytest

from appliedin.errors import BadInput
from appliedin.llm.settings import ModelSettings


def test_the_environment_picks_the_lane(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", " ")
    assert ModelSettings.from_env() is None
    monkeypatch.setenv("OPENAI_API_KEY", '"sk-secret"\n')
    assert ModelSettings.from_env() == ModelSettings(
        "gpt-6.1-terra", "https://api.openai.com/v1", "sk-secret"
    )
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:1234/v1/chat/completions/")
    assert ModelSettings.from_env().base_url == "http://localhost:1234/v1"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OPENAI_BASE_URL", "localhost:11434"),
        ("OPENAI_BASE_URL", "http://localhost:port"),
        ("OPENAI_API_KEY", "sk-secret…"),
        ("APPLIEDIN_MODEL_TIMEOUT", "soon"),
        ("APPLIEDIN_MODEL_TIMEOUT", "0"),
        ("APPLIEDIN_MODEL_TIMEOUT", "inf"),
    ],
)
def test_a_bad_variable_is_named(name, value, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    monkeypatch.setenv(name, value)
    with pytest.raises(BadInput, match=name) as raised:
        ModelSettings.from_env()
    assert "secret" not in str(raised.value)
