"""A run: send what is approved, then screen, score and prepare. It never approves and never prompts."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from appliedin.graph.context import RunContext
from appliedin.graph.pool import for_each_job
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


def run(context: RunContext, only: list[str] | None = None, *, unattended: bool = False) -> list[Row]:
    """The rows of the jobs that it worked on."""
    store = context.store
    named = [store.jobs.row(job_id)["id"] for job_id in only or []]

    def chosen(job_ids: list[str]) -> list[str]:
        return [job_id for job_id in job_ids if not named or job_id in named]

    _requeue(context, chosen, insist=bool(named))
    stale = chosen(store.jobs.stale(context.inputs.stamp))
    refresh(replace(context, until_score=False), stale)
    sent = _send(context, chosen(store.jobs.ids("needs_approval")))
    queued = sorted(chosen(store.jobs.ids("queued")), key=int)
    ranked = _within_employer_limit(triage(queued, context), context)
    if context.settings or not context.until_score:
        _prepare(ranked, context, unattended)
    # A job whose send failed last time has kept its approval, and is ready again only now.
    sent += _send(context, ranked)
    checkpoints.sweep(store)
    touched = {*named, *stale, *sent, *queued}
    return [row for row in store.jobs.rows() if row["id"] in touched]


def _requeue(context: RunContext, chosen: Callable[[list[str]], list[str]], insist: bool) -> None:
    store, inputs = context.store, context.inputs
    keys = inputs.search_key, inputs.eligibility_key, inputs.career_key
    again = chosen(store.jobs.skipped_under_other(*keys))
    for start in range(0, len(again), BATCH):
        with store.transaction():
            for job in store.jobs.each(again[start : start + BATCH]):
                if job.state == "skipped":
                    job.dossier.screened_for = ""
                    _queue(job, context, "your preferences or your resume changed")
    for job_id in chosen(_with_room_again(context)):
        with suppress(Busy), store.job_lock(job_id), store.transaction():
            if (job := store.jobs.get(job_id)).state == "skipped":
                _queue(job, context, "there is room at this employer again")
    for job_id in chosen(store.jobs.ids("failed")):
        with suppress(Busy), store.job_lock(job_id), store.transaction():
            job = store.jobs.get(job_id)
            if job.state == "failed" and (insist or job.dossier.failures < AUTOMATIC_TRIES):
                _queue(job, context, f"it failed before: {job.reason}")


def _with_room_again(context: RunContext) -> list[str]:
    jobs, limit = context.store.jobs, context.inputs.profile.search.max_per_company
    over = jobs.with_reason("employer_limit") if limit else []
    return [
        row["id"] for row in over if jobs.at_employer(company_key(row["company"]), _COUNTED) < (limit or 0)
    ]


def _queue(job: Job, context: RunContext, why: str) -> None:
    context.store.events.add(job.id, "screen", "retry", f"queued again, as {why}")
    job.transition("requeued", "waits for a run")
    context.store.jobs.save(job)


def _send(context: RunContext, job_ids: list[str]) -> list[str]:
    among = set() if context.until_score else set(job_ids)
    approved = [job_id for job_id in context.store.approvals.approved_jobs() if job_id in among]
    for_each_job(approved, context, lambda job_id: send_approved(job_id, context), SENDS_AT_ONCE)
    return approved


def _within_employer_limit(ranked: list[str], context: RunContext) -> list[str]:
    """After ranking, so that the employer's best openings are the ones that go on."""
    store, limit = context.store, context.inputs.profile.search.max_per_company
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
                    context,
                    "employer_limit",
                    f"your limit for one employer is {limit}, and {job.posting.company} has {made}",
                )
        else:
            taken[employer] += 1
            kept.append(job.id)
    return kept


def _prepare(ranked: list[str], context: RunContext, unattended: bool) -> None:
    store, limit = context.store, context.inputs.profile.queue.review_limit

    def prepare(job_id: str) -> None:
        context.catch_up()
        if context.budget.stopped:
            _rest(job_id, context, "paused", f"paused: {context.budget.stopped}")
        elif store.jobs.row(job_id)["state"] == "queued":
            advance(job_id, context)

    limited = unattended and not context.until_score
    while ranked and (room := limit - _to_review(context) if limited else len(ranked)) > 0:
        for_each_job(ranked[:room], context, prepare)
        ranked = ranked[room:]
    full = f"paused: your review queue is full (your limit is {limit})"
    for_each_job(ranked, context, lambda job_id: _rest(job_id, context, "paused", full), most=1)


def _to_review(context: RunContext) -> int:
    return len(set(context.store.jobs.ids(*WAITING)) - set(context.store.approvals.approved_jobs()))


def _rest(job_id: str, context: RunContext, code: ReasonCode, reason: str) -> None:
    """Stop a queued job short of its next node. The caller holds its lock."""
    store = context.store
    with store.transaction():
        job = store.jobs.get(job_id)
        if job.state == "queued" and job.reason != reason:
            job.transition(code, reason)
            store.jobs.save(job)
            store.events.add(
                job.id, "score" if job.dossier.fit else "screen", "stop", f"{job.state}: {reason}"
            )
    context.progress(job, "")
