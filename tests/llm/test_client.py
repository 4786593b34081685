import json
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from appliedin.llm import tailoring, tasks
from appliedin.llm.client import Model
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.llm.settings import ModelSettings
from appliedin.resume.edits import Tailoring
from appliedin.resume.sources import CareerRecord
from tests.llm.scripted import (
    APPROVES,
    CUT,
    DROP,
    HANG,
    TRICKLE,
    VALID,
    Raw,
    Tally,
    completion,
    error,
    scored,
)

SCORE = {"requirements": [], "gaps": [], "summary": "", "score": 71}
NOW = {"Retry-After": "0"}


@pytest.fixture
def score(model, posting, resume, server, meter):
    yield lambda: tasks.score(model, posting, resume).score
    assert len(meter.calls) == len(server.requests), "a request went round the meter"


def test_a_plain_call_needs_no_key_and_is_counted(score, server, meter):
    server.script("score", completion(SCORE, usage=(900, 50)))
    assert score() == 71
    [call], [request] = meter.calls, server.requests
    assert (call.purpose, call.input_tokens, call.output_tokens, call.note) == ("score", 900, 50, "")
    schema = request.body["response_format"]["json_schema"]["schema"]
    assert json.dumps(schema, separators=(",", ":")) in request.text
    assert "temperature" not in request.body


def test_missing_usage_is_estimated(score, server, meter):
    server.script("score", completion(SCORE, usage=None))
    score()
    assert meter.calls[0].input_tokens == pytest.approx(len(server.requests[0].text) / 4, rel=0.05)
    assert meter.calls[0].output_tokens > 0 and "estimated" in meter.calls[0].note


@pytest.mark.parametrize(
    ("part", "rejection"),
    [
        ("response_format", Raw({"error": "'response_format.type' must be 'text'"}, 400)),
        ("response_format", error(404, "No endpoints found that can handle the requested parameters")),
        ("response_format", error(500, "failed to compile grammar")),
        ("response_format", error(400, "Bad request")),
        (
            "max_tokens",
            error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        ),
        ("max_tokens", error(400, "'max_tokens' is too large: this model's maximum context length is 4096")),
    ],
)
def test_a_rejected_part_is_changed_once_for_the_whole_process(part, rejection, score, server, meter):
    server.script("*", lambda request: rejection if part in request.body else VALID)
    assert score() == 82
    assert len(server.requests) == 2 and len(meter.retries) == 1
    assert score() == 82
    assert len(server.requests) == 3


def test_a_server_that_rejects_everything_optional(model, server):
    def strict(request):
        extra = request.body.keys() - {"model", "messages"}
        if len(request.body["messages"]) > 1 and not extra:
            return error(400, "System role not supported")
        return error(400, f"Unknown parameter: {min(extra)}") if extra else VALID

    server.script("*", strict)
    assert "valid typed reply" in tasks.self_test(model)
    other = Tally()
    tasks.self_test(Model(model.settings, other))
    assert len(other.calls) == 1


@pytest.mark.parametrize("second", [SCORE | {"score": "47/10"}, SCORE | {"score": 470}, "Sorry.", "", None])
def test_one_repair_and_then_a_named_failure(second, score, server):
    server.script("score", SCORE | {"score": "47/10"}, completion(second))
    with pytest.raises(ModelError, match="no valid score reply, even after a repair"):
        score()
    first, repair = server.requests
    assert repair.text.startswith(first.text) and "score: Input should be a valid integer" in repair.text


def test_a_repair_can_succeed(score, server, meter):
    server.script("score", "I would say seventy.", scored(70))
    assert score() == 70
    assert len(meter.retries) == 1


def test_a_context_that_is_too_small_is_named(score, server):
    server.script("score", completion("", usage=(4096, 0)))
    with pytest.raises(ModelError, match=r"4,096 tokens.*OLLAMA_CONTEXT_LENGTH"):
        score()
    assert len(server.requests) == 1


def test_a_valid_score_of_half_a_prompt_is_no_score(score, server, posting, resume):
    posting.description = "Knows ledgers well. " * 390
    resume.work[0].highlights += [f"Shipped release {number} of the ledger service" for number in range(100)]
    server.script("score", completion(SCORE, usage=(2048, 30)))
    with pytest.raises(ModelError, match="did not read all"):
        score()


@pytest.mark.parametrize("verdict", ['{"aligned": true, "truthful": true, "bul', json.dumps(APPROVES)])
def test_a_cut_off_critic_never_approves(verdict, model, server, posting, resume, fit):
    server.script("critique", completion(verdict, finish="length"))
    with pytest.raises(ModelError, match="cut off"):
        tailoring.critique(model, CareerRecord(resume), posting, fit, Tailoring(), [])
    first, second = (request.body["max_tokens"] for request in server.requests)
    assert second > first


def test_a_short_rate_limit_is_waited_out(score, server, meter):
    gemini = Raw(
        [{"error": {"code": 429, "message": "Quota exceeded", "details": [{"retryDelay": "0.01s"}]}}], 429
    )
    server.script("score", error(429, headers=NOW), gemini, VALID)
    assert score() == 82
    assert "waiting 0.01 s" in meter.retries[1]


@pytest.mark.parametrize(
    ("reply", "requests"),
    [
        (error(429, headers={"Retry-After": "3600"}), 1),
        (error(429, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), 1),
        (error(429, "You exceeded your quota", code="insufficient_quota"), 1),
        (error(402, "Add credit"), 1),
        (error(429, headers=NOW), 3),
        (error(200, "Rate limit exceeded, try again in 90s", code=429), 1),
    ],
)
def test_a_lasting_limit_pauses(reply, requests, score, server):
    server.script("score", reply)
    with pytest.raises(ModelPaused):
        score()
    assert len(server.requests) == requests


@pytest.mark.parametrize(
    ("reply", "named", "requests"),
    [
        (completion(None, refusal="I cannot help with that."), "refused to answer", 1),
        (completion("", finish="content_filter"), "content filter", 1),
        (error(200, "Provider is down, try again in 1ms", code=502), "Provider is down", 2),
        (error(503, "Loading model", headers=NOW), "Run again later", 2),
        (error(401, "Missing key"), "OPENAI_API_KEY", 1),
        (error(400, "API key not valid"), "OPENAI_API_KEY", 1),
        (error(403, "Region not served"), "denied access", 1),
        (error(404, "model 'llama9' not found, try pulling it first"), "APPLIEDIN_MODEL to one", 1),
        (error(400, "the request exceeds the available context size"), "too long", 1),
        (error(400, "Bad request"), "Bad request", 2),
        (Raw("<html>Welcome</html>"), "OPENAI_BASE_URL", 1),
        (Raw({"choices": []}), "OPENAI_BASE_URL", 1),
        (Raw("", 307, {"Location": "/v1/chat/completions"}), "OPENAI_BASE_URL", 1),
        (Raw("x" * 3_000_000), "over 2 MB", 1),
        (DROP, "dropped the connection", 2),
        (CUT, "dropped the connection", 2),
    ],
)
def test_each_failure_names_its_cause(reply, named, requests, score, server):
    server.script("score", reply)
    with pytest.raises(ModelError, match=named) as raised:
        score()
    assert not isinstance(raised.value, ModelPaused)
    assert len(server.requests) == requests


@pytest.mark.parametrize("reply", [HANG, TRICKLE])
def test_a_slow_server_is_given_up_on(reply, server, meter, monkeypatch):
    monkeypatch.setenv("APPLIEDIN_MODEL_TIMEOUT", "0.3")
    server.script("*", reply)
    with pytest.raises(ModelError, match="APPLIEDIN_MODEL_TIMEOUT"):
        tasks.self_test(Model(ModelSettings.from_env(), meter))
    assert [call.note for call in meter.calls] == ["timed out"]


def test_the_budget_bounds_time_and_repairs(model, server):
    server.script("*", HANG)
    with pytest.raises(OverBudget):
        tasks.self_test(Model(model.settings, Tally(seconds=0.2)))
    server.script("*", "nonsense")
    meter = Tally(most_calls=1)
    with pytest.raises(OverBudget):
        tasks.self_test(Model(model.settings, meter))
    assert len(meter.calls) == 1


def test_a_refused_connection(meter):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        settings = ModelSettings(base_url=f"http://me:hunter2@127.0.0.1:{unheard.getsockname()[1]}/v1")
        with pytest.raises(ModelError, match="Cannot connect") as raised:
            tasks.self_test(Model(settings, meter))
    assert "hunter2" not in str(raised.value) and len(meter.calls) == 1


@pytest.mark.parametrize("status", [200, 400, 401, 403, 429, 500])
def test_the_key_is_sent_and_never_shown(status, model, server, meter):
    key = "opensesame-0123456789"
    server.script("*", error(status, f"{key} and sk-ab***yz are wrong \x1b[2J", headers=NOW))
    settings = replace(model.settings, api_key=key)
    with pytest.raises(ModelError) as raised:
        tasks.self_test(Model(settings, meter))
    assert server.requests[0].headers["Authorization"] == f"Bearer {key}"
    shown = f"{raised.value} {meter.calls} {meter.retries} {settings!r}"
    assert not any(secret in shown for secret in (key, "sk-ab", "\x1b"))


def test_jobs_share_a_server_from_several_threads(model, server, posting, resume):
    server.script("score", lambda request: SCORE | {"score": int(request.lines("posting")["Title"])})

    def job(number):
        return tasks.score(
            Model(model.settings, Tally()), posting.model_copy(update={"title": str(number)}), resume
        )

    with ThreadPoolExecutor(8) as pool:
        assert [fit.score for fit in pool.map(job, range(16))] == list(range(16))
