"""A backup knows nothing of what came after it. This keeps a restore from sending anything twice."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from appliedin.errors import Damaged
from appliedin.graph import receipts
from appliedin.postings.identity import identity_keys
from appliedin.postings.posting import Posting
from appliedin.services.restore_tracking import carry_tracking
from appliedin.store.approvals import Status
from appliedin.store.home import Home
from appliedin.store.job import Dossier, Job
from appliedin.store.outcomes import Outcome
from appliedin.store.states import SENT
from appliedin.store.store import Store


class Sent(NamedTuple):
    job: Job
    keys: list[str]
    outcomes: list[Outcome]
    claim: Status | None


def reconcile(current: Home, restored: Store) -> None:
    for job in map(restored.jobs.get, restored.approvals.approved_jobs()):
        restored.approvals.withdraw(job.id)
        if job.state == "needs_approval":
            job.transition(
                "ready", "Approved before the backup was made. Check that it has not been sent since."
            )
        restored.jobs.save(job)
        restored.events.add(job.id, "ask", "human", "restored a backup, which voids the approval")
    try:
        sent = _by_database(current)
    except (sqlite3.DatabaseError, Damaged):
        sent = []
    # Receipts outlive a database that is damaged or gone.
    for each in sent or _by_receipts(current):
        _carry_over(each, current, restored)
    with suppress(sqlite3.DatabaseError, Damaged):
        store = Store(current)
        with closing(store.sql):
            carry_tracking(store, restored)


def _by_database(home: Home) -> list[Sent]:
    store = Store(home)
    with closing(store.sql):
        jobs = map(store.jobs.get, store.jobs.ids(*SENT))
        return [
            Sent(job, store.identities.of(job.id), store.outcomes.of(job.id), store.approvals.status(job.id))
            for job in jobs
        ]


def _by_receipts(home: Home) -> list[Sent]:
    found = []
    for folder in sorted(home.jobs.glob("*/receipt-*")):
        with suppress(OSError, ValueError):
            found += _from_receipt(folder)
    return found


def _from_receipt(folder: Path) -> list[Sent]:
    receipt = receipts.read(folder)
    if receipt["result"] not in SENT:
        return []
    posting, dossier = Posting.model_validate(receipt["posting"]), Dossier(receipt=str(folder))
    job = Job(
        id=receipt["job"],
        state=receipt["result"],
        reason_code="confirmed" if receipt["result"] == "applied" else "unconfirmed",
        reason=receipt["detail"],
        posting=posting,
        dossier=dossier,
    )
    applied = [Outcome(outcome="applied", time=receipt["time"], note="")] if job.state == "applied" else []
    return [Sent(job, identity_keys(posting), applied, "filed" if applied else "open")]


def _carry_over(sent: Sent, current: Home, restored: Store) -> None:
    owners = restored.identities.owners(sent.keys)
    if owners and restored.jobs.row(owners[0])["state"] == "applied":
        return
    job_id = owners[0] if owners else restored.jobs.add(sent.job.posting, Dossier())
    old_folder, new_folder = current.job(sent.job.id), restored.home.job(job_id)
    if old_folder.exists():
        shutil.copytree(old_folder, new_folder, dirs_exist_ok=True)
    restored.identities.add(job_id, sent.keys)
    for outcome in sent.outcomes:
        restored.outcomes.add(job_id, **outcome)
    restored.jobs.save(sent.job.moved(old_folder, new_folder).model_copy(update={"id": job_id}))
    if sent.claim:
        restored.approvals.restate(job_id, sent.claim)
    restored.events.add(job_id, "ask", "stop", f"{sent.job.state}: sent after the backup that was restored")
