"""The person's answer to a file field: a file of theirs, or a cover letter's text to be set as a PDF."""

import io
import os
import zipfile
from pathlib import Path

from appliedin import pdfium
from appliedin.errors import BadInput
from appliedin.forms import Field
from appliedin.graph.fingerprints import fingerprint
from appliedin.store.home import Home, write_whole
from appliedin.store.job import Job, Written
from appliedin.textfile import MB, read_bytes, typed_path

MAX_ATTACHMENT = 25 * MB
MAX_LETTER = 20_000
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".txt", ".md")


def attach(job: Job, asked: Field, given: str | Path | Written | None, home: Home) -> None:
    """Nothing takes back what was given before."""
    dossier, given = job.dossier, _meant(asked, given) if isinstance(given, str) else given
    if given is None and asked.required and asked.topic != "resume":
        raise BadInput(f'"{asked.label}" is required. Give the path of a file.')
    data = _sound_file(given) if isinstance(given, Path) else b""
    dossier.drafts.pop(asked.id, None)
    dossier.own_files.pop(asked.id, None)
    dossier.written.pop(asked.id, None)
    if isinstance(given, Written):
        if len(given.text) > MAX_LETTER:
            raise BadInput(f"A cover letter may have {MAX_LETTER:,} characters at most. Shorten it.")
        dossier.written[asked.id] = given
    elif given:
        # A copy, so that what was approved cannot change or vanish before it is sent.
        copy = home.job(job.id) / f"file-{fingerprint(asked.id)}" / given.name
        write_whole(copy, data)
        dossier.own_files[asked.id] = str(copy)


def _sound_file(path: Path) -> bytes:
    data, kind = read_bytes(path, MAX_ATTACHMENT, "file"), path.suffix.lower()
    if not data:
        raise BadInput(f"{path.name} is empty. Save it again, or choose another file.")
    if (kind == ".pdf" and not _opens_as_pdf(data)) or (
        kind in (".docx", ".odt") and not zipfile.is_zipfile(io.BytesIO(data))
    ):
        raise BadInput(f"{path.name} is damaged or locked, so an employer could not open it. Save it again.")
    return data


def _opens_as_pdf(data: bytes) -> bool:
    import pypdfium2

    try:
        with pdfium.LOCK, pypdfium2.PdfDocument(data) as pdf:
            return len(pdf) > 0
    except pypdfium2.PdfiumError:
        return False


def _meant(asked: Field, text: str) -> Path | Written | None:
    """At a prompt, a path and a letter are typed alike."""
    if not (name := text.strip().strip("\"'")):
        return None
    exists = os.path.isfile(name)  # noqa: PTH113  (Path raises on a text as long as a letter)
    is_path = "\n" not in name and (exists or name.lower().endswith(_DOCUMENTS))
    return Written(text=text.strip()) if asked.topic == "cover_letter" and not is_path else typed_path(name)
