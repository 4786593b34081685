"""Fingerprints that tell, without parsing anything, whether stored work is out of date."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from appliedin.store.job import Job
    from appliedin.store.store import Store


def fingerprint(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def file_hash(path: Path | str | None) -> str:
    """Empty for a file that is not there."""
    try:
        return sha256(Path(path).read_bytes()).hexdigest() if path else ""
    except FileNotFoundError:
        return ""


def facts_stamp(store: Store) -> str:
    return fingerprint(file_hash(store.home.profile), file_hash(store.home.resume))


def stamp(store: Store) -> str:
    """Changes with anything that the person has told us."""
    return fingerprint(
        facts_stamp(store),
        file_hash(store.home.original()),
        store.answers.version(),
        *store.writing.base_resumes().items(),
    )


def files_intact(job: Job) -> bool:
    files = [field.file for field in job.dossier.fields if field.file]
    return all(file_hash(file.path) == file.sha256 for file in files)
