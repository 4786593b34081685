"""Every edge of the graph, each a plain function of state that gives the next node and the reason."""

from collections.abc import Callable
from typing import NamedTuple

from appliedin.graph.state import MAX_ROUNDS, JobState
from appliedin.store.transitions import ReasonCode


class Route(NamedTuple):
    to: str
    reason: str
    code: ReasonCode | None = None  # Set where taking the edge decides the job's state.


def at_start(state: JobState) -> Route:
    if state.due in ("screen", "score", "ask"):
        return Route(state.due, f"{state.due} is the first step due")
    return Route("rehearse", "it is scored already")


def after_screen(state: JobState) -> Route:
    return _stop(state) or Route("score", "no filter objects")


def after_score(state: JobState) -> Route:
    if stop := _stop(state):
        return stop
    if state.score is None:
        unread = "too little of the posting could be read to score it"
        if state.until_score:
            return Route("stop", f"{unread}; waits for a run", "scored")
        return Route("rehearse", unread)
    low = state.score < state.min_score
    verdict = f"score {state.score} {'is under' if low else 'meets'} your minimum of {state.min_score}"
    if low and not state.wanted:
        return Route("stop", verdict, "low_score")
    if state.until_score:
        return Route("stop", f"{verdict}; waits for a run", "scored")
    return Route("rehearse", f"{verdict}, but you brought it back" if low else verdict)


def after_rehearse(state: JobState) -> Route:
    if stop := _stop(state):
        return stop
    if state.original:
        return Route("render", "you chose your original file")
    if state.verdict in ("none", "pending", "needs_work"):
        return Route("tailor", "the posting is open")
    return Route("render", "the resume is tailored already")


def after_tailor(state: JobState) -> Route:
    if stop := _stop(state):
        return stop
    if state.verdict == "cut_short":
        return Route("render", "the tailor failed or ran out of budget, so what it had stands")
    return Route("critic", f"round {state.rounds} is ready for review")


def after_critic(state: JobState) -> Route:
    """The loop's four exits: good enough, a named failure, the budget, the count."""
    if stop := _stop(state):
        return stop
    if state.verdict == "approved":
        return Route("render", f"the critic approved round {state.rounds}")
    if state.verdict == "unreviewed":
        return Route("render", "the critic failed, so the resume is marked unreviewed")
    if state.verdict == "cut_short":
        return Route("render", "the job's budget is used up, so the resume is marked unreviewed")
    if state.rounds >= MAX_ROUNDS:
        return Route("render", f"the critic wants more, but {MAX_ROUNDS} rounds are the limit")
    return Route("tailor", f"the critic asked for changes to round {state.rounds}")


def after_render(state: JobState) -> Route:
    return _stop(state) or Route("ask", "the files are ready")


def after_ask(state: JobState) -> Route:
    if state.status in ("declined", "applied"):
        return Route(state.status, state.reason)
    if stop := _stop(state):
        return stop
    if state.due in ("screen", "score"):
        return Route("screen", "your preferences or your resume changed")
    if state.due in ("rehearse", "tailor"):
        return Route("rehearse", "your change needs another look at the form or the resume")
    if state.due == "render":
        return Route("render", "the files have to be made again")
    if state.reply == "approval" and state.approved:
        return Route("apply", "you approved this exact application")
    return Route("ask", "it has no approval yet")


def after_apply(state: JobState) -> Route:
    if state.status == "applied":
        return Route("applied", state.reason)
    if state.status == "blocked" and state.due == "render":
        return Route("render", "the form now asks for other files")
    return _stop(state) or Route("ask", state.reason)


def _stop(state: JobState) -> Route | None:
    if state.status in ("skipped", "closed", "failed"):
        return Route("stop", state.reason)
    return Route("stop", state.paused, "paused") if state.paused else None


class Edges(NamedTuple):
    route: Callable[[JobState], Route]
    labels: dict[str, str]  # For each node that it can lead to, the label in the diagram.


START = Edges(at_start, {"screen": "new", "score": "screened", "rehearse": "scored", "ask": "prepared"})
EDGES = {
    "screen": Edges(after_screen, {"score": "kept", "stop": "filtered, duplicate, gone"}),
    "score": Edges(after_score, {"rehearse": "good fit", "stop": "low fit, failure, budget"}),
    "rehearse": Edges(
        after_rehearse, {"tailor": "open", "render": "no tailoring due", "stop": "gone, failure"}
    ),
    "tailor": Edges(after_tailor, {"critic": "edits", "render": "failure", "stop": "run budget"}),
    "critic": Edges(
        after_critic,
        {"render": "approved, round 2, failure", "tailor": "needs work, round 1", "stop": "run budget"},
    ),
    "render": Edges(after_render, {"ask": "files", "stop": "failure"}),
    "ask": Edges(
        after_ask,
        {
            "apply": "approval",
            "ask": "answer",
            "render": "edit",
            "rehearse": "revealing answer",
            "screen": "new preferences or resume",
            "declined": "no",
            "applied": "marked by hand",
            "stop": "gone",
        },
    ),
    "apply": Edges(
        after_apply,
        {
            "applied": "confirmed",
            "ask": "blocked, changed, uncertain",
            "render": "new file field",
            "stop": "gone, failure",
        },
    ),
}
# These also run on a whole queue at once, through `direct.py`.
DIRECT_NODES = ("screen", "score")
STOPS = ("stop", "declined", "applied")
