"""Sections that JSON Resume does not define, as a person may add them to the file."""

import re

from appliedin.resume.schema import OtherSection, Resume


def own_sections(resume: Resume) -> list[OtherSection]:
    """Any list at the top of the file is a section. Other unknown keys, such as "meta", are for programs."""
    sections = {section.title.casefold() for section in resume.other_sections}
    lists = {
        _title(key): value for key, value in (resume.model_extra or {}).items() if isinstance(value, list)
    }
    return resume.other_sections + [
        OtherSection(title=title, lines=lines)
        for title, entries in lists.items()
        if title.casefold() not in sections and (lines := list(filter(None, map(_line, entries))))
    ]


def _title(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", key).title()


def _line(value: object) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return ", ".join(filter(None, map(_line, value)))
    return "" if value is None or isinstance(value, bool) else str(value)
