"""The person's earlier applications, taken in so that none is made twice."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.postings import identity
from appliedin.postings.inputs.history import TrackerEntry
from appliedin.postings.sources import read_history
from appliedin.services import job_records
from appliedin.services.decisions import record_outcome
from appliedin.services.refresh import LOCK_WAIT
from appliedin.store.job import Dossier, Job
from appliedin.store.job_records import JobContact, JobNote
from appliedin.store.mail import Messages
from appliedin.store.states import WAITING
from appliedin.store.store import Store

SAME_SEND_DAYS = 7  # A row this close to an application that AppliedIn sent for that role is that one.


@dataclass
class ImportedRow:
    where: str
    company: str
    title: str
    status: str  # As it was written.
    date: str
    outcome: str | None  # None if it is left out.
    note: str
    job_id: str | None


def preview(store: Store, path: Path, day_first: bool | None = None) -> list[ImportedRow]:
    """How each row would be read. Nothing is stored."""
    return [
        _shown(entry, _known_job(store, entry, key) if entry.outcome else None)
        for entry, key in _keyed(read_history(path, day_first))
    ]


def import_history(store: Store, path: Path, day_first: bool | None = None) -> list[ImportedRow]:
    """One for each row of the file. Importing it again changes nothing."""
    rows, before = [], store.jobs.last_id()
    for entry, key in _keyed(read_history(path, day_first)):
        rows.append(_shown(entry, _record(store, entry, key) if entry.outcome else None))
    if store.jobs.last_id() > before:
        # Mail that was passed over may be about these.
        Messages(store.sql).rewind()
    return rows


def _keyed(entries: list[TrackerEntry]) -> list[tuple[TrackerEntry, str]]:
    """Each with a key for the row itself. Rows of one role and day are two if their place or link differs."""
    first: dict[str, str] = {}
    keyed = []
    for entry in entries:
        posting = entry.posting
        role = identity.likeness_key(posting) or f"{identity.company_key(posting.company)}|{posting.url}"
        key, rest = f"history:{role}:{entry.date}", f"{posting.location}|{posting.url}"
        is_first = not entry.outcome or first.setdefault(key, rest) == rest
        keyed.append((entry, key if is_first else f"{key}:{rest}"))
    return keyed


def _shown(entry: TrackerEntry, job_id: str | None) -> ImportedRow:
    posting = entry.posting
    title = posting.title or posting.url
    return ImportedRow(
        entry.where,
        posting.company,
        title,
        entry.status,
        _iso(entry.date),
        entry.outcome,
        entry.remark,
        job_id,
    )


def _known_job(store: Store, entry: TrackerEntry, key: str) -> str | None:
    posting = entry.posting
    for job in store.jobs.each(
        store.identities.owners(identity.identity_keys(posting)) if posting.url else []
    ):
        if _is_same(store, job, entry):
            return job.id
    for job in store.jobs.each(store.identities.owners([key])):
        if not (identity.names_one_job(posting.url) and identity.names_one_job(job.posting.url)):
            return job.id
        if job.posting.url == posting.url:
            return job.id
    if identity.names_one_job(posting.url):
        return None
    alike = store.jobs.each(store.identities.latest_alike(identity.likeness_key(posting)))
    own = (job for job in alike if job.state == "applied" and job.dossier.origin != "history")
    return next((job.id for job in own if _days_apart(store, job, entry) <= SAME_SEND_DAYS), None)


def _is_same(store: Store, job: Job, entry: TrackerEntry) -> bool:
    """For a job with the row's link. People paste one portal's address, or the wrong one, into many rows."""
    ours, theirs = entry.posting, job.posting
    is_imported, is_exact = job.dossier.origin == "history", identity.names_one_job(ours.url)
    if (is_exact and not is_imported) or not (ours.title and theirs.title):
        return True
    company = ours.company or theirs.company or "unnamed"
    same_role = identity.resembles(company, ours.title, theirs.company or company, theirs.title)
    is_twin = identity.likeness_key(ours) == identity.likeness_key(theirs) and not _days_apart(
        store, job, entry
    )
    return same_role and (is_exact or not is_imported or is_twin)


def _days_apart(store: Store, job: Job, entry: TrackerEntry) -> int:
    sent = next((each["time"][:10] for each in store.outcomes.of(job.id)), "")
    return abs((date.fromisoformat(sent) - entry.date).days) if sent and entry.date else 0


def _record(store: Store, entry: TrackerEntry, key: str) -> str:
    job_id = _job_for(store, entry, key)
    with store.job_lock(job_id, LOCK_WAIT), store.transaction():
        job = store.jobs.get(job_id)
        # What the person has since removed stays removed.
        known = {each["outcome"] for each in store.outcomes.history(job_id)}
        if entry.outcome and (entry.outcome not in known or job.state != "applied"):
            record_outcome(store, job, "applied", "imported", _iso(entry.date))
            later = max(filter(None, (entry.date, entry.outcome_date)), default=None)
            record_outcome(store, job, entry.outcome, "imported", _iso(later))
            job.transition("outcome_recorded", f"Imported from your earlier applications: {entry.outcome}.")
            store.jobs.save(job)
            store.events.add(job.id, "ask", "stop", f"applied: {job.reason}")
    _keep_details(store, job_id, entry)
    _screen_lookalikes(store, job_id)
    return job_id


def _job_for(store: Store, entry: TrackerEntry, key: str) -> str:
    with store.transaction():
        if not (job_id := _known_job(store, entry, key)):
            job_id = store.jobs.add(entry.posting, Dossier(origin="history"))
            # Never left queued, even for a moment: a run could take it up.
            job = store.jobs.get(job_id)
            job.transition("importing", "An earlier application, not yet fully imported.")
            store.jobs.save(job)
        by_link = identity.identity_keys(entry.posting) if entry.posting.url else []
        store.identities.add(job_id, [key, *by_link])
    return job_id


def _keep_details(store: Store, job_id: str, entry: TrackerEntry) -> None:
    text = entry.notes[: job_records.MAX_NOTE].strip()
    if text and text not in {note.text for note in job_records.listed(store, JobNote, job_id)}:
        job_records.save_note(store, JobNote(job_id=job_id, text=text))
    if (entry.contact or entry.contact_email) and not job_records.listed(store, JobContact, job_id):
        try:
            job_records.save_contact(
                store, JobContact(job_id=job_id, name=entry.contact, email=entry.contact_email)
            )
        except BadInput as error:
            entry.remark = f"Its contact was not kept: {error} {entry.remark}".strip()


def _screen_lookalikes(store: Store, job_id: str) -> None:
    for row in store.identities.alike(job_id, ("queued", "failed", *WAITING)):
        with store.job_lock(row["id"], LOCK_WAIT):
            job = store.jobs.get(row["id"])
            job.dossier.screened_for = job.stamp = ""
            store.jobs.save(job)


def _iso(day: date | None) -> str:
    return day.isoformat() if day else ""
