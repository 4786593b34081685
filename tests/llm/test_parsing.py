import json
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.llm import replies
from appliedin.llm.completion import Completion, Rejection, from_body, from_error
from appliedin.llm.parsing import Unusable, flat_schema, parse

KEYS = "choices message content error code usage prompt_tokens total_tokens text score requirements evidence"
anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=10,
)


@pytest.mark.parametrize(
    "text",
    [
        'Sure {thing}! Here it is:\n```json\n{"index": 3}\n```\nHope that helps.',
        '<think>Maybe {"index": 1}?</think>\n{"index": 3}',
        'Maybe {"index": 1}?</think>{"index": "3", "why": "a line\nbreak"}',
        'The schema {"type": "object"} gives {"index": 3}',
    ],
)
def test_the_answer_is_found_among_prose_and_thinking(text):
    assert parse(text, replies.PickReply).index == 3


@pytest.mark.parametrize(
    "text",
    ['<think>{"index": 1}', '{"index": 1} or {"index": 2}', '{"index": true}', '{"index": 3', '{"a":' * 3000],
    ids=range(5),
)
def test_what_is_not_one_whole_answer_is_unusable(text):
    with pytest.raises(Unusable):
        parse(text, replies.PickReply)


@pytest.mark.parametrize("score", [-1, 101, 0.85, "47/10", None, True, float("nan")])
def test_a_score_out_of_bounds_is_never_bent_into_them(score):
    with pytest.raises(Unusable, match="score"):
        parse(json.dumps({"requirements": [], "score": score}), replies.ScoreReply)


def test_schemas_are_flat_and_strict():
    for reply in (getattr(replies, name) for name in dir(replies) if name.endswith("Reply")):
        schema = flat_schema(reply)
        assert not any(word in json.dumps(schema) for word in ("$ref", "anyOf", "default", "{}"))
        assert schema["required"] == list(schema["properties"]) and schema["additionalProperties"] is False
    assert flat_schema(replies.ScoreReply)["properties"]["score"] == {
        "type": "integer",
        "minimum": 0,
        "maximum": 100,
    }


@given(anything, st.sampled_from([200, 400, 429]), st.text(max_size=8))
def test_no_reply_of_any_shape_crashes_the_readers(value, status, retry_after):
    assert isinstance(from_body(json.dumps(value)), Completion | Rejection)
    response = SimpleNamespace(
        text=json.dumps(value),
        headers={"retry-after": retry_after},
    )
    assert from_error(SimpleNamespace(status_code=status, response=response, body=value)).status == status
    with suppress(Unusable):
        assert 0 <= parse(json.dumps(value), replies.ScoreReply).score <= 100
