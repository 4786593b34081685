"""Before the review: which jobs to keep, then their suggested answers and open questions."""

import json

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.services import answers, triage
from appliedin.web.display import count
from appliedin.web.groups import grouped
from appliedin.web.inbox import go, go_back, inbox
from appliedin.web.routes.job import JOB
from appliedin.web.routes.lists import ListPage

routes = Blueprint("questions", __name__)


@routes.get("/triage")
def choose() -> Response | str:
    inbox().follow_changes()
    store = inbox().store
    if not (ids := triage.to_triage(store)):
        return go(url_for("questions.questions"))
    page = ListPage.of(ids)
    return render_template("triage.html", jobs=list(store.jobs.each(ids[page.part])), page=page)


@routes.post("/triage")
def keep() -> Response:
    for job_id in request.form.getlist("job"):
        triage.keep(inbox().store, job_id)
    return go_back()


@routes.get("/questions")
def questions() -> str:
    inbox().follow_changes()
    store = inbox().store
    merged = answers.open_questions(store)
    page = ListPage.of(merged)
    shown = merged[page.part]
    jobs = {job.id: job for job, _ in (question.asked_by[0] for question in shown)}
    return render_template(
        "questions.html",
        questions=shown,
        page=page,
        scopes={job.id: answers.scopes_for(store, job, job.questions) for job in jobs.values()},
        suggested=[(job, fields) for job in jobs.values() if len(fields := answers.suggested(job)) > 1],
        undecided=len(triage.to_triage(store)),
        ready=len(grouped(inbox())["needs_approval"]),
    )


@routes.post(f"{JOB}/suggestions")
def accept(number: int) -> Response:
    shown = dict(map(json.loads, request.form.getlist("suggestion")))
    if not shown:
        raise BadInput("Tick the suggestions that are right.")
    answers.accept_suggestions(inbox().store, str(number), shown)
    return go_back(f"Accepted {count(len(shown), 'suggestion')}.")
