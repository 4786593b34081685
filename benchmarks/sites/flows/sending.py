"""Sites that send the application in some other way than one post to their own server."""

import secrets
import time
from dataclasses import replace

from flask import Response, redirect, request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites.backends import form_post
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.questions import EMAIL, FIRST_NAME, FULL_NAME, LAST_NAME, PHONE, RESUME
from benchmarks.sites.server import POSTING_PATH, Backend
from benchmarks.sites.site import Site

QUESTIONS = (FULL_NAME, EMAIL, PHONE, RESUME)
ROWS = markup.rows(QUESTIONS)
IN_CAPITALS = (FIRST_NAME, replace(LAST_NAME, capitals=True), EMAIL, RESUME)
SHEET_THANKS = "Thanks! Your application is on its way to our team."
SERVICE_THANKS = "The form was submitted successfully."
LEAST_SECONDS = 4


def fill_and_submit(page: Page, then: str = markup.THANKS) -> None:
    fill(page, QUESTIONS)
    submit(page, then=then)


def allow_any_origin(reply: Response) -> Response:
    reply.access_control_allow_origin = "*"
    reply.access_control_allow_methods = ["POST", "PUT"]
    reply.access_control_allow_headers = ["Content-Type"]
    return reply


def hidden_frame(backend: Backend) -> None:
    """The page cannot read the other origin's reply, so it thanks as soon as the frame loads."""
    backend.posting(f"""
<form id="application" method="post" action="{backend.listen()}/formResponse" target="sink"
  enctype="multipart/form-data" onsubmit="window.sent = true">{ROWS}<button>Submit application</button></form>
<iframe name="sink" style="display:none"
  onload="if (window.sent) {{ application.hidden = true; done.hidden = false; }}"></iframe>
<p id="done" hidden>{markup.THANKS}</p>""")

    @backend.app.post("/formResponse")
    def create() -> ResponseReturnValue:
        return ("Bad request", 400) if backend.accept() else markup.document("Your response was recorded.")


def spreadsheet(backend: Backend) -> None:
    """Like a Google Apps Script: a no-cors post, which is redirected to its result."""
    script = f"""
await fetch("{backend.listen()}/macros/exec", {{method: "POST", mode: "no-cors", body: new FormData(form)}});
form.reset();
say("{SHEET_THANKS}");"""
    backend.posting(markup.form(ROWS, "") + markup.on_submit(script))
    backend.app.add_url_rule("/macros/echo", "echo", lambda: {"result": request.args["result"], "row": 14})

    @backend.app.post("/macros/exec")
    def create() -> ResponseReturnValue:
        return redirect(f"/macros/echo?result={'error' if backend.accept() else 'success'}")


def form_service(backend: Backend) -> None:
    """Like Formspree: the post goes to one origin, and the page of thanks is on another."""
    service, thanks = backend.listen(), backend.listen()
    subject = '<input type="hidden" name="_subject" value="New applicant">'
    backend.posting(markup.form(subject + ROWS, f"{service}/f/xqkrwzab"))
    backend.page("/thanks", markup.document(f"<h1>Thanks!</h1><p>{SERVICE_THANKS}</p><a href=/>Go back</a>"))

    @backend.app.post("/f/xqkrwzab")
    def create() -> ResponseReturnValue:
        return ("Bad request", 400) if backend.accept() else redirect(f"{thanks}/thanks?language=en", 303)


def presigned_upload(backend: Backend) -> None:
    """Choosing the file asks for an address and puts the file there. Submit then posts JSON."""
    bucket = backend.listen()
    stored: dict[str, bytes] = {}
    script = f"""
if (!window.resumeKey) return say("Please wait until your resume has been uploaded.");
const body = JSON.stringify({{...Object.fromEntries(new FormData(form)), resume: window.resumeKey}});
const headers = {{"Content-Type": "application/json"}};
const reply = await fetch("/api/applicants", {{method: "POST", body, headers}});
form.hidden = reply.ok;
say(reply.ok ? "{markup.THANKS}" : "Something went wrong.");"""
    upload = """<p id="progress"></p><script>
document.getElementById("resume").addEventListener("change", async ({target: {files: [file]}}) => {
  const progress = document.getElementById("progress");
  progress.textContent = "Uploading…";
  try {
    const {url, key} = await (await fetch(`/api/sign?name=${encodeURIComponent(file.name)}`)).json();
    await fetch(url, {method: "PUT", body: file});
    window.resumeKey = key;
    progress.textContent = `${file.name} uploaded`;
  } catch { progress.textContent = "Upload failed"; }
});</script>"""
    backend.posting(markup.form(ROWS + upload) + markup.on_submit(script))
    backend.app.after_request(allow_any_origin)

    @backend.app.get("/api/sign")
    def sign() -> ResponseReturnValue:
        key = secrets.token_hex(8)
        return {"key": key, "url": f"{bucket}/bucket/{key}?signature={secrets.token_hex(16)}"}

    @backend.app.put("/bucket/<key>")
    def put(key: str) -> ResponseReturnValue:
        time.sleep(1.5)
        stored[key] = request.get_data()
        return ""

    @backend.app.post("/api/applicants")
    def create() -> ResponseReturnValue:
        row = request.get_json()
        backend.log.file({name: [value] for name, value in row.items()}, {"resume": stored[row["resume"]]})
        return {"id": 311}, 201


def prove_presigned_upload(page: Page) -> None:
    fill(page, QUESTIONS)
    page.get_by_text("resume.pdf uploaded").wait_for()
    submit(page)


def beacons(backend: Backend) -> None:
    """The click reports to three trackers, one of which is down, before and after the real post."""
    tracker = backend.listen()
    script = f"""
navigator.sendBeacon("{tracker}/g/collect?en=form_submit", JSON.stringify({{form: form.id}}));
new Image().src = "{tracker}/tr?ev=Lead";
const reply = await fetch(form.action, {{method: "POST", body: new FormData(form)}});
const visitor = JSON.stringify({{event: "identify", email: form.email.value}});
fetch("{tracker}/v1/identify", {{method: "POST", body: visitor, keepalive: true}}).catch(() => {{}});
form.hidden = reply.ok;
say(reply.ok ? "{markup.THANKS}" : "Something went wrong.");"""
    backend.posting(markup.form(ROWS) + markup.on_submit(script))
    backend.app.after_request(allow_any_origin)
    backend.app.add_url_rule("/g/collect", "collect", lambda: ("", 204), methods=["POST"])
    backend.app.add_url_rule("/tr", "pixel", lambda: ("", 204))
    backend.app.add_url_rule("/v1/identify", "down", lambda: ({"error": "bad key"}, 401), methods=["POST"])
    backend.app.add_url_rule(
        "/apply", "file", lambda: ("", 400 if backend.accept() else 200), methods=["POST"]
    )


def time_trap(backend: Backend) -> None:
    """Like Drupal's Honeypot: a post that comes too soon after the page is taken for a robot's."""

    @backend.app.get(POSTING_PATH)
    def posting(notice: str = "") -> str:
        served = f'<input type="hidden" name="form_time" value="{int(time.time())}">'
        return markup.posting(notice + markup.form(served + markup.rows(QUESTIONS, request.form)))

    @backend.app.post("/apply")
    def create() -> ResponseReturnValue:
        if time.time() - int(request.form["form_time"]) < LEAST_SECONDS or backend.accept():
            return posting('<p class="error">There was a problem with your form submission. Please wait.</p>')
        return markup.document(markup.THANKS)


def prove_time_trap(page: Page) -> None:
    page.wait_for_timeout(LEAST_SECONDS * 1000)
    fill_and_submit(page)


def capitals(backend: Backend) -> None:
    script = """<script>
const surname = document.getElementById("last_name");
surname.addEventListener("input", () => { surname.value = surname.value.toUpperCase(); });
surname.addEventListener("blur", () => { surname.value = surname.value.trim(); });</script>"""
    backend.posting(markup.form(markup.rows(IN_CAPITALS)) + script)
    form_post(backend)


def prove_capitals(page: Page) -> None:
    fill(page, IN_CAPITALS)
    submit(page)


SITES = [
    Site(
        "hidden-frame",
        "A post to another origin in a hidden frame, and thanks that sit hidden from the start",
        QUESTIONS,
        hidden_frame,
        fill_and_submit,
    ),
    Site(
        "spreadsheet-script",
        "A no-cors post to another origin, which redirects; the form is emptied and stays",
        QUESTIONS,
        spreadsheet,
        lambda page: fill_and_submit(page, SHEET_THANKS),
    ),
    Site(
        "form-service",
        "A post to a second origin, and a 303 to thanks on a third",
        QUESTIONS,
        form_service,
        lambda page: fill_and_submit(page, SERVICE_THANKS),
    ),
    Site(
        "presigned-upload",
        "Choosing the file puts it in a bucket at a signed address, and Submit posts JSON",
        QUESTIONS,
        presigned_upload,
        prove_presigned_upload,
    ),
    Site(
        "beacons",
        "The same click reports to trackers, one of which refuses",
        QUESTIONS,
        beacons,
        fill_and_submit,
    ),
    Site(
        "time-trap",
        "Refuses a post that comes within four seconds of the page",
        QUESTIONS,
        time_trap,
        prove_time_trap,
        ending="blocked",
    ),
    Site("capitals", "A surname that the page writes in capitals", IN_CAPITALS, capitals, prove_capitals),
]
