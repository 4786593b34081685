"""The fictional candidate at her own browser."""

import time
from pathlib import Path

import psutil

from appliedin.forms import Field
from appliedin.graph import receipts
from appliedin.graph.context import RunContext
from appliedin.practice.openings import Opening, basics
from appliedin.services import approvals, own_browser
from benchmarks.extension.browser import PersonAtTab
from tests import jobs

BASIC_FORM = [
    Field(id=one.name.replace("_", "-"), label=one.label, kind=one.kind, required=one.required)
    for one in basics()
]


def wait_until(holds, seconds=30):
    end = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)


def approve_for_browser(store, job_id):
    digest = jobs.view(store, job_id)["digest"] or ""
    job = approvals.approve(RunContext.begin(store), job_id, digest, "in a test", own_browser=True)
    return own_browser.url_for(store, job)


class Person:
    def __init__(self, context, store):
        self.context, self.store = context, store

    def prepare(self, employer, slug="job", **opening):
        """The basic form, put on record as a rehearsal would, which spares each test a second browser."""
        posted = Opening(slug, **opening)
        url = employer.post(posted)
        job = self.job(jobs.queue(self.store, BASIC_FORM, posted.company, title=posted.title))
        job.dossier.form.url, job.dossier.form.destination = url, url
        self.store.jobs.save(job)
        jobs.run(self.store, job.id)
        return job.id

    def open(self, job_id):
        return self.visit(approve_for_browser(self.store, job_id))

    def visit(self, url):
        return PersonAtTab(self.context, url)

    def close(self, tab, job_id):
        """The job, once the host has finished with it."""
        tab.page.close()
        wait_until(lambda: not own_browser.is_open(self.store, job_id))
        return self.job(job_id)

    def job(self, job_id):
        return self.store.jobs.get(job_id)

    def receipt(self, job_id):
        return receipts.read(Path(self.job(job_id).dossier.receipt))

    def resume(self, job_id):
        path = Path(self.job(job_id).dossier.upload.path)
        return path.name, path.read_bytes()

    def hosts(self):
        """The native hosts that this test's browser has started for this test's home."""
        started = psutil.Process().children(recursive=True)
        return [
            one for one in started if one.status() != "zombie" and str(self.store.home.root) in one.cmdline()
        ]
