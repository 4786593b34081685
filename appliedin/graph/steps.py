"""One step of a job: run a node, pick its edge, and record both in one commit."""

import logging
import sqlite3
import time
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from appliedin.errors import AppliedInError, explain
from appliedin.graph.budget import RunOverBudget
from appliedin.graph.context import RunContext
from appliedin.graph.due import due
from appliedin.graph.edges import EDGES, STOPS
from appliedin.graph.state import JobState
from appliedin.llm.meter import ModelPaused, OverBudget
from appliedin.store.approvals import IN_FLIGHT
from appliedin.store.events import Kind
from appliedin.store.job import Job
from appliedin.store.transitions import is_allowed

# A node changes the job and says what it changed.
Node = Callable[[Job, RunContext], str]


class PendingEvent(NamedTuple):
    node: str
    kind: Kind
    detail: str
    seconds: float = 0


def step(name: str, job: Job, context: RunContext) -> JobState:
    notes = run_node(name, job, context)
    state = state_of(job, context)
    if name == "apply" and job.state == "blocked":
        state.due = due(job, context)
    commit(job, context, notes + leave(name, job, state))
    return state


def run_node(name: str, job: Job, context: RunContext) -> list[PendingEvent]:
    """Whatever goes wrong in a node stays with its job."""
    # Imported on use: approving should not wait for the scorer, nor scoring for the browser.
    node: Node = getattr(import_module(f"appliedin.graph.nodes.{name}"), name)
    context.progress(job, name)
    job.dossier.paused = ""
    began, failure = time.monotonic(), []
    try:
        detail = node(job, context)
    except (OverBudget, ModelPaused) as error:
        if isinstance(error, ModelPaused | RunOverBudget):
            context.budget.stop(str(error))
        job.dossier.paused = detail = f"paused: {error}"
    except sqlite3.Error:
        raise
    except Exception as error:
        if not isinstance(error, AppliedInError):
            logging.getLogger(__name__).exception("%s failed on job %s", name, job.id)
        _fail(job, context, explain(error))
        detail, failure = "failed", [PendingEvent(name, "failure", explain(error))]
    return [PendingEvent(name, "node", detail, time.monotonic() - began), *failure]


def _fail(job: Job, context: RunContext, why: str) -> None:
    claim = context.store.approvals.status(job.id)
    if claim == "open":
        job.transition("unconfirmed", f"{IN_FLIGHT} {why}")
    elif claim is None and is_allowed(job.state, "error"):
        job.dossier.failures += 1
        job.transition("error", why)


def leave(name: str, job: Job, state: JobState) -> list[PendingEvent]:
    route = EDGES[name].route(state)
    notes = [PendingEvent(name, "edge", f"to {route.to}: {route.reason}")]
    if route.code:
        job.transition(route.code, route.reason)
    if route.to in STOPS:
        notes.append(PendingEvent(name, "stop", f"{job.state}: {job.reason}"))
    return notes


def commit(job: Job, context: RunContext, notes: list[PendingEvent]) -> None:
    with context.store.transaction():
        context.store.jobs.save(job)
        for note in notes:
            context.store.events.add(job.id, *note)
        if job.state in ("skipped", "closed") and job.dossier.digest:
            context.store.approvals.withdraw(job.id)


def state_of(job: Job, context: RunContext) -> JobState:
    dossier = job.dossier
    return JobState(
        job_id=job.id,
        status=job.state,
        reason=job.reason,
        paused=dossier.paused,
        score=job.score,
        min_score=context.inputs.profile.search.min_score,
        wanted=dossier.wanted,
        until_score=context.until_score,
        original=context.inputs.sends_original(job),
        rounds=dossier.rounds,
        verdict=dossier.verdict,
    )
