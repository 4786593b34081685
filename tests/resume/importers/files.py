"""Small resume files, made for one test."""

from pathlib import Path

import typst

from appliedin.resume.importers.read import read_resume

LAYOUTS = Path(__file__).parents[3] / "fixtures" / "resumes"


def saved(folder, content, name="resume.txt"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def imported(folder, content, name="resume.txt", structure=None):
    return read_resume(saved(folder, content, name), structure)


def pdf(source):
    return typst.compile(source.encode(), ignore_system_fonts=True)
