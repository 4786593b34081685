"""Which applications go through the person's own browser, and the address that opens each."""

import os
import re
import subprocess
from contextlib import AbstractContextManager
from hashlib import sha256
from urllib.parse import urlsplit

from appliedin.browser.launch import has_display
from appliedin.extension import EXTENSION_ORIGIN, installer
from appliedin.extension.browsers import BROWSERS
from appliedin.forms import BOOKMARK
from appliedin.postings.addresses import address_of, aggregator
from appliedin.postings.urls import web_url
from appliedin.store.approvals import HAND_OVER, OWN_BROWSER, Approval
from appliedin.store.home import Busy
from appliedin.store.job import Job
from appliedin.store.store import Store

# Systems that are reported to refuse automated browsers, with the shape of their paths on any host.
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
REFUSE_AUTOMATION = {
    "ashby": re.compile(rf"/[^/]+/{_UUID}/application/?"),
    "lever": re.compile(rf"/[^/]+/{_UUID}/apply/?"),
    "workday": re.compile(r".*/job/.+_[^/]+/apply/applyManually/?"),
}


def start_url(job: Job) -> str:
    return job.dossier.form.url if job.dossier.form else ""


def is_possible(job: Job) -> bool:
    """It has a web address, on a site where the extension may fill."""
    return bool(web_url(start_url(job))) and not aggregator(start_url(job))


def has_sent_part(store: Store, job: Job) -> bool:
    """An automated try left the site with pages that it may have filed. Only that browser can go on."""
    if not (path := store.home.job(job.id) / BOOKMARK).exists():
        return False
    from appliedin.browser.sending.bookmark import find_bookmark

    return (bookmark := find_bookmark(path)) is not None and bookmark.may_have_filed


def is_offered(store: Store, job: Job) -> bool:
    """Whether the person can choose this way."""
    return installer.is_installed(store.home) and is_possible(job) and not has_sent_part(store, job)


def is_default(store: Store, job: Job) -> bool:
    """Whether an approval goes this way without being asked to."""
    form = job.dossier.form
    if not (form and is_offered(store, job)):
        return False
    is_walled = job.state == "blocked" and job.wall is not None and not form.email
    return is_walled or any(map(_refuses_automation, (form.url, form.destination)))


def approval_digest(job: Job) -> str:
    """The job's digest. A form behind a wall has none, and then only the address is approved."""
    content = f"{job.id} {job.dossier.tries} {start_url(job)}"
    return job.dossier.digest or sha256(content.encode()).hexdigest()[:24]


def approval_for(store: Store, job: Job) -> Approval | None:
    """The unspent approval of the job as it stands, if it is the extension's to spend."""
    approval = store.approvals.unspent(job.id)
    if not approval or job.state not in ("needs_approval", "blocked") or approval.via == HAND_OVER:
        return None
    is_ours = approval.via == OWN_BROWSER or is_default(store, job)
    return approval if is_ours and approval.digest == approval_digest(job) else None


def ticket_of(job_id: str, approval: Approval) -> str:
    """Names one approval, such as "3-5f0c…". It is good for nothing once that is spent or withdrawn."""
    return f"{job_id}-{sha256(f'{approval.id} {approval.digest}'.encode()).hexdigest()[:20]}"


def url_for(store: Store, job: Job) -> str | None:
    """The address that starts the filling, while the job is approved and waits for the person's browser."""
    approval = approval_for(store, job)
    return f"{EXTENSION_ORIGIN}/pages/open.html#{ticket_of(job.id, approval)}" if approval else None


def waiting(store: Store) -> list[str]:
    """The jobs that are approved and wait for the person's browser, oldest approval first."""
    return [job.id for job in store.jobs.each(store.approvals.approved_jobs()) if approval_for(store, job)]


def tab_lock(store: Store, job_id: str, wait: float = 0) -> AbstractContextManager[None]:
    """Held by the host for as long as the job's tab is being watched."""
    return store.home.lock(f"the tab of job {job_id}", wait)


def is_open(store: Store, job_id: str) -> bool:
    try:
        with tab_lock(store, job_id):
            return False
    except Busy:
        return True


def open_tab(store: Store, job: Job) -> bool:
    """Starts the browser that has the extension, which need not be the default one. False if it cannot."""
    url, installation = url_for(store, job), installer.load_installation(store.home)
    if not (url and installation and has_display()):
        return False
    likeliest = sorted(BROWSERS, key=lambda browser: browser.name != installation.seen_in)
    program = next(filter(None, (browser.program for browser in likeliest)), None)
    if program is None:
        return False
    profile = [f"--user-data-dir={installation.user_data_dir}"] if installation.user_data_dir else []
    quiet = subprocess.DEVNULL
    subprocess.Popen(
        [program, *profile, url],
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
        # The browser outlives this command, and has no use for a model's key.
        env={name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")},
    )
    return True


def _refuses_automation(url: str) -> bool:
    if address := address_of(url):
        return address.system in REFUSE_AUTOMATION
    return any(shape.fullmatch(urlsplit(url).path) for shape in REFUSE_AUTOMATION.values())
