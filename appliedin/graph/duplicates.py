"""One opening is one job."""

from appliedin.postings import identity
from appliedin.postings.posting import Posting
from appliedin.store.job import Job
from appliedin.store.states import PAUSED, SENT, STATE_WORDS
from appliedin.store.store import Store

_STANDING = {"applied": 0, "uncertain": 0, "declined": 1, "closed": 3}


def existing(store: Store, posting: Posting, keys: list[str], besides: str = "") -> str | None:
    """The stored job that is certainly this opening. A posting can also show two stored jobs to be one."""
    if owners := [owner for owner in store.identities.owners(keys) if owner != besides]:
        return _merge(store, owners)
    for other in store.identities.latest_alike(identity.likeness_key(posting)):
        job = store.jobs.get(other)
        if other != besides and not job.dossier.duplicate_of and identity.same_opening(posting, job.posting):
            return other
    return None


def _merge(store: Store, job_ids: list[str]) -> str:
    """The job that has come furthest stands, and the others that could still be sent give way to it."""
    keeper, *others = sorted(job_ids, key=lambda job_id: _STANDING.get(store.jobs.row(job_id)["state"], 2))
    for job in store.jobs.each(others):
        if job.state not in SENT:
            _give_way(store, job, keeper)
            store.events.add(job.id, "screen", "stop", f"skipped: {job.reason}")
    return keeper


def _give_way(store: Store, job: Job, keeper: str) -> None:
    store.identities.move(job.id, keeper)
    store.approvals.withdraw(job.id)
    job.dossier.duplicate_of = keeper
    job.transition("duplicate", f"a duplicate of job {keeper}")
    store.jobs.save(job)


def settle(store: Store, job: Job, posting: Posting) -> None:
    """Give the job this posting's keys. If another job is the same opening, this one is skipped."""
    keys = identity.identity_keys(posting)
    with store.transaction():
        other = existing(store, posting, keys, besides=job.id)
        if other and store.jobs.row(other)["state"] == "closed":
            store.identities.move(other, job.id)
        elif other:
            # In the same commit: two jobs that meet at once must not each give way to the other.
            _give_way(store, job, other)
        store.identities.add(job.dossier.duplicate_of or job.id, keys)


def made_before(store: Store, job: Job) -> str | None:
    """An imported application with no address of its own, which only its employer and title can match."""
    alike = store.identities.alike(job.id, ("applied",))
    vague = (row for row in alike if not identity.names_one_job(row["url"]))
    imported = (
        row for row in vague if not row["url"] or store.jobs.get(row["id"]).dossier.origin == "history"
    )
    return next((row["id"] for row in imported), None)


def warnings(store: Store, job: Job) -> list[str]:
    """A line for each other job that may be this opening."""
    twins = {row["id"]: row for row in store.identities.alike(job.id, ("applied", *PAUSED))}
    lines = [
        f"Likely duplicate: job {row['id']} ({STATE_WORDS[row['state']]}) has the same title and employer."
        for row in twins.values()
    ]
    company, title = job.posting.company, job.posting.title
    core = "".join(identity.employer_words(company)[1])
    return lines + [
        f"Likely duplicate: job {row['id']} ({STATE_WORDS[row['state']]}) "
        f"is {row['title']} at {row['company']}."
        for row in store.identities.sent_to_employers_like(core)
        if row["id"] not in (job.id, *twins)
        and identity.resembles(company, title, row["company"], row["title"])
    ]
