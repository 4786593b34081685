"""A run: send what is approved, then screen, score and prepare. It never approves and never prompts."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from appliedin.graph.context import RunContext
from appliedin.graph.pool import each
from appliedin.graph.triage import BATCH, triage
from appliedin.postings.identity import company_key
from appliedin.services.approvals import send_approved
from appliedin.services.refresh import advance, refresh
from appliedin.store import checkpoints
from appliedin.store.home import Busy
from appliedin.store.job import Job
from appliedin.store.states import PAUSED, WAITING, Row, State
from appliedin.store.transitions import ReasonCode

# After this many failures a job is tried again only when it is named.
AUTOMATIC_TRIES = 3
SENDS_AT_ONCE = 2
_COUNTED: tuple[State, ...] = ("applied", *PAUSED)


def run(work: RunContext, only: list[str] | None = None, *, unattended: bool = False) -> list[Row]:
    """The rows of the jobs that it worked on."""
    store = work.store
    named = [store.jobs.row(job_id)["id"] for job_id in only or []]

    def chosen(job_ids: list[str]) -> list[str]:
        return [job_id for job_id in job_ids if not named or job_id in named]

    _requeue(work, chosen, insist=bool(named))
    stale = chosen(store.jobs.stale(work.inputs.stamp))
    refresh(replace(work, until_score=False), stale)
    sent = _send(work, chosen(store.jobs.ids("needs_approval")))
    queued = sorted(chosen(store.jobs.ids("queued")), key=int)
    ranked = _within_employer_limit(triage(queued, work), work)
    if work.settings or not work.until_score:
        _prepare(ranked, work, unattended)
    # A job whose send failed last time has kept its approval, and is ready again only now.
    sent += _send(work, ranked)
    checkpoints.sweep(store)
    touched = {*named, *stale, *sent, *queued}
    return [row for row in store.jobs.rows() if row["id"] in touched]


def _requeue(work: RunContext, chosen: Callable[[list[str]], list[str]], insist: bool) -> None:
    store, inputs = work.store, work.inputs
    keys = inputs.search_key, inputs.eligibility_key, inputs.career_key
    again = chosen(store.jobs.skipped_under_other(*keys))
    for start in range(0, len(again), BATCH):
        with store.transaction():
            for job in store.jobs.each(again[start : start + BATCH]):
                if job.state == "skipped":
                    job.dossier.screened_for = ""
                    _queue(job, work, "your preferences or your resume changed")
    for job_id in chosen(_with_room_again(work)):
        with suppress(Busy), store.job_lock(job_id), store.transaction():
            if (job := store.jobs.get(job_id)).state == "skipped":
                _queue(job, work, "there is room at this employer again")
    for job_id in chosen(store.jobs.ids("failed")):
        with suppress(Busy), store.job_lock(job_id), store.transaction():
            job = store.jobs.get(job_id)
            if job.state == "failed" and (insist or job.dossier.failures < AUTOMATIC_TRIES):
                _queue(job, work, f"it failed before: {job.reason}")


def _with_room_again(work: RunContext) -> list[str]:
    jobs, limit = work.store.jobs, work.inputs.profile.search.max_per_company
    over = jobs.with_reason("employer_limit") if limit else []
    return [
        row["id"] for row in over if jobs.at_employer(company_key(row["company"]), _COUNTED) < (limit or 0)
    ]


def _queue(job: Job, work: RunContext, why: str) -> None:
    work.store.events.add(job.id, "screen", "retry", f"queued again, as {why}")
    job.transition("requeued", "waits for a run")
    work.store.jobs.save(job)


def _send(work: RunContext, job_ids: list[str]) -> list[str]:
    among = set() if work.until_score else set(job_ids)
    approved = [job_id for job_id in work.store.approvals.approved_jobs() if job_id in among]
    each(approved, work, lambda job_id: send_approved(job_id, work), SENDS_AT_ONCE)
    return approved


def _within_employer_limit(ranked: list[str], work: RunContext) -> list[str]:
    """After ranking, so that the employer's best openings are the ones that go on."""
    store, limit = work.store, work.inputs.profile.search.max_per_company
    if limit is None:
        return ranked
    kept, taken = [], Counter[str]()
    for job in store.jobs.each(ranked):
        employer = company_key(job.posting.company)
        made = store.jobs.at_employer(employer, _COUNTED) + taken[employer]
        if employer and made >= limit and not job.dossier.wanted:
            with suppress(Busy), store.job_lock(job.id):
                _rest(
                    job.id,
                    work,
                    "employer_limit",
                    f"your limit for one employer is {limit}, and {job.posting.company} has {made}",
                )
        else:
            taken[employer] += 1
            kept.append(job.id)
    return kept


def _prepare(ranked: list[str], work: RunContext, unattended: bool) -> None:
    store, limit = work.store, work.inputs.profile.queue.review_limit

    def prepare(job_id: str) -> None:
        work.catch_up()
        if work.budget.stopped:
            _rest(job_id, work, "paused", f"paused: {work.budget.stopped}")
        elif store.jobs.row(job_id)["state"] == "queued":
            advance(job_id, work)

    limited = unattended and not work.until_score
    while ranked and (room := limit - _to_review(work) if limited else len(ranked)) > 0:
        each(ranked[:room], work, prepare)
        ranked = ranked[room:]
    full = f"paused: your review queue is full (your limit is {limit})"
    each(ranked, work, lambda job_id: _rest(job_id, work, "paused", full), most=1)


def _to_review(work: RunContext) -> int:
    return len(set(work.store.jobs.ids(*WAITING)) - set(work.store.approvals.approved_jobs()))


def _rest(job_id: str, work: RunContext, code: ReasonCode, reason: str) -> None:
    """Stop a queued job short of its next node. The caller holds its lock."""
    store = work.store
    with store.transaction():
        job = store.jobs.get(job_id)
        if job.state == "queued" and job.reason != reason:
            job.transition(code, reason)
            store.jobs.save(job)
            store.events.add(
                job.id, "score" if job.dossier.fit else "screen", "stop", f"{job.state}: {reason}"
            )
    work.progress(job, "")
