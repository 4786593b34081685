"""The job state machine: every reason for which a job's state may change, from where, and to what.

Code branches on a reason's code. The sentence stored beside it is only for the person.
"""

from typing import Literal, NamedTuple

from appliedin.store.states import SENT, STATES, WAITING, State

ReasonCode = Literal[
    "added",
    "requeued",
    "relisted",
    "retried",
    "scored",
    "paused",
    "filtered",
    "low_score",
    "employer_limit",
    "duplicate",
    "posting_gone",
    "unlisted",
    "error",
    "open_questions",
    "ready",
    "approved",
    "needs_person",
    "sending",
    "unconfirmed",
    "confirmed",
    "not_filed",
    "gone_at_submit",
    "send_failed",
    "declined",
    "importing",
    "marked_applied",
    "outcome_recorded",
    "marked_not_sent",
    "unmarked",
    "confirmation_undone",
    "unrecorded",
]


class Transition(NamedTuple):
    sources: tuple[State, ...]
    target: State


class IllegalTransition(RuntimeError):
    """A bug: some code asked for a change that the table does not have."""


_UNSENT = tuple(state for state in STATES if state not in SENT)
_IN_PROGRESS: tuple[State, ...] = ("queued", *WAITING)
_SENDABLE: tuple[State, ...] = ("needs_approval", "blocked")
# A try at sending can end before its claim or after it.
_BEING_SENT: tuple[State, ...] = (*_SENDABLE, "uncertain")

TRANSITIONS: dict[ReasonCode, Transition] = {
    # Into the queue.
    "added": Transition((), "queued"),
    "requeued": Transition(("skipped", "failed"), "queued"),
    "relisted": Transition(("closed",), "queued"),
    "retried": Transition(_UNSENT, "queued"),
    "scored": Transition(_IN_PROGRESS, "queued"),
    "paused": Transition(_IN_PROGRESS, "queued"),
    # Out of it, with nothing sent.
    "filtered": Transition(_IN_PROGRESS, "skipped"),
    "low_score": Transition(_IN_PROGRESS, "skipped"),
    "employer_limit": Transition(("queued",), "skipped"),
    "duplicate": Transition(_UNSENT, "skipped"),
    "posting_gone": Transition((*_IN_PROGRESS, "skipped", "closed"), "closed"),
    "unlisted": Transition((*_IN_PROGRESS, "failed"), "closed"),
    "error": Transition((*_IN_PROGRESS, "failed"), "failed"),
    # Waiting for the person.
    "open_questions": Transition(_IN_PROGRESS, "needs_answer"),
    "ready": Transition(_IN_PROGRESS, "needs_approval"),
    "approved": Transition(_SENDABLE, "needs_approval"),
    "needs_person": Transition(_IN_PROGRESS, "blocked"),
    # Sending. The claim makes a job uncertain until there is evidence either way.
    "sending": Transition(_SENDABLE, "uncertain"),
    "unconfirmed": Transition(_BEING_SENT, "uncertain"),
    "confirmed": Transition(_BEING_SENT, "applied"),
    "not_filed": Transition(_BEING_SENT, "blocked"),
    "gone_at_submit": Transition(_BEING_SENT, "closed"),
    "send_failed": Transition(_BEING_SENT, "failed"),
    # The person's own word.
    "declined": Transition(_UNSENT, "declined"),
    "importing": Transition(("queued",), "declined"),
    "marked_applied": Transition((*_UNSENT, "uncertain"), "applied"),
    "outcome_recorded": Transition(("applied",), "applied"),
    "marked_not_sent": Transition(("uncertain", "blocked"), "needs_approval"),
    "unmarked": Transition(("applied",), "queued"),
    "confirmation_undone": Transition(("applied",), "uncertain"),
    # A job stored in format 1, which kept only the sentence. Nothing leads here.
    "unrecorded": Transition((), "queued"),
}


def is_allowed(state: State, code: ReasonCode) -> bool:
    return state in TRANSITIONS[code].sources


def next_state(state: State, code: ReasonCode) -> State:
    """For example, ("queued", "low_score") gives "skipped", and ("applied", "retried") raises."""
    if not is_allowed(state, code):
        raise IllegalTransition(f"A job that is {state} cannot change for the reason {code!r}.")
    return TRANSITIONS[code].target
