"""Trying things out: reading a form or scoring a posting, with nothing queued, stored or sent."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from appliedin.browser.results import Rehearsal, Resolve
from appliedin.errors import AppliedInError, BadInput
from appliedin.forms import Field
from appliedin.graph.budget import LooseMeter
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.llm.settings import ModelSettings
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.resume.edits import Tailoring
from appliedin.resume.schema import Resume
from appliedin.store.home import Home
from appliedin.store.store import Store

FORMS_AT_ONCE = 3


def inspect(store: Store, urls: list[str]) -> list[Rehearsal | AppliedInError]:
    """One page that cannot be read does not stop the others."""
    from concurrent.futures import ThreadPoolExecutor

    from appliedin.answers.context import Context
    from appliedin.answers.resolve import answer_fields
    from appliedin.browser import rehearse as browser
    from appliedin.postings.fetch import posting_from_html

    if odd := [url for url in urls if not url.lower().startswith(("http://", "https://"))]:
        raise BadInput(f"{odd[0]} is not a web address. Give one that starts with http:// or https://.")
    profile, kept = stored_profile(store.home), store.answers.all()
    resume = stored_resume(store.home) if store.home.resume.exists() else Resume()

    def read(url: str) -> Rehearsal | AppliedInError:
        def resolve_for(html: str) -> Resolve:
            posting = posting_from_html(html, url) or Posting(url=url)
            context = Context(
                profile=profile, resume=resume, posting=posting, kept=kept, job_id="", today=date.today()
            )
            return lambda fields: answer_fields(fields, context)

        try:
            found = browser.inspect(url, resolve_for)
        except AppliedInError as error:
            return error
        for field in found.fields:
            _name_resume(field, resume)
        return found

    with ThreadPoolExecutor(FORMS_AT_ONCE) as pool:
        return list(pool.map(read, urls))


def _name_resume(field: Field, resume: Resume) -> None:
    if field.kind == "file" and field.topic == "resume" and resume.basics.name:
        from appliedin.resume.render.document import file_name

        field.answer, field.source = file_name(resume.basics.name, "Resume.pdf"), "tailored resume"


def render_untailored(home: Home, folder: Path, docx: bool) -> Path:
    from appliedin.resume.render.document import render_resume

    resume = stored_resume(home)
    settings = stored_profile(home).resume.model_copy(update={"format": "docx" if docx else "pdf"})
    with TemporaryDirectory() as scratch:
        country = resume.basics.location.country_code or None
        made = render_resume(resume, Tailoring(), Path(scratch), settings, country).upload
        target = (folder / made.name).absolute()
        if target.exists():
            raise BadInput(f"{target} exists already. Move it, or choose another --folder.")
        folder.mkdir(parents=True, exist_ok=True)
        target.write_bytes(made.read_bytes())
    return target


def score(
    home: Home, job_files: list[str], resume_files: list[str]
) -> Iterator[tuple[str, str, Posting, Fit]]:
    """Each posting against each resume, with the paths as given."""
    from appliedin.postings.scoring.score import Scorer
    from appliedin.resume.importers.read import read_resume

    postings = [(path, posting) for path in job_files for posting in _postings(path)]
    resumes = [(path, read_resume(Path(path))) for path in resume_files]
    people = [(path, read.resume, Scorer(read.resume, text=read.text)) for path, read in resumes]
    if not people:
        people = [(str(home.resume), mine := stored_resume(home), Scorer(mine))]
    settings = ModelSettings.from_env()
    meter = LooseMeter(stored_profile(home).budget) if settings else None
    for job_path, posting in postings:
        for resume_path, resume, scorer in people:
            if settings and meter:
                from appliedin.llm import client, tasks

                yield (
                    job_path,
                    resume_path,
                    posting,
                    tasks.score(client.Model(settings, meter), posting, resume),
                )
            else:
                yield job_path, resume_path, posting, scorer.fit(posting)


def _postings(source: str) -> Iterator[Posting]:
    from appliedin.postings.sources import read_source

    for posting in read_source(source):
        if posting.url and not posting.description:
            from appliedin.postings.fetch import fetch_posting

            posting = fetch_posting(posting)
        yield posting
