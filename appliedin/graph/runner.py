"""Moving one job through the graph. This is the only caller of `invoke`."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from appliedin.graph import claims
from appliedin.graph.builder import Graph, Invocation, build
from appliedin.graph.context import RunContext
from appliedin.graph.due import due
from appliedin.graph.state import Reply
from appliedin.graph.steps import state_of
from appliedin.store.connection import BUSY_SECONDS
from appliedin.store.job import Job
from appliedin.store.states import PAUSED
from appliedin.store.store import Store


def run_job(job_id: str, context: RunContext, reply: Reply = "change") -> Job:
    """Take a job to its next pause or stop. The caller holds its lock and has stored what the person did."""
    guard = claims.reporting_if_sent(context.store, job_id) if reply == "approval" else nullcontext()
    with guard, checkpoints(context.store) as saver:
        graph = build(saver)
        config: RunnableConfig = {"configurable": {"thread_id": job_id}}
        saved = graph.get_state(config)
        if (
            len(saved.interrupts) == 1
            and saved.next == ("ask",)
            and context.store.jobs.row(job_id)["state"] != "queued"
        ):
            _resume(graph, config, context, reply)
        else:
            # Each node's work is in the store, so a job with no pause on record starts at the first step due.
            saver.delete_thread(job_id)
            _enter(graph, config, context.store.jobs.get(job_id), context)
            if reply == "approval":
                _resume(graph, config, context, reply)
        job = context.store.jobs.get(job_id)
        if job.state not in PAUSED:
            saver.delete_thread(job_id)
    context.progress(job, "")
    return job


def _enter(graph: Graph, config: RunnableConfig, job: Job, context: RunContext) -> None:
    if job.state == "queued" or job.state in PAUSED:
        state = state_of(job, context)
        state.due = due(job, context)
        graph.invoke(state, config, context=Invocation(context), durability="sync")


def _resume(graph: Graph, config: RunnableConfig, context: RunContext, reply: Reply) -> None:
    for pause in graph.get_state(config).interrupts:
        command: Command[str] = Command(resume={pause.id: reply})
        graph.invoke(command, config, context=Invocation(context, resuming=True), durability="sync")


@contextmanager
def checkpoints(store: Store) -> Iterator[SqliteSaver]:
    path = store.home.checkpoints
    with store.home.lock("schema", wait=-1):
        try:
            saver = _open(path)
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):
                raise
            # Every job can start again from the store, so a damaged file is simply replaced.
            for part in path.parent.glob(f"{path.name}*"):
                part.unlink()
            saver = _open(path)
    with closing(saver.conn):
        yield saver


def _open(path: Path) -> SqliteSaver:
    # Opening and closing the file by other means would drop the locks that SQLite holds on it.
    if not path.exists():
        path.touch(mode=0o600)
    raw = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
    saver = SqliteSaver(raw, serde=JsonPlusSerializer(allowed_msgpack_modules=[]))
    try:
        saver.setup()
        if raw.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        # A checkpoint lost to a power cut costs nothing, so it need not wait for the disk.
        raw.execute("PRAGMA synchronous = NORMAL")
    except sqlite3.Error:
        raw.close()
        raise
    return saver
