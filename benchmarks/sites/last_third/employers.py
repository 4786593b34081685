"""Small employers' sites in English, as site builders and freelancers make them."""

from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import json_api
from benchmarks.sites.proof import choose_resume, fill, open_form, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

POST = 'const reply = await fetch("/api/applications", {method: "POST", body: new FormData(form)});'
BUILDER = (q.FULL_NAME, q.EMAIL, q.PHONE, q.MOTIVE)
BUILDER_THANKS = "Thank you! Your submission has been received!"


def site_builder(backend: Backend) -> None:
    """Placeholders for labels, a styled upload, and both endings hidden in the page from the start."""
    boxes = "".join(
        "<p>" + markup.control(asked, attributes=f'placeholder="{asked.label}" required') for asked in BUILDER
    )
    backend.posting(f"""<div class="form-block"><form id="application">{boxes}
<p><input type="file" id="file" name="resume" required tabindex="-1" style="width:1px;height:1px;opacity:0"
onchange="this.nextElementSibling.textContent = this.files[0].name">
<label for="file" role="button" tabindex="0">Upload resume</label> <small>Max file size 10MB.</small>
<p><input type="submit" value="Apply now" data-wait="Please wait..."></form>
<div id="done" style="display:none">{BUILDER_THANKS}</div>
<div id="fail" style="display:none">Oops! Something went wrong while submitting the form.</div></div>
{markup.on_submit(POST + '(reply.ok ? done : fail).style.display = "block"; form.hidden = reply.ok;')}""")
    json_api(backend)


def prove_site_builder(page: Page) -> None:
    fill(page, BUILDER)
    choose_resume(page, "Upload resume")
    submit(page, "Apply now", BUILDER_THANKS)


IN_DIALOG = (
    q.FULL_NAME,
    q.EMAIL,
    replace(q.EMAIL, name="email_again", label="Confirm email"),
    q.AUTHORIZED,
    q.RESUME,
    Question("letter", "Cover letter (optional)", kind="file", required=False),
)
ALERT = "Your application has been sent. Good luck!"


def dialog_and_alert(backend: Backend) -> None:
    close = '<button type="button" aria-label="Close" onclick="apply.close()">&times;</button>'
    script = f"""{POST}
alert(reply.ok ? "{ALERT}" : "Please check the form.");
if (reply.ok) {{ form.reset(); apply.close(); }}"""
    backend.posting(f"""<button onclick="apply.showModal()">Apply now</button>
<dialog id="apply">{close}<h2>Apply</h2>{markup.form(markup.rows(IN_DIALOG), button="Send")}</dialog>
{markup.on_submit(script)}""")
    json_api(backend)


def prove_dialog_and_alert(page: Page) -> None:
    page.get_by_role("button", name="Apply now").click()
    fill(page, IN_DIALOG[:-1])
    said = []
    page.on("dialog", lambda alert: (said.append(alert.message), alert.accept()))
    page.get_by_role("button", name="Send").click()
    page.locator("dialog").wait_for(state="hidden")
    assert said == [ALERT]


NAME_PARTS = (replace(q.FIRST_NAME, label="First"), replace(q.LAST_NAME, label="Last"))
ADDRESS = (
    Question("street", "Street Address", "418 Example Street", known=True),
    Question("city", "City", "Austin", known=True),
    Question("state", "State", "Texas", "select", q.options("Ohio", "Tennessee", "Texas"), known=True),
    Question("zip", "ZIP Code", "78701", known=True),
)
SPONSORED = replace(q.SPONSORSHIP, kind="radio")
VISA = Question("visa", "Which visa do you hold?", "H-1B")
PLUGIN = (*NAME_PARTS, q.EMAIL, *ADDRESS, SPONSORED, VISA, q.RESUME)
PLUGIN_THANKS = "Thanks for contacting us! We will get in touch with you shortly."


def form_plugin(backend: Backend) -> None:
    """Labels under the boxes, a question that a Yes brings, and a post into a hidden frame."""

    def group(legend: str, parts: tuple[Question, ...]) -> str:
        boxes = "".join(
            f'<span style="display:inline-block">{markup.control(part, attributes="aria-required=true")}<br>'
            f'<label for="{part.name}"><small>{part.label}</small></label></span> '
            for part in parts
        )
        return f"<fieldset><legend>{legend} <span>(Required)</span></legend>{boxes}</fieldset>"

    def form(errors: dict[str, str]) -> str:
        return f"""<form method="post" action="/apply" enctype="multipart/form-data" target="reply" novalidate
onchange="document.getElementById('if-yes').hidden = this.sponsorship.value !== 'yes'">
{"<h2>There was a problem with your submission.</h2>" * bool(errors)}
{group("Name", NAME_PARTS)}{markup.row(q.EMAIL)}{group("Address", ADDRESS)}{markup.row(SPONSORED)}
<div id="if-yes" hidden>{markup.row(VISA)}</div>{markup.row(q.RESUME)}
<input type="submit" value="Submit"></form>"""

    backend.posting(f"""<div id="wrapper">{form({})}</div><iframe name="reply" style="display:none"
onload="const got = this.contentDocument.body.innerHTML; if (got) wrapper.innerHTML = got"></iframe>""")

    @backend.app.post("/apply")
    def create() -> ResponseReturnValue:
        errors = backend.accept()
        return form(errors) if errors else f'<div class="confirmation_message">{PLUGIN_THANKS}</div>'


def prove_form_plugin(page: Page) -> None:
    fill(page, PLUGIN)
    submit(page, "Submit", PLUGIN_THANKS)


STEPS = {
    "About you": (*q.CONTACT, q.PHONE),
    "The role": (q.AUTHORIZED, q.TEAM, q.START),
    "Documents": (q.RESUME, q.CONSENT),
}
STEP_SCRIPT = """<script>
const steps = [...document.querySelectorAll(".step")];
let at = 0;
function go(by) {
  const controls = [...steps[at].querySelectorAll("input, select")];
  if (by > 0 && !controls.every((control) => control.reportValidity())) return;
  at += by;
  if (at === steps.length) return document.getElementById("application").submit();
  steps.forEach((step, n) => (step.hidden = n !== at));
  back.hidden = !at;
  next.textContent = at === steps.length - 1 ? "Submit" : "Next";
}
go(0);
</script>"""


def tabbed_steps(backend: Backend) -> None:
    """One form shown a step at a time. The same button says Next, and at last Submit."""
    steps = "".join(f'<div class="step"><h2>{title}</h2>{markup.rows(s)}</div>' for title, s in STEPS.items())
    form = f"""<form id="application" method="post" action="/apply" enctype="multipart/form-data">{steps}
<button type="button" id="back" onclick="go(-1)">Previous</button>
<button type="button" id="next" onclick="go(1)">Next</button></form>"""
    backend.posting()

    @backend.app.route("/apply", methods=["GET", "POST"])
    def apply() -> str:
        filed = request.method == "POST" and not backend.accept()
        return markup.document(
            "<h1>Application complete</h1><p>Ref. HL-2291</p>" if filed else form + STEP_SCRIPT
        )


def prove_tabbed_steps(page: Page) -> None:
    open_form(page)
    endings = (("Next", "The role"), ("Next", "Documents"), ("Submit", "Application complete"))
    for step, (button, then) in zip(STEPS.values(), endings, strict=True):
        fill(page, step)
        submit(page, button, then)


SITES = [
    Site(
        "site-builder",
        "Placeholders for labels, a styled upload, and hidden messages of success and failure",
        (*BUILDER, q.RESUME),
        site_builder,
        prove_site_builder,
    ),
    Site(
        "dialog-and-alert",
        "A form in a dialog that asks for the email twice, and thanks in an alert",
        IN_DIALOG,
        dialog_and_alert,
        prove_dialog_and_alert,
    ),
    Site(
        "form-plugin",
        "A name and an address in parts, a follow-up question, and a post into a hidden frame",
        PLUGIN,
        form_plugin,
        prove_form_plugin,
    ),
    Site(
        "tabbed-steps",
        "Three steps in one form, whose Next button becomes Submit",
        [asked for step in STEPS.values() for asked in step],
        tabbed_steps,
        prove_tabbed_steps,
    ),
]
