"""The receipt of an application that the person sent themselves: what they were handed, on their word."""

import json
import shutil
from pathlib import Path
from typing import Any

from appliedin.forms import Field
from appliedin.graph import receipts
from appliedin.store.connection import now
from appliedin.store.home import write_whole
from appliedin.store.job import Job
from appliedin.store.store import Store

HANDED_OVER = "handed-over"
_DETAIL = "You sent it yourself. These are the answers and files that you were handed; the site was not seen."
_NOTHING_HANDED = "You sent it yourself, and took no answers or files from AppliedIn."


def note_handed_over(store: Store, job: Job, fields: list[Field]) -> None:
    """Copies the values and files as they are now, since the job follows later changes of the profile."""
    folder, upload = store.home.job(job.id) / HANDED_OVER, job.dossier.upload
    if upload and not any(field.topic == "resume" for field in fields):
        name = Path(upload.path).name
        fields = [Field(id="resume", label="Resume", kind="file", answer=name, file=upload), *fields]
    shutil.rmtree(folder, ignore_errors=True)
    files = []
    for number, field in enumerate(fields, start=1):
        if field.file:
            copy = f"files/{number}/{Path(field.file.path).name}"
            write_whole(folder / copy, Path(field.file.path).read_bytes())
            files.append({"field": field.id, "path": copy, "sha256": field.file.sha256})
    values = [field.model_dump(include={"id", "label", "kind", "answer", "source"}) for field in fields]
    _write(folder, _blank(job) | {"fields": values, "files": files, "detail": _DETAIL, "handed_over": now()})


def issue(store: Store, job: Job) -> None:
    """For a job that the person has just said they applied to. The caller saves the job."""
    own = store.home.job(job.id)
    handed, folder = own / HANDED_OVER, own / f"receipt-by-hand-{store.events.last_id()}"
    if (handed / receipts.NAME).exists():
        shutil.copytree(handed, folder, dirs_exist_ok=True)
        _write(folder, receipts.read(folder) | {"time": now()})
    else:
        _write(folder, _blank(job))
    job.dossier.receipt = str(folder)


def retract(job: Job) -> None:
    """The person says that it was not sent after all. The receipt stays, and says so."""
    folder = Path(job.dossier.receipt or "")
    if folder.name.startswith("receipt-by-hand-") and (folder / receipts.NAME).exists():
        _write(folder, receipts.read(folder) | {"result": "not_sent", "detail": "You marked it as not sent."})
        job.dossier.receipt = None


def _blank(job: Job) -> dict[str, Any]:
    return {
        "format": receipts.FORMAT,
        "job": job.id,
        "posting": job.posting.model_dump(mode="json", exclude={"trusted"}),
        "destination": job.posting.apply_url or job.posting.url,
        "digest": None,
        "time": now(),
        "fields": [],
        "files": [],
        "result": "applied",
        "detail": _NOTHING_HANDED,
        "proof": {},
        "screenshots": [],
        "by_hand": True,
    }


def _write(folder: Path, receipt: dict[str, Any]) -> None:
    write_whole(folder / receipts.NAME, json.dumps(receipt, indent=2, ensure_ascii=False).encode())
