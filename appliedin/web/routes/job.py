"""The pages about one job."""

import time

from flask import Blueprint, render_template

from appliedin.errors import BadInput
from appliedin.services import (
    acceptance,
    answers,
    handover,
    job_json,
    manual_receipts,
    own_browser,
    resume_edits,
    tracking,
    uncertain,
)
from appliedin.store.job import Job
from appliedin.store.states import PAUSED, WAITING
from appliedin.web.display import key_of
from appliedin.web.documents import receipts_of, resume_preview
from appliedin.web.drawing import draw
from appliedin.web.groups import following, review_order
from appliedin.web.inbox import inbox
from appliedin.web.outbox import Errand
from appliedin.web.unsaved import unsaved_entries

routes = Blueprint("job", __name__)

JOB = "/jobs/<int(max=999999999):number>"


@routes.get(JOB)
def application(number: int) -> str:
    inbox().follow_changes(str(number))
    # One reading of the job gives both all that is shown and the digest that approves it.
    job, errand = read_job(number)
    order, editable = review_order(inbox()), job.state in WAITING and not errand
    lines = _lines(job) if editable else {}
    return render_job(
        "job.html",
        job,
        errand,
        editable=editable,
        can_finish=handover.can_finish(job),
        preview=resume_preview(job),
        lines=lines,
        scopes=answers.scopes_for(inbox().store, job, job.dossier.fields) if lines else {},
        page_shown=uncertain.what_the_page_showed(inbox().store, job),
        browser=_own_browser(job),
        pending=acceptance.pending_keys(job) if lines else [],
        has_original=resume_edits.has_original(inbox().store),
        unsaved_lines=_unsaved_lines(job),
        suggested=answers.suggested(job),
        way=handover.way(job),
        order=order,
        next_job=following(order, job.id),
        shown=time.monotonic(),
    )


@routes.get(f"{JOB}/why")
def why(number: int) -> str:
    job, errand = read_job(number)
    events, costs = inbox().store.events.of(job.id), job_json.costs(inbox().store, job.id)
    return render_job("why.html", job, errand, events=events, drawing=draw(events), costs=costs)


@routes.get(f"{JOB}/receipt")
def receipt(number: int) -> str:
    job, errand = read_job(number)
    return render_job("receipt.html", job, errand, receipts=receipts_of(job))


@routes.get(f"{JOB}/finish")
def finish(number: int) -> str:
    inbox().follow_changes(str(number))
    job, errand = read_job(number)
    fields = handover.to_copy(inbox().store, job) if handover.can_finish(job) and not errand else None
    if fields is not None:
        manual_receipts.note_handed_over(inbox().store, job, fields)
    return render_job("finish.html", job, errand, fields=fields, preview=resume_preview(job))


def read_job(number: int) -> tuple[Job, Errand | None]:
    """The errand is looked at first, so that a job read in mid-send is never shown as at rest."""
    outbox = inbox().outbox
    errand = next((each for each in outbox.errands() if each.job_id == str(number)), None)
    # The page itself tells how it ended, unless that was with an error.
    if errand and errand.state:
        outbox.clear(errand.job_id)
    under_way = errand if errand and not errand.done else None
    if not under_way and inbox().activities.is_running(str(number)):
        under_way = Errand(str(number), "", "In a run", started=True)
    return inbox().job(number), under_way


def _own_browser(job: Job) -> dict[str, object]:
    store = inbox().store
    return {
        "address": own_browser.url_for(store, job),
        "is_default": own_browser.is_default(store, job),
        "is_possible": own_browser.is_offered(store, job),
    }


def _unsaved_lines(job: Job) -> list[str]:
    """Keys of the entries from the page of its lines, whose forms the application's page does not have."""
    here = {key_of(job.id, change.id) for change in job.dossier.changes}
    page = f"/jobs/{job.id}/lines"
    return [key for key, entry in unsaved_entries().items() if entry.page == page and key not in here]


def _lines(job: Job) -> dict[str, str]:
    try:
        return resume_edits.lines(inbox().store, job)
    except BadInput:
        # The notice about the broken resume is on the page already.
        return {}


def render_job(template: str, job: Job, errand: Errand | None, **more: object) -> str:
    view = job_json.job_view(inbox().store, job)
    return render_template(
        template, job=job, view=view, errand=errand, badge=_badge(job, view, errand), **more
    )


def _badge(job: Job, view: job_json.View, errand: Errand | None) -> str:
    if errand:
        return "under_way"
    if job.state == "uncertain" and own_browser.is_open(inbox().store, job.id):
        return "own_browser"
    if job.state == "applied":
        return tracking.stage_of(view["outcomes"])
    if job.held and job.state in PAUSED:
        return "held"
    return "approved" if view["approved"] and job.state == "needs_approval" else job.state
