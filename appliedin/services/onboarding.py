"""Setting up a home: the resume and the profile."""

from __future__ import annotations

from pathlib import Path

from appliedin.errors import BadInput
from appliedin.graph.budget import LooseMeter
from appliedin.graph.fingerprints import facts_stamp
from appliedin.llm.meter import ModelError, OverBudget
from appliedin.llm.settings import ModelSettings
from appliedin.profile.load import MAX_PROFILE_BYTES, parse_profile
from appliedin.profile.settings import Budget
from appliedin.resume.importers.read import Imported, read_resume
from appliedin.resume.schema import Resume
from appliedin.services.fact_files import replace_file, resume_text
from appliedin.services.shared_facts import take_as_agreed
from appliedin.store.home import write_whole
from appliedin.store.store import Store
from appliedin.textfile import read_text


def read_profile(path: Path) -> str:
    """Its text, once that is known to be a valid profile."""
    text = read_text(path, MAX_PROFILE_BYTES, "profile")
    parse_profile(text, str(path))
    return text


def import_resume(store: Store, path: Path) -> Imported:
    settings, notes = ModelSettings.from_env(), []

    def structure(masked_text: str) -> Resume | None:
        from appliedin.llm import tasks
        from appliedin.llm.client import Model

        assert settings
        try:
            return tasks.structure_resume(Model(settings, LooseMeter(Budget())), masked_text)
        except (ModelError, OverBudget) as error:
            notes.append(f"The model could not help with the layout: {error}")
            return None

    imported = read_resume(path, structure if settings else None)
    if not imported.resume.basics.name and not imported.resume.career_lines():
        raise BadInput(
            f"{path} holds no name and no career, so nothing was imported. Check that it is your resume."
        )
    imported.notes.extend(notes)
    _keep_original(store, path if imported.is_document else None)
    stored, text = store.home.resume, resume_text(imported.resume)
    if stored.exists() and stored.read_bytes() != text.encode():
        # Under a name of its own, since the next correction replaces resume.json.bak.
        kept = stored.with_name(f"{stored.name}.before-import")
        write_whole(kept, stored.read_bytes())
        imported.notes.append(f"Your earlier resume, with any corrections, is kept as {kept}.")
    save_resume(store, text)
    take_as_agreed(store)
    return imported


def _keep_original(store: Store, path: Path | None) -> None:
    """An export is not kept, since it also holds messages and other people's details."""
    original = path and store.home.originals / path.name.lstrip(".")
    if path and original:
        write_whole(original, path.read_bytes())
    for old in store.home.originals.glob("*"):
        if not (original and old.samefile(original)):
            old.unlink()


def save_resume(store: Store, text: str) -> None:
    _replace(store, store.home.resume, text)


def save_profile(store: Store, text: str) -> None:
    _replace(store, store.home.profile, text)


def _replace(store: Store, path: Path, text: str) -> None:
    is_first = not path.exists()
    replace_file(path, text)
    if is_first:
        take_as_agreed(store)
    if store.last_seen("facts") is None:
        store.see("facts", facts_stamp(store))
