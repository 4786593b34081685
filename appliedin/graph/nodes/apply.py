"""The irreversible step. Every path to an employer runs through `_claim`."""

from functools import partial
from pathlib import Path

from appliedin.browser.results import SendResult
from appliedin.browser.send import send
from appliedin.errors import explain
from appliedin.forms import Field
from appliedin.graph import receipts
from appliedin.graph.assemble import application, digest
from appliedin.graph.context import RunContext
from appliedin.graph.files import login_file
from appliedin.graph.fingerprints import files_intact, stamp
from appliedin.store.approvals import ClaimRefused
from appliedin.store.job import Job, Setback, Unmatched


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
    # One commit, so that a closed claim and the job's state cannot disagree.
    with store.transaction():
        _settle(job, work, outcome)
        store.jobs.save(job)
    if job.dossier.receipt == str(folder):
        try:
            receipts.close(folder, outcome)
        except (OSError, ValueError) as error:
            store.events.add(job.id, "apply", "failure", f"the receipt lacks the outcome: {explain(error)}")
    return f"{outcome.kind}: {outcome.detail}"


def _unchanged(job: Job, work: RunContext) -> bool:
    return job.stamp == stamp(work.store) and files_intact(job)


def _send(job: Job, work: RunContext, folder: Path) -> SendResult:
    approved, claim = application(job), partial(_claim, job, work, folder)
    logins, trusted = login_file(job, work.store.home), job.posting.trusted
    if work.by_hand:
        from appliedin.browser.handover import hand_over

        return hand_over(approved, claim, folder=folder, logins=logins, trusted=trusted, tell=work.by_hand)
    visit = partial(
        send, approved, claim, folder=folder, logins=logins, trusted=trusted, ask_code=work.ask_code
    )
    return work.head_start.run(visit) if work.head_start else visit()


def _claim(job: Job, work: RunContext, folder: Path) -> None:
    """The receipt is on disk before the claim, and the claim before the click."""
    receipts.begin(folder, job)
    with work.store.transaction():
        job.dossier.receipt = str(folder)
        work.store.jobs.save(job)
        work.store.approvals.claim(job.id, digest(job) or "")


def _settle(job: Job, work: RunContext, outcome: SendResult) -> None:
    store, dossier = work.store, job.dossier
    if outcome.kind == "uncertain":
        job.transition("uncertain", outcome.detail)
        return
    if store.approvals.close(job.id, "filed" if outcome.kind == "applied" else "not_filed"):
        dossier.tries += outcome.kind != "applied"
    dossier.setback = None
    # Only a failure that came before the claim leaves the approval standing for another try.
    if outcome.kind != "failed":
        store.approvals.withdraw(job.id)
    if outcome.kind == "blocked" or outcome.kind == "changed":
        dossier.setback = Setback(
            kind=outcome.kind, detail=outcome.detail, wall=outcome.wall, digest=digest(job)
        )
        job.transition("blocked", outcome.detail)
        job.stamp = ""
    else:
        job.transition(outcome.kind, outcome.detail)
    if outcome.kind == "changed" and dossier.form:
        dossier.form.fields = outcome.fields or dossier.form.fields
        dossier.form.destination = outcome.destination or dossier.form.destination
        dossier.seen_live = True
        dossier.unmatched |= _unmatched(dossier.fields, outcome.fields)
    if outcome.kind == "applied":
        # After a hand-over, the record is what the person left in the form.
        dossier.fields = outcome.fields or dossier.fields
        store.outcomes.add(job.id, "applied")
    if outcome.kind == "failed":
        dossier.failures += 1
        store.events.add(job.id, "apply", "failure", outcome.detail)


def _unmatched(approved: list[Field], seen: list[Field]) -> dict[str, Unmatched]:
    """Approved values that none of the site's own options turned out to mean."""
    values = {field.id: field.answer for field in approved}
    return {
        field.id: Unmatched(value=value, problem=field.problem)
        for field in seen
        if field.answer is None and field.problem and (value := values.get(field.id))
    }
