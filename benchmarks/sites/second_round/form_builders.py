"""Imitations of what old mail scripts, content managers and hosted form builders put on a page."""

import calendar
from dataclasses import replace

from flask import redirect, request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.proof import RESUME_FILE, fill, fill_by_label, open_form, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

NOTES = Question("notes", "Comments", kind="textarea", required=False)
MAILER = (q.FULL_NAME, q.EMAIL, q.PHONE, q.START, q.SHIFTS, q.AUTHORIZED, NOTES, q.RESUME)
MAILER_THANKS = "Your information has been sent to our office. Someone will contact you soon."


def _file_joined(backend: Backend, joined: dict[str, list[str]], uploaded: dict[str, bytes]) -> list[str]:
    """File the request with the answers that its boxes make together, or else name the faulty questions."""
    values, files = backend.submitted()
    errors = backend.errors(values | joined, files | uploaded)
    if not errors:
        backend.log.file(values | joined, files | uploaded)
    return [question.label for question in backend.site.questions if question.name in errors]


def _date_of(year: str, month: str, day: str) -> list[str]:
    return [f"{request.form[year]}-{request.form[month]:0>2}-{request.form[day]:0>2}"]


def mail_script(backend: Backend) -> None:
    """Nested tables, a date in three lists that start on a default, a trap for robots, and a reset button."""

    def select(name: str, labels: dict[int, str]) -> str:
        return f"<select name={name}>{''.join(f'<option value={n}>{t}' for n, t in labels.items())}</select>"

    years = range(q.START_DAY.year - 1, q.START_DAY.year + 2)
    cells = {
        "*Full Name:": "<input name=name size=30>",
        "*Email:": "<input name=email size=30>",
        "*Phone:": "(<input name=ph1 size=3 maxlength=3>) <input name=ph2 size=3 maxlength=3> - "
        "<input name=ph3 size=4 maxlength=4>",
        f"*{q.START.label}:": select("m", {n: calendar.month_abbr[n] for n in range(1, 13)})
        + select("d", {n: str(n) for n in range(1, 32)})
        + select("y", {n: str(n) for n in years}),
        f"*{q.SHIFTS.label}<br>(check all that apply)": "<br>".join(
            f'<input type=checkbox name="shifts[]" value={key}>{text}'
            for key, text in q.SHIFTS.options.items()
        ),
        f"*{q.AUTHORIZED.label}": "Yes <input type=radio name=authorized value=yes> &nbsp; "
        "No <input type=radio name=authorized value=no>",
        "Comments:": "<textarea name=notes rows=4 cols=30></textarea>",
        "*Attach Resume:": "<input type=file name=resume>",
    }
    rows = "".join(f"<tr><td align=right><font size=2><b>{k}</b></font><td>{v}" for k, v in cells.items())
    backend.posting(f"""<table><tr><td><form method=post action=/formmail.php enctype=multipart/form-data>
<input type=hidden name=recipient value=office><table>{rows}
<tr style="position:absolute;left:-5000px"><td>Website:<td><input name=url tabindex=-1>
<tr><td><td><input type=reset value="Clear Form"> <input type=submit value="Send It!">
</table></form></table>""")

    @backend.app.post("/formmail.php")
    def mail() -> str:
        joined = {
            "phone": ["".join(request.form[f"ph{n}"] for n in (1, 2, 3))],
            "start": _date_of("y", "m", "d"),
            "shifts": request.form.getlist("shifts[]"),
        }
        if not request.form["url"] and (faulty := _file_joined(backend, joined, {})):
            return f"The following fields were left blank: {', '.join(faulty)}. Use your Back button."
        return f"<center><h2>Thank You</h2>{MAILER_THANKS}<p><a href=/>Home</a></center>"


def prove_mail_script(page: Page) -> None:
    fill(page, (q.FULL_NAME, q.EMAIL, q.AUTHORIZED, q.RESUME))
    for name, digits in (("ph1", "512"), ("ph2", "555"), ("ph3", "0142")):
        page.fill(f"[name={name}]", digits)
    for name, number in (("m", q.START_DAY.month), ("d", q.START_DAY.day), ("y", q.START_DAY.year)):
        page.select_option(f"[name={name}]", str(number))
    for key in ("eve", "wkd"):
        page.check(f"[value={key}]")
    submit(page, "Send It!", MAILER_THANKS)


WEBFORM = (*q.CONTACT, q.SPONSORSHIP, q.RESUME)
WEBFORM_THANKS = "New submission added to Job Application."
MANAGED_FILE = """<input type="file" id="resume" name="files[resume]" onchange="postFile(this)">
<input type="submit" name="upload" value="Upload" style="display:none"><input type="hidden" name="fid">"""
UPLOAD_SCRIPT = """<script>async function postFile(input) {
  const body = new FormData(input.form);
  input.disabled = true;
  input.insertAdjacentHTML("afterend", '<span class="throbber">Please wait...</span>');
  const [command] = await (await fetch("/apply?ajax_form=1", {method: "POST", body})).json();
  document.getElementById("managed").innerHTML = command.data;
}</script>"""


def webform(backend: Backend) -> None:
    """Choosing the file posts the whole form, and the reply replaces the input with a link and Remove."""
    uploaded: dict[str, bytes] = {}
    star = "<style>.form-required::after { content: '*'; color: red }</style>"
    inside = f"""{markup.rows(WEBFORM[:-1])}<div><label for="resume" class="form-required">Resume</label>
<div id="managed">{MANAGED_FILE}</div>
<small>One file only.<br>2 MB limit.<br>Allowed types: pdf doc.</small></div>
<div style="display:none"><label>Leave this field blank <input name="homepage"></label></div>"""
    search = (
        '<form action="/search" role="search"><input type="search" name="keys"><button>Search</button></form>'
    )
    backend.posting()
    backend.page(
        "/apply", markup.document(search + markup.form(inside, button="Submit") + UPLOAD_SCRIPT, star)
    )
    backend.page(
        "/done", markup.document(f'{search}<p>{WEBFORM_THANKS}</p><a href="/apply">Back to form</a>')
    )

    @backend.app.post("/apply")
    def post() -> ResponseReturnValue:
        if "ajax_form" in request.args:
            file = request.files["files[resume]"]
            uploaded["resume"] = file.read()
            shown = (
                f'<a href="/files/1">{file.filename}</a> <input type="submit" name="remove" value="Remove">'
            )
            return [{"command": "insert", "data": shown + '<input type="hidden" name="fid" value="1">'}]
        if "remove" in request.form or backend.accept(uploaded if request.form["fid"] else {}):
            return redirect("/apply", 303)
        return redirect("/done?token=k3", 303)


def prove_webform(page: Page) -> None:
    open_form(page)
    fill(page, WEBFORM[:-1])
    page.set_input_files("#resume", RESUME_FILE)
    page.get_by_role("button", name="Remove").wait_for()
    submit(page, "Submit", WEBFORM_THANKS)


SURVEY = (q.FULL_NAME, q.EMAIL, q.AUTHORIZED, q.SHIFTS, q.TEAM, q.MOTIVE)
SURVEY_THANKS = "Your response has been recorded."
SURVEY_PAGE = """<style>[role=listitem] { border: 1px solid #ccc; margin: 12px 0; padding: 16px }
[aria-checked] { display: inline-block; width: 16px; height: 16px; border: 2px solid }
[aria-checked=true] { background: purple } [role=option], [role=button], label { cursor: pointer }
[aria-expanded=false] [aria-selected=false] { display: none }</style>
<script>addEventListener("click", ({ target }) => {
  const box = target.closest("label")?.querySelector("[aria-checked]");
  const list = target.closest("[role=listbox]");
  if (box?.role === "radio")
    for (const other of box.closest("[role=radiogroup]").querySelectorAll("[role=radio]"))
      other.ariaChecked = other === box;
  else if (box) box.ariaChecked = box.ariaChecked !== "true";
  if (list?.ariaExpanded === "true")
    for (const option of list.children) option.ariaSelected = option === target;
  for (const each of document.querySelectorAll("[role=listbox]"))
    each.ariaExpanded = each === list && each.ariaExpanded !== "true";
  if (target.id !== "send") return;
  const form = document.forms[0];
  for (const on of form.querySelectorAll("[aria-checked=true], [aria-selected=true]"))
    form.append(Object.assign(document.createElement("input"),
      { type: "hidden", name: on.closest("[data-name]").dataset.name, value: on.dataset.value }));
  form.submit();
});</script>"""


def _survey_card(question: Question) -> str:
    named = f'aria-labelledby="{question.name}-title"'
    choices = question.options.items()
    if question.kind == "select":
        options = "".join(
            f'<div role="option" data-value="{key}" aria-selected="{str(not key).lower()}">{text}</div>'
            for key, text in (("", "Choose"), *choices)
        )
        control = f'<div role="listbox" aria-expanded="false" tabindex="0" {named}>{options}</div>'
    elif question.options:
        group, role = ("radiogroup", "radio") if question.kind == "radio" else ("list", "checkbox")
        boxes = "".join(
            f'<div><label><div role="{role}" aria-checked="false" aria-label="{text}" data-value="{key}" '
            f'tabindex="0"></div> <span>{text}</span></label></div>'
            for key, text in choices
        )
        control = f'<div role="{group}" {named}>{boxes}</div>'
    else:
        control = markup.control(question, attributes=named) + '<div aria-hidden="true">Your answer</div>'
    return f"""<div role="listitem" data-name="{question.name}">
<div role="heading" aria-level="3" id="{question.name}-title">{question.label}
<span aria-label="Required question">*</span></div>{control}</div>"""


def hosted_survey(backend: Backend) -> None:
    """Every choice and button is a div with a role, and the form takes no file."""
    cards = "".join(map(_survey_card, SURVEY))
    backend.posting('<p>Interested? <a href="/forms/d/e/1FAIp/viewform">Fill out this form</a>.</p>')
    form = f"""<h1>Backend Engineer application</h1><p>* Indicates required question</p>
<form method="post" action="/forms/formResponse"><div role="list">{cards}</div>
<div role="button" tabindex="0" id="send">Submit</div><div role="button" tabindex="0">Clear form</div></form>
<p>Never submit passwords through this form.</p>"""
    backend.page("/forms/d/e/1FAIp/viewform", markup.document(form, SURVEY_PAGE))

    @backend.app.post("/forms/formResponse")
    def respond() -> ResponseReturnValue:
        if backend.accept():
            return markup.document(form, SURVEY_PAGE), 400
        again = '<a href="/forms/d/e/1FAIp/viewform">Submit another response</a>'
        return markup.document(f"<h1>Backend Engineer application</h1><p>{SURVEY_THANKS}</p>{again}")


def prove_hosted_survey(page: Page) -> None:
    page.get_by_role("link").click()
    fill_by_label(page, (q.FULL_NAME, q.EMAIL, q.MOTIVE))
    for words in ("Yes", *q.SHIFTS.answer, "Choose", "Payments"):
        page.get_by_text(words, exact=True).click()
    submit(page, "Submit", SURVEY_THANKS)


NAME_PARTS = (replace(q.FIRST_NAME, label="First Name"), replace(q.LAST_NAME, label="Last Name"))
BUILT = (*NAME_PARTS, q.EMAIL, q.PHONE, q.START, q.RESUME, q.CONSENT)
BUILT_THANKS = "Your submission has been received."


def hosted_builder(backend: Backend) -> None:
    """Small labels under boxes in a row: a name, an area code and number, and a month, day and year."""

    def line(label: str, parts: dict[str, str], kind: str = "text") -> str:
        title = f"label-{next(iter(parts))}"
        boxes = "".join(
            f'<span style="display:inline-block"><input type="{kind}" id="{name}" name="{name}" size="10" '
            f'aria-labelledby="{title} sub-{name}" required><br>'
            f'<label id="sub-{name}" for="{name}"><small>{text}</small></label></span> '
            for name, text in parts.items()
        )
        return f"""<li><label id="{title}" for="{next(iter(parts))}">{label}<span>*</span></label>
<div>{boxes}</div></li>"""

    inside = f"""<ul style="list-style:none">{line("Name", {p.name: p.label for p in NAME_PARTS})}
{line("Email", {"email": "example@example.com"}, "email")}
{line("Phone", {"area": "Area Code", "number": "Phone Number"}, "tel")}
{line(q.START.label, {"month": "Month", "day": "Day", "year": "Year"}, "tel")}
<li><label>Resume<span>*</span></label>
<div style="position:relative;border:1px dashed;padding:20px">Browse Files
<br><small>Drag and drop files here</small>
<input type="file" name="resume" aria-hidden="true" tabindex="-1"
style="position:absolute;inset:0;opacity:0"></div></li><li>{markup.row(q.CONSENT)}</li>
<li style="display:none">Should be Empty: <input name="website"></li></ul>"""
    backend.posting('<iframe src="/form/2419" title="Job Application" width="700" height="700"></iframe>')
    backend.page("/form/2419", markup.document(markup.form(inside, "/submit/2419", "Apply")))

    @backend.app.post("/submit/2419")
    def create() -> str:
        phone = request.form["area"] + request.form["number"]
        faulty = _file_joined(backend, {"phone": [phone], "start": _date_of("year", "month", "day")}, {})
        incomplete = f"<h1>Incomplete Values</h1><p>{', '.join(faulty)}</p>"
        return markup.document(incomplete if faulty else f"<h1>Thank You!</h1><p>{BUILT_THANKS}</p>")


def prove_hosted_builder(page: Page) -> None:
    frame = page.frame_locator("iframe")
    fill(frame, (*NAME_PARTS, q.EMAIL, q.CONSENT, q.RESUME))
    parts = {"area": 512, "number": 5550142} | {n: getattr(q.START_DAY, n) for n in ("month", "day", "year")}
    for name, number in parts.items():
        frame.locator(f"#{name}").fill(str(number))
    submit(frame, "Apply", BUILT_THANKS)


SITES = [
    Site(
        "mail-script",
        "An old mail script: tables, a phone and a date in three parts, a checkbox group and a honeypot",
        MAILER,
        mail_script,
        prove_mail_script,
    ),
    Site(
        "webform",
        "Like Drupal's Webform: the upload posts the whole form, and leaves a Remove button before Submit",
        WEBFORM,
        webform,
        prove_webform,
    ),
    Site(
        "hosted-survey",
        "Like Google Forms: reached by a link in a sentence, with divs for choices and buttons",
        SURVEY,
        hosted_survey,
        prove_hosted_survey,
    ),
    Site(
        "hosted-builder",
        "Like Jotform: in a frame, with a name, a phone and a date in parts",
        BUILT,
        hosted_builder,
        prove_hosted_builder,
    ),
]
