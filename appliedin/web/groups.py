"""Jobs sorted into the board's columns, and the order of the review."""

from appliedin.services import own_browser
from appliedin.services.job_json import to_review
from appliedin.store.states import STATES
from appliedin.web.inbox import Inbox

COLUMNS = ("needs_answer", "needs_approval", "needs_you", "approved", "held")
SHELVES = ("queued", "failed", "skipped", "declined", "closed")


def grouped(inbox: Inbox) -> dict[str, list[str]]:
    """Every job's id, in one group each: the best first."""
    store = inbox.store
    groups: dict[str, list[str]] = {state: store.jobs.ids(state) for state in STATES}
    sending = [job_id for job_id, errand in inbox.outbox.busy().items() if errand.doing == "Sending"]
    ready = {*groups["needs_approval"], *own_browser.waiting(store)}
    approved = [job_id for job_id in store.approvals.approved_jobs() if job_id in ready]
    apart = {"approved": list(dict.fromkeys(sending + approved)), "held": store.jobs.held()}
    taken = {*apart["approved"], *apart["held"]}
    groups["needs_you"] = groups.pop("uncertain") + groups.pop("blocked")
    return {name: [job_id for job_id in ids if job_id not in taken] for name, ids in groups.items()} | apart


def review_order(inbox: Inbox) -> list[str]:
    """Those that still have questions come last."""
    asking, busy = set(inbox.store.jobs.ids("needs_answer")), inbox.outbox.busy()
    waiting = [job_id for job_id in to_review(inbox.store) if job_id not in busy]
    return sorted(waiting, key=lambda job_id: job_id in asking)


def following(order: list[str], job_id: str) -> str | None:
    """The next job to read, going round to those that were passed over."""
    place = order.index(job_id) if job_id in order else -1
    return next(iter(order[place + 1 :] + order[: max(place, 0)]), None)
