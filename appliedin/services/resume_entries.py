"""Changing a resume's jobs, schools, certificates and referees from values as people type them."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from appliedin.errors import BadInput
from appliedin.resume.importers.career_words import drop_completion_words, is_break, stated_completion
from appliedin.resume.importers.dates import iso_date
from appliedin.resume.importers.lines import clean
from appliedin.resume.schema import Certificate, Confirmable, Education, Entry, Part, Reference, Resume, Work
from appliedin.services.facts import CHOICES, KINDS, SECTIONS, as_text

MAX_VALUE = 5_000  # Characters.
_DATE_FIELDS = ("start_date", "end_date", "date", "valid_until")
_SYNONYMS = {"y": "yes", "true": "yes", "n": "no", "false": "no", "break": "career break"}
_COMPLETIONS = {"yes": "finished", "no": "unfinished", "in progress": "ongoing"}
# The fields that hold an entry's title and its place of work or study.
_NAMES = {"education": ("study_type", "institution"), "volunteer": ("position", "organization")}


def entry_at(resume: Resume, key: str) -> Part:
    """The entry that "work.0" or "work.0.name" names."""
    found = re.match(r"(\w+)\.([0-9]{1,4})(?:\.|$)", key)
    entries: list[Part] = getattr(resume, found[1]) if found and found[1] in SECTIONS else []
    if not found or int(found[2]) >= len(entries):
        raise BadInput(f"Your resume has no {key[:60]}. `appliedin facts --keys` lists what it has.")
    return entries[int(found[2])]


def new_entry(section: str, values: Mapping[str, str]) -> Part:
    if section not in SECTIONS:
        raise BadInput(f"{section[:60]} cannot be added. Choose one of: {', '.join(SECTIONS)}.")
    entry: Part = get_args(Resume.model_fields[section].annotation)[0]()
    for field, text in values.items():
        if text.strip():
            set_field(entry, field, text)
    if not entry.model_dump(exclude_defaults=True):
        raise BadInput("Nothing was given, so nothing was added.")
    check_dates(entry)
    return entry


def set_field(entry: Part, field: str, text: str) -> None:
    """The value is then sure, and the entry's printed words follow it."""
    if field not in type(entry).model_fields or field in ("unsure", "confirmed_job"):
        known = ", ".join(key for key in type(entry).model_fields if key not in ("unsure", "confirmed_job"))
        raise BadInput(f"There is no fact called {field[:60]} there. Choose one of: {known}.")
    old = getattr(entry, field)
    new = _read(field, text, old)
    setattr(entry, field, new)
    if isinstance(entry, Confirmable):
        entry.unsure.pop(field, None)
    if isinstance(entry, Education) and field == "completion" and stated_completion(entry) not in ("", new):
        drop_completion_words(entry)
    if isinstance(entry, Reference) and old and field not in ("name", "reference"):
        entry.reference = entry.reference.replace(old, new)
    if isinstance(entry, Certificate) and old and field in ("licence_number", "valid_until"):
        entry.name, entry.issuer = (_reworded(part, field, old, new) for part in (entry.name, entry.issuer))


def check_dates(entry: Part) -> None:
    if (
        isinstance(entry, Entry)
        and entry.end_date
        and entry.start_date[: len(entry.end_date)] > entry.end_date
    ):
        raise BadInput(f"It cannot end in {entry.end_date} if it starts in {entry.start_date}. Correct one.")


def remove(resume: Resume, entry: Part) -> str:
    """Gives the list that it was in."""
    section = next(name for name in SECTIONS if any(each is entry for each in getattr(resume, name)))
    setattr(resume, section, [each for each in getattr(resume, section) if each is not entry])
    return section


def insert(resume: Resume, section: str, entry: Part) -> None:
    """Before the first entry that started earlier."""
    entries, start = getattr(resume, section), getattr(entry, "start_date", "")
    earlier = (at for at, each in enumerate(entries) if start and each.start_date < start)
    entries.insert(next(earlier, len(entries)), entry)


def set_kind(resume: Resume, entry: Part, text: str) -> None:
    """Make a job a break or a school, or the reverse. Whatever has no field there joins its summary."""
    target = KINDS[_choice("kind", text)]
    if not isinstance(entry, Entry):
        raise BadInput("Only a job, a break, a school or volunteering can be made another of these.")
    entry.unsure.pop("kind", None)
    if not any(each is entry for each in getattr(resume, target)):
        old_names = _NAMES.get(remove(resume, entry), ("position", "name"))
        values = entry.model_dump(include={*Entry.model_fields, *(entry.model_extra or ())} - {"unsure"})
        for old, new in zip(old_names, _NAMES.get(target, ("position", "name")), strict=True):
            values[new] = getattr(entry, old)
        rest = (
            as_text(getattr(entry, key, "")) for key in ("area", "score", "courses", "description", "summary")
        )
        values["summary"] = ". ".join(filter(None, rest)).replace("\n", ", ")
        entry = get_args(Resume.model_fields[target].annotation)[0](**values)
        insert(resume, target, entry)
    if isinstance(entry, Work) and target == "work" and is_break(entry):
        entry.confirmed_job = True


def _read(field: str, text: str, old: object) -> Any:
    if len(text) > MAX_VALUE:
        raise BadInput(f"That is over the limit of {MAX_VALUE:,} characters for one fact. Shorten it.")
    if isinstance(old, list):
        return [line for row in text.splitlines() if (line := clean(row))]
    text = " ".join(clean(" ".join(text.split())).split())
    if isinstance(old, bool):
        return bool(text) and _choice(field, text) == "yes"
    if field in CHOICES:
        return text and _choice(field, text)
    if field not in _DATE_FIELDS:
        return text
    if (day := iso_date(text)) is None:
        raise BadInput(f'"{text[:60]}" is not a date. Write it as May 2019, 2019-05, 2019 or "present".')
    return day


def _choice(field: str, text: str) -> str:
    word = text.strip().lower()
    word = _SYNONYMS.get(word, word)
    word = _COMPLETIONS.get(word, word) if field == "completion" else word
    fitting: list[str] = [choice for choice in CHOICES[field] if word and choice.startswith(word)]
    if len(fitting) != 1:
        raise BadInput(f'"{text[:60]}" is not a choice. Give one of: {", ".join(CHOICES[field])}.')
    return fitting[0]


def _reworded(printed: str, field: str, old: str, new: str) -> str:
    from appliedin.resume.importers.credentials import expiry_in

    if field == "licence_number":
        return printed.replace(old, new)
    expiry = expiry_in(printed)
    return f"{printed[: expiry.at]}{new}{printed[expiry.to :]}" if expiry else printed
