"""Backing up, restoring and erasing what is stored."""

import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from appliedin.errors import AppliedInError, BadInput, Damaged
from appliedin.extension import installer
from appliedin.forms import BOOKMARK
from appliedin.services import own_browser
from appliedin.services.mail import account as mail_account
from appliedin.services.reports import check_target
from appliedin.services.restore_merge import reconcile
from appliedin.services.schedule import install as schedule
from appliedin.store import checkpoints
from appliedin.store.home import Busy, Home
from appliedin.store.store import Store
from appliedin.textfile import MB

# Cookies stay out of a backup, which is easily copied further. A paused job needs no checkpoint to go on.
BACKED_UP = ("profile.toml", "resume.json", "original", "jobs")
MAX_RESTORED = 20_000 * MB
MAX_EXPANSION = 200
BEFORE_RESTORE = "before-restore"
# A restore leaves these where they are.
_OF_THIS_MACHINE = ("logs", "logins", "environment", "extension", "models", "cache")
_OURS = (
    *(
        "appliedin.db*",
        "checkpoints.db*",
        "profile.toml*",
        "resume.json*",
        "profile-edit.toml",
        "resume-edit.json",
    ),
    *("original", "jobs", *_OF_THIS_MACHINE),
)


def backup(store: Store, path: Path) -> None:
    check_target(store, path)
    home = store.home
    files = [
        file
        for name in BACKED_UP
        for file in (home.root / name, *(home.root / name).rglob("*"))
        if file.is_file() and file.name != BOOKMARK
    ]
    with TemporaryDirectory(dir=path.absolute().parent) as scratch:
        database, draft = Path(scratch, home.database.name), Path(scratch, "backup.zip")
        store.sql.copy_to(database)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(database, database.name)
            for file in files:
                archive.write(file, file.relative_to(home.root))
        draft.replace(path)


def restore(home: Home, path: Path) -> Path:
    """Gives the folder where what was there before is kept. Nothing restored is approved or sent again."""
    home.create()
    with TemporaryDirectory(dir=home.root) as scratch, _alone(home):
        restored = _unpacked(path, Home(Path(scratch)))
        reconcile(home, restored)
        restored.sql.close()
        aside = _set_aside(home)
        for entry in _entries(restored.home):
            entry.rename(home.root / entry.name)
    return aside


def _unpacked(path: Path, into: Home) -> Store:
    try:
        with zipfile.ZipFile(path) as archive:
            members = [
                each
                for each in archive.infolist()
                if each.filename.split("/")[0] in (*BACKED_UP, into.database.name)
            ]
            if sum(each.file_size for each in members) > min(
                MAX_RESTORED, MAX_EXPANSION * path.stat().st_size
            ):
                raise BadInput(f"{path} unpacks to more than any backup would. Nothing was changed.")
            archive.getinfo(into.database.name)
            archive.extractall(into.root, members)
        store = Store(into)
        if not store.sql.is_sound():
            raise Damaged
    except FileNotFoundError:
        raise BadInput(f"There is no backup at {path}. Check the path.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, sqlite3.DatabaseError, Damaged):
        raise BadInput(
            f"{path} is not a whole file made by `appliedin backup`. Nothing was changed."
        ) from None
    return store


def _set_aside(home: Home) -> Path:
    entries = [entry for entry in _entries(home) if entry.name not in _OF_THIS_MACHINE]
    aside = Path(mkdtemp(prefix=time.strftime(f"{BEFORE_RESTORE}-%Y%m%d-"), dir=home.root))
    for entry in entries:
        entry.rename(aside / entry.name)
    return aside


def forget_job(store: Store, job_id: str) -> None:
    job_id = store.jobs.row(job_id)["id"]
    if own_browser.is_open(store, job_id):
        raise AppliedInError(f"Job {job_id} is open in your browser. Close its tab, then try again.")
    with store.job_lock(job_id):
        with store.transaction():
            for kept in store.answers.all():
                if (kept.scope, kept.job_id) == ("job", job_id):
                    store.answers.forget(kept.id)
            for twin in store.jobs.duplicates_of(job_id):
                store.jobs.delete(twin)
            store.jobs.delete(job_id)
        shutil.rmtree(store.home.job(job_id), ignore_errors=True)
    checkpoints.sweep(store, scrub=True)
    store.sql.scrub()


def forget_everything(home: Home) -> None:
    """Only AppliedIn's own files, since the home may be a folder that holds others."""
    if not home.root.exists():
        return
    with _alone(home):
        schedule.remove(home)
        mail_account.disconnect(home)
        installer.uninstall(home)
        for entry in [*_entries(home), *home.root.glob(f"{BEFORE_RESTORE}-*")]:
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    shutil.rmtree(home.locks, ignore_errors=True)


def _entries(home: Home) -> list[Path]:
    return [entry for pattern in _OURS for entry in home.root.glob(pattern)]


@contextmanager
def _alone(home: Home) -> Iterator[None]:
    """Refuses while another process is at work on a job, on the queue, or in an application's tab."""
    with ExitStack() as held:
        try:
            for path in home.locks.glob("*job-*.lock"):
                with home.lock(path.stem):
                    pass
            held.enter_context(home.lock("the queue"))
        except Busy:
            raise AppliedInError(
                "Another AppliedIn is at work in this home. "
                "Wait for it, or close the application's tab in your browser, then try again."
            ) from None
        yield
