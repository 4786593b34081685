"""Sites where one press of Submit makes more than one request, and sites whose token has expired."""

import secrets

from flask import request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.questions import AUTHORIZED, CONTACT, RESUME
from benchmarks.sites.server import POSTING_PATH, Backend
from benchmarks.sites.site import Site

QUESTIONS = (*CONTACT, AUTHORIZED, RESUME)
ROWS = markup.rows(QUESTIONS)


def fill_and_submit(page: Page) -> None:
    fill(page, QUESTIONS)
    submit(page)


def yii(backend: Backend) -> None:
    script = f"""
const text = [...new FormData(form)].filter(([, value]) => typeof value === "string");
const check = new URLSearchParams([...text, ["ajax", form.id]]);
const headers = {{"X-Requested-With": "XMLHttpRequest"}};
const errors = await (await fetch(form.action, {{method: "POST", body: check, headers}})).json();
if (Object.keys(errors).length) return say(Object.values(errors).join(" "));
const reply = await fetch(form.action, {{method: "POST", body: new FormData(form), headers}});
if (!reply.ok) return say("Your application could not be saved.");
form.remove();
say("{markup.THANKS}");"""
    backend.posting(markup.form(ROWS) + markup.on_submit(script))

    @backend.app.post("/apply")
    def create() -> ResponseReturnValue:
        if "ajax" in request.form:
            return backend.errors(*backend.submitted(), QUESTIONS[:-1]) or []
        errors = backend.accept()
        return (errors, 422) if errors else {"success": True}


def page_expired(backend: Backend) -> None:
    """The session lapses once, under the first post, as Laravel's does when a form is left open."""
    tokens = [secrets.token_hex(20)]

    @backend.app.get(POSTING_PATH)
    def posting() -> str:
        return markup.posting(markup.form(f'<input type="hidden" name="_token" value="{tokens[-1]}">{ROWS}'))

    @backend.app.post("/apply")
    def create() -> ResponseReturnValue:
        if len(tokens) == 1:
            tokens.append(secrets.token_hex(20))
        if request.form.get("_token") != tokens[-1]:
            return "<!doctype html><title>Page Expired</title><div>419</div><div>Page Expired</div>", 419
        errors = backend.accept()
        return markup.document(
            markup.form(markup.rows(QUESTIONS, request.form, errors)) if errors else markup.THANKS
        )


def prove_page_expired(page: Page) -> None:
    posting = page.url
    fill(page, QUESTIONS)
    submit(page, then="Page Expired")
    page.goto(posting)
    fill_and_submit(page)


def token_refresh(backend: Backend) -> None:
    """The page is cached with a stale token. The retry differs from the first post only in a header."""
    fresh = secrets.token_hex(20)
    script = """
const post = (token) =>
  fetch(form.action, {method: "POST", body: new FormData(form), headers: {"X-CSRF-TOKEN": token}});
let reply = await post(document.querySelector("meta[name=csrf-token]").content);
if (reply.status === 419) reply = await post((await (await fetch("/csrf-token")).json()).token);
say((await reply.json()).message);
if (reply.ok) form.remove();"""
    stale = f'<meta name="csrf-token" content="{secrets.token_hex(20)}">'
    backend.posting(markup.form(ROWS) + markup.on_submit(script), stale)
    backend.app.add_url_rule("/csrf-token", "token", lambda: {"token": fresh})

    @backend.app.post("/apply")
    def create() -> ResponseReturnValue:
        if request.headers.get("X-CSRF-TOKEN") != fresh:
            return {"message": "CSRF token mismatch."}, 419
        if errors := backend.accept():
            return {"message": "The given data was invalid.", "errors": errors}, 422
        return {"message": markup.THANKS}


def upload_insert_mail(backend: Backend) -> None:
    """The three calls of a page that is built on a hosted database such as Supabase."""
    stored: dict[str, bytes] = {}
    script = f"""
const {{resume, ...answers}} = Object.fromEntries(new FormData(form));
const post = async (path, body, type = "application/json") => {{
  const reply = await fetch(path, {{method: "POST", body, headers: {{"Content-Type": type}}}});
  if (!reply.ok) throw new Error(reply.statusText);
}};
try {{
  const key = `${{Date.now()}}.pdf`;
  await post(`/storage/v1/object/resumes/${{key}}`, resume, resume.type);
  await post("/rest/v1/applications", JSON.stringify({{...answers, resume_path: key}}));
  await post("/functions/v1/send-application-email", JSON.stringify({{...answers, role: "{markup.TITLE}"}}));
  form.remove();
  say("{markup.THANKS}");
}} catch {{
  say("Failed to submit your application. Please try again.");
}}"""
    backend.posting(
        f'<form id="application">{ROWS}<button>Submit application</button></form>{markup.on_submit(script)}'
    )

    @backend.app.post("/storage/v1/object/resumes/<key>")
    def upload(key: str) -> ResponseReturnValue:
        stored[key] = request.get_data()
        return {"Key": f"resumes/{key}"}

    @backend.app.post("/rest/v1/applications")
    def insert() -> ResponseReturnValue:
        row = request.get_json()
        values = {name: [value] for name, value in row.items()}
        files = {"resume": stored[row["resume_path"]]} if row["resume_path"] in stored else {}
        if backend.errors(values, files):
            return {"code": "23502", "message": "null value violates not-null constraint"}, 400
        backend.log.file(values, files)
        return "", 201

    @backend.app.post("/functions/v1/send-application-email")
    def mail() -> ResponseReturnValue:
        return {"id": secrets.token_hex(8)}


SITES = [
    Site(
        "yii-validation",
        "Posts for validation, then for real, to one address",
        QUESTIONS,
        yii,
        fill_and_submit,
    ),
    Site(
        "page-expired",
        "419 Page Expired on the first post; a second try is filed",
        QUESTIONS,
        page_expired,
        prove_page_expired,
        approvals=2,
        second_try=True,
    ),
    Site(
        "token-refresh",
        "Fetches a new token on 419 and posts again",
        QUESTIONS,
        token_refresh,
        fill_and_submit,
    ),
    Site(
        "upload-insert-mail",
        "One click uploads, inserts a row, then calls a mail function",
        QUESTIONS,
        upload_insert_mail,
        fill_and_submit,
    ),
]
