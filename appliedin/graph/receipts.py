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


def begin(folder: Path, job: Job) -> None:
    """Paths in a receipt are relative to its folder, so that the folder can be moved or handed on."""
    sent = application(job)
    files = []
    for number, field in enumerate((field for field in sent.fields if field.file), start=1):
        assert field.file
        copy = f"files/{number}/{Path(field.file.path).name}"
        write_whole(folder / copy, Path(field.file.path).read_bytes())
        files.append({"field": field.id, "path": copy, "sha256": field.file.sha256})
    receipt = {
        "format": FORMAT,
        "job": job.id,
        "posting": job.posting.model_dump(mode="json", exclude={"trusted"}),
        "destination": sent.destination,
        "digest": job.dossier.digest,
        "time": now(),
        "fields": _values(sent.fields),
        "files": files,
        "result": "uncertain",
        "detail": "No outcome was recorded.",
        "proof": {},
        "screenshots": [],
    }
    _write(folder, receipt)


def close(folder: Path, outcome: SendResult) -> None:
    shots = [Path(path).name for path in outcome.screenshots]
    ending = {"result": outcome.kind, "detail": outcome.detail, "proof": outcome.proof, "screenshots": shots}
    by_hand = {"fields": _values(outcome.fields)} if outcome.kind == "applied" and outcome.fields else {}
    _write(folder, read(folder) | ending | by_hand)


def read(folder: Path) -> dict[str, Any]:
    receipt: dict[str, Any] = json.loads((folder / NAME).read_bytes())
    return receipt


def _values(fields: list[Field]) -> list[dict[str, Any]]:
    return [field.model_dump(include={"id", "label", "kind", "answer", "source"}) for field in fields]


def _write(folder: Path, receipt: dict[str, Any]) -> None:
    write_whole(folder / NAME, json.dumps(receipt, indent=2, ensure_ascii=False).encode())
