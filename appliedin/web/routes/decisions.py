"""The person's decisions about a job. Each is handed to a service."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, request, url_for
from werkzeug import Response

from appliedin.errors import AppliedInError, BadInput
from appliedin.graph.context import RunContext
from appliedin.services import approvals, decisions, email_draft, handover, own_browser, runs
from appliedin.services.job_json import current_digest
from appliedin.services.refresh import context_without_model
from appliedin.store.job import Job
from appliedin.store.states import WAITING
from appliedin.web.display import state_title
from appliedin.web.documents import download
from appliedin.web.groups import following, review_order
from appliedin.web.inbox import Notice, NoticeButton, ask_first, back_address, go, go_back, inbox, job_address
from appliedin.web.outbox import Errand
from appliedin.web.routes.job import JOB

routes = Blueprint("decisions", __name__)

VIA = "in the web inbox"
STALE = "Nothing was approved: this application has changed since that page was shown. Read it again."
TOO_SOON = "Nothing was approved: that press came as the page was opening. Read it, then press again."


@routes.post(f"{JOB}/approve")
def approve(number: int) -> Response:
    when, outbox = request.form.get("when"), inbox().outbox
    if when not in ("now", "later", "by-hand", "own-browser"):
        raise BadInput("Nothing was approved. Press one of the buttons that approve.")
    shown = request.form.get("shown", type=float)
    if shown is None or not time.monotonic() - shown >= inbox().glance:
        raise AppliedInError(TOO_SOON)
    with outbox.turn:
        job = inbox().job(number)
        onward = _onward(job)
        if job.id in outbox.busy():
            return go(onward)
        context, digest = context_without_model(inbox().store), request.form.get("digest", "")
        if when == "by-hand":
            return _hand_over(job, context, digest)
        with _stale_in_words(job, digest):
            job = approvals.approve(
                context, job.id, digest, VIA, send=False, own_browser=when == "own-browser"
            )
        if own_browser.url_for(context.store, job):
            if when == "later":
                return go(onward, f"Approved {job.name}. It waits for you to open it in your browser.")
            return open_in_browser(number)
        if when == "later":
            return go(onward, f"Approved {job.name}. The next run sends it.")
        outbox.send(job, context)
    return go(onward)


@routes.post(f"{JOB}/open")
def open_in_browser(number: int) -> Response:
    store, job = inbox().store, inbox().job(number)
    if not own_browser.url_for(store, job):
        raise AppliedInError(f"{job.name} is not approved for your browser. Read it, then approve it.")
    if own_browser.open_tab(store, job):
        return go(
            _onward(job), f"{job.name} is opening in your browser. Check the form there, and press Submit."
        )
    return go(
        job_address(job.id),
        Notice("Your browser could not be started. Paste the address below into it.", "warn"),
    )


@contextmanager
def _stale_in_words(job: Job, digest: str) -> Iterator[None]:
    """Words the refusal of an old digest for someone who pressed a button."""
    try:
        yield
    except AppliedInError as error:
        store = inbox().store
        now = store.jobs.get(job.id)
        if (
            now.state in WAITING
            and not isinstance(error, BadInput)
            and digest != (current_digest(store, now) or "")
        ):
            raise AppliedInError(STALE) from error
        raise


def _hand_over(job: Job, context: RunContext, digest: str) -> Response:
    def attend(errand: Errand) -> None:
        context.by_hand = errand.tell
        approvals.approve(context, job.id, digest, VIA)

    inbox().outbox.start(job, "Handing over", attend)
    return go_back()


@routes.post(f"{JOB}/decline")
def decline(number: int) -> Response:
    job = inbox().job(number)
    onward = _onward(job)
    inbox().outbox.cancel(job.id)
    decisions.decline(inbox().store, job.id, "; ".join(filter(None, (request.form.get("reason"), _note()))))
    undo = NoticeButton(url_for("decisions.retry", number=number), "Bring it back")
    return go(
        back_address() if "stay" in request.form else onward, Notice(f"Declined {job.name}.", button=undo)
    )


@routes.post(f"{JOB}/hold")
def hold(number: int) -> Response:
    job = inbox().job(number)
    onward = _onward(job)
    inbox().outbox.cancel(job.id)
    decisions.hold(inbox().store, job.id)
    return go(onward, f"Held {job.name} for later.")


@routes.post(f"{JOB}/release")
def release(number: int) -> Response:
    decisions.hold(inbox().store, str(number), held=False)
    return go_back("It is back in your review.")


@routes.post(f"{JOB}/retry")
def retry(number: int) -> Response:
    store, outbox = inbox().store, inbox().outbox
    with outbox.turn:
        job, context = inbox().job(number), RunContext.begin(store)
        if job.id not in outbox.busy():
            decisions.retry(store, job.id)
            outbox.start(job, "Preparing", lambda _: runs.run(context, [job.id]))
    return go_back()


@routes.post(f"{JOB}/mark")
def mark(number: int) -> Response:
    store, job, outcome = inbox().store, inbox().job(number), request.form.get("outcome", "")
    if decisions.outcome_named(outcome, decisions.MARKS) == decisions.NOT_SENT and job.state == "applied":
        decisions.check_not_sent(store, job)
        consequence = "It goes back to the queue, and can be approved and sent again. Its history is kept."
        if question := ask_first(f"Was {job.name} never sent?", consequence, "Yes, it was not sent"):
            return question
    before = {each["id"] for each in store.outcomes.history(job.id)}
    decisions.mark(store, job.id, outcome, _note(), request.form.get("on") or None)
    new = [each["id"] for each in store.outcomes.history(job.id) if each["id"] not in before]
    undo = None
    if new and job.state == "applied":
        undo = NoticeButton(url_for("tracking.remove_outcome", outcome_id=new[0]))
    return go_back(Notice(f"Marked {job.name}: {state_title(outcome).lower()}.", button=undo))


@routes.post(f"{JOB}/finish")
def finish(number: int) -> Response:
    # This also withdraws any approval, so that no run sends it while the person does.
    handover.answer_page(inbox().store, str(number))
    return go(url_for("job.finish", number=number))


@routes.post(f"{JOB}/email")
def email(number: int) -> Response:
    path = email_draft.write_draft(inbox().store, str(number))
    return download(path.read_bytes(), path.name, "message/rfc822")


@routes.post(f"{JOB}/sign-in")
def sign_in(number: int) -> Response:
    store, job = inbox().store, inbox().job(number)
    inbox().outbox.start(job, "Signing in for", lambda errand: handover.sign_in(store, job.id, errand.tell))
    return go_back()


@routes.post(f"{JOB}/code")
def code(number: int) -> Response:
    errand = inbox().outbox.busy().get(str(number))
    if errand is None:
        raise AppliedInError("The site no longer waits for a code.")
    given = None if "give_up" in request.form else request.form.get("code", "").strip() or None
    errand.give_code(given)
    return go_back() if given else go(job_address(errand.job_id))


@routes.post("/outbox/clear")
def clear() -> Response:
    inbox().outbox.clear()
    inbox().activities.clear()
    return go_back()


def _onward(job: Job) -> str:
    next_job = following(review_order(inbox()), job.id)
    return job_address(next_job) if next_job else url_for("lists.board")


def _note() -> str:
    return decisions.checked_note(" ".join(request.form.get("value", "").split()))
