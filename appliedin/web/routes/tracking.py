"""One job's outcomes, interviews, contacts and notes."""

from flask import Blueprint, request, url_for
from werkzeug import Response

from appliedin.services import follow_up_drafts, job_records, outcomes, reports
from appliedin.services.mail import review
from appliedin.store.connection import now
from appliedin.store.job_records import InterviewTime, JobContact, JobNote, JobRecords
from appliedin.web.documents import download
from appliedin.web.inbox import Notice, NoticeButton, go_back, inbox
from appliedin.web.routes.job import JOB, read_job, render_job

routes = Blueprint("tracking", __name__)

OUTCOME = "/outcomes/<int(max=999999999):outcome_id>"
RECORD = "/records/<any(contact, note, interview):noun>/<int(max=999999999):record_id>"


@routes.get(f"{JOB}/tracking")
def tracking(number: int) -> str:
    store, (job, errand) = inbox().store, read_job(number)
    interviews = job_records.listed(store, InterviewTime, job.id)
    return render_job(
        "tracking.html",
        job,
        errand,
        history=store.outcomes.history(job.id),
        interviews=sorted(interviews, key=lambda each: each.start),
        contacts=job_records.listed(store, JobContact, job.id),
        notes=job_records.listed(store, JobNote, job.id),
        follow_up=follow_up_drafts.draft(store, job.id) if job.state == "applied" else None,
        messages=review.of_job(store, job.id),
        is_due=any(row["id"] == job.id for row in reports.follow_ups(store)),
        may_be_unsent=store.approvals.status(job.id) != "filed",
        now=now(),
    )


@routes.post(OUTCOME)
def correct_outcome(outcome_id: int) -> Response:
    given = request.form
    # A day that was left alone keeps its time of day, which orders that day's outcomes.
    on = given.get("on") if given.get("on") != given.get("shown") else None
    outcomes.correct(inbox().store, outcome_id, outcome=given.get("outcome"), on=on, note=given.get("value"))
    return go_back("Corrected.")


@routes.post(f"{OUTCOME}/remove")
def remove_outcome(outcome_id: int) -> Response:
    if outcomes.remove(inbox().store, outcome_id)["outcome"] == "applied":
        return go_back("The confirmation is removed. Nothing is sent again.")
    undo = NoticeButton(url_for("tracking.restore_outcome", outcome_id=outcome_id), "Put it back")
    return go_back(Notice("Removed.", button=undo))


@routes.post(f"{OUTCOME}/restore")
def restore_outcome(outcome_id: int) -> Response:
    outcomes.restore(inbox().store, outcome_id)
    return go_back("It is back.")


@routes.post(f"{JOB}/contacts")
def save_contact(number: int) -> Response:
    given = {name: request.form.get(name, "") for name in ("name", "role", "email", "phone", "link")}
    job_records.save_contact(inbox().store, JobContact(id=_record_id(), job_id=str(number), **given))
    return go_back("Contact saved.", "contacts")


@routes.post(f"{JOB}/notes")
def save_note(number: int) -> Response:
    note = JobNote(id=_record_id(), job_id=str(number), text=request.form.get("text", ""))
    job_records.save_note(inbox().store, note)
    return go_back("Note saved.", "notes")


@routes.post(f"{JOB}/interviews")
def save_interview(number: int) -> Response:
    given = {name: request.form.get(name, "") for name in ("start", "title", "place")}
    minutes = request.form.get("minutes", 0, type=int)
    interview = InterviewTime(id=_record_id(), job_id=str(number), minutes=minutes, **given)
    job_records.save_interview(inbox().store, interview)
    return go_back("Interview saved.", "interviews")


@routes.post(f"{RECORD}/remove")
def remove_record(noun: str, record_id: int) -> Response:
    job_records.set_removed(inbox().store, noun, record_id)
    undo = NoticeButton(url_for("tracking.restore_record", noun=noun, record_id=record_id))
    return go_back(Notice(f"The {noun} is removed.", button=undo), f"{noun}s")


@routes.post(f"{RECORD}/restore")
def restore_record(noun: str, record_id: int) -> Response:
    job_records.set_removed(inbox().store, noun, record_id, removed=False)
    return go_back(f"The {noun} is back.", f"{noun}s")


@routes.get("/interviews/<int(max=999999999):record_id>.ics")
def calendar(record_id: int) -> Response:
    store = inbox().store
    interview = JobRecords(store.sql, InterviewTime).get(record_id)
    return download(job_records.calendar(store, [interview]), f"interview-{record_id}.ics", "text/calendar")


def _record_id() -> int:
    return request.form.get("id", 0, type=int)
