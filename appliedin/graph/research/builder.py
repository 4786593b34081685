"""Builds and runs the research subgraph. It needs no checkpoints: it sends nothing, and is safe to repeat."""

import contextvars
import time
from collections.abc import Callable
from datetime import date

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from appliedin.graph.builder import disable_tracing
from appliedin.graph.context import RunContext
from appliedin.graph.research import edges, nodes
from appliedin.graph.research.edges import RESEARCH_EDGES, ResearchState
from appliedin.graph.research.nodes import BriefMeter, ResearchRun
from appliedin.research.brief import Brief, plan_questions
from appliedin.research.crawl import Crawler
from appliedin.store.events import RESEARCH
from appliedin.store.job import Job


def research_employer(job: Job, context: RunContext, seconds: float, use_model: bool) -> Brief:
    posting = job.posting
    questions = plan_questions(posting.company, posting.title)
    brief = Brief(employer=posting.company, title=posting.title, made=date.today(), questions=questions)
    meter = BriefMeter(context.store, context.budget, job, f"{RESEARCH}synthesize") if use_model else None
    run = ResearchRun(job, context, brief, Crawler(posting, seconds), meter)
    # Called from a node, it would inherit that graph's checkpoint settings through the context variables.
    contextvars.Context().run(lambda: build().invoke(ResearchState(), context=run))
    return brief


def build() -> CompiledStateGraph[ResearchState, ResearchRun, ResearchState, ResearchState]:
    disable_tracing()
    graph = StateGraph(ResearchState, context_schema=ResearchRun)
    graph.add_edge(START, "plan")
    for name, (_, labels) in RESEARCH_EDGES.items():
        graph.add_node(name, _node(name))  # type: ignore[arg-type]
        targets = {label: END if to == edges.END else to for to, label in labels.items()}
        graph.add_conditional_edges(name, _label(name), dict(targets.items()))
    return graph.compile(checkpointer=False)


def _node(name: str) -> Callable[[ResearchState, Runtime[ResearchRun]], ResearchState]:
    def step(state: ResearchState, runtime: Runtime[ResearchRun]) -> ResearchState:
        run, began = runtime.context, time.monotonic()
        detail = getattr(nodes, name)(run, state)
        route, store = RESEARCH_EDGES[name][0](state), run.context.store
        if route.to == edges.END:
            run.brief.stopped = route.reason
        with store.transaction():
            store.briefs.save(run.job, run.brief)
            store.events.add(run.job.id, RESEARCH + name, "node", detail, time.monotonic() - began)
            store.events.add(run.job.id, RESEARCH + name, "edge", f"to {route.to}: {route.reason}")
        return state

    return step


def _label(name: str) -> Callable[[ResearchState], str]:
    route, labels = RESEARCH_EDGES[name]
    return lambda state: labels[route(state).to]
