"""The practice employer's pages."""

import json
from html import escape
from itertools import groupby

from appliedin.practice.openings import FormQuestion, Opening

_INPUT_TYPES = {"phone": "tel", "typeahead": "text"}
_CAPTCHA = """<div class="g-recaptcha" data-sitekey="practice">
<iframe title="reCAPTCHA" src="/recaptcha/api2/anchor?size=normal" width="304" height="78"></iframe>
<textarea name="g-recaptcha-response" hidden></textarea></div>"""
CAPTCHA_FRAME = """<!doctype html><body style="font: 16px sans-serif; padding: 16px">
<span role="checkbox" id="recaptcha-anchor" aria-checked="false" tabindex="0"
onclick="this.ariaChecked = true;
parent.document.querySelector('[name=g-recaptcha-response]').value = 'solved'">☐ I'm not a robot</span>"""


def page(title: str, company: str, body: str, head: str = "") -> str:
    return f"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>{escape(title)}</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="/static/careers.css">{head}</head>
<body><header>{escape(company)} careers</header><main>{body}</main>
<footer>Thank you for your interest in {escape(company)}. This is a practice site.</footer></body></html>"""


def notice(opening: Opening, heading: str, text: str = "") -> str:
    return page(heading, opening.company, f"<h1>{escape(heading)}</h1><p>{escape(text)}</p>")


def posting(opening: Opening, below: str) -> str:
    body = f"""<h1>{escape(opening.title)}</h1><p class="place">{escape(opening.location)}</p>
<article>{_description(opening.description)}</article>{below}"""
    return page(f"{opening.title} at {opening.company}", opening.company, body, _json_ld(opening))


def form(opening: Opening, step: int = 0, error: str = "", draft: str = "") -> str:
    steps = range(opening.last_step + 1) if opening.behaviour != "pages" else [step]
    alert = f'<p class="error" role="alert">{escape(error)}</p>' if error else ""
    state = f'<input type="hidden" name="draft" value="{escape(draft)}">' if draft else ""
    return f"""<section id="application"><h2>Apply for this job</h2>{alert}
<form method="post" action="/jobs/{escape(opening.slug)}/apply" enctype="multipart/form-data"
data-behaviour="{opening.behaviour}">{state}
{"".join(_step(opening, number) for number in steps)}</form></section>
<script src="/static/careers.js"></script>{opening.extra_html}"""


def login(opening: Opening) -> str:
    body = f"""<h1>Sign in to apply</h1><form method="post" action="/jobs/{escape(opening.slug)}/login">
{_question(FormQuestion("username", "Email", "email"))}
<div class="question"><label for="password">Password</label>
<input id="password" name="password" type="password" required></div><button>Sign in</button></form>"""
    return page("Sign in", opening.company, body + opening.extra_html)


def _step(opening: Opening, number: int) -> str:
    questions = "".join(_question(question) for question in opening.questions if question.step == number)
    if number == opening.last_step:
        button = f"{_CAPTCHA if opening.behaviour == 'captcha' else ''}<button>Submit application</button>"
    elif opening.behaviour == "pages":
        button = "<button>Continue</button>"
    else:
        button = '<button type="button" class="next">Next</button>' if opening.behaviour == "steps" else ""
    hidden = " hidden" if number and opening.behaviour == "steps" else ""
    return f'<div class="step"{hidden}>{questions}{button}</div>'


def _question(question: FormQuestion) -> str:
    label = escape(question.label) + (' <span class="mark">*</span>' if question.required else "")
    if question.kind in ("radio", "checkboxes"):
        inner = f"<fieldset><legend>{label}</legend>{_choices(question)}</fieldset>"
    elif question.kind == "checkbox":
        ticked = " checked" * (question.value == "Yes")
        box = f'<input type="checkbox" value="Yes" {_names(question)}{ticked}>'
        inner = f'<label class="choice">{box} {label}</label>'
    else:
        inner = f'<label for="{escape(question.name)}">{label}</label>{_control(question)}'
    condition = (
        f' hidden data-shown-if="{escape(json.dumps(question.shown_if))}"' if question.shown_if else ""
    )
    return f'<div class="question"{condition}>{inner}</div>'


def _names(question: FormQuestion) -> str:
    return f'id="{escape(question.name)}" name="{escape(question.name)}"' + " required" * question.required


def _control(question: FormQuestion) -> str:
    if question.kind in ("select", "multiselect"):
        several = question.kind == "multiselect"
        options = "".join(
            f"<option{' selected' * (option == question.value)}>{escape(option)}</option>"
            for option in question.options
        )
        first = "" if several else '<option value="">Select…</option>'
        return f"<select {_names(question)}{' multiple' * several}>{first}{options}</select>"
    if question.kind == "textarea":
        return f'<textarea {_names(question)} rows="4">{escape(question.value)}</textarea>'
    kind = _INPUT_TYPES.get(question.kind, question.kind)
    return f'<input type="{kind}" {_names(question)} value="{escape(question.value)}">'


def _choices(question: FormQuestion) -> str:
    kind = "radio" if question.kind == "radio" else "checkbox"
    required = " required" * (question.required and kind == "radio")
    return "".join(
        f'<label class="choice"><input type="{kind}" name="{escape(question.name)}" value="{escape(option)}"'
        f"{required}{' checked' * (option == question.value)}> {escape(option)}</label>"
        for option in question.options
    )


def _description(text: str) -> str:
    parts = []
    for bulleted, lines in groupby(filter(None, text.splitlines()), lambda line: line.startswith("- ")):
        if bulleted:
            parts.append("<ul>" + "".join(f"<li>{escape(line[2:])}</li>" for line in lines) + "</ul>")
        else:
            parts += [_paragraph(line) for line in lines]
    return "".join(parts)


def _paragraph(line: str) -> str:
    tag = "h3" if len(line) < 40 and not line.endswith(".") else "p"
    return f"<{tag}>{escape(line)}</{tag}>"


def _json_ld(opening: Opening) -> str:
    data = {
        "@context": "https://schema.org",
        "@type": "JobPosting",
        "title": opening.title,
        "description": _description(opening.description),
        "identifier": {"@type": "PropertyValue", "value": opening.slug},
        "hiringOrganization": {"@type": "Organization", "name": opening.company},
        "jobLocation": {"@type": "Place", "address": opening.location},
    }
    text = json.dumps(data).replace("<", "\\u003c")
    return f'<script type="application/ld+json">{text}</script>'
