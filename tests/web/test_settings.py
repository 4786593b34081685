import os
import sys

import pytest

from appliedin.practice import adverts
from appliedin.services.schedule import install as scheduling
from tests.jobs import waiting


@pytest.fixture(autouse=True)
def own_environment():
    before = os.environ.copy()
    yield
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "APPLIEDIN_MODEL"):
        if name not in before:
            os.environ.pop(name, None)


def test_a_key_is_never_shown_or_backed_up_and_stays_with_its_server(store, visitor):
    visitor.open("/settings")
    assert "not a web address" in visitor.press(
        "Save the connection", secret_key="sk-first", server="nowhere"
    )
    assert not visitor.server.inbox.has_model and "nowhere" in visitor.reply.text
    visitor.press("Save the connection", secret_key="sk-first", server="http://127.0.0.1:9/v1")
    visitor.press("Save the connection", server="http://127.0.0.1:9/v1", model="small")
    assert "sk-first" in store.home.environment.read_text() and "sk-first" not in visitor.reply.text
    assert not any(b"sk-first" in file.read_bytes() for file in store.home.root.glob("appliedin.db*"))
    visitor.press("Save the connection", server="http://localhost:9/v1")
    assert "sk-first" not in store.home.environment.read_text() and "OPENAI_API_KEY" not in os.environ
    visitor.press("Stop using a model")
    assert "No model" in visitor.press("Stop using it")


def test_a_backup_is_downloaded_and_restored_with_no_restart(store, visitor):
    waiting(store, company="Acme")
    visitor.open("/settings/data")
    assert "Backend Engineer,Acme" in visitor.link("Export jobs").text
    backup = {"file": ("mine.zip", visitor.link("Download a backup").content)}
    waiting(store, company="Birch")
    store.sql.close()
    assert "Tick the box" in visitor.press("Restore it", files=backup)
    assert "bad.zip is not a whole file" in visitor.press(
        "Restore it", files={"file": ("bad.zip", b"x")}, confirmed="on"
    )
    assert "Acme" in visitor.press("Restore it", files=backup, confirmed="on") and "Birch" not in visitor.text
    visitor.open("/review")
    assert "Held" in visitor.press("Hold")


def test_a_tracker_is_shown_row_by_row_before_it_is_imported(store, visitor):
    sheet = b"Company,Title,Date,Status\nAcme,Nurse,03/04/2026,Rejected\nBirch,Nurse,05/04/2026,Wishlist\n"
    visitor.open("/settings/data")
    assert "read two ways" in visitor.press("Show how it is read", files={"file": ("old.csv", sheet)})
    said = visitor.press("Show how it is read", order="day")
    assert "Import 1 application?" in said and "03 Apr 2026" in said and "Left out" in said
    assert store.jobs.rows() == []
    assert "not saved yet" not in visitor.press("Import them")
    assert "Acme" in visitor.page.css_first(".column.rejected").text()


def test_the_board_says_when_a_scheduled_run_is_overdue(store, visitor):
    record = store.home.root / "schedule.json"
    record.write_text('{"scheduler": "cron", "every": "6h"}')
    assert "overdue" not in visitor.open("/")
    os.utime(record, (1e9, 1e9))
    assert "is overdue" in visitor.open("/")


def test_the_schedule_is_turned_on_changed_and_off(visitor, tmp_path, monkeypatch):
    table, crontab = tmp_path / "table", tmp_path / "bin" / "crontab"
    crontab.parent.mkdir()
    crontab.write_text(f'#!/bin/sh\nif [ "$1" = -l ]; then cat {table}; else cat > {table}; fi\n')
    crontab.chmod(0o700)
    table.touch()
    monkeypatch.setenv("PATH", f"{crontab.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(scheduling, "usual_scheduler", lambda: "cron")
    visitor.open("/settings/schedule")
    assert "The schedule is on" in visitor.press("Turn it on", every="6h")
    visitor.press("Change it", every="12h")
    assert [line.split()[1] for line in table.read_text().splitlines()] == ["6,18"]
    assert "The schedule is off" in visitor.press("Turn it off") and not table.read_text().strip()


@pytest.mark.skipif(sys.platform != "linux", reason="the browser's folder is named by XDG_CONFIG_HOME")
def test_the_extension_is_linked_checked_and_unlinked(visitor, tmp_path, monkeypatch):
    (browser := tmp_path / "config" / "chromium").mkdir(parents=True)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(browser.parent))
    visitor.open("/settings/extension")
    assert "Load unpacked" in visitor.press("Set it up") and list(browser.rglob("*.json"))
    assert "no browser has connected yet" in visitor.press("Check the link")
    assert "Not set up" in visitor.press("Remove the link") and not list(browser.rglob("*.json"))


def test_the_check_names_what_is_wrong(store, visitor):
    store.home.resume.write_text("{")
    visitor.open("/settings")
    visitor.press("Check everything")
    visitor.until_idle()
    assert "Resume: " in visitor.open("/settings")


def test_a_job_is_erased_only_on_a_yes(store, visitor):
    visitor.open(f"/jobs/{waiting(store)}/why")
    assert "go for good" in visitor.press("Erase") and store.jobs.rows()
    assert "Erased" in visitor.press("Erase it") and not store.jobs.rows()


def test_postings_come_as_text_or_files_and_never_as_a_path(store, visitor):
    visitor.open("/add")
    assert "is not a link" in visitor.press("Add the link", links=str(store.home.resume))
    address, values = visitor.form("Add the text")
    del values["prepare"]
    visitor.post(address, values | {"text": adverts.BACKEND, "title": "Engineer", "company": "Łódź Café"})
    table = f'title,company,description\nAnalyst,Birch,"{adverts.PLATFORM}"\n'.encode("utf-16")
    address, values = visitor.form("Add the file")
    del values["prepare"]
    assert "Added 1 job" in visitor.post(address, values, {"file": ("jobs.csv", table)})
    assert " empty.txt holds no posting" in visitor.post(address, values, {"file": ("empty.txt", b"")})
    assert [(row["title"], row["company"]) for row in store.jobs.rows()] == [
        ("Engineer", "Łódź Café"),
        ("Analyst", "Birch"),
    ]
