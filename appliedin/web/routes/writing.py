"""Wording: accepting what a model wrote, the essay editor, a job's resume lines, and gaps as questions."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from appliedin.graph.research.briefs import is_about_employer
from appliedin.services import acceptance, answers, base_resumes, briefs, essays, gaps, resume_edits
from appliedin.store.states import WAITING
from appliedin.web.documents import resume_preview
from appliedin.web.inbox import Notice, ask_first, go, go_back, inbox, job_address
from appliedin.web.routes.job import JOB, read_job, render_job

routes = Blueprint("writing", __name__)

MOST_GAPS = 10


@routes.post(f"{JOB}/wording")
def accept(number: int) -> Response:
    keys = request.form.getlist("key")
    if "reject" in request.form:
        acceptance.reject(inbox().store, str(number), keys)
        return go_back("Turned down. Your own words stand.")
    acceptance.accept(inbox().store, str(number), keys)
    return go_back("Accepted, and kept for later jobs. Nothing is sent until you approve.")


@routes.get(f"{JOB}/essay")
def essay(number: int) -> Response | str:
    inbox().follow_changes(str(number))
    store, (job, errand) = inbox().store, read_job(number)
    if job.state not in WAITING or errand:
        return go(job_address(job.id), Notice("This application cannot be changed now.", "warn"))
    field = answers.find_field(job, request.args.get("field", ""))
    about_them = field.topic == "cover_letter" or is_about_employer(field, job.posting.company)
    return render_job(
        "essay.html",
        job,
        errand,
        field=field,
        material=essays.essay_help(store, job, field),
        scopes=answers.scopes_for(store, job, [field])[field.id],
        pending=acceptance.pending_keys(job),
        about_them=about_them,
        brief=briefs.brief_view(store, job) if about_them else None,
    )


@routes.post(f"{JOB}/motive")
def add_motive(number: int) -> Response:
    essays.add_note(inbox().store, request.form.get("text", ""), str(number), request.form.get("field"))
    return go_back("It is kept in your notes, and the draft is written again.")


@routes.get(f"{JOB}/lines")
def lines(number: int) -> Response | str:
    inbox().follow_changes(str(number))
    store, (job, errand) = inbox().store, read_job(number)
    if job.state not in WAITING or errand:
        return go(job_address(job.id))
    roles, bases = resume_edits.outline(store, job), base_resumes.names(store)
    return render_job("lines.html", job, errand, roles=roles, bases=bases, preview=resume_preview(job))


@routes.post(f"{JOB}/lines/add")
def add_line(number: int) -> Response:
    role, text = request.form.get("line", ""), request.form.get("value", "")
    resume_edits.add_bullet(inbox().store, str(number), role, text, for_good="for_good" in request.form)
    return go_back("The line is added.", role)


@routes.post(f"{JOB}/lines/place")
def place_line(number: int) -> Response:
    store, line, for_good = inbox().store, request.form.get("line", ""), "for_good" in request.form
    role = line.rpartition(".")[0]
    if "drop" not in request.form:
        position = request.form.get("position", 0, type=int)
        resume_edits.move_bullet(store, str(number), line, position, for_good=for_good)
        return go_back(anchor=role)
    consequence = "It goes from your stored resume, and so from every application that is not sent yet."
    if for_good and (question := ask_first("Drop this line for good?", consequence, "Drop it")):
        return question
    resume_edits.drop_bullet(store, str(number), line, for_good=for_good)
    return go_back("The line is left out.", role)


@routes.post(f"{JOB}/base")
def choose_base(number: int) -> Response:
    base_resumes.choose(inbox().store, str(number), request.form.get("name") or None)
    return go_back("The job is scored and tailored from that resume.")


@routes.get("/gaps")
def open_gaps() -> str:
    inbox().follow_changes()
    store = inbox().store
    return render_template("gaps.html", gaps=gaps.open_gaps(store, MOST_GAPS), places=gaps.places(store))


@routes.post("/gaps")
def answer_gap() -> Response:
    store, key = inbox().store, request.form.get("id", "")
    if "never" in request.form:
        gaps.dismiss_gap(store, key)
        return go_back("You will not be asked that again.")
    gaps.answer_gap(store, key, request.form.get("place", ""), request.form.get("words", ""))
    return go_back("It is on your resume, and waiting jobs are scored again.")
