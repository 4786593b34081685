"""LinkedIn's data export: a zip of CSV files, of which only the person's own profile is read."""

import csv
import io
import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

from appliedin.errors import BadInput
from appliedin.resume.importers.career_words import says
from appliedin.resume.importers.contact import add_link
from appliedin.resume.importers.dates import iso_date
from appliedin.resume.importers.lines import BULLETS, clean, letters, without_marker
from appliedin.resume.importers.location import location_of
from appliedin.resume.importers.schooling import degree_and_area, set_progress_aside
from appliedin.resume.privacy import LINK
from appliedin.resume.schema import (
    Award,
    Basics,
    Certificate,
    Education,
    Language,
    Project,
    Publication,
    Resume,
    Skill,
    Volunteer,
    Work,
)
from appliedin.textfile import MB, decode

MAX_TABLE_BYTES = MB
MAX_ROWS = 1_000
NOTE = (
    "From LinkedIn's export, only your own profile was read, without your street address or birth date. "
    "The file itself, with its messages and connections, was not kept."
)

Row = dict[str, str]


def is_export(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return bool(_tables(archive).keys() & {"profile", "positions"})
    except (OSError, zipfile.BadZipFile, ValueError, NotImplementedError):
        return False


def resume_from_export(path: Path) -> Resume:
    """Only the few small tables are unpacked, so the archive may be of any size."""
    try:
        with zipfile.ZipFile(path) as archive:
            return _resume(_Export(archive, str(path)))
    except (zipfile.BadZipFile, zlib.error, csv.Error, EOFError, RuntimeError):
        raise BadInput(f"{path} is damaged or locked with a password. Download the export again.") from None


def _tables(archive: zipfile.ZipFile) -> dict[str, str]:
    """By name without its folder, spaces or case. Of two namesakes, the one nearer the top."""
    paths = sorted(map(PurePosixPath, archive.namelist()), key=lambda path: -len(path.parts))
    own = (path for path in paths if path.suffix.lower() == ".csv" and "__MACOSX" not in path.parts)
    return {letters(path.stem): str(path) for path in own}


class _Export:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self.archive, self.name, self.tables = archive, name, _tables(archive)

    def rows(self, table: str, column: str) -> list[Row]:
        """`column` marks the row of titles, above which some tables have notes."""
        if table not in self.tables:
            return []
        with self.archive.open(self.tables[table]) as file:
            data = file.read(MAX_TABLE_BYTES + 1)
        lines = list(csv.reader(io.StringIO(decode(data)))) if len(data) <= MAX_TABLE_BYTES else None
        where = f"{self.tables[table]} in {self.name}"
        if lines is None or len(lines) > MAX_ROWS:
            raise BadInput(f"{where} is over the limit of 1 MB or {MAX_ROWS:,} rows. Shorten it.")
        top = next((at for at, cells in enumerate(lines) if column in map(str.strip, cells)), None)
        if top is None:
            if len(lines) < 2:
                return []
            raise BadInput(f'{where} has no column "{column}". Use the export as LinkedIn sent it.')
        titles = [title.strip() for title in lines[top]]
        return [
            dict(zip(titles, cells, strict=False)) for cells in lines[top + 1 :] if "".join(cells).strip()
        ]


def _resume(export: _Export) -> Resume:
    rows = export.rows
    skills = list(dict.fromkeys(_cell(row, "Name") for row in rows("skills", "Name")))
    return Resume(
        basics=_basics(export),
        work=[
            Work(**_texts(row, name="Company Name", position="Title"), **_entry(row))
            for row in rows("positions", "Finished On")
        ],
        volunteer=[
            Volunteer(**_texts(row, organization="Company Name", position="Role"), **_entry(row))
            for row in rows("volunteering", "Role")
        ],
        projects=[
            Project(**_texts(row, name="Title", url="Url"), **_entry(row))
            for row in rows("projects", "Title")
        ],
        education=[_study(row) for row in rows("education", "School Name")],
        skills=[Skill(keywords=skills)] if skills else [],
        languages=[
            Language(**_texts(row, language="Name", fluency="Proficiency"))
            for row in rows("languages", "Name")
        ],
        certificates=[_certificate(row) for row in rows("certifications", "Name")],
        awards=[
            Award(**_texts(row, title="Title", summary="Description"), date=_date(row, "Issued On"))
            for row in rows("honors", "Title")
        ],
        publications=[
            Publication(
                **_texts(row, name="Name", publisher="Publisher", summary="Description", url="Url"),
                release_date=_date(row, "Published On"),
            )
            for row in rows("publications", "Name")
        ],
    )


def _basics(export: _Export) -> Basics:
    profile = next(iter(export.rows("profile", "First Name")), {})
    emails = sorted(
        export.rows("emailaddresses", "Email Address"), key=lambda row: row.get("Primary") != "Yes"
    )
    numbers = sorted(export.rows("phonenumbers", "Number"), key=lambda row: row.get("Type") != "Mobile")
    basics = Basics(
        name=f"{_cell(profile, 'First Name')} {_cell(profile, 'Last Name')}".strip(),
        email=next((_cell(row, "Email Address") for row in emails), ""),
        phone=next(filter(None, (_cell(row, "Number") for row in numbers)), ""),
        location=location_of(_cell(profile, "Geo Location")),
        **_texts(profile, label="Headline", summary="Summary"),
    )
    for site in re.split(r"[,\[\]]", _cell(profile, "Websites")):
        if link := LINK.search(site):
            add_link(basics, link[0])
    return basics


def _entry(row: Row) -> dict[str, Any]:
    # The export writes a line break as such, or as two spaces.
    parts = re.split(
        rf"\n| {{2,}}| (?=[{BULLETS.replace('·', '').replace('→', '')}] )", row.get("Description", "")
    )
    return {
        "start_date": _date(row, "Started On"),
        "end_date": _date(row, "Finished On"),
        "location": _cell(row, "Location"),
        "highlights": [line for part in parts if (line := clean(without_marker(part)[0]))],
    }


def _study(row: Row) -> Education:
    study = Education(**_texts(row, institution="School Name", summary="Notes"))
    study.start_date, study.end_date = _date(row, "Start Date"), _date(row, "End Date")
    study.study_type, study.area = degree_and_area(_cell(row, "Degree Name"))
    study.highlights = list(filter(None, [_cell(row, "Activities")]))
    set_progress_aside(study)
    return study


def _certificate(row: Row) -> Certificate:
    return Certificate(
        is_licence=says("licence", _cell(row, "Name")),
        **_texts(row, name="Name", issuer="Authority", url="Url", licence_number="License Number"),
        date=_date(row, "Started On"),
        valid_until=_date(row, "Finished On"),
    )


def _texts(row: Row, **columns: str) -> dict[str, Any]:
    return {key: _cell(row, column) for key, column in columns.items()}


def _cell(row: Row, column: str) -> str:
    return clean(" ".join(row.get(column, "").split())).replace("\t", " ")


def _date(row: Row, column: str) -> str:
    """One that cannot be read stays as it is written, and is marked as doubtful later."""
    day = iso_date(_cell(row, column))
    return _cell(row, column) if day is None else day
