import os

import pytest

from appliedin.practice import adverts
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
