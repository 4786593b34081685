"""Carries into a restored backup the outcomes, contacts, notes and interviews that were added after it."""

from dataclasses import replace

from appliedin.store.job_records import InterviewTime, JobContact, JobNote, JobRecords, Record
from appliedin.store.store import Store


def carry_tracking(current: Store, restored: Store) -> None:
    """Only for jobs that the restored store has. A record that both have stays as the backup has it."""
    for job_id in (row["id"] for row in current.jobs.rows()):
        if owners := restored.identities.owners(current.identities.of(job_id)):
            if restored.jobs.row(owners[0])["state"] == "applied":
                _carry_outcomes(current, job_id, restored, owners[0])
            for kind in (JobContact, JobNote, InterviewTime):
                _carry_records(JobRecords(current.sql, kind).of(job_id), restored, owners[0])


def _carry_outcomes(current: Store, job_id: str, restored: Store, owner: str) -> None:
    known = restored.outcomes.history(owner)
    for each in current.outcomes.history(job_id):
        is_known = any(
            old["id"] == each["id"] or (old["outcome"], old["time"]) == (each["outcome"], each["time"])
            for old in known
        )
        if not (is_known or each["removed"] or each["outcome"] == "applied"):
            restored.outcomes.add(
                owner, each["outcome"], each["note"], each["time"], each["evidence"], each["source"]
            )


def _carry_records(records: list[Record], restored: Store, owner: str) -> None:
    if not records:
        return
    table = JobRecords(restored.sql, type(records[0]))
    known = table.of(owner)
    for each in records:
        if not any(old.id == each.id or old == replace(each, id=old.id, job_id=owner) for old in known):
            table.save(replace(each, id=0, job_id=owner))
