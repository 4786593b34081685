"""Editing the stored resume an entry at a time, in any of its sections, from values as people type them."""

from collections.abc import Mapping
from typing import get_args

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_resume
from appliedin.resume.schema import Part, Resume
from appliedin.services import corrections, resume_entries
from appliedin.services.corrections import Correction
from appliedin.services.facts import SECTIONS
from appliedin.store.store import Store

BASICS = "basics"


def entries_of(resume: Resume, section: str) -> list[Part]:
    if section == "profiles":
        found: list[Part] = getattr(resume.basics, section)
        return found
    return [resume.basics] if section == BASICS else getattr(resume, section)


def blank_entry(section: str) -> Part:
    holder = type(Resume().basics) if section == "profiles" else Resume
    made: Part = get_args(holder.model_fields[section].annotation)[0]()
    return made


def change(store: Store, section: str, at: int, values: Mapping[str, str]) -> Correction:
    if section in SECTIONS:
        return corrections.correct(store, {f"{section}.{at}.{name}": text for name, text in values.items()})
    resume = stored_resume(store.home)
    _set(entries_of(resume, section)[at], values)
    return corrections.replace_resume(store, resume)


def add(store: Store, section: str, values: Mapping[str, str]) -> Correction:
    if section in SECTIONS:
        return corrections.add_entry(store, section, values)
    if not any(text.strip() for text in values.values()):
        raise BadInput("Nothing was given, so nothing was added.")
    resume = stored_resume(store.home)
    entries_of(resume, section).append(_set(blank_entry(section), values))
    return corrections.replace_resume(store, resume)


def remove(store: Store, section: str, at: int) -> Correction:
    resume = stored_resume(store.home)
    del entries_of(resume, section)[at]
    return corrections.replace_resume(store, resume)


def _set(entry: Part, values: Mapping[str, str]) -> Part:
    for name, text in values.items():
        resume_entries.set_field(entry, name, text)
    resume_entries.check_dates(entry)
    return entry
