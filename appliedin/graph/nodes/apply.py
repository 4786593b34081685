"""The irreversible step. Every path to an employer runs through `claims.claim`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from appliedin.browser.results import SendResult
from appliedin.browser.send import send
from appliedin.browser.sending.visit import Claim
from appliedin.graph import claims
from appliedin.graph.assemble import application, digest
from appliedin.graph.context import RunContext
from appliedin.graph.files import login_file
from appliedin.graph.fingerprints import files_intact, stamp
from appliedin.graph.second_reading import reconsider
from appliedin.store.approvals import ClaimRefused
from appliedin.store.job import Job


def apply(job: Job, context: RunContext) -> str:
    folder = receipt_folder(job, context)
    if folder is None:
        return "sent nothing: there is no unspent approval of this exact application"
    try:
        outcome = _send(job, context, folder)
    except ClaimRefused as refusal:
        return f"sent nothing: {refusal}"
    if context.by_hand and outcome.kind == "failed":
        # The person is there, and needs another way to finish rather than a later run.
        outcome.kind, outcome.wall = "blocked", job.wall
    outcome = reconsider(job, context, outcome)
    claims.settle(job, context, outcome, folder)
    return f"{outcome.kind}: {outcome.detail}"


def receipt_folder(job: Job, context: RunContext) -> Path | None:
    """Named after the unspent approval of this exact application. None if there is no such approval."""
    store = context.store
    approval = store.approvals.approval(job.id, digest(job), by_hand=bool(context.by_hand))
    if (
        approval is None
        or store.approvals.is_for_own_browser(job.id)
        or store.approvals.status(job.id)
        or job.stamp != stamp(store)
        or not files_intact(job)
    ):
        return None
    folder = store.home.job(job.id) / f"receipt-{approval}"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def automated_visit(job: Job, context: RunContext, folder: Path) -> Callable[[Claim], SendResult]:
    logins, trusted = login_file(job, context.store.home), job.posting.trusted
    return partial(
        send, application(job), folder=folder, logins=logins, trusted=trusted, ask_code=context.ask_code
    )


def _send(job: Job, context: RunContext, folder: Path) -> SendResult:
    claim = partial(claims.claim, job, context, folder)
    if context.by_hand:
        from appliedin.browser.handover import hand_over

        logins, trusted = login_file(job, context.store.home), job.posting.trusted
        return hand_over(
            application(job), claim, folder=folder, logins=logins, trusted=trusted, tell=context.by_hand
        )
    visit = automated_visit(job, context, folder)
    return context.prelaunched.run(folder, visit, claim) if context.prelaunched else visit(claim)
