"""The posting that every site shows, and plain HTML for the sites that use no library."""

import json
from collections.abc import Iterable, Mapping
from html import escape

from benchmarks.sites.site import Question

TITLE = "Backend Engineer"
COMPANY = "Harbor Ledger"
DESCRIPTION = """<p>Harbor Ledger keeps the books for ports and freight firms. We are hiring
a backend engineer in Austin, TX to build our payment and data services.</p>
<h2>What you will do</h2><ul><li>Build REST APIs and Kafka pipelines in Python</li>
<li>Run services on Kubernetes and AWS</li></ul>
<h2>Requirements</h2><ul><li>4+ years of backend experience with Python</li>
<li>Experience with Postgres and SQL</li>
<li>Experience with Kafka</li><li>Experience with AWS and Kubernetes</li></ul>"""
APPLY_LINK = '<p><a href="/apply">Apply for this job</a></p>'
THANKS = "Thank you. We have received your application."

_JOB_POSTING = {
    "@context": "https://schema.org",
    "@type": "JobPosting",
    "title": TITLE,
    "description": DESCRIPTION,
    "hiringOrganization": {"@type": "Organization", "name": COMPANY},
    "jobLocation": {"address": {"addressLocality": "Austin", "addressRegion": "TX", "addressCountry": "US"}},
}


def document(body: str, head: str = "", lang: str = "en") -> str:
    return f"""<!doctype html><html lang="{lang}"><head><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><title>{TITLE} - {COMPANY}</title>{head}</head>
<body><main style="max-width:760px;margin:24px auto">{body}</main></body></html>"""


def posting(below: str = APPLY_LINK, head: str = "", lang: str = "en") -> str:
    """The posting's page. `below` follows the description: a link to the form, or the form itself."""
    data = f'<script type="application/ld+json">{json.dumps(_JOB_POSTING)}</script>'
    return document(f"<h1>{TITLE}</h1><p>{COMPANY}, Austin, TX</p>{DESCRIPTION}{below}", data + head, lang)


def control(
    question: Question, value: str = "", attributes: str | None = None, blank: str | None = ""
) -> str:
    """The native control alone. `attributes` replaces `required`; `blank=None` drops the empty option."""
    name, kind = question.name, question.kind
    extra = ("required" if question.required else "") if attributes is None else attributes
    common = f'id="{name}" name="{name}" {extra}'
    if kind == "radio":
        return " ".join(
            f'<label><input type="radio" name="{name}" value="{key}" {extra} {"checked" * (key == value)}> '
            f"{escape(label)}</label>"
            for key, label in question.options.items()
        )
    if kind in ("select", "multi"):
        choices = {**({} if blank is None or kind == "multi" else {"": blank}), **question.options}
        listed = "".join(
            f'<option value="{key}" {"selected" * (key == value)}>{escape(label)}</option>'
            for key, label in choices.items()
        )
        return f"<select {common} {'multiple' * (kind == 'multi')}>{listed}</select>"
    if kind == "textarea":
        return f"<textarea {common}>{escape(value)}</textarea>"
    if kind == "checkbox":
        return f'<input type="checkbox" {common} {"checked" * bool(value)}>'
    return f'<input type="{kind}" {common} value="{escape(value)}">'


def row(question: Question, value: str = "", error: str = "") -> str:
    label, drawn = escape(question.label), control(question, value)
    drawn += f'<div class="error">{escape(error)}</div>' if error else ""
    if question.kind == "radio":
        return f"<fieldset><legend>{label}</legend>{drawn}</fieldset>"
    return f'<div style="margin:12px 0"><label for="{question.name}">{label}</label><br>{drawn}</div>'


def rows(
    questions: Iterable[Question],
    values: Mapping[str, str] | None = None,
    errors: Mapping[str, str] | None = None,
) -> str:
    return "".join(row(q, (values or {}).get(q.name, ""), (errors or {}).get(q.name, "")) for q in questions)


def form(inside: str, action: str = "/apply", button: str = "Submit application") -> str:
    return (
        f'<form id="application" method="post" action="{action}" enctype="multipart/form-data">'
        f'{inside}<button type="submit">{button}</button></form>'
    )


def on_submit(script: str) -> str:
    """Script that takes over the form's submit. It sees `form`, and `say(text)` to write under the form."""
    return f"""<div id="message"></div><script>{{
const form = document.getElementById("application");
const say = (text) => {{ document.getElementById("message").textContent = text; }};
form.addEventListener("submit", async (event) => {{ event.preventDefault(); {script} }});
}}</script>"""
