"""The story of one job."""

from datetime import datetime

from rich.table import Table

from appliedin.cli.output import console, one_line, say, text
from appliedin.services.job_json import costs, path
from appliedin.store.job import Job
from appliedin.store.states import STATE_WORDS
from appliedin.store.store import Store

_STYLES = {
    "edge": "dim",
    "failure": "red",
    "retry": "yellow",
    "human": "cyan",
    "stop": "bold",
    "model call": "magenta",
}


def print_why(store: Store, job: Job) -> None:
    events = store.events.of(job.id)
    say(f"Job {job.id}: {one_line(job.name)}", "bold")
    say(f"Path: {' > '.join(path(events)) or 'not run yet'}")
    say(f"Tailor rounds: {job.dossier.rounds}")
    say(f"Now {STATE_WORDS[job.state]}: {job.reason}\n")
    if not events:
        return
    story = Table(box=None, pad_edge=False)
    for heading in ("Time", "Node", "Event"):
        story.add_column(heading, no_wrap=True)
    story.add_column("Detail", overflow="fold")
    for event in events:
        time = datetime.fromisoformat(event["time"]).astimezone().strftime("%m-%d %H:%M:%S")
        tokens = (
            f" ({event['input_tokens']} in, {event['output_tokens']} out)" if event["input_tokens"] else ""
        )
        state, colon, rest = event["detail"].partition(":")
        detail = STATE_WORDS[state] + colon + rest if state in STATE_WORDS else event["detail"]
        cells = time, event["node"], event["kind"], detail + tokens
        story.add_row(*map(text, cells), style=_STYLES.get(event["kind"]))
    console().print(story, "", _cost_table(store, job))


def _cost_table(store: Store, job: Job) -> Table:
    table = Table("Node", box=None, pad_edge=False)
    for heading in ("Runs", "Model calls", "Tokens in", "Tokens out", "Seconds"):
        table.add_column(heading, justify="right")
    nodes = {node: list(cost.values()) for node, cost in costs(store, job.id).items()}
    nodes["total"] = [sum(column) for column in zip(*nodes.values(), strict=True)] or [0] * 5
    for node, (*counts, seconds) in nodes.items():
        table.add_row(node, *(f"{number:,.0f}" for number in counts), f"{seconds:.2f}")
    return table
