"""The default model, and servers that differ from OpenAI's in their address or their models."""

import inspect
import json
import re
from typing import get_args

import pytest
from openai.types.shared import chat_model

from appliedin.graph.budget import RunBudget
from appliedin.llm.client import Model
from appliedin.llm.meter import Call, ModelError
from appliedin.llm.replies import SelfTestReply
from appliedin.llm.settings import DEFAULT_MODEL, ModelSettings
from appliedin.practice.employer import Employer
from appliedin.practice.wire import HttpResponse
from appliedin.profile.settings import Budget
from tests.llm.scripted import Tally, completion, error


def test_the_installed_library_lists_the_default_model_and_not_as_deprecated():
    notices = inspect.getsource(chat_model).partition("\n]\n")[2]
    deprecated = re.findall(r'"([\w.-]+)"', notices)
    assert "gpt-5-mini" in deprecated, "the library keeps its deprecations elsewhere; read them from there"
    assert DEFAULT_MODEL in get_args(chat_model.ChatModel)
    assert DEFAULT_MODEL not in deprecated


def test_the_default_model_is_priced_unless_the_profile_says_otherwise(monkeypatch):
    def cost_of_a_job(caps):
        budget = RunBudget(caps)
        budget.record("1", Call(purpose="score", input_tokens=10_000, output_tokens=2_000))
        return budget.money

    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    assert (cost_of_a_job(Budget()), cost_of_a_job(Budget(input_price=3))) == (0.02, 0.03)
    monkeypatch.setenv("APPLIEDIN_MODEL", "another")
    assert cost_of_a_job(Budget()) == 0


@pytest.fixture
def host():
    with Employer([]) as server:
        yield server


def serve(host, method, path, raw):
    seen = []

    def reply(request):
        seen.append(request)
        return HttpResponse(json.dumps(raw.body), raw.status, "application/json")

    host.mount(method, path, reply)
    return seen


def ask(host, monkeypatch, path, model):
    monkeypatch.setenv("OPENAI_BASE_URL", host.origin + path)
    monkeypatch.setenv("OPENAI_API_KEY", "the-secret-key")
    monkeypatch.setenv("APPLIEDIN_MODEL", model)
    return Model(ModelSettings.from_env(), Tally()).ask("self_test", "", SelfTestReply)


@pytest.mark.parametrize(
    ("given", "reached"),
    [
        ("/openai/deployments/mine/chat/completions", "/openai/deployments/mine"),
        ("/openai/deployments/mine", "/openai/deployments/mine"),
        ("/openai/responses", "/openai/deployments/terra"),
        ("/", "/openai/deployments/terra"),
        ("/openai/v1/", "/openai/v1"),
    ],
)
def test_an_azure_address_keeps_its_version(host, monkeypatch, given, reached):
    seen = serve(host, "POST", f"{reached}/chat/completions", completion({"word": "ready", "number": 7}))
    assert ask(host, monkeypatch, f"{given}?api-version=2025-04-01-preview", "terra").number == 7
    (request,) = seen
    assert request.target == f"{reached}/chat/completions?api-version=2025-04-01-preview"
    assert "the-secret-key" in request.headers.get("authorization" if "v1" in given else "api-key")


def test_a_missing_model_is_reported_with_those_that_the_server_has(host, monkeypatch):
    serve(host, "POST", "/v1/chat/completions", error(404, "The model `gone` has been deprecated."))
    listing = completion("")
    listing.body = {"object": "list", "data": [{"id": "qwen3"}, {"id": "llama4"}]}
    serve(host, "GET", "/v1/models", listing)
    with pytest.raises(ModelError, match="to one that it serves: qwen3, llama4"):
        ask(host, monkeypatch, "/v1", "gone")
