"""`resume check`: the truth guard on a file that was written anywhere else."""

from pathlib import Path

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_profile
from appliedin.resume.guard.prose import LONGEST_DRAFT, prose_findings
from appliedin.resume.guard.verdict import Finding
from appliedin.resume.guard.whole_file.check import check_file
from appliedin.resume.importers.read import read_lines
from appliedin.resume.sources import CareerRecord
from appliedin.services import base_resumes
from appliedin.store.store import Store
from appliedin.textfile import MB, read_text


def check_resume(store: Store, path: Path, base: str = base_resumes.MAIN) -> list[Finding]:
    return check_file(base_resumes.load(store, base), path, stored_profile(store.home).notes)


def check_prose(store: Store, path: Path, base: str = base_resumes.MAIN) -> list[Finding]:
    record = CareerRecord(base_resumes.load(store, base), stored_profile(store.home).notes)
    is_document = path.suffix.lower() in (".pdf", ".docx")
    text = "\n".join(read_lines(path)) if is_document else read_text(path, MB, "text")
    if not text.strip():
        raise BadInput(f"{path} has no text to check.")
    if len(text) > LONGEST_DRAFT:
        raise BadInput(f"{path} has over {LONGEST_DRAFT:,} characters. Check it in parts.")
    return prose_findings(text, record)
