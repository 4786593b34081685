import os

from appliedin.graph import triage
from appliedin.graph.context import RunContext
from tests.jobs import queue, view


def test_a_large_queue_is_judged_in_other_processes_just_as_in_one(store, monkeypatch):
    texts = ["Requirements\n- Python\n- Kafka and Postgres", "Requirements\n- Pastry\n- Baking bread"]
    ids = [queue(store, company=f"Firm {number}", description=texts[number % 2]) for number in range(8)]
    context, told = RunContext.begin(store), []
    context.until_score, context.progress = True, lambda job, node: told.append(job.id)
    triage.triage(ids[:2], context)

    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(triage, "BATCH", 1)
    ranked = triage.triage(ids[2:], context)

    outcomes = [(job["state"], job["score"], job["path"]) for job in (view(store, each) for each in ids)]
    assert outcomes == outcomes[:2] * 4 and outcomes[0] != outcomes[1]
    assert ranked == ids[2::2] + ids[3::2] and set(told) == set(ids)
