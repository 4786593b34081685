"""More than one base resume. Each job gets the one that scores best for it, unless the person chooses."""

import re
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_resume
from appliedin.resume.importers.json_resume import resume_from_json
from appliedin.resume.schema import Resume
from appliedin.services.fact_files import resume_text
from appliedin.store.job import Job
from appliedin.store.store import Store

MAIN = "main"
MOST_BASES = 10


def names(store: Store) -> list[str]:
    return [MAIN, *store.writing.base_resumes()]


def load(store: Store, name: str) -> Resume:
    if name in ("", MAIN):
        return stored_resume(store.home)
    return resume_from_json(store.writing.base_resumes()[_known(store, name)], name)


def save(store: Store, name: str, resume: Resume) -> None:
    from appliedin.services.onboarding import save_resume

    if name in ("", MAIN):
        save_resume(store, resume_text(resume))
    else:
        store.writing.save_base_resume(name, resume_text(resume))


def add(store: Store, name: str, path: Path) -> list[str]:
    """Imports the file, in place of any base of that name. Gives the importer's notes."""
    from appliedin.resume.importers.read import read_resume

    stored_resume(store.home)
    name = name.strip().lower()
    if name in (MAIN, "best"):
        raise BadInput("That name is taken. To replace the main resume, use `appliedin init --resume FILE`.")
    if not re.fullmatch(r"\w[\w -]{0,39}", name):
        raise BadInput('Name it with 1 to 40 letters, digits, spaces or hyphens, as in "teaching".')
    if name not in names(store) and len(names(store)) >= MOST_BASES:
        raise BadInput(f"You can keep {MOST_BASES} base resumes at most. Remove one first.")
    imported = read_resume(path)
    if not imported.resume.career_lines():
        raise BadInput(f"{path} holds no career, so nothing was imported. Check that it is your resume.")
    save(store, name, imported.resume)
    return list(imported.notes)


def remove(store: Store, name: str) -> None:
    if _known(store, name) == MAIN:
        raise BadInput("The main resume cannot be removed.")
    store.writing.remove_base_resume(_known(store, name))


def choose(store: Store, job_id: str, name: str | None) -> Job:
    """None leaves the choice to the score again. The job is scored and tailored afresh."""
    from appliedin.services.refresh import changing, context_without_model

    chosen = _known(store, name) if name else None
    with changing(context_without_model(store), job_id) as job:
        dossier, base = job.dossier, "" if chosen in (None, MAIN) else str(chosen)
        if chosen is None or base != dossier.base:
            dossier.base, dossier.scored_for = base, "another base resume"
        dossier.base_chosen = chosen is not None
        store.events.add(job.id, "ask", "human", f"chose the base resume: {chosen or 'the best'}")
    return store.jobs.get(job_id)


def _known(store: Store, name: str) -> str:
    if (name := name.strip().lower()) not in names(store):
        raise BadInput(f"There is no base resume {name}. You have: {', '.join(names(store))}.")
    return name
