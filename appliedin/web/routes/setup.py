"""From an empty home to the first job: the resume, its facts, and what the person is looking for."""

import re
from collections.abc import Mapping

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from appliedin.graph.inputs import stored_resume
from appliedin.services import onboarding
from appliedin.services.setup import SetupQuestion, save_setup, setup_questions, setup_values
from appliedin.services.shared_facts import SHARED
from appliedin.web.controls import FormControl
from appliedin.web.display import count
from appliedin.web.inbox import Notice, ask_first, go, go_back, inbox
from appliedin.web.routes.profile import changes, fact_controls
from appliedin.web.unsaved import keep_entered, unsaved_entries
from appliedin.web.uploads import uploaded_file

routes = Blueprint("setup", __name__)

QUESTIONS_FORM = "setup"
# The title of the card for each table of the profile. Any other goes on the last.
_CARDS = {
    "search": "The job",
    "person": "Where you may work",
    "work_in": "Where you may work",
    "authorization": "Where you may work",
    "": "What most forms ask",
}
_CONFIRMED_AS_FACTS = {f"person.{key}" for key in SHARED} - {"person.country"}


@routes.get("/start")
def welcome() -> str:
    return render_template("start/resume.html")


@routes.post("/start/resume")
def import_resume() -> Response:
    store = inbox().store
    replacing = store.home.resume.exists()
    with uploaded_file("your resume") as path:
        consequence = "The corrections and edits that you made to the stored one are replaced too."
        if replacing and (
            question := ask_first(f"Replace your resume with {path.name}?", consequence, "Replace it")
        ):
            keep_entered()
            return question
        imported = onboarding.import_resume(store, path)
    inbox().warn(imported.notes)
    if imported.unplaced:
        lines = count(len(imported.unplaced), "line")
        inbox().warn([f"{lines} fitted no section. See “Other sections” on the Resume page."])
    return go(url_for("profile.facts" if replacing else "setup.facts"))


@routes.get("/start/facts")
def facts() -> str:
    return render_template("facts.html", groups=fact_controls(), setting_up=True)


@routes.get("/start/search")
def search() -> str:
    entry = unsaved_entries().get(QUESTIONS_FORM)
    replies = {name: values[-1] for name, values in entry.entered.items()} if entry else {}
    cards: dict[str, list[FormControl]] = {title: [] for title in _CARDS.values()}
    for question in _questions(replies):
        cards[_CARDS.get(question.key.partition(".")[0], _CARDS[""])].append(_control(question))
    return render_template("start/search.html", cards=cards, key=QUESTIONS_FORM)


@routes.post("/start/search")
def save() -> Response:
    replies = changes()
    setup_values(replies)
    asked = [question.key for question in _questions(replies)]
    if further := [key for key in asked if key not in replies]:
        keep_entered()
        said = f"Your replies raise {count(len(further), 'more question')}. Answer or skip, then go on."
        return go_back(Notice(said, "warn"), f"control-{QUESTIONS_FORM}-{further[0]}")
    inbox().warn(save_setup(inbox().store, {key: replies[key] for key in asked}))
    return go(url_for("setup.first_job"))


@routes.get("/start/job")
def first_job() -> str:
    return render_template("add.html", setting_up=True)


def _questions(replies: Mapping[str, str]) -> list[SetupQuestion]:
    questions = setup_questions(stored_resume(inbox().store.home), replies)
    return [question for question in questions if question.key not in _CONFIRMED_AS_FACTS]


def _control(question: SetupQuestion) -> FormControl:
    """A prompt's brackets become its help, without what they say of the Enter key."""
    label, _, aside = question.prompt.rstrip(":").partition(" (")
    aside = re.sub(r"[;,]? ?(or )?Enter.*|\)$", "", aside)
    choices = {choice: choice.capitalize() for choice in question.choices}
    choices = {"": "Ask me when needed"} | choices if choices else {}
    return FormControl(question.key, label, question.default, aside[:1].upper() + aside[1:], choices)
