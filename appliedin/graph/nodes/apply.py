"""The irreversible step. Every path to an employer runs through `claims.claim`."""

from functools import partial
from pathlib import Path

from appliedin.browser.results import SendResult
from appliedin.browser.send import send
from appliedin.graph import claims
from appliedin.graph.assemble import application, digest
from appliedin.graph.context import RunContext
from appliedin.graph.files import login_file
from appliedin.graph.fingerprints import files_intact, stamp
from appliedin.graph.second_reading import reconsider
from appliedin.store.approvals import ClaimRefused
from appliedin.store.job import Job


def apply(job: Job, work: RunContext) -> str:
    store = work.store
    approval = store.approvals.approval(job.id, digest(job), by_hand=bool(work.by_hand))
    if approval is None or store.approvals.status(job.id) or not _unchanged(job, work):
        return "sent nothing: there is no unspent approval of this exact application"
    folder = store.home.job(job.id) / f"receipt-{approval}"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        outcome = _send(job, work, folder)
    except ClaimRefused as refusal:
        return f"sent nothing: {refusal}"
    if work.by_hand and outcome.kind == "failed":
        # The person is there, and needs another way to finish rather than a later run.
        outcome.kind, outcome.wall = "blocked", job.wall
    outcome = reconsider(job, work, outcome)
    claims.settle(job, work, outcome, folder)
    return f"{outcome.kind}: {outcome.detail}"


def _unchanged(job: Job, work: RunContext) -> bool:
    return job.stamp == stamp(work.store) and files_intact(job)


def _send(job: Job, work: RunContext, folder: Path) -> SendResult:
    approved, claim = application(job), partial(claims.claim, job, work, folder)
    logins, trusted = login_file(job, work.store.home), job.posting.trusted
    if work.by_hand:
        from appliedin.browser.handover import hand_over

        return hand_over(approved, claim, folder=folder, logins=logins, trusted=trusted, tell=work.by_hand)
    visit = partial(
        send, approved, claim, folder=folder, logins=logins, trusted=trusted, ask_code=work.ask_code
    )
    return work.head_start.run(visit) if work.head_start else visit()
