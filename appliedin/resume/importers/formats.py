"""Telling what a file is from its content, and opening it as lines or as a ready resume."""

import re
import zipfile
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.resume.importers.lines import Line, unfenced
from appliedin.resume.schema import Resume
from appliedin.textfile import MB, decode, read_bytes

MAX_FILE_BYTES = 20 * MB
MAX_SOURCE_CHARACTERS = 500_000
MAX_CHARACTERS = 200_000
MAX_LINES = 5_000

_SAVE_AS = "Save it as PDF, DOCX or plain text, and import that."
_REFUSED = {
    b"\xd0\xcf\x11\xe0": "is an old Word (.doc) file, or one locked with a password",
    b"{\\rtf": "is an RTF file",
    b"\x89PNG": "is a picture, which has no text to read",
    b"\xff\xd8\xff": "is a picture, which has no text to read",
    b"GIF8": "is a picture, which has no text to read",
}


def open_resume(path: Path) -> list[Line] | Resume:
    if export_note(path):
        from appliedin.resume.importers.linkedin_export import resume_from_export

        return resume_from_export(path)
    data = read_bytes(path, MAX_FILE_BYTES, "resume")
    try:
        content = _content(data, path)
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply to read. {_SAVE_AS}") from None
    if isinstance(content, Resume):
        return content
    if not content:
        raise BadInput(f"{path} has no text in it. Check that it is the right file.")
    if len(content) > MAX_LINES or sum(len(line.text) for line in content) > MAX_CHARACTERS:
        raise _too_long(path)
    return content


def export_note(path: Path) -> str:
    """What to tell the person if the file is LinkedIn's data export. Empty for any other."""
    if path.is_dir() and (path / "Profile.csv").exists():
        raise BadInput(f"{path} is LinkedIn's export, unpacked. Give the zip file, or zip this folder.")
    if not (path.is_file() and zipfile.is_zipfile(path)):
        return ""
    from appliedin.resume.importers.linkedin_export import NOTE, is_export

    return NOTE if is_export(path) else ""


def _content(data: bytes, path: Path) -> list[Line] | Resume:
    if re.search(rb"%PDF-\d", data[:1024]):
        from appliedin.resume.importers.pdf.document import pdf_lines

        return pdf_lines(data, str(path))
    if data.startswith(b"PK\x03\x04"):
        from appliedin.resume.importers.word.document import docx_lines

        return docx_lines(data, str(path))
    for mark, problem in _REFUSED.items():
        if data.startswith(mark):
            raise BadInput(f"{path} {problem}. {_SAVE_AS}")
    if len(data) > 4 * MAX_SOURCE_CHARACTERS or len(text := decode(data)) > MAX_SOURCE_CHARACTERS:
        raise _too_long(path)
    if len(re.findall("[\x00-\x08\x0e-\x1a\ufffd]", text[:4000])) > 2 + len(text[:4000]) / 40:
        raise BadInput(f"{path} is damaged, or is not a kind of resume that can be read. {_SAVE_AS}")
    return _from_text(text, path)


def _from_text(text: str, path: Path) -> list[Line] | Resume:
    suffix = path.suffix.lower()
    text = unfenced(text)
    if re.match(r"(?:\s|//.*+|/\*[^*]*+\*/)*+\{\s*[\"“}/]", text) or (
        suffix == ".json" and text.lstrip()[:1] in ("{", "[")
    ):
        from appliedin.resume.importers.json_resume import resume_from_json

        return resume_from_json(text, str(path))
    if re.search(r"(?m)^cv: *(?:#.*)?$", text) or (
        suffix in (".yaml", ".yml") and re.search(r"(?m)^\w+:", text)
    ):
        from appliedin.resume.importers.rendercv import resume_from_yaml

        return resume_from_yaml(text, str(path))
    if re.search(r"\\documentclass\b|\\begin\{document\}", text) or (suffix == ".tex" and "\\" in text):
        from appliedin.resume.importers.latex.document import latex_lines

        return latex_lines(text, path)
    if re.match(r"(?i)\s*<(?:!doctype|html|\?xml)", text):
        raise BadInput(f"{path} is a web page or XML. Print it to PDF, and import that.")
    if (
        suffix in (".md", ".markdown")
        or len(re.findall(r"(?m)^#{1,4} \w[^#\n]*$|^\*\*\w.{0,200}\*\*", text)) > 1
    ):
        from appliedin.resume.importers.markdown import markdown_lines

        if re.search(r"(?m)^#|\*\*|^===|^---", text):
            return markdown_lines(text)
    from appliedin.resume.importers.plain import text_lines

    return text_lines(text)


def _too_long(path: Path) -> BadInput:
    return BadInput(
        f"{path} is over the limit of {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines for a resume. "
        "Use a shorter file."
    )
