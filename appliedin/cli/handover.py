"""Guiding the person through their part on the employer's site."""

from appliedin.cli import prompts
from appliedin.cli.approval import approve_at_prompt
from appliedin.cli.output import has_terminal, say, warn
from appliedin.cli.own_browser import announce
from appliedin.cli.screens.rows import report
from appliedin.errors import AppliedInError
from appliedin.services import email_draft, handover, own_browser
from appliedin.services.refresh import context_without_model
from appliedin.store.store import Store


def finish_by_hand(store: Store, job_id: str, *, page_only: bool) -> None:
    job = store.jobs.get(job_id)
    way = handover.way(job)
    way = "page" if page_only and way != "email" else way
    try:
        if way == "email":
            _offer_draft(store, job.id)
            return
        if not page_only and own_browser.is_offered(store, job):
            question = "Approve it for your own browser, where you press Submit?"
            approved = approve_at_prompt(context_without_model(store), job.id, question, own_browser=True)
            announce(store, approved, open_now=True)
            return
        if way == "sign in":
            report(store, handover.sign_in(store, job.id, say), as_json=False)
            return
        if way == "browser":
            context = context_without_model(store)
            context.by_hand = say
            question = "Approve it, and open the filled form for you to finish?"
            report(store, approve_at_prompt(context, job.id, question), as_json=False)
            return
    except AppliedInError as error:
        warn(error)
    page = handover.answer_page(store, job.id)
    say(f"The link, your resume and each answer are on this page:\n{page}")
    say(f"Once you have applied: `appliedin mark {job.id} applied`.", "bold")
    if has_terminal():
        prompts.open_file(page)


def _offer_draft(store: Store, job_id: str) -> None:
    draft = email_draft.write_draft(store, job_id)
    say(f"Open this draft in your mail program, read it, and send it. Your resume is attached:\n{draft}")
    say(f"Once you have sent it: `appliedin mark {job_id} applied`.", "bold")
    if has_terminal():
        prompts.open_file(draft)
