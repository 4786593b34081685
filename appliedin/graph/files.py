"""The files that go with a job."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

from appliedin.errors import AppliedInError
from appliedin.graph.context import RunContext
from appliedin.places.locate import countries_of
from appliedin.postings.identity import company_key
from appliedin.resume.edits import Tailoring
from appliedin.store.home import Home
from appliedin.store.job import Job

SENDABLE = (".pdf", ".docx", ".txt")


def login_file(job: Job, home: Home) -> Path:
    """Employers share hosts, so a login is kept by employer and host together."""
    host = urlsplit(job.posting.apply_url or job.posting.url).netloc
    return home.login(f"{company_key(job.posting.company)} {host}")


def country(job: Job) -> str | None:
    return next(iter(countries_of(job.posting.location)), None)


def original_copy(job: Job, context: RunContext) -> Path:
    original = context.inputs.original
    if original is None or original.suffix.lower() not in SENDABLE:
        raise AppliedInError(
            "Your original resume is not a file that employers take. "
            "Import a PDF or Word file with `appliedin init --resume FILE`, or send the tailored one."
        )
    folder = context.store.home.job(job.id) / "original"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return Path(shutil.copyfile(original, folder / original.name))


def untailored_resume(job: Job, context: RunContext, folder: Path) -> Path:
    """Something to attach in a rehearsal, which comes before the tailoring."""
    from appliedin.resume.render.document import render_resume

    if context.inputs.sends_original(job):
        return original_copy(job, context)
    return render_resume(
        context.inputs.resume_for(job), Tailoring(), folder, context.inputs.profile.resume, None
    ).upload
