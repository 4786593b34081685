"""The pages about one job."""

import time

from flask import Blueprint, render_template

from appliedin.browser.launch import has_display
from appliedin.desk import editing, handing_over, views
from appliedin.errors import BadInput
from appliedin.store.job import Job
from appliedin.store.states import WAITING
from appliedin.web.documents import receipts_of, resume_preview
from appliedin.web.drawing import draw
from appliedin.web.groups import following, review_order
from appliedin.web.inbox import inbox

routes = Blueprint("job", __name__)

JOB = "/jobs/<int(max=999999999):number>"


@routes.get(JOB)
def application(number: int) -> str:
    inbox().follow_changes(str(number))
    # One reading of the job gives both all that is shown and the digest that approves it.
    job, order = _read(number), review_order(inbox())
    editable = job.state in WAITING and job.id not in inbox().outbox.busy()
    return _render(
        "job.html",
        job,
        editable=editable,
        preview=resume_preview(job),
        lines=_lines(job) if editable else {},
        way=handing_over.way(job) if has_display() else "page",
        order=order,
        next_job=following(order, job.id),
        shown=time.monotonic(),
    )


@routes.get(f"{JOB}/why")
def why(number: int) -> str:
    store, job = inbox().store, _read(number)
    events = store.events.of(job.id)
    return _render("why.html", job, events=events, drawing=draw(events), costs=views.costs(store, job.id))


@routes.get(f"{JOB}/receipt")
def receipt(number: int) -> str:
    job = _read(number)
    return _render("receipt.html", job, receipts=receipts_of(job))


@routes.get(f"{JOB}/finish")
def finish(number: int) -> str:
    inbox().follow_changes(str(number))
    job = _read(number)
    fields = handing_over.to_copy(inbox().store, job) if job.state in WAITING else []
    return _render("finish.html", job, fields=fields, preview=resume_preview(job))


def _read(number: int) -> Job:
    """The page tells how any errand on this job ended, so the outbox need not."""
    errand = next((each for each in inbox().outbox.errands() if each.job_id == str(number)), None)
    if errand and errand.state:
        inbox().outbox.clear(errand.job_id)
    return inbox().job(number)


def _lines(job: Job) -> dict[str, str]:
    try:
        return editing.lines(inbox().store, job)
    except BadInput:
        # The notice about the broken resume is on the page already.
        return {}


def _render(template: str, job: Job, **more: object) -> str:
    view, errand = views.job_view(inbox().store, job), inbox().outbox.busy().get(job.id)
    return render_template(template, job=job, view=view, errand=errand, **more)
