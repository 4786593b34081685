"""The text of a posting that was saved or published as a PDF or Word file."""

import io
import zipfile

from appliedin.errors import BadInput
from appliedin.pdfium import LOCK
from appliedin.textfile import MB

MAX_PDF_PAGES = 50
MAX_UNPACKED_BYTES = 100 * MB


def is_document(data: bytes) -> bool:
    return data.lstrip()[:5] == b"%PDF-" or data.startswith(b"PK\x03\x04")


def document_text(data: bytes, name: str) -> str:
    try:
        text = _word_text(data, name) if data.startswith(b"PK") else _pdf_text(data, name)
    except BadInput:
        raise
    except Exception:  # Both libraries raise errors of many kinds for a damaged file.
        raise BadInput(
            f"{name} is damaged or locked with a password. Save it again, or paste its text."
        ) from None
    if not text.strip():
        raise BadInput(f"{name} has no text; it may be a scan. Paste the text into `appliedin add -`.")
    return text


def _pdf_text(data: bytes, name: str) -> str:
    import pypdfium2

    with LOCK, pypdfium2.PdfDocument(data) as pdf:
        if len(pdf) > MAX_PDF_PAGES:
            raise BadInput(f"{name} is over the limit of {MAX_PDF_PAGES} pages. Save only the posting.")
        return "\n".join(page.get_textpage().get_text_bounded() for page in pdf).replace("\r\n", "\n")


def _word_text(data: bytes, name: str) -> str:
    import docx
    from docx.table import Table

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "word/document.xml" not in archive.namelist():
            raise BadInput(f"{name} is a workbook or an archive. Save the sheet as CSV and give that.")
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise BadInput(f"{name} unpacks to over {MAX_UNPACKED_BYTES // MB} MB. Paste its text instead.")
    lines = []
    for part in docx.Document(io.BytesIO(data)).iter_inner_content():
        if isinstance(part, Table):
            lines += [": ".join(cell.text.rstrip(": ") for cell in row.cells) for row in part.rows]
        else:
            lines.append(part.text)
    return "\n".join(lines)
