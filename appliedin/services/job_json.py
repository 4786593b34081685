"""A job as JSON. Reading needs neither the graph nor a browser."""

from typing import Any

from appliedin.forms import Field
from appliedin.graph.fingerprints import stamp
from appliedin.services import own_browser
from appliedin.services.writing_json import draft_view, proposal_view
from appliedin.store.events import RESEARCH, Event
from appliedin.store.job import Job
from appliedin.store.states import PAUSED, SENT, WAITING
from appliedin.store.store import Store

View = dict[str, Any]

_FIELD_KEYS = {"id", "label", "kind", "required", "options", "answer", "source"}
_FIELD_EXTRAS = {"help", "section", "step", "topic", "draft", "suggestion", "problem", "file", "max_length"}


def job_view(store: Store, job: Job) -> View:
    dossier, form, fit = job.dossier, job.dossier.form, job.dossier.fit
    events, own_browser_url = store.events.of(job.id), own_browser.url_for(store, job)
    return {
        **store.jobs.row(job.id),
        "reason_code": job.reason_code,
        "location": job.posting.location,
        "lane": fit.lane if fit else None,
        "requirements": [need.model_dump() for need in fit.requirements] if fit else [],
        "gaps": fit.gaps if fit else [],
        "unread": bool(fit and fit.unread),
        "doubts": fit.doubts if fit else [],
        "conditions": [condition.model_dump() for condition in dossier.conditions],
        "rounds": dossier.rounds,
        "verdict": dossier.verdict,
        "path": [node for node in path(events) if not node.startswith(RESEARCH)],
        "model_calls": sum(event["kind"] == "model call" for event in events),
        "resume_pdf": dossier.resume_pdf,
        "resume_file": dossier.upload.path if dossier.upload else None,
        "changes": [change.model_dump() for change in dossier.changes],
        "proposals": [proposal_view(change) for change in dossier.proposals],
        "drafts": [draft_view(field_id, draft) for field_id, draft in dossier.drafts.items()],
        "base": dossier.base or "main",
        "refused_edits": [refusal.model_dump() for refusal in dossier.tailoring.refused],
        "destination": (form.destination or form.url or None) if form else None,
        "screenshot": form.screenshot if form else None,
        "wall": job.wall if job.state == "blocked" else None,
        "digest": current_digest(store, job),
        "approved": bool(own_browser_url or store.approvals.approval(job.id, dossier.digest)),
        "own_browser_url": own_browser_url,
        "held": job.held,
        "fields": [field_view(field) for field in dossier.fields],
        "questions": [field_view(field) for field in job.questions] if job.state in WAITING else [],
        "warnings": warnings(store, job),
        "receipt": dossier.receipt,
        "outcomes": store.outcomes.of(job.id),
    }


def path(events: list[Event]) -> list[str]:
    return [event["node"] for event in events if event["kind"] == "node"]


def field_view(field: Field) -> View:
    return field.model_dump(include=_FIELD_KEYS | _FIELD_EXTRAS)


def current_digest(store: Store, job: Job) -> str | None:
    """None once anything that it rests on has changed, until the job is refreshed."""
    if job.state in SENT:
        return job.dossier.digest
    fresh = job.state in (*WAITING, "failed") and job.stamp == stamp(store)
    return job.dossier.digest if fresh else None


def warnings(store: Store, job: Job) -> list[str]:
    if job.state not in WAITING:
        return job.dossier.outdated
    from appliedin.graph import duplicates

    return duplicates.warnings(store, job) + job.dossier.warnings


def costs(store: Store, job_id: str) -> dict[str, dict[str, float]]:
    """For each node: its runs, model calls, tokens and seconds."""
    totals: dict[str, dict[str, float]] = {}
    for event in store.events.of(job_id):
        if event["kind"] in ("node", "model call"):
            names = ("runs", "calls", "input_tokens", "output_tokens", "seconds")
            node = totals.setdefault(event["node"], dict.fromkeys(names, 0))
            node["runs" if event["kind"] == "node" else "calls"] += 1
            node["input_tokens"] += event["input_tokens"]
            node["output_tokens"] += event["output_tokens"]
            node["seconds"] += event["seconds"] if event["kind"] == "node" else 0
    return totals


def to_review(store: Store) -> list[str]:
    """Jobs that wait for a decision, best first: neither held nor approved already."""
    settled = {*store.approvals.approved_jobs(), *store.jobs.held()}
    return [job_id for job_id in store.jobs.ids(*PAUSED) if job_id not in settled]
