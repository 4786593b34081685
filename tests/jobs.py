"""A home with the fictional candidate in it, and short ways to move a job along."""

import json
import os
import subprocess
import sys

from appliedin.browser.results import Rehearsal
from appliedin.forms import Field
from appliedin.graph.context import RunContext
from appliedin.postings.posting import Posting
from appliedin.practice import CANDIDATE, adverts
from appliedin.practice.openings import Opening
from appliedin.services import approvals, intake, job_json, onboarding, runs
from appliedin.store.store import Store

COMMAND = [sys.executable, "-m", "appliedin"]
YES_NO = ["Yes", "No"]
BASICS = [
    Field(id="name", label="Full name", required=True),
    Field(id="email", label="Email", kind="email", required=True),
    Field(id="resume", label="Resume", kind="file", required=True),
]
SPONSORSHIP = Field(
    id="visa",
    label="Will you now or in the future require visa sponsorship?",
    kind="select",
    required=True,
    options=YES_NO,
)
ON_CALL = Field(
    id="call", label="Can you join an on-call rotation?", kind="radio", required=True, options=YES_NO
)


def candidate_store():
    store = Store()
    onboarding.save_resume(store, (CANDIDATE / "resume.json").read_text("utf-8"))
    onboarding.save_profile(store, (CANDIDATE / "profile.toml").read_text("utf-8"))
    return store


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def set_in_profile(store, table):
    with store.home.profile.open("a", encoding="utf-8") as file:
        file.write(f"\n{table}\n")


def run(store, *ids, until_score=False, unattended=False):
    work = RunContext.begin(store)
    work.until_score = until_score
    return runs.run(work, list(ids), unattended=unattended)


def view(store, job_id):
    return job_json.job_view(store, store.jobs.get(job_id))


def approve(store, job_id, digest=None, send=True):
    digest = digest or view(store, job_id)["digest"]
    return approvals.approve(RunContext.begin(store), job_id, digest, "in a test", send=send)


def prepare(store, employer, slug="job", **opening):
    """Through a real rehearsal, to its first pause."""
    (row,), _ = intake.add(store, [employer.post(Opening(slug, **opening))])
    run(store, row["id"])
    return row["id"]


def queue(store, fields=None, company="Juniper Freight", **posting):
    """With `fields`, a job whose form is on record already, for tests that are not about the browser."""
    number = store.jobs.last_id() + 1
    given = {"title": "Backend Engineer", "location": "Austin, TX", "description": adverts.BACKEND}
    given |= {"company": company, "requisition": f"R{number}", **posting}
    (job_id,) = intake.queue_all(store, [Posting(**given)])
    if fields is not None:
        job, url = store.jobs.get(job_id), f"http://127.0.0.1/jobs/{number}"
        job.dossier.form, job.dossier.seen_live = Rehearsal(url=url, destination=url, fields=fields), True
        store.jobs.save(job)
    return job_id


def waiting(store, fields=BASICS, **posting):
    job_id = queue(store, fields, **posting)
    run(store, job_id)
    return job_id


def answer_of(store, job_id, field_id):
    return next(field["answer"] for field in view(store, job_id)["fields"] if field["id"] == field_id)


def details(store, job_id, kind):
    return [event["detail"] for event in store.events.of(job_id) if event["kind"] == kind]


def cli(*arguments, code=0, env=None, stdin=b""):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        check=False,
    )
    done.out, done.err = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    assert done.returncode == code, done.out + done.err
    assert "Traceback" not in done.err and "Unexpected" not in done.err, done.err
    return done


def cli_json(*arguments, **options):
    return json.loads(cli(*arguments, "--json", **options).stdout)
