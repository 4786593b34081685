"""The brief for a job: the employer's kept one while it is fresh, or else a new one."""

import logging
import sqlite3
from datetime import date

from appliedin.errors import explain
from appliedin.forms import Field
from appliedin.graph.context import RunContext
from appliedin.graph.fingerprints import fingerprint
from appliedin.phrases import matcher
from appliedin.research.brief import Brief, Claim, plan_questions
from appliedin.research.cautions import contradictions, demands_for_money
from appliedin.research.quotes import best_quotes
from appliedin.resume.drafts import EmployerFact
from appliedin.store.briefs import employer_of
from appliedin.store.events import RESEARCH
from appliedin.store.job import Job
from appliedin.store.store import Store

KEPT_DAYS = 30
SECONDS_ON_REQUEST = 60
SECONDS_FOR_AN_ESSAY = 15


def kept_brief(store: Store, job: Job) -> Brief | None:
    """The employer's finished brief, with the parts that depend on the job worked out for this one."""
    brief, posting = store.briefs.get(job), job.posting
    if brief is None or not brief.stopped:
        return None
    if brief.title != posting.title:
        other_posting = {page.url for page in brief.pages if page.is_posting}
        brief.pages = [page for page in brief.pages if not page.is_posting]
        brief.claims = [
            claim
            for claim in brief.claims
            if claim.topic in ("business", "recent") and claim.url not in other_posting
        ]
        brief.claims += best_quotes(brief.pages, ["team"], brief.employer, posting.title, brief.made)
        brief.claims += demands_for_money(brief.pages, posting)
        brief.title, brief.questions = posting.title, plan_questions(posting.company, posting.title)
    return brief


def brief_for(job: Job, context: RunContext, *, on_request: bool, again: bool = False) -> Brief:
    """One made for an essay uses no model and little time. One that read nothing is not kept long."""
    use_model = on_request and context.settings is not None
    with context.store.home.lock(f"brief {fingerprint(employer_of(job))}", wait=-1):
        kept = None if again else kept_brief(context.store, job)
        if kept and (age := (date.today() - kept.made).days) < KEPT_DAYS:
            usable = kept.has_employer_pages or (age == 0 and not on_request)
            if usable and (kept.by_model or not use_model):
                return kept
        from appliedin.graph.research.builder import research_employer

        return research_employer(
            job, context, SECONDS_ON_REQUEST if on_request else SECONDS_FOR_AN_ESSAY, use_model
        )


def is_about_employer(field: Field, company: str) -> bool:
    """True for an essay such as "Why do you want to work here?" or "What excites you about Acme?"."""
    names_it = (
        bool(company) and company.split()[0].casefold() in field.label.casefold().replace("?", " ").split()
    )
    return field.topic == "essay" and (names_it or bool(matcher("research.why_us").search(field.label)))


def research_for_essays(job: Job, context: RunContext, fields: list[Field]) -> None:
    """Give drafts the brief's facts, if the form needs an essay on the employer. No failure stops the job."""
    if not any(field.is_open and is_about_employer(field, job.posting.company) for field in fields):
        return
    try:
        job.dossier.employer_facts = citable_facts(brief_for(job, context, on_request=False), job)
    except sqlite3.Error:
        raise
    except Exception as error:
        logging.getLogger(__name__).exception("research failed on job %s", job.id)
        context.store.events.add(job.id, f"{RESEARCH}research", "failure", f"no brief: {explain(error)}")


def citable_facts(brief: Brief, job: Job) -> list[EmployerFact]:
    """Without the reasons to be wary, and without anything that another page contradicts."""
    disputed = {claim.quote for each in contradictions(brief.pages, job.posting, []) for claim in each.claims}
    claims: list[Claim] = [c for c in brief.claims if c.topic != "caution" and c.quote not in disputed]
    return [
        EmployerFact(id=f"employer.{number}", text=claim.text, quote=claim.quote, url=claim.url)
        for number, claim in enumerate(claims, start=1)
    ]
