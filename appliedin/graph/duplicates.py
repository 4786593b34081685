"""One opening is one job."""

from appliedin.postings import identity
from appliedin.postings.posting import Posting
from appliedin.store.job import Job
from appliedin.store.store import Store


def existing(store: Store, posting: Posting, keys: list[str], besides: str = "") -> str | None:
    """The stored job that is certainly this opening."""
    if owners := [owner for owner in store.identities.owners(keys) if owner != besides]:
        return owners[0]
    for other in store.identities.latest_alike(identity.likeness_key(posting)):
        job = store.jobs.get(other)
        if other != besides and not job.dossier.duplicate_of and identity.same_opening(posting, job.posting):
            return other
    return None


def settle(store: Store, job: Job, posting: Posting) -> None:
    """Give the job this posting's keys. If another job is the same opening, this one is skipped."""
    keys = identity.identity_keys(posting)
    with store.transaction():
        other = existing(store, posting, keys, besides=job.id)
        if other and store.jobs.row(other)["state"] == "closed":
            store.identities.move(other, job.id)
        elif other:
            store.identities.move(job.id, other)
            job.dossier.duplicate_of = other
            job.become("skipped", f"a duplicate of job {other}")
            # In the same commit: two jobs that meet at once must not each give way to the other.
            store.jobs.save(job)
        store.identities.add(job.dossier.duplicate_of or job.id, keys)


def made_before(store: Store, job: Job) -> str | None:
    """An imported application with no address, which only its employer and title can match."""
    alike = store.identities.alike(job.id, ("applied",))
    return next((row["id"] for row in alike if not row["url"]), None)
