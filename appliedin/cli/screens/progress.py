"""Live progress: each job at work, and the node that it is in."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from appliedin.cli.output import console, one_line, text
from appliedin.graph.context import RunContext
from appliedin.store.job import Job

NODES = ("screen", "score", "rehearse", "tailor", "critic", "render", "ask", "apply")
MOST_SHOWN = 10


@contextmanager
def live_progress(context: RunContext) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.table import Table
    from rich.text import Text

    active: dict[str, tuple[str, str]] = {}
    rested: set[str] = set()
    spinner = Spinner("line")

    def note(job: Job, node: str) -> None:
        if node:
            active[job.id] = job.name, node
            rested.discard(job.id)
        else:
            active.pop(job.id, None)
            if job.state != "queued" or context.until_score:
                rested.add(job.id)

    def draw() -> Table:
        grid = Table.grid(padding=(0, 1))
        grid.add_column()
        grid.add_column(no_wrap=True, max_width=max(12, console(stderr=True).width - 56))
        for name, node in islice(active.copy().values(), MOST_SHOWN):
            steps = Text(" ").join(text(step, "bold reverse" if step == node else "dim") for step in NODES)
            grid.add_row(spinner, text(one_line(name)), steps)
        grid.add_row(spinner, text(f"{len(rested):,} done", "dim"))
        return grid

    before, context.progress = context.progress, note
    try:
        with Live(get_renderable=draw, console=console(stderr=True), transient=True, redirect_stdout=False):
            yield
    finally:
        context.progress = before
