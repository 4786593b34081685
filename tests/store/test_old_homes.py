"""Every release opens and resumes the homes that earlier ones made."""

import shutil
from pathlib import Path

from appliedin.graph import receipts
from appliedin.practice.employer import Employer
from appliedin.services import answers, decisions
from appliedin.services.staleness import freshen
from appliedin.store.home import Home
from appliedin.store.migrations import VERSION
from appliedin.store.states import STATES
from appliedin.store.store import Store
from fixtures.homes.make import OPENINGS, PORT
from tests.conftest import ROOT
from tests.jobs import answer_of, approve, run, view

HOMES = sorted((ROOT / "fixtures" / "homes").glob("format-*.zip"))


def test_each_format_has_its_home():
    assert len(HOMES) == VERSION


def test_each_home_opens_whole_and_its_jobs_resume(tmp_path):
    # One after another, since they share a port.
    for archive in HOMES:
        shutil.unpack_archive(archive, tmp_path / archive.stem)
        store = Store(Home(tmp_path / archive.stem))
        job = {row["url"].rpartition("/")[2]: row["id"] for row in store.jobs.rows()}
        check_whole(store, job)
        with Employer(OPENINGS, port=PORT) as employer:
            resume(store, job)
            assert sorted(sent.slug for sent in employer.submissions) == [
                "approved",
                "needs-answer",
                "needs-approval",
            ]


def check_whole(store, job):
    freshen(store)
    assert set(store.jobs.counts()) == set(STATES)
    assert all(store.events.of(job_id) for job_id in job.values())
    assert view(store, job["approved"])["approved"]
    assert (
        answer_of(store, job["needs-approval"], view(store, job["needs-approval"])["fields"][-1]["id"])
        == "Priya"
    )
    applied = view(store, job["applied"])
    assert [each["outcome"] for each in applied["outcomes"]] == ["applied", "interview"]
    receipt = receipts.read(Path(applied["receipt"]))
    assert (
        receipt["result"] == "applied" and (Path(applied["receipt"]) / receipt["files"][0]["path"]).exists()
    )


def resume(store, job):
    (question,) = view(store, job["needs-answer"])["questions"]
    answers.answer(store, job["needs-answer"], question["id"], "Yes")
    for slug in ("needs-answer", "needs-approval"):
        approve(store, job[slug], send=False)
    run(store)
    assert [view(store, job[slug])["state"] for slug in ("queued", "failed")] == ["needs_approval"] * 2
    assert [view(store, job[slug])["state"] for slug in ("blocked", "uncertain")] == ["blocked", "uncertain"]
    assert decisions.mark(store, job["uncertain"], "not-sent").state == "needs_approval"
    assert decisions.decline(store, job["blocked"]).state == "declined"
