"""When the site needs the person: a sign-in, a visible browser, or a page of answers for their own."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from appliedin.browser.launch import has_display
from appliedin.errors import AppliedInError
from appliedin.forms import Field, as_text
from appliedin.graph.context import RunContext
from appliedin.graph.files import login_file
from appliedin.graph.inputs import Inputs
from appliedin.services import decisions, manual_receipts
from appliedin.services.refresh import LOCK_WAIT, advance
from appliedin.store.home import write_whole
from appliedin.store.job import Job
from appliedin.store.states import WAITING
from appliedin.store.store import Store

# For a form that could not be read: what nearly every form asks.
_USUAL = (
    "First name",
    "Last name",
    "Email",
    "Phone",
    "Address",
    "City",
    "Postal code",
    "LinkedIn profile",
    "Website",
    "Current company",
    "Current title",
    "Are you legally authorized to work in this country?",
    "Will you now or in the future require visa sponsorship?",
    "Notice period",
    "Expected salary",
)


def can_finish(job: Job) -> bool:
    return job.state in WAITING or (job.state == "failed" and job.dossier.upload is not None)


def way(job: Job) -> Literal["email", "sign in", "browser", "page"]:
    if job.dossier.form and job.dossier.form.email:
        return "email"
    if not has_display():
        return "page"
    if job.state == "blocked" and job.wall == "login":
        return "sign in"
    # A site that refused an automated browser will refuse a visible one too.
    return "browser" if job.dossier.digest and job.wall not in ("refused", "no_form") else "page"


def sign_in(store: Store, job_id: str, tell: Callable[[str], None]) -> Job:
    """The person signs in, in a visible browser, and the form behind the wall is then read."""
    from appliedin.browser import handover

    job = store.jobs.get(job_id)
    url = job.posting.apply_url or job.posting.url
    if not handover.sign_in(url, logins=login_file(job, store.home), tell=tell, trusted=job.posting.trusted):
        raise AppliedInError("The browser was closed before you were signed in.")
    decisions.retry(store, job.id)
    with store.job_lock(job.id, LOCK_WAIT):
        return advance(job.id, RunContext.begin(store))


def answer_page(store: Store, job_id: str) -> Path:
    from jinja2 import Environment, PackageLoader

    job = store.jobs.get(job_id)
    if not can_finish(job):
        raise AppliedInError(f"Job {job.id} is {job.state}, so there is nothing to finish: {job.reason}")
    # The person is about to send it themselves, so no run may send it as well.
    if store.approvals.approval(job.id, job.dossier.digest):
        decisions.hold(store, job.id)
    url = job.posting.apply_url or job.posting.url
    page = Environment(loader=PackageLoader("appliedin.services"), autoescape=True).get_template(
        "answers.html"
    )
    upload = Path(job.dossier.upload.path) if job.dossier.upload else None
    link = url if url.lower().startswith(("http://", "https://")) else None
    fields = to_copy(store, job)
    manual_receipts.note_handed_over(store, job, fields)
    html = page.render(job=job, link=link, resume=upload, fields=fields, as_text=as_text, path=Path)
    path = store.home.job(job.id) / "finish.html"
    write_whole(path, html.encode())
    return path


def to_copy(store: Store, job: Job) -> list[Field]:
    from appliedin.answers.resolve import answer_fields

    if job.dossier.fields:
        return job.dossier.fields
    usual = [Field(id=str(number), label=label) for number, label in enumerate(_USUAL)]
    return [field for field in answer_fields(usual, Inputs(store).context(job)) if field.answer is not None]
