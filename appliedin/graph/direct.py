"""The one way to run nodes without LangGraph: the same nodes and edges, with no checkpoint for each step.

It serves work on many jobs at once, where a checkpoint would cost more than the step. Only the nodes in
`DIRECT_NODES` run this way. They send nothing and are safe to repeat, and the diagram draws them dashed.
"""

from appliedin.graph.context import RunContext
from appliedin.graph.edges import DIRECT_NODES
from appliedin.graph.steps import Note, leave, run_node, state_of
from appliedin.store.job import Job


def run_step(name: str, job: Job, context: RunContext) -> list[Note]:
    """Run a node and take its edge. The caller commits the job with the events returned."""
    if name not in DIRECT_NODES:
        raise ValueError(f"{name} runs only inside the graph")
    notes = run_node(name, job, context)
    return notes + leave(name, job, state_of(job, context))


def recheck(job: Job, context: RunContext) -> Job | None:
    """Take the "no change" edge of `ask`: the job with a fresh stamp, if the person's edit left it the same.

    None means that it differs, and has to go through the graph, which records what changed.
    """
    from appliedin.graph.nodes.ask import present

    again = job.model_copy(deep=True)
    present(again, context.inputs)
    before, after = ((each.state, each.dossier.digest, each.dossier.fields) for each in (job, again))
    if before != after:
        return None
    return again.model_copy(update={"reason": job.reason, "reason_code": job.reason_code})
