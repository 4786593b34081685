"""The StateGraph. Nodes are in `nodes/`, edges in `edges.py`."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from appliedin.graph import edges
from appliedin.graph.context import RunContext
from appliedin.graph.due import due
from appliedin.graph.state import JobState
from appliedin.graph.steps import PendingEvent, commit, leave, run_node, state_of, step


@dataclass
class Invocation:
    """One invocation of the graph."""

    run: RunContext
    resuming: bool = False


Graph = CompiledStateGraph[JobState, Invocation, JobState, JobState]


def disable_tracing() -> None:
    # An inherited tracing switch would post every job's state to a third party.
    for name in ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"):
        os.environ[name] = "false"


def build(checkpointer: BaseCheckpointSaver[str] | None = None) -> Graph:
    disable_tracing()
    graph = StateGraph(JobState, context_schema=Invocation)
    for name in edges.EDGES:
        graph.add_node(name, _ask if name == "ask" else _node(name))  # type: ignore[call-overload]
    for name in edges.STOPS:
        graph.add_node(name, _rest)
        graph.add_edge(name, END)
    for name, leaving in {START: edges.START, **edges.EDGES}.items():
        graph.add_conditional_edges(
            name, _labelled(leaving), {label: to for to, label in leaving.labels.items()}
        )
    return graph.compile(checkpointer)


def _node(name: str) -> Callable[[JobState, Runtime[Invocation]], JobState]:
    def run(state: JobState, runtime: Runtime[Invocation]) -> JobState:
        context = runtime.context.run
        return step(name, context.store.jobs.get(state.job_id), context)

    return run


def _ask(state: JobState, runtime: Runtime[Invocation]) -> JobState:
    invocation, context = runtime.context, runtime.context.run
    job = context.store.jobs.get(state.job_id)
    # A resumed node starts again from its top, where the person has already been asked.
    if not invocation.resuming:
        notes = run_node("ask", job, context)
        commit(job, context, [*notes, PendingEvent("ask", "stop", f"{job.state}: {job.reason}")])
    invocation.resuming = False
    reply = interrupt(job.state)
    # What the person did is read from the store. The reply alone can never be an approval.
    state = state_of(job, context)
    state.reply = reply
    state.approved = (
        context.store.approvals.approval(job.id, job.dossier.digest, bool(context.by_hand)) is not None
    )
    state.due = "ask" if job.state in ("declined", "applied", "closed") else due(job, context)
    commit(job, context, leave("ask", job, state))
    return state


def _rest(state: JobState) -> JobState:
    return state


def _labelled(leaving: edges.Edges) -> Callable[[JobState], str]:
    return lambda state: leaving.labels[leaving.route(state).to]
