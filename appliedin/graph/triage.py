"""Screening and free scoring for a whole queue at once.

The model lane needs every job ranked before it spends on any, so these two nodes run first, directly.
"""

from collections.abc import Sequence
from typing import NamedTuple

from appliedin.graph.context import RunContext
from appliedin.graph.direct import run_step
from appliedin.graph.due import needs_score, needs_screen
from appliedin.graph.nodes.screen import is_unread
from appliedin.graph.pool import for_each_job
from appliedin.graph.processes import map_batches
from appliedin.graph.steps import PendingEvent, commit
from appliedin.store.job import Job

BATCH = 200


class JudgedBatch(NamedTuple):
    ranks: dict[str, int]
    unread: list[str]


def triage(job_ids: Sequence[str], context: RunContext) -> list[str]:
    """The jobs that are still in the running, best first."""
    ranks: dict[str, int] = {}
    unread: list[str] = []
    with context.store.home.lock("the queue", wait=-1):
        batches = [job_ids[start : start + BATCH] for start in range(0, len(job_ids), BATCH)]
        for batch, judged in zip(batches, map_batches(_judge_batch, batches, context), strict=True):
            ranks |= judged.ranks
            unread += judged.unread
            done = [job_id for job_id in batch if context.is_watched and job_id not in judged.unread]
            for job in context.store.jobs.each(done):
                context.progress(job, "")

    def fetch_and_judge(job_id: str) -> None:
        job = context.store.jobs.get(job_id)
        if job.state == "queued":
            ranks.update(_judge_all([job], context))
            context.progress(job, "")

    for_each_job(unread, context, fetch_and_judge)
    return sorted(ranks, key=lambda job_id: (-ranks[job_id], int(job_id)))


def _judge_batch(job_ids: Sequence[str], context: RunContext) -> JudgedBatch:
    jobs = [job for job in context.store.jobs.each(job_ids) if job.state == "queued"]
    readable = [job for job in jobs if not is_unread(job)]
    return JudgedBatch(_judge_all(readable, context), [job.id for job in jobs if is_unread(job)])


def _judge_all(jobs: list[Job], context: RunContext) -> dict[str, int]:
    judged = [(job, job.dossier.rank, _judge(job, context)) for job in jobs]
    with context.store.transaction():
        for job, old_rank, notes in judged:
            # A batch takes no job locks, so whoever touched the job meanwhile has the last word.
            if (notes or job.dossier.rank != old_rank) and context.store.jobs.is_current(job):
                commit(job, context, notes)
    return {job.id: _rank(job) for job in jobs if job.state == "queued"}


def _rank(job: Job) -> int:
    """An unread posting has no score, but its title still says how soon to look at it."""
    return job.dossier.fit.score if job.dossier.fit else job.dossier.rank or 0


def _judge(job: Job, context: RunContext) -> list[PendingEvent]:
    notes: list[PendingEvent] = []
    if needs_screen(job, context.inputs):
        notes += run_step("screen", job, context)
    if job.state != "queued":
        return notes
    if context.settings and needs_score(job, context):
        if job.dossier.rank is None:
            job.dossier.rank = context.inputs.scorer.fit(job.posting).score
    elif notes or needs_score(job, context):
        notes += run_step("score", job, context)
    return notes
