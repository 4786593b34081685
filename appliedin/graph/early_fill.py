"""Filling an approved form while LangGraph is still being imported, which takes about as long.

The filling stops at the claim. Only the graph's `apply` node can give that, and without it nothing is filed.
"""

from appliedin.graph.context import RunContext
from appliedin.store.job import Job


def fill_early(job: Job, context: RunContext) -> None:
    """Call once the approval is recorded. Does nothing unless a browser was started ahead."""
    if context.prelaunched is None or context.by_hand:
        return
    from appliedin.graph.nodes.apply import automated_visit, receipt_folder

    if folder := receipt_folder(job, context):
        context.prelaunched.begin(folder, automated_visit(job, context, folder))
