"""A job's files as the browser may have them: only from its own folder, and PDFs as pictures too."""

import io
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from flask import send_file, url_for
from werkzeug import Response

from appliedin.graph import receipts
from appliedin.graph.fingerprints import file_hash
from appliedin.pdfium import LOCK
from appliedin.store.job import Job
from appliedin.web.inbox import inbox

MOST_PAGES = 8
PICTURE_PIXELS = 1600  # On the longer side.


class Preview(NamedTuple):
    name: str
    address: str | None
    pages: list[str] = []
    more_pages: int = 0
    stand_in: bool = False  # The pages are of the PDF, and the file that goes is its Word twin.


def inside(job_id: str, path: Path | str) -> Path | None:
    """The file, if that is what it is and it lies in the job's folder once links are followed."""
    folder = inbox().store.home.job(job_id).resolve()
    try:
        found = (folder / path).resolve()
        return found if found.is_relative_to(folder) and found.is_file() else None
    except (OSError, ValueError):
        return None


def file_address(job_id: str, path: Path | str | None, version: str | None = None, **more: Any) -> str | None:
    found = inside(job_id, path) if path else None
    if found is None:
        return None
    name = found.relative_to(inbox().store.home.job(job_id).resolve()).as_posix()
    return url_for("files.file", number=int(job_id), name=name, version=version, **more)


def resume_preview(job: Job) -> Preview | None:
    """Of the file that would be sent, which need not be the one that AppliedIn made."""
    dossier = job.dossier
    attached = next((field for field in dossier.fields if field.topic == "resume" and field.file), None)
    file = attached.file if attached else dossier.upload
    if file is None:
        return None
    shown, version = file.path, file.sha256
    twin = Path(file.path).with_suffix(".pdf")
    if dossier.resume_pdf and Path(dossier.resume_pdf) == twin != Path(shown):
        shown, version = dossier.resume_pdf, file_hash(twin)
    total = page_count(inside(job.id, shown))
    pages = [file_address(job.id, shown, version, page=n + 1) or "" for n in range(min(total, MOST_PAGES))]
    address = file_address(job.id, file.path, file.sha256)
    return Preview(Path(file.path).name, address, pages, total - len(pages), shown != file.path)


def receipts_of(job: Job) -> list[dict[str, Any]]:
    """Every try at sending, the latest first."""
    found = inbox().store.home.job(job.id).glob(f"receipt-*/{receipts.NAME}")
    read = [receipts.read(path.parent) | {"folder": path.parent.name} for path in found]
    return sorted(read, key=lambda receipt: receipt["time"], reverse=True)


def is_version(data: bytes, version: str | None) -> bool:
    return version is None or sha256(data).hexdigest() == version


def page_count(path: Path | None) -> int:
    import pypdfium2  # type: ignore[import-untyped, unused-ignore]

    if path is None or path.suffix.lower() != ".pdf":
        return 0
    try:
        with LOCK, pypdfium2.PdfDocument(path.read_bytes()) as document:
            return len(document)
    except pypdfium2.PdfiumError:
        return 0


def page_picture(pdf: bytes, number: int) -> bytes | None:
    import pypdfium2

    picture = io.BytesIO()
    try:
        with LOCK, pypdfium2.PdfDocument(pdf) as document:
            if not 1 <= number <= len(document):
                return None
            page = document[number - 1]
            bitmap = page.render(scale=PICTURE_PIXELS / max(page.get_size()))
            bitmap.to_pil().save(picture, "PNG", compress_level=1)
            bitmap.close()
    except pypdfium2.PdfiumError:
        return None
    return picture.getvalue()


def download(data: bytes, name: str, kind: str) -> Response:
    reply = send_file(io.BytesIO(data), kind, as_attachment=True, download_name=name)
    reply.headers["Cache-Control"] = "no-store"
    return reply
