"""The employer's own count is the judge: none without an approval, and one with it."""

import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest
from langgraph.errors import InvalidUpdateError
from langgraph.types import Command

from appliedin.errors import AppliedInError
from appliedin.graph.builder import Invocation, build
from appliedin.graph.context import RunContext
from appliedin.graph.runner import checkpoints, run_job
from appliedin.services import decisions
from tests.jobs import COMMAND, approve, change, cli, prepare, run, view


def jump_to_apply(store, job_id):
    with checkpoints(store) as saver:
        jump = Command(goto="apply", update={"job_id": job_id, "approved": True, "reply": "approval"})
        config = {"configurable": {"thread_id": job_id}}
        # LangGraph may object to two nodes in one step, but only after both have run.
        with suppress(InvalidUpdateError):
            build(saver).invoke(jump, config, context=Invocation(RunContext.begin(store)))
        saver.delete_thread(job_id)


def test_nothing_goes_without_an_approval_of_this_content(store, employer):
    job_id = prepare(store, employer)
    digest, seen = view(store, job_id)["digest"], len(employer.requests)

    run(store)
    cli("approve", job_id, code=2)
    with pytest.raises(AppliedInError, match="digest"):
        approve(store, job_id, "0" * len(digest))
    run_job(job_id, RunContext.begin(store), "approval")
    jump_to_apply(store, job_id)
    assert "apply" in view(store, job_id)["path"]

    approve(store, job_id, send=False)
    decisions.decline(store, job_id)
    run(store)
    jump_to_apply(store, job_id)
    with pytest.raises(AppliedInError, match="declined"):
        approve(store, job_id, digest)
    assert len(employer.requests) == seen
    assert view(store, job_id)["state"] == "declined"


def test_one_goes_when_raced_repeated_and_replayed(store, employer, tmp_path):
    job_id = prepare(store, employer)
    digest = view(store, job_id)["digest"]
    paused = shutil.copy(store.home.checkpoints, tmp_path)

    racers = [subprocess.Popen([*COMMAND, "approve", job_id, "--digest", digest]) for _ in range(3)]
    assert sorted(racer.wait() for racer in racers) == [0, 1, 1]

    with pytest.raises(AppliedInError, match="sent already"):
        approve(store, job_id, digest)
    for replay in (
        lambda: run_job(job_id, RunContext.begin(store), "approval"),
        lambda: jump_to_apply(store, job_id),
    ):
        shutil.copy(paused, store.home.checkpoints)
        replay()
    run(store, job_id)
    assert len(employer.submissions) == 1
    assert view(store, job_id)["state"] == "applied"


def test_a_kill_during_the_send_leaves_it_uncertain_with_a_receipt(store, employer):
    job_id = prepare(store, employer, behaviour="slow", delay=120)
    sender = subprocess.Popen([*COMMAND, "approve", job_id, "--digest", view(store, job_id)["digest"]])
    while not employer.submissions and sender.poll() is None:
        time.sleep(0.02)
    sender.kill()
    sender.wait()

    run(store, job_id)
    job = view(store, job_id)
    assert job["state"] == "uncertain"
    assert (Path(job["receipt"]) / "receipt.json").exists()
    assert decisions.mark(store, job_id, "applied").state == "applied"
    assert len(employer.submissions) == 1


def test_an_earlier_approval_is_sent_only_while_nothing_has_changed(store, employer):
    job_id = prepare(store, employer)
    approve(store, job_id, send=False)
    change(store.home.profile, 'first_name = "Priya"', 'first_name = "Pri"')
    run(store)
    change(store.home.profile, 'first_name = "Pri"', 'first_name = "Priya"')
    run(store)
    assert employer.submissions == []

    approve(store, job_id, send=False)
    with Path(view(store, job_id)["resume_pdf"]).open("ab") as pdf:
        pdf.write(b"% touched")
    run(store)
    assert employer.submissions == []
    assert any("file was changed" in warning for warning in view(store, job_id)["warnings"])

    approve(store, job_id, send=False)
    change(store.home.profile, "notice_weeks = 2", "notice_weeks = 3")
    store.home.checkpoints.unlink()
    run(store)
    assert [sent.fields["first_name"] for sent in employer.submissions] == ["Priya"]
