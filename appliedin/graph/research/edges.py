"""The research subgraph's state and edges. Each edge is a plain function of the state."""

from collections.abc import Callable

from pydantic import BaseModel

from appliedin.graph.edges import Route

MAX_ROUNDS = 2
END = "brief"


class ResearchState(BaseModel):
    rounds: int = 0
    new_pages: int = 0  # Read in this round.
    unanswered: list[str] = []  # Topics.
    failure: str = ""
    over_budget: str = ""


def after_plan(state: ResearchState) -> Route:
    return Route("research", "the questions are saved")


def after_research(state: ResearchState) -> Route:
    if state.new_pages:
        return Route("synthesize", f"{state.new_pages} new pages were read")
    return _cut_short(state) or Route(END, "no further page could answer what is missing")


def after_synthesize(state: ResearchState) -> Route:
    return Route("validate", "every claim is checked before it is kept")


def after_validate(state: ResearchState) -> Route:
    """The loop's four exits: success, a named failure, the budget, the count."""
    if not state.unanswered and not (state.failure or state.over_budget):
        return Route(END, "every question is answered")
    if stop := _cut_short(state):
        return stop
    if state.rounds >= MAX_ROUNDS:
        return Route(END, f"some questions are unanswered, but {MAX_ROUNDS} rounds are the limit")
    return Route("research", f"still missing: {', '.join(state.unanswered)}")


def _cut_short(state: ResearchState) -> Route | None:
    if state.failure:
        return Route(END, f"failed: {state.failure}")
    return Route(END, f"the budget is used up: {state.over_budget}") if state.over_budget else None


# For each node: its edge, and the label in the diagram of each node that it can lead to.
RESEARCH_EDGES: dict[str, tuple[Callable[[ResearchState], Route], dict[str, str]]] = {
    "plan": (after_plan, {"research": "questions saved"}),
    "research": (after_research, {"synthesize": "pages", END: "nothing new, failure, budget"}),
    "synthesize": (after_synthesize, {"validate": "claims"}),
    "validate": (
        after_validate,
        {"research": "unanswered, round 1", END: "answered, round 2, failure, budget"},
    ),
}
