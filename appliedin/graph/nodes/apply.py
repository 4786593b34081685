"""The irreversible step. Every path to an employer runs through `_claim`."""

from pathlib import Path

from appliedin.browser.results import Outcome
from appliedin.graph import receipts
from appliedin.graph.assemble import application, digest
from appliedin.graph.files import login_file
from appliedin.graph.stamps import files_intact, stamp
from appliedin.graph.work import Work
from appliedin.store.gate import ClaimRefused
from appliedin.store.job import Job, Setback


def apply(job: Job, work: Work) -> str:
    store = work.store
    approval = store.gate.approval(job.id, digest(job))
    if approval is None or store.gate.is_open(job.id) or not _unchanged(job, work):
        return "sent nothing: there is no unspent approval of this exact application"
    folder = store.home.job(job.id) / f"receipt-{approval}"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        outcome = _send(job, work, folder)
    except ClaimRefused as refusal:
        return f"sent nothing: {refusal}"
    # One commit, so that a closed claim and the job's state cannot disagree.
    with store.transaction():
        _settle(job, work, outcome)
        store.jobs.save(job)
    if job.dossier.receipt == str(folder):
        receipts.close(folder, outcome)
    return f"{outcome.kind}: {outcome.detail}"


def _unchanged(job: Job, work: Work) -> bool:
    return job.stamp == stamp(work.store) and files_intact(job)


def _send(job: Job, work: Work, folder: Path) -> Outcome:
    logins, trusted = login_file(job, work.store.home), job.posting.trusted

    def claim() -> None:
        _claim(job, work, folder)

    if work.by_hand:
        from appliedin.browser.handover import hand_over

        return hand_over(
            application(job), claim, folder=folder, logins=logins, trusted=trusted, tell=work.by_hand
        )
    from appliedin.browser.send import send

    return send(
        application(job), claim, folder=folder, logins=logins, trusted=trusted, ask_code=work.ask_code
    )


def _claim(job: Job, work: Work, folder: Path) -> None:
    """The receipt is on disk before the claim, and the claim before the click."""
    receipts.begin(folder, job)
    with work.store.transaction():
        job.dossier.receipt = str(folder)
        work.store.jobs.save(job)
        work.store.gate.claim(job.id, digest(job) or "")


def _settle(job: Job, work: Work, outcome: Outcome) -> None:
    store, dossier = work.store, job.dossier
    if outcome.kind == "uncertain":
        job.become("uncertain", outcome.detail)
        return
    if store.gate.close(job.id, "filed" if outcome.kind == "applied" else "not_filed"):
        dossier.tries += outcome.kind != "applied"
    dossier.setback = None
    # Only a failure that came before the claim leaves the approval standing for another try.
    if outcome.kind != "failed":
        store.gate.withdraw(job.id)
    if outcome.kind == "blocked" or outcome.kind == "changed":
        dossier.setback = Setback(
            kind=outcome.kind, detail=outcome.detail, wall=outcome.wall, digest=digest(job)
        )
        job.become("blocked", outcome.detail)
        job.stamp = ""
    else:
        job.become(outcome.kind, outcome.detail)
    if outcome.kind == "changed" and dossier.form:
        dossier.form.fields = outcome.fields or dossier.form.fields
        dossier.form.destination = outcome.destination or dossier.form.destination
        dossier.seen_live = True
    if outcome.kind == "applied":
        store.outcomes.add(job.id, "applied")
    if outcome.kind == "failed":
        dossier.failures += 1
        store.events.add(job.id, "apply", "failure", outcome.detail)
