"""The record of a try at sending: the posting, every value, the files, screenshots, proof, the time."""

import json
from pathlib import Path
from typing import Any

from appliedin.browser.results import SendResult
from appliedin.forms import Field
from appliedin.graph.assemble import application
from appliedin.store.connection import now
from appliedin.store.home import write_whole
from appliedin.store.job import Job

FORMAT = 1
NAME = "receipt.json"


def begin(folder: Path, job: Job, digest: str | None = None) -> None:
    """Paths in a receipt are relative to its folder, so that the folder can be moved or handed on."""
    sent = application(job)
    receipt = {
        "format": FORMAT,
        "job": job.id,
        "posting": job.posting.model_dump(mode="json", exclude={"trusted"}),
        "destination": sent.destination,
        "digest": digest or job.dossier.digest,
        "time": now(),
        "fields": _values(sent.fields),
        "files": _copy_files(folder, sent.fields, []),
        "result": "uncertain",
        "detail": "No outcome was recorded.",
        "proof": {},
        "screenshots": [],
    }
    _write(folder, receipt)


def close(folder: Path, outcome: SendResult) -> None:
    """Where the person had a hand in the form, the record is what they left in it."""
    receipt: dict[str, Any] = read(folder) | {
        "result": outcome.kind,
        "detail": outcome.detail,
        "proof": outcome.proof,
        "screenshots": [Path(path).name for path in outcome.screenshots],
        "page_words": outcome.page_words,
        "missing_files": outcome.missing_files,
    }
    if outcome.kind in ("applied", "uncertain") and outcome.fields:
        receipt["fields"] = _values(outcome.fields)
        receipt["files"] = _copy_files(folder, outcome.fields, receipt["files"])
    _write(folder, receipt)


def read(folder: Path) -> dict[str, Any]:
    receipt: dict[str, Any] = json.loads((folder / NAME).read_bytes())
    return receipt


def _copy_files(folder: Path, fields: list[Field], copied: list[dict[str, str]]) -> list[dict[str, str]]:
    """The entries of the fields' files, after copying those that the folder lacks."""
    known = {(entry["field"], entry["sha256"]): entry for entry in copied}
    entries, number = [], len(copied)
    for field_id, file in ((field.id, field.file) for field in fields if field.file):
        if (entry := known.get((field_id, file.sha256))) is None:
            number += 1
            copy = f"files/{number}/{Path(file.path).name}"
            write_whole(folder / copy, Path(file.path).read_bytes())
            entry = {"field": field_id, "path": copy, "sha256": file.sha256}
        entries.append(entry)
    return entries


def _values(fields: list[Field]) -> list[dict[str, Any]]:
    return [field.model_dump(include={"id", "label", "kind", "answer", "source"}) for field in fields]


def _write(folder: Path, receipt: dict[str, Any]) -> None:
    write_whole(folder / NAME, json.dumps(receipt, indent=2, ensure_ascii=False).encode())
