"""Sections that JSON Resume does not define, as a person may add them to the file."""

from appliedin.resume.own_lists import own_lists
from appliedin.resume.schema import OtherSection, Resume


def own_sections(resume: Resume) -> list[OtherSection]:
    """Any list at the top of the file is a section."""
    lists = own_lists(resume.model_extra or {}, [part.title for part in resume.other_sections], private=True)
    return resume.other_sections + [OtherSection(title=title, lines=lines) for title, lines in lists.items()]
