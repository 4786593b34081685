"""What the person has told AppliedIn: their facts, profile, notes and kept answers."""

import json

from flask import Blueprint, render_template, request
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_profile
from appliedin.places.countries import country_name
from appliedin.profile.facts import Authorization
from appliedin.services import answers as kept_answers
from appliedin.services import corrections
from appliedin.services.facts import FactGroup, fact_groups
from appliedin.web import labels
from appliedin.web.controls import FormControl, as_entered, control_of, controls_of, shown_values
from appliedin.web.inbox import ask_first, go, go_back, inbox, onward_address
from appliedin.web.routes.lists import MAX_SEARCH, ListPage
from appliedin.web.unsaved import changed_values

routes = Blueprint("profile", __name__)

ANSWER = "/answers/<int(max=999999999):answer_id>"


def table_controls(table: str) -> list[FormControl]:
    profile = stored_profile(inbox().store.home)
    return controls_of(getattr(profile, table), labels.PROFILE[table], f"{table}.")


def fact_controls() -> list[tuple[FactGroup, list[FormControl]]]:
    groups = fact_groups(inbox().store)
    return [(group, [control_of(row) for row in group.facts if row.editable]) for group in groups]


def changes() -> dict[str, str]:
    return {name: values[-1] for name, values in changed_values().items() if name != "confirmed"}


def check_as_shown(controls: list[FormControl]) -> None:
    """Entries are addressed by their place, which a save from another page may have given to another."""
    if json.loads(request.form.get("was", "{}")) != shown_values(controls):
        raise BadInput("This was changed elsewhere since the page was shown. Check it, then save again.")


@routes.get("/facts")
def facts() -> str:
    return render_template("facts.html", groups=fact_controls(), setting_up=False)


@routes.post("/facts")
def confirm_facts() -> Response:
    groups = fact_controls()
    check_as_shown([control for _, controls in groups for control in controls])
    inbox().warn(corrections.correct(inbox().store, changes(), [group.key for group, _ in groups]).news)
    return go(onward_address(), "Your facts are confirmed.")


@routes.get("/profile")
def profile() -> str:
    known = stored_profile(inbox().store.home)
    rights = labels.PROFILE["authorization"]
    said = known.self_identification
    tables = {table: table_controls(table) for table in ("person", "availability", "pay", "employment")}
    if inbox().store.home.resume.exists():
        # What the profile leaves out is taken from the resume, and is shown as forms would get it.
        told = {row.key: row.value for group in fact_groups(inbox().store) for row in group.facts}
        tables["person"] = [each._replace(value=told.get(each.name, each.value)) for each in tables["person"]]
    return render_template(
        "profile.html",
        notes=controls_of(
            known, {"notes": "Notes | What letters and essays may draw on, besides your resume."}
        ),
        tables=tables,
        rights={
            country_name(code) or code: controls_of(held, rights, f"authorization.{code}.")
            for code, held in known.authorization.items()
        },
        new_rights=[
            FormControl("country", "Country", help="A name, a code, or EU."),
            *controls_of(Authorization(), rights),
        ],
        open_tables={table: _open_controls(table, getattr(known, table)) for table in labels.OPEN_TABLES},
        titles={table: words[0] for table, words in labels.OPEN_TABLES.items()},
        identification=[
            FormControl(f"self_identification.{subject}", label, said.get(subject, ""))
            for subject, label in labels.SELF_IDENTIFICATION.items()
        ],
    )


def _open_controls(table: str, held: dict[str, object]) -> list[FormControl]:
    _, key_label, value_label = labels.OPEN_TABLES[table]
    known = [FormControl(f"{table}.{key}", key, as_entered(value)) for key, value in held.items()]
    label, _, help_text = value_label.partition(" | ")
    return [*known, FormControl("new_key", key_label), FormControl("new_value", label, help=help_text)]


@routes.post("/profile")
def save() -> Response:
    given = changes()
    key, value = given.pop("new_key", "").strip(), given.pop("new_value", "").strip()
    if bool(key) != bool(value):
        raise BadInput("A new line needs both of its boxes filled in.")
    if key:
        given[f"{request.form.get('id')}.{key}"] = value
    if request.form.get("id") == "authorization":
        country = given.pop("country", "").replace(".", "").strip()
        if not country or not given:
            raise BadInput("Name the country, and say at least one thing of your right to work there.")
        given = {f"authorization.{country}.{name}": text for name, text in given.items()}
    inbox().warn(corrections.correct(inbox().store, given).news)
    return go_back("Saved. Waiting applications follow.", f"form-{request.form.get('editor')}")


@routes.get("/answers")
def answers() -> str:
    words = request.args.get("q", "")[:MAX_SEARCH].strip()
    kept = [
        each
        for each in reversed(inbox().store.answers.all())
        if words.casefold() in f"{each.label} {each.value or ''} {each.company}".casefold()
    ]
    page = ListPage.of(kept)
    return render_template("kept_answers.html", answers=kept[page.part], page=page, words=words)


@routes.post(ANSWER)
def edit_answer(answer_id: int) -> Response:
    store, values = inbox().store, request.form.getlist("value")
    several = isinstance(store.answers.get(answer_id).value, list) and store.answers.get(answer_id).options
    inbox().warn(
        kept_answers.edit_kept(
            store, answer_id, kept_answers.as_typed(values) if several else "".join(values)
        )
    )
    return go_back("Changed. Waiting applications follow.")


@routes.post(f"{ANSWER}/forget")
def forget_answer(answer_id: int) -> Response:
    label = inbox().store.answers.get(answer_id).label
    if question := ask_first(
        f"Forget your answer to “{label}”?", "Forms that need it will ask again.", "Forget it"
    ):
        return question
    inbox().warn(kept_answers.forget_kept(inbox().store, answer_id))
    return go_back("Forgotten.")
