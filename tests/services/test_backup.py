import zipfile
from pathlib import Path

import pytest

from appliedin.errors import AppliedInError, BadInput
from appliedin.forms import BOOKMARK, Field
from appliedin.graph import receipts
from appliedin.services import answers, backup, decisions
from appliedin.store.home import Home
from appliedin.store.job_records import JobContact, JobNote, JobRecords
from appliedin.store.store import Store
from tests.jobs import approve, cli, run, view, waiting


def restored(store, archive, home=None):
    store.sql.close()
    backup.restore(home or store.home, archive)
    return Store(home or store.home)


def holds(home, text):
    return [path for path in home.root.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


def test_a_backup_opens_whole_in_another_home_without_its_approvals(store, tmp_path):
    job_id = waiting(store)
    before = view(store, job_id)
    approve(store, job_id, send=False)
    backup.backup(store, tmp_path / "all.zip")

    elsewhere = restored(store, tmp_path / "all.zip", Home(tmp_path / "new"))
    run(elsewhere)
    after = view(elsewhere, job_id)
    assert (after["state"], after["digest"], after["approved"]) == ("needs_approval", before["digest"], False)
    assert Path(after["resume_pdf"]).is_relative_to(tmp_path / "new") and Path(after["resume_pdf"]).exists()


def test_a_visits_cookies_stay_out_of_a_backup_and_go_with_a_decline(store, tmp_path):
    job_id = waiting(store)
    (store.home.job(job_id) / BOOKMARK).write_text("session=crumb")
    backup.backup(store, tmp_path / "all.zip")
    assert not holds(restored(store, tmp_path / "all.zip", Home(tmp_path / "new")).home, "session=crumb")
    assert holds(store.home, "session=crumb")
    decisions.decline(store, job_id)
    assert not holds(store.home, "session=crumb")


def test_what_was_sent_after_the_backup_stays_sent(store, tmp_path):
    known = waiting(store)
    backup.backup(store, tmp_path / "all.zip")
    waiting(store, company="Never sent")
    later = waiting(store, company="Birch")
    for job_id in (known, later):
        decisions.mark(store, job_id, "applied")

    back = restored(store, tmp_path / "all.zip")
    assert [(row["company"], row["state"]) for row in back.jobs.rows()] == [
        ("Juniper Freight", "applied"),
        ("Birch", "applied"),
    ]
    assert Path(view(back, "2")["resume_pdf"]).is_relative_to(back.home.job("2"))
    assert Path(view(back, "2")["resume_pdf"]).exists()


def test_what_was_tracked_after_the_backup_is_kept_once(store, tmp_path):
    (sheet := tmp_path / "old.csv").write_text("company,title\nAcme,Nurse\nAcme,Porter\n")
    cli("import", sheet)
    cli("note", "1", "Before")
    backup.backup(store, tmp_path / "all.zip")
    later = waiting(store, company="Birch")
    decisions.mark(store, later, "applied")
    cli("mark", "1", "rejected")
    cli("note", "1", "After")
    cli("contact", later, "Sam Ortiz")

    back = restored(restored(store, tmp_path / "all.zip"), tmp_path / "all.zip")
    assert [row["title"] for row in back.jobs.rows()] == ["Nurse", "Porter", "Backend Engineer"]
    assert [each["outcome"] for each in back.outcomes.of("1")] == ["applied", "rejected"]
    assert [each.text for each in JobRecords(back.sql, JobNote).of("1")] == ["Before", "After"]
    assert [each.name for each in JobRecords(back.sql, JobContact).of("3")] == ["Sam Ortiz"]


def test_receipts_keep_it_sent_when_the_database_is_damaged(store, tmp_path):
    job_id = waiting(store)
    backup.backup(store, tmp_path / "all.zip")
    receipts.begin(store.home.job(job_id) / "receipt-1", store.jobs.get(job_id))
    store.sql.close()
    store.home.database.write_bytes(b"not a database" * 500)
    assert restored(store, tmp_path / "all.zip").jobs.row(job_id)["state"] == "uncertain"


@pytest.mark.parametrize(
    "members", [None, {"notes.txt": b"x"}, {"appliedin.db": b"junk" * 50}, {"appliedin.db": bytes(10**8)}]
)
def test_a_bad_backup_changes_nothing(store, tmp_path, members):
    waiting(store)
    (bad := tmp_path / "bad.zip").write_bytes(b"junk")
    if members:
        with zipfile.ZipFile(bad, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in members.items():
                archive.writestr(name, data)
    with pytest.raises(BadInput, match="Nothing was changed"):
        backup.restore(store.home, bad)
    assert len(Store().jobs.rows()) == 1


def test_forgetting_a_job_leaves_no_trace_of_it(store):
    job_id = waiting(
        store, [Field(id="pet", label="Favourite animal", required=True)], company="Zyzzyva Labs"
    )
    answers.answer(store, job_id, "pet", "Quokka")
    other = waiting(store)
    backup.forget_job(store, job_id)
    assert holds(store.home, "Zyzzyva") == holds(store.home, "Quokka") == []
    assert [row["id"] for row in store.jobs.rows()] == [other]


def test_forgetting_everything_spares_other_files_and_waits_for_other_processes(store):
    job_id = waiting(store)
    (store.home.root / "not ours.txt").write_text("keep")
    with store.job_lock(job_id), pytest.raises(AppliedInError, match="at work"):
        backup.forget_everything(store.home)
    store.sql.close()
    backup.forget_everything(store.home)
    assert [path.name for path in store.home.root.iterdir()] == ["not ours.txt"]
