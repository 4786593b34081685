"""The files that go to an employer: the resume and a cover letter."""

import unicodedata
import uuid
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from appliedin.errors import AppliedInError, BadInput
from appliedin.profile.settings import ResumeSettings
from appliedin.resume.edits import Tailoring
from appliedin.resume.render.fitting import fit_pages
from appliedin.resume.render.pdf import Pdf, typeset
from appliedin.resume.render.readback import first_missing
from appliedin.resume.render.sections import letter_layout, resume_layout
from appliedin.resume.render.style import DENSITIES, THEMES, paper_for
from appliedin.resume.schema import Resume
from appliedin.resume.tailoring import vetted

MAX_LETTER_CHARACTERS = 30_000
MAX_NAME_BYTES = 80


class Rendered(BaseModel):
    pdf: Path
    upload: Path  # The PDF, or the Word file on request.
    pages: int
    tailoring: Tailoring  # As finally used.
    notes: list[str] = []


def render_resume(
    resume: Resume,
    tailoring: Tailoring,
    folder: Path,
    settings: ResumeSettings,
    country: str | None,
    notes: str = "",
) -> Rendered:
    """`country` is the job's, and picks the paper. The same inputs give the same bytes."""
    theme = THEMES[settings.theme]
    paper = paper_for(settings.paper, country or resume.basics.location.country_code)
    pdf, density, used, remarks = fit_pages(
        resume,
        vetted(resume, tailoring, notes),
        lambda layout, density: typeset(layout, theme, paper, density),
    )
    upload = path = _save(_checked(pdf), folder / file_name(resume.basics.name, "Resume.pdf"))
    if settings.format == "docx":
        from appliedin.resume.render.word import word_file

        upload = _save(word_file(pdf.layout, theme, paper, density), path.with_suffix(".docx"))
    if pdf.left_out:
        remarks.append(f"Left out {' '.join(pdf.left_out)}, which no font on this computer can print.")
    return Rendered(pdf=path, upload=upload, pages=len(pdf.pages), tailoring=used, notes=remarks)


def lines_per_page(resume: Resume, settings: ResumeSettings, country: str | None) -> list[int]:
    """How the untailored resume falls on its pages at the tightest setting."""
    paper = paper_for(settings.paper, country or resume.basics.location.country_code)
    pdf = typeset(resume_layout(resume), THEMES[settings.theme], paper, DENSITIES[-1])
    return [len(page.splitlines()) for page in pdf.pages]


def render_letter(
    resume: Resume, text: str, folder: Path, settings: ResumeSettings, country: str | None
) -> Path:
    """The text as given, under the resume's letterhead. Nothing is added, not even a date."""
    if len(text) > MAX_LETTER_CHARACTERS:
        raise BadInput(
            f"The cover letter is over the limit of {MAX_LETTER_CHARACTERS:,} characters. Shorten it."
        )
    layout = letter_layout(resume, text)
    if not layout.letter:
        raise BadInput("The cover letter is empty. Write one, or leave the field blank.")
    paper = paper_for(settings.paper, country or resume.basics.location.country_code)
    settings_tried = (typeset(layout, THEMES[settings.theme], paper, density) for density in DENSITIES[:2])
    pdf = min(settings_tried, key=lambda pdf: len(pdf.pages))
    return _save(_checked(pdf), folder / file_name(resume.basics.name, "Cover-Letter.pdf"))


def file_name(name: str, ending: str) -> str:
    """As in "Zoë-Li-Resume.pdf": letters and digits of any script, and nothing that a path could act on."""
    name = unicodedata.normalize("NFC", name.replace("'", "").replace("’", ""))
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in name)
    words = kept.encode()[:MAX_NAME_BYTES].decode(errors="ignore").split()
    return "-".join([*words, ending])


def _checked(pdf: Pdf) -> bytes:
    if (line := first_missing(pdf.layout.lines(), pdf.pages)) is not None:
        raise AppliedInError(
            f"A hiring system could not read this line back from the PDF: {line[:120]!r}. "
            "Simplify it with `appliedin resume edit`, or send your original file."
        )
    return pdf.data


def _save(data: bytes, path: Path) -> Path:
    """Whole or not at all: half a file must never be what gets approved."""
    partial = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        return partial.replace(path).absolute()
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise AppliedInError(
            f"Cannot write {path}: {error.strerror}. Free some space, or close any program that has it open."
        ) from None
