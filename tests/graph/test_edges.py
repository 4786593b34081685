from hypothesis import given, settings
from hypothesis import strategies as st

from appliedin.graph.edges import EDGES, START
from appliedin.graph.state import MAX_ROUNDS, JobState

everything = dict.fromkeys(JobState.model_fields, ...)
states = st.builds(
    JobState,
    **everything
    | {"score": st.integers(0, 100), "rounds": st.integers(0, 3), "paused": st.sampled_from(["", "", "cap"])},
)


@settings(max_examples=300)
@given(states)
def test_edges_lead_only_where_the_diagram_says_and_only_an_approval_leads_to_apply(state):
    for name, leaving in {"start": START, **EDGES}.items():
        route = leaving.route(state)
        assert route.to in leaving.labels
        if route.to == "apply":
            assert (name, state.approved, state.reply, state.due) == ("ask", True, "approval", "ask")
    if state.rounds >= MAX_ROUNDS:
        assert EDGES["critic"].route(state).to != "tailor"


def test_min_score_zero_skips_nothing():
    assert EDGES["score"].route(JobState(job_id="1", score=0, min_score=0)).to == "rehearse"
    assert EDGES["score"].route(JobState(job_id="1", score=59, min_score=60)).code == "low_score"
