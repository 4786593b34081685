"""A job's essays and letters as they stand, and the sources that they may rest on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from appliedin.graph.inputs import Inputs
from appliedin.resume.drafts import Draft
from appliedin.store.job import Job, Written

if TYPE_CHECKING:
    from appliedin.resume.sources import CareerRecord, EmployerRecord


def record_of(job: Job, inputs: Inputs) -> CareerRecord:
    from appliedin.resume.sources import CareerRecord

    return CareerRecord(inputs.resume_for(job), inputs.profile.notes)


def employer_of(job: Job) -> EmployerRecord:
    from appliedin.resume.sources import EmployerRecord

    posting = job.posting
    return EmployerRecord(posting.company, posting.title, posting.description, job.dossier.employer_facts)


def current_text(job: Job, field_id: str, inputs: Inputs) -> Written | None:
    """A draft lasts only as long as the facts that it rests on. The person's own text always does."""
    found, draft = job.dossier.written.get(field_id), job.dossier.drafts.get(field_id)
    if found and draft and found.text == draft.acceptable_text:
        return found if sources_stand(draft, job, inputs) else None
    return found if found and found.drafted_for in ("", inputs.drafts_key) else None


def sources_stand(draft: Draft, job: Job, inputs: Inputs) -> bool:
    from appliedin.resume.sources import is_about_employer

    sources = [source for sentence in draft.sentences if sentence.acceptable for source in sentence.sources]
    return record_of(job, inputs).holds(each.text for each in sources if not is_about_employer(each))
