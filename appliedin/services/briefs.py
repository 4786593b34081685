"""The brief on an employer, and the page that prepares the person for an interview."""

from datetime import date
from typing import Any

from appliedin.errors import BadInput
from appliedin.forms import as_text
from appliedin.graph.context import RunContext
from appliedin.graph.research.briefs import brief_for, citable_facts, kept_brief
from appliedin.research.brief import Brief
from appliedin.research.cautions import contradictions, reposting
from appliedin.services.refresh import LOCK_WAIT
from appliedin.store.job import Job
from appliedin.store.states import SENT, WAITING
from appliedin.store.store import Store

OTHER_OPENINGS = 8


def make_brief(store: Store, job_id: str, again: bool = False) -> dict[str, Any]:
    """Research the employer, unless a brief of the last month will do. It can take a minute."""
    job = store.jobs.get(job_id)
    if not job.posting.url and not job.posting.description:
        raise BadInput(f"Job {job.id} has no address and no text to start from. Add its posting first.")
    brief = brief_for(job, RunContext.begin(store), on_request=True, again=again)
    with store.job_lock(job.id, LOCK_WAIT):
        job = store.jobs.get(job.id)
        if job.state in ("queued", *WAITING):
            job.dossier.employer_facts = citable_facts(brief, job)
            store.jobs.save(job)
    return _view(store, job, brief)


def brief_view(store: Store, job: Job) -> dict[str, Any] | None:
    """The brief that there is already, however old. Nothing is fetched."""
    brief = kept_brief(store, job)
    return _view(store, job, brief) if brief else None


def interview_view(store: Store, job_id: str) -> dict[str, Any]:
    """The brief, what was sent, each requirement with the person's evidence, and the gaps."""
    job = store.jobs.get(job_id)
    dossier, fit = job.dossier, job.dossier.fit
    return {
        **store.jobs.row(job.id),
        "brief": brief_view(store, job),
        "sent": job.state in SENT and dossier.receipt is not None,
        "receipt": dossier.receipt,
        "resume_pdf": dossier.resume_pdf,
        "answers": [
            {"label": field.label, "answer": as_text(field.answer)}
            for field in dossier.fields
            if field.answer
        ],
        "requirements": [need.model_dump() for need in fit.requirements if need.evidence] if fit else [],
        "gaps": fit.gaps if fit else [],
    }


def _view(store: Store, job: Job, brief: Brief) -> dict[str, Any]:
    held = store.briefs.openings(job)
    titles = dict.fromkeys(each.posting.title for each in held if each.posting.title != job.posting.title)
    return {
        "employer": brief.employer,
        "made": brief.made.isoformat(),
        "questions": [question.model_dump() for question in brief.questions],
        "claims": [claim.model_dump() for claim in brief.claims],
        "unanswered": [question.text for question in brief.unanswered],
        "warnings": reposting(job.posting, held, date.today()),
        "contradictions": [each.model_dump() for each in contradictions(brief.pages, job.posting, held)],
        "other_openings": list(titles)[:OTHER_OPENINGS],
        "pages": [page.url for page in brief.pages],
        "problems": brief.problems,
        "stopped": brief.stopped,
    }
