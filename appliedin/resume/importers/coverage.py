"""The check that no line of the file is lost."""

import re
from collections.abc import Iterator
from typing import Any

from appliedin.places.countries import country_code
from appliedin.resume.importers import labels
from appliedin.resume.importers.dates import DURATION, find_dates
from appliedin.resume.importers.lines import letters
from appliedin.resume.schema import UNPLACED_TITLE, OtherSection, Resume

_JOINING = re.compile(rf"(?i)\b{labels.label('joining')}\b")


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings_in([item for key, item in value.items() if key != "unsure"])
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item)


def missing_lines(lines: list[str], resume: Resume, known: list[str]) -> list[str]:
    """The lines that say something which is neither in the resume nor in `known`."""
    strings = [*strings_in(resume.as_json()), *known]
    whole, held = set(strings), letters(" ".join(strings))
    return [line for line in lines if line not in whole and not _is_held(line, held, resume)]


def _is_held(line: str, held: str, resume: Resume) -> bool:
    if letters(line) in held or labels.LIST_LABEL.fullmatch(line) or labels.COLUMN_TITLES.fullmatch(line):
        return True
    if (dates := find_dates(line)) and letters((dates.end or dates.start)[:4]) in held:
        line = f"{line[: dates.at]} {line[dates.to :]}"
    for label in (labels.DOCUMENT_TITLE, labels.FIELD_LABEL, labels.NAME_LABEL, labels.LIST_LABEL):
        line = label.sub(" ", line)
    line = _JOINING.sub(" ", labels.CONTACT_LABEL.sub(" ", DURATION.sub(" ", line)))
    absent = [word for word in re.findall(r"[^\W_]{2,}", line) if letters(word) not in held]
    country = resume.basics.location.country_code
    return not absent or bool(
        country and country in map(country_code, re.split(r"\s*[,|\t•·–—]\s*", line.strip()))
    )


def keep(resume: Resume, unplaced: list[str]) -> None:
    if unplaced:
        resume.other_sections.append(OtherSection(title=UNPLACED_TITLE, lines=unplaced))
