"""How a run went, in a few lines. It may leave the machine, so it holds no answers and no site's words."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from appliedin.graph.context import RunContext
from appliedin.services import own_browser
from appliedin.services.mail.news import what_waits
from appliedin.store.states import Row

MOST_NAMED = 5

_WORDS = {
    "applied": "sent",
    "needs_approval": "ready for your approval",
    "needs_answer": "with a question for you",
    "blocked": "for you to finish on the site",
    "uncertain": "uncertain",
    "queued": "still queued",
    "skipped": "skipped",
    "closed": "closed",
    "declined": "declined",
    "failed": "failed",
}


class Digest(NamedTuple):
    waiting: list[str]  # Interviews, and mail that needs an answer. These come first.
    lines: list[str]
    named: list[str]  # What was sent and the best of what waits, for a reader who cannot see the table.


def digest(
    context: RunContext, rows: list[Row], failed_boards: list[str], mail: Sequence[str] = ()
) -> Digest:
    in_own_browser = own_browser.waiting(context.store)
    rows = [row for row in rows if row["id"] not in in_own_browser]
    states, budget = Counter[str](row["state"] for row in rows), context.budget
    tally = ", ".join(f"{states[state]:,} {words}" for state, words in _WORDS.items() if states[state])
    lane = f"model lane, {context.settings.model}" if context.settings else "built-in lane"
    lines = [f"This run ({lane}): {tally or 'nothing to do'}."]
    if in_own_browser:
        waiting = f"Approved and waiting for your own browser: {len(in_own_browser)}."
        lines.append(f"{waiting} Use `appliedin extension open`.")
    if budget.calls:
        money = f", costing {budget.money:.2f}" if budget.money else ""
        lines.append(
            f"Model use: {budget.calls} calls, {budget.input_tokens + budget.output_tokens:,} tokens{money}."
        )
    worked_on = {row["id"] for row in rows}
    if paused := [row for row in context.store.jobs.with_reason("paused") if row["id"] in worked_on]:
        lines.append(f"Some jobs are {paused[0]['reason']}")
    lines += [f"A board could not be read: {url}" for url in failed_boards]
    return Digest(what_waits(context.store), [*lines, *mail], _named(rows))


def _named(rows: list[Row]) -> list[str]:
    best = sorted(rows, key=lambda row: -(row["score"] or 0))
    return [
        f"{_WORDS[state].capitalize()}: {row['title']} at {row['company']} (job {row['id']})"
        for state in ("applied", "uncertain", "needs_approval", "needs_answer", "blocked")
        for row in [row for row in best if row["state"] == state][:MOST_NAMED]
    ]


def notify(urls: list[str], summary: Digest) -> str | None:
    """What went wrong, if anything. The addresses hold tokens, so they are never repeated."""
    if not urls:
        return None
    import apprise

    sender = apprise.Apprise()
    unknown = [str(number) for number, url in enumerate(urls, start=1) if not sender.add(url)]
    body = "\n".join([*summary.waiting, *summary.lines, *summary.named])
    delivered = sender.notify(body=body, title="AppliedIn", body_format=apprise.NotifyFormat.TEXT)
    if unknown:
        return (
            f"Entry {', '.join(unknown)} of queue.notify is not an Apprise URL. Correct it in your profile."
        )
    return None if delivered else "The digest could not be delivered. Check queue.notify in your profile."
