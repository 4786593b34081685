"""Small employers' own pages, with the shortcuts that their makers take."""

from dataclasses import replace

from flask import redirect, request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import json_api
from benchmarks.sites.proof import choose_resume, fill, open_form, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

POST = 'const reply = await fetch("/api/applications", {method: "POST", body: new FormData(form)});'
LICENSED = Question("license", "Do you have a valid driver's license?", "No", "radio", q.YES_NO)
START = replace(q.START, label="Date available")
PAPER = (*q.CONTACT, START, q.AUTHORIZED, LICENSED, q.RESUME)
PAPER_THANKS = "Your employment application was submitted to Human Resources."


def paper_form(backend: Backend) -> None:
    """A printed form typed into a page: no labels, several questions to a line, and checks in alerts."""

    def ask(question: Question) -> str:
        name = question.name
        return f"""{question.label}* <input type=radio name={name} value=yes>Yes
<input type=radio name={name} value=no>No<br>"""

    backend.posting('<p><a href="/employment.asp">Online Employment Application</a></p>')
    form = f"""<form name=app method=post action=/process.asp enctype=multipart/form-data
onsubmit="if (!this.email.value) {{ alert('Please enter your email.'); return false }}">
<b>PERSONAL INFORMATION</b> (* = required)<br>
Last Name* <input name=last_name size=15> First Name* <input name=first_name size=15>
M.I. <input name=mi size=1>
<br>Email* <input name=email><br>
{START.label}* <input name=d1 size=2 maxlength=2> / <input name=d2 size=2 maxlength=2> /
<input name=d3 size=4 maxlength=4> (mm/dd/yyyy)<br>{ask(q.AUTHORIZED)}{ask(LICENSED)}
Resume* <input type=file name=resume><br><br>
<a href="javascript:document.app.requestSubmit()"><img alt="Submit" width=80 height=24></a></form>"""
    backend.page("/employment.asp", markup.document(form))

    @backend.app.post("/process.asp")
    def process() -> str:
        values, files = backend.submitted()
        values["start"] = ["{d3}-{d1}-{d2}".format(**request.form.to_dict())]
        if backend.errors(values, files):
            return "Some required information is missing. Please go back and correct it."
        backend.log.file(values, files)
        return f"<script>alert('{PAPER_THANKS}'); location = '/index.asp'</script>"

    backend.page("/index.asp", markup.document("<h1>Welcome to Harbor Ledger</h1>"))


def prove_paper_form(page: Page) -> None:
    page.get_by_role("link").click()
    fill(page, [asked for asked in PAPER if asked is not START])
    for n, part in enumerate(f"{q.START_DAY:%m %d %Y}".split(), start=1):
        page.fill(f"[name=d{n}]", part)
    page.get_by_alt_text("Submit").click()
    page.wait_for_url("**/index.asp")


SHORT = (q.FULL_NAME, q.EMAIL, q.PHONE, q.SPONSORSHIP, q.RESUME)
TOAST = "Thanks! We'll be in touch."


def landing_page(backend: Backend) -> None:
    """A newsletter box opens over the form, which has floating labels and answers in a toast that fades."""
    boxes = "".join(
        f"""<div style="position:relative;margin:20px 0">
{markup.control(asked, attributes='placeholder=" " required')}
<span style="position:absolute;left:4px;top:-14px;font-size:12px">{asked.label}</span></div>"""
        for asked in SHORT[:3]
    )
    select = markup.control(q.SPONSORSHIP, blank=q.SPONSORSHIP.label)
    upload = """<p><label style="border:1px solid;cursor:pointer">📎 <span>Attach your CV</span>
<input type="file" name="resume" hidden
onchange="this.previousElementSibling.textContent = this.files[0].name">
</label></p>"""
    popup = """<div id="offer" style="display:none;position:fixed;inset:0;background:#0008">
<div style="background:white;margin:20vh auto;width:300px"><button onclick="offer.remove()">&times;</button>
<h3>Join our newsletter</h3>
<form><input type="email" placeholder="Your email"><button>Subscribe</button></form>
</div></div><script>setTimeout(() => (offer.style.display = ""), 700)</script>"""
    script = f"""{POST}
if (reply.ok) form.reset();
say(reply.ok ? "{TOAST}" : "Something went wrong.");
setTimeout(() => say(""), 2500);"""
    backend.posting(
        markup.form(boxes + select + upload, button="Let's talk") + markup.on_submit(script) + popup
    )
    json_api(backend)


def prove_landing_page(page: Page) -> None:
    page.locator("#offer button").first.click()
    fill(page, SHORT[:-1])
    choose_resume(page, "Attach your CV")
    submit(page, "Let's talk", TOAST)


SKILLS = [
    Question(name, label, answer, "radio", {"0": "None", "1": "Some", "2": "Expert"})
    for name, label, answer in (("forklift", "Forklifts", "None"), ("invoices", "Invoicing", "Some"))
]
SOURCE = Question("source", "Which fair did you meet us at?", "Other", "select", q.options("Spring", "Other"))
WHICH = Question("which", "Please specify", "Ports Expo")
SECTIONS = {"Contact": q.CONTACT, "Background": (SOURCE, WHICH, *SKILLS), "Documents": (q.RESUME,)}


def accordion(backend: Backend) -> None:
    """Sections that fold, a grid of radio buttons, and a box that Other enables."""
    grid = "".join(
        f"<tr><td>{skill.label}"
        + "".join(
            f'<td><input type="radio" name="{skill.name}" value="{key}" required>' for key in skill.options
        )
        for skill in SKILLS
    )
    contents = (
        markup.rows(q.CONTACT),
        f"""{markup.row(SOURCE)}<p><label>{WHICH.label} <input name="which" required disabled></label></p>
<p>Rate your experience</p><table><tr><th><th>None<th>Some<th>Expert{grid}</table>""",
        markup.row(q.RESUME),
    )
    sections = "".join(
        f"""<h3><button type="button" aria-expanded="{str(not n).lower()}" aria-controls="part{n}"
onclick="this.ariaExpanded = part{n}.hidden; part{n}.hidden ^= 1">{title}</button></h3>
<div id="part{n}" {"hidden" * bool(n)}>{inside}</div>"""
        for n, (title, inside) in enumerate(zip(SECTIONS, contents, strict=True))
    )
    enable = (
        '<script>source.onchange = () => (source.form.which.disabled = source.value !== "Other")</script>'
    )
    backend.posting()

    @backend.app.route("/apply", methods=["GET", "POST"])
    def apply() -> ResponseReturnValue:
        if request.method == "POST" and not backend.accept():
            return redirect("/apply?sent=1", 303)
        notice = f'<div class="alert alert-success">{markup.THANKS}</div>' * ("sent" in request.args)
        return markup.document(notice + markup.form(sections) + enable)


def prove_accordion(page: Page) -> None:
    open_form(page)
    for n, (title, questions) in enumerate(SECTIONS.items()):
        if n:
            page.get_by_role("button", name=title).click()
        fill(page, questions)
    submit(page)


RELOCATE = Question("relocate", "Would you travel to our Houston office monthly?", "Yes", "radio", q.YES_NO)
STYLED = (q.FULL_NAME, q.EMAIL, RELOCATE, q.SHIFTS, q.RESUME, q.CONSENT)


def page_builder(backend: Backend) -> None:
    """Boxes hidden behind drawn ones, nothing marked as required, and a button that is a link."""

    def pills(question: Question, kind: str) -> str:
        boxes = "".join(
            f'<input type="{kind}" id="{key}" name="{question.name}" value="{key}">'
            f'<label for="{key}">{text}</label>'
            for key, text in question.options.items()
        )
        return f'<div class="row"><h4>{question.label}</h4></div><div class="row">{boxes}</div>'

    style = """<style>[type=radio], [type=checkbox] { display: none }
input + label { border: 1px solid; margin: 4px }
:checked + label { background: gold }</style>"""
    texts = "".join(
        f'<div class="row"><h4>{asked.label}</h4></div><div class="row"><input name="{asked.name}"></div>'
        for asked in STYLED[:2]
    )
    form = f"""<form id="application" onchange="go.classList.toggle('off', !consent.checked)">{texts}
{pills(RELOCATE, "radio")}{pills(q.SHIFTS, "checkbox")}
<div class="row"><h4>Resume</h4></div><div class="row"><input type="file" name="resume"></div>
<p><input type="checkbox" id="consent" name="consent"><label for="consent">I agree to the
<a href="/privacy">privacy policy</a> *</label></p>
<a id="go" class="btn off" href="#"
onclick="this.closest('form').requestSubmit(); return false">Apply</a></form>"""
    backend.posting(
        form + markup.on_submit(f"{POST} say((await reply.json()).message); form.hidden = reply.ok;"), style
    )
    json_api(backend)


def prove_page_builder(page: Page) -> None:
    fill(page, (q.FULL_NAME, q.EMAIL, q.RESUME))
    for name in ("yes", "eve", "wkd", "consent"):
        page.locator(f"[for={name}]").click(position={"x": 3, "y": 3})
    page.click("#go")
    page.get_by_text(markup.THANKS).wait_for()


SITES = [
    Site(
        "paper-form",
        "A printed form typed into a page, with a date in three boxes, and thanks in an alert",
        PAPER,
        paper_form,
        prove_paper_form,
    ),
    Site(
        "landing-page",
        "A newsletter box over the form, a select that is its own label, and thanks that fade",
        (*SHORT[:-1], replace(q.RESUME, other_labels=["CV"])),
        landing_page,
        prove_landing_page,
    ),
    Site(
        "accordion",
        "Folded sections, a grid of radio buttons, and a box that Other enables",
        [asked for section in SECTIONS.values() for asked in section],
        accordion,
        prove_accordion,
    ),
    Site(
        "page-builder",
        "Headings for labels, drawn boxes, no required marks, and a link for a button",
        STYLED,
        page_builder,
        prove_page_builder,
    ),
]
