"""Tells which waiting jobs a change to the kept answers leaves as they are, without opening them."""

from functools import lru_cache

from appliedin.answers import embedding
from appliedin.answers.context import Context
from appliedin.answers.kept_index import KeptIndex, rules_version
from appliedin.answers.memory import Memory
from appliedin.graph.context import RunContext
from appliedin.graph.fingerprints import fingerprint
from appliedin.graph.inputs import Inputs
from appliedin.postings.posting import Posting
from appliedin.store.answer_lookups import AnswerLookups, JobLookups
from appliedin.store.job import Dossier, Job


def record(job: Job, memory: Memory, context: RunContext) -> None:
    """Note what the job looked up as it was assembled."""
    keys = sorted(memory.keys)
    dated = str(job.dossier.answered_on) if memory.counted_from_today else ""
    lookups = JobLookups(
        job.id, job.stamp, _basis(context.inputs), keys, _found(keys, _index(context)), dated
    )
    AnswerLookups(context.store.sql).save(lookups)


def pass_unaffected(job_ids: list[str], context: RunContext) -> list[str]:
    """Mark as current each job whose lookups find what they found before. Gives the others."""
    table, index, wanted = AnswerLookups(context.store.sql), _index(context), set(job_ids)
    same = {
        one.job_id: one
        for one in table.resting_on(_basis(context.inputs))
        if one.job_id in wanted and _found(one.keys, index) == one.found
    }
    table.restamp(same.values(), context.inputs.stamp)
    return [job_id for job_id in job_ids if job_id not in same]


def _found(keys: list[str], index: KeptIndex) -> str:
    return fingerprint([[kept.id for kept in index.find(key)] for key in keys])


def _index(context: RunContext) -> KeptIndex:
    index = KeptIndex.of(_of_no_job(context.inputs))
    if readings := index.newly_read:
        index.newly_read = {}
        context.store.answers.save_readings(readings)
    return index


@lru_cache(maxsize=2)
def _of_no_job(inputs: Inputs) -> Context:
    return inputs.context(Job(id="", posting=Posting(), dossier=Dossier()))


@lru_cache(maxsize=2)
def _basis(inputs: Inputs) -> str:
    has_model = embedding.is_installed(_of_no_job(inputs).model_folder)
    return fingerprint(inputs.profile.model_dump_json(), inputs.print_key, rules_version(), has_model)
