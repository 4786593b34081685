"""The brief on a job's employer, and the page that prepares the person for an interview."""

from flask import Blueprint
from werkzeug import Response

from appliedin.services import briefs
from appliedin.web.activities import Activity
from appliedin.web.display import count
from appliedin.web.documents import receipts_of
from appliedin.web.inbox import go_back, inbox
from appliedin.web.routes.job import JOB, read_job, render_job

routes = Blueprint("briefs", __name__)


@routes.get(f"{JOB}/interview")
def interview(number: int) -> str:
    job, errand = read_job(number)
    prepared = briefs.interview_view(inbox().store, job.id)
    receipt = next(iter(receipts_of(job)), None) if prepared["sent"] else None
    return render_job("interview.html", job, errand, prepared=prepared, receipt=receipt)


@routes.post(f"{JOB}/brief")
def research(number: int) -> Response:
    store, job = inbox().store, inbox().job(number)
    again = briefs.brief_view(store, job) is not None

    def researching(_: Activity) -> str:
        return f"{count(len(briefs.make_brief(store, job.id, again)['pages']), 'page')} read."

    inbox().activities.start(Activity(f"Research on {job.posting.company or job.name}"), researching)
    return go_back()
