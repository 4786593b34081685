"""The one way to run nodes without LangGraph: the same nodes and edges, with no checkpoint for each step.

It serves work on many jobs at once, where a checkpoint would cost more than the step. Only the nodes in
`DIRECT_NODES`, and `ask` when it leads back to itself, run this way. They send nothing and can be repeated,
and the diagram draws them dashed.
"""

from appliedin.graph.context import RunContext
from appliedin.graph.due import due
from appliedin.graph.edges import DIRECT_NODES
from appliedin.graph.fingerprints import files_intact
from appliedin.graph.steps import PendingEvent, commit, leave, run_node, state_of
from appliedin.store.job import Job
from appliedin.store.states import WAITING


def run_step(name: str, job: Job, context: RunContext) -> list[PendingEvent]:
    """Run a node and take its edge. The caller commits the job with the events returned."""
    if name not in DIRECT_NODES:
        raise ValueError(f"{name} runs only inside the graph")
    notes = run_node(name, job, context)
    return notes + leave(name, job, state_of(job, context))


def refresh_in_place(job: Job, context: RunContext) -> bool:
    """Take the graph's edge from `ask` back to `ask`, which leaves the job's checkpoint where it is.

    False if more than that is due.
    """
    if job.state not in WAITING or (job.stamp == context.inputs.stamp and files_intact(job)):
        return True
    if due(job, context) != "ask":
        return False
    state = state_of(job, context)
    state.reply, state.due = "change", "ask"
    before, reason = (job.state, job.dossier.digest, job.dossier.fields), (job.reason_code, job.reason)
    notes = leave("ask", job, state) + run_node("ask", job, context)
    if before == (job.state, job.dossier.digest, job.dossier.fields):
        job.reason_code, job.reason = reason
        commit(job, context, [])
    else:
        commit(job, context, [*notes, PendingEvent("ask", "stop", f"{job.state}: {job.reason}")])
    return True
