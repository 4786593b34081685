import shutil
import sqlite3
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from appliedin.errors import AppliedInError
from appliedin.store.approvals import ClaimRefused
from appliedin.store.home import Busy, Home
from appliedin.store.store import Store
from tests.jobs import COMMAND, view, waiting


def test_an_approval_buys_one_claim(store):
    job_id = waiting(store)
    with pytest.raises(ClaimRefused):
        store.approvals.claim(job_id, "digest")
    store.approvals.approve(job_id, "digest", "in a test")
    with pytest.raises(ClaimRefused):
        store.approvals.claim(job_id, "another")
    job = store.jobs.get(job_id)
    store.approvals.claim(job_id, "digest")
    assert store.jobs.row(job_id)["state"] == "uncertain"

    # Even with its state written back and a second approval, the open claim stands in the way.
    store.jobs.save(job)
    store.approvals.approve(job_id, "digest", "in a test")
    with pytest.raises(ClaimRefused, match="sent already"):
        store.approvals.claim(job_id, "digest")
    store.approvals.withdraw(job_id)
    store.approvals.close(job_id, "not_filed")
    with pytest.raises(ClaimRefused, match="no unspent approval"):
        store.approvals.claim(job_id, "digest")


def test_first_runs_side_by_side_all_migrate_a_private_home():
    starts = [subprocess.Popen([*COMMAND, "list", "--json"], stdout=subprocess.PIPE) for _ in range(5)]
    assert [start.communicate()[0].strip() for start in starts] == [b"[]"] * 5
    store = Store()
    assert store.sql.value("PRAGMA journal_mode") == "wal"
    if sys.platform != "win32":
        assert [stat.S_IMODE(path.stat().st_mode) for path in (store.home.root, store.home.database)] == [
            0o700,
            0o600,
        ]


def test_a_job_has_one_worker(store):
    job_id = waiting(store)
    with store.job_lock(job_id), pytest.raises(Busy), Store().job_lock(f"0{job_id}"):
        pass


def test_a_newer_home_is_refused(store):
    with sqlite3.connect(store.home.database) as raw:
        raw.execute("PRAGMA user_version = 999")
    with pytest.raises(AppliedInError, match="newer AppliedIn"):
        Store()


def test_a_home_can_be_moved(store, tmp_path):
    job_id = waiting(store)
    digest = view(store, job_id)["digest"]
    store.sql.close()
    moved = Store(Home(Path(shutil.move(store.home.root, tmp_path / "élsewhere"))))
    job = view(moved, job_id)
    assert job["digest"] == digest
    assert Path(job["resume_pdf"]).is_relative_to(moved.home.root) and Path(job["resume_pdf"]).exists()
