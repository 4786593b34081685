"""The pages about one job."""

import time

from flask import Blueprint, render_template

from appliedin.errors import BadInput
from appliedin.services import handover, job_json, resume_edits
from appliedin.store.job import Job
from appliedin.store.states import WAITING
from appliedin.web.documents import receipts_of, resume_preview
from appliedin.web.drawing import draw
from appliedin.web.groups import following, review_order
from appliedin.web.inbox import inbox
from appliedin.web.outbox import Errand

routes = Blueprint("job", __name__)

JOB = "/jobs/<int(max=999999999):number>"


@routes.get(JOB)
def application(number: int) -> str:
    inbox().follow_changes(str(number))
    # One reading of the job gives both all that is shown and the digest that approves it.
    job, errand = _read(number)
    order, editable = review_order(inbox()), job.state in WAITING and not errand
    return _render(
        "job.html",
        job,
        errand,
        editable=editable,
        can_finish=handover.can_finish(job),
        preview=resume_preview(job),
        lines=_lines(job) if editable else {},
        way=handover.way(job),
        order=order,
        next_job=following(order, job.id),
        shown=time.monotonic(),
    )


@routes.get(f"{JOB}/why")
def why(number: int) -> str:
    job, errand = _read(number)
    events, costs = inbox().store.events.of(job.id), job_json.costs(inbox().store, job.id)
    return _render("why.html", job, errand, events=events, drawing=draw(events), costs=costs)


@routes.get(f"{JOB}/receipt")
def receipt(number: int) -> str:
    job, errand = _read(number)
    return _render("receipt.html", job, errand, receipts=receipts_of(job))


@routes.get(f"{JOB}/finish")
def finish(number: int) -> str:
    inbox().follow_changes(str(number))
    job, errand = _read(number)
    fields = handover.to_copy(inbox().store, job) if handover.can_finish(job) and not errand else None
    return _render("finish.html", job, errand, fields=fields, preview=resume_preview(job))


def _read(number: int) -> tuple[Job, Errand | None]:
    """The errand is looked at first, so that a job read in mid-send is never shown as at rest."""
    outbox = inbox().outbox
    errand = next((each for each in outbox.errands() if each.job_id == str(number)), None)
    # The page itself tells how it ended, unless that was with an error.
    if errand and errand.state:
        outbox.clear(errand.job_id)
    under_way = errand if errand and not errand.done else None
    return inbox().job(number), under_way


def _lines(job: Job) -> dict[str, str]:
    try:
        return resume_edits.lines(inbox().store, job)
    except BadInput:
        # The notice about the broken resume is on the page already.
        return {}


def _render(template: str, job: Job, errand: Errand | None, **more: object) -> str:
    return render_template(
        template, job=job, view=job_json.job_view(inbox().store, job), errand=errand, **more
    )
