"""The stored resume, edited an entry at a time."""

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_resume
from appliedin.resume.schema import Part
from appliedin.services import acceptance, base_resumes, resume_sections
from appliedin.web.controls import FormControl, controls_of
from appliedin.web.inbox import ask_first, go_back, inbox
from appliedin.web.labels import RESUME
from appliedin.web.routes.profile import changes, check_as_shown, table_controls
from appliedin.web.unsaved import keep_entered
from appliedin.web.uploads import uploaded_file

routes = Blueprint("resume", __name__)

SECTION = f"/resume/<any({', '.join(RESUME)}):section>"


@routes.get("/resume")
def edit() -> str:
    resume = stored_resume(inbox().store.home)
    return render_template(
        "resume.html",
        sections=RESUME,
        entries={
            name: [_controls(name, each) for each in resume_sections.entries_of(resume, name)]
            for name in RESUME
        },
        blanks={
            name: _controls(name, resume_sections.blank_entry(name)) for name in RESUME if name != "basics"
        },
        bases=base_resumes.names(inbox().store)[1:],
        wording=acceptance.kept_wording(inbox().store),
        printing=table_controls("resume"),
    )


@routes.post(SECTION)
def add(section: str) -> Response:
    if section == resume_sections.BASICS:
        abort(404, "A resume has one heading.")
    inbox().warn(resume_sections.add(inbox().store, section, changes()).news)
    return go_back("Added. Waiting applications follow.", section)


@routes.post(f"{SECTION}/<int:at>")
def change(section: str, at: int) -> Response:
    _as_shown(section, at)
    inbox().warn(resume_sections.change(inbox().store, section, at, changes()).news)
    return go_back("Saved. Waiting applications follow.", section)


@routes.post(f"{SECTION}/<int:at>/remove")
def remove(section: str, at: int) -> Response:
    name = ", ".join(control.value for control in _as_shown(section, at)[:2] if control.value)
    if question := ask_first(
        f"Remove “{name}”?", "It goes from your resume, with all its lines.", "Remove it"
    ):
        return question
    inbox().warn(resume_sections.remove(inbox().store, section, at).news)
    return go_back("Removed.", section)


def _controls(section: str, entry: Part) -> list[FormControl]:
    return controls_of(entry, RESUME[section][2])


def _as_shown(section: str, at: int) -> list[FormControl]:
    entries = resume_sections.entries_of(stored_resume(inbox().store.home), section)
    if at >= len(entries):
        raise BadInput("Your resume no longer has that entry.")
    check_as_shown(controls := _controls(section, entries[at]))
    return controls


@routes.post("/resume/bases")
def add_base() -> Response:
    store, name = inbox().store, request.form.get("name", "").strip().lower()
    with uploaded_file("a resume") as path:
        replacing = name in base_resumes.names(store)[1:]
        if replacing and (
            question := ask_first(f"Replace “{name}”?", "The one that is stored goes.", "Replace it")
        ):
            keep_entered()
            return question
        inbox().warn(base_resumes.add(store, name, path))
    return go_back("Added. Each job gets the resume that fits it best.", "bases")


@routes.post("/resume/bases/remove")
def remove_base() -> Response:
    name = request.form.get("name", "")
    if question := ask_first(f"Remove the resume “{name}”?", "Jobs that use it get another.", "Remove it"):
        return question
    base_resumes.remove(inbox().store, name)
    return go_back("Removed.", "bases")


@routes.post("/resume/wording/<int(max=999999999):wording_id>/forget")
def forget_wording(wording_id: int) -> Response:
    if question := ask_first("Forget this wording?", "Later jobs will ask before using it.", "Forget it"):
        return question
    acceptance.forget_wording(inbox().store, wording_id)
    return go_back("Forgotten.", "wording")
