"""The states of a job, and the outcomes of an application."""

from typing import Literal, TypedDict, get_args

State = Literal[
    "queued",
    "skipped",
    "needs_answer",
    "needs_approval",
    "blocked",
    "applied",
    "uncertain",
    "declined",
    "closed",
    "failed",
]
STATES: tuple[State, ...] = get_args(State)

WAITING: tuple[State, ...] = ("needs_answer", "needs_approval", "blocked")
PAUSED: tuple[State, ...] = (*WAITING, "uncertain")
SENT: tuple[State, ...] = ("applied", "uncertain")

# How each state reads in a sentence, after "is".
STATE_WORDS: dict[State, str] = {
    **{state: state for state in STATES},
    "needs_answer": "waiting for an answer",
    "needs_approval": "ready for approval",
}

OUTCOMES = ("applied", "followed-up", "replied", "interview", "offer", "rejected", "withdrawn", "no-reply")


class Row(TypedDict):
    id: str
    title: str
    company: str
    url: str
    state: State
    reason: str
    score: int | None
