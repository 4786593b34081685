"""Small employers' sites that post a form and get a page back."""

import re
from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import form_post
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

TABLE = (q.FULL_NAME, q.EMAIL, q.PHONE, q.AUTHORIZED, q.MOTIVE, q.RESUME)
NEWSLETTER = Question("newsletter", "Add me to your mailing list", "No", "checkbox", required=False)
TABLE_THANKS = "Cheers! That's with Dana in the office now, who will ring you this week."


def table_layout(backend: Backend) -> None:
    """No labels and no `required`. A filled trap field gets the same thanks, and is thrown away."""
    cells = "".join(
        f"<tr><td>{asked.label} *</td><td>{markup.control(asked, attributes='')}</td></tr>" for asked in TABLE
    )
    trap = '<div style="position:absolute;left:-5000px">Website <input name="website" tabindex="-1"></div>'
    search = '<form action="/search.php"><input name="s" placeholder="Search"><button>Go</button></form>'
    ticked = f"<p>{markup.control(NEWSLETTER, 'on')} {NEWSLETTER.label}</p>"
    backend.posting(f"""{search}
<form method="post" action="/sendmail.php" enctype="multipart/form-data"><table>{cells}</table>{trap}{ticked}
<input type="reset" value="Clear"> <input type="submit" value="Send"></form>""")

    @backend.app.post("/sendmail.php")
    def send() -> str:
        if not request.form.get("website") and (errors := backend.accept()):
            return markup.document(f"You missed: {', '.join(errors)}. Press Back and try again.")
        return markup.document(TABLE_THANKS)


def prove_table_layout(page: Page) -> None:
    fill(page, [*TABLE, NEWSLETTER])
    submit(page, "Send", TABLE_THANKS)


EMBEDDED = (*q.CONTACT, q.SPONSORSHIP, q.RESUME)
COOKIE_WALL = """<div id="cookies" style="position:fixed;inset:0;background:#0008">
<div style="position:absolute;inset:auto 0 0;padding:24px;background:white">
We use cookies to improve this site.
<button onclick="cookies.remove()">Accept all</button> <button onclick="cookies.remove()">Reject all</button>
</div></div>"""


def embedded(backend: Backend) -> None:
    frame = (
        f'<iframe src="{backend.listen()}/embed/77" title="Application" width="700" height="480"></iframe>'
    )
    subscribe = (
        '<input type="email" name="EMAIL" placeholder="Your email" required><button>Subscribe</button>'
    )
    backend.posting(
        f'{frame}<footer><form method="post" action="/subscribe">{subscribe}</form></footer>{COOKIE_WALL}'
    )
    backend.page("/embed/77", markup.document(markup.form(markup.rows(EMBEDDED))))
    form_post(backend)


def prove_embedded(page: Page) -> None:
    page.get_by_role("button", name="Reject all").click()
    fill(page.frame_locator("iframe"), EMBEDDED)
    submit(page.frame_locator("iframe"))


GERMAN = (
    replace(q.FIRST_NAME, label="Vorname", known=False),
    replace(q.LAST_NAME, label="Nachname", known=False),
    replace(q.EMAIL, label="E-Mail-Adresse"),
    Question(
        "kennziffer",
        "Kennziffer der Anzeige",
        "4821",
        complaint="Die Kennziffer beginnt mit HL-.",
        correction="HL-4821",
    ),
    replace(
        q.START,
        label="Frühester Eintritt (TT.MM.JJJJ)",
        date_format="%d.%m.%Y",
        other_labels=["Frühester Eintritt"],
    ),
    replace(q.RESUME, label="Lebenslauf", known=False),
    replace(q.CONSENT, label="Ich habe die Datenschutzerklärung gelesen"),
)
REFERENCE = GERMAN[3]
GERMAN_THANKS = "Ihre Unterlagen sind bei uns eingegangen. Wir melden uns in Kürze."


def german(backend: Backend) -> None:
    drawn = [replace(asked, kind="text") if asked.kind == "date" else asked for asked in GERMAN]
    backend.posting(markup.form(markup.rows(drawn), "/bewerbung", "Bewerbung absenden"), lang="de")

    @backend.app.post("/bewerbung")
    def create() -> ResponseReturnValue:
        values, files = backend.submitted()
        errors = dict.fromkeys(backend.errors(values, files), "Bitte prüfen Sie diese Angabe.")
        if not re.fullmatch(r"HL-\d+", request.form.get(REFERENCE.name, "")):
            errors[REFERENCE.name] = REFERENCE.complaint
        if errors:
            form = markup.form(markup.rows(drawn, request.form, errors), "/bewerbung", "Bewerbung absenden")
            return markup.document(
                f"<p>Vielen Dank für Ihre Bewerbung! Es fehlt noch etwas.</p>{form}", lang="de"
            )
        backend.log.file(values, files)
        return markup.document(f"<p>{GERMAN_THANKS}</p>", lang="de")


def prove_german(page: Page) -> None:
    fill(page, GERMAN)
    submit(page, "Bewerbung absenden", REFERENCE.complaint)
    fill(page, [replace(REFERENCE, answer=REFERENCE.correction), q.RESUME])
    submit(page, "Bewerbung absenden", GERMAN_THANKS)


SITES = [
    Site(
        "table-layout",
        "A table with no labels, a trap field, a ticked box, and thanks in everyday words",
        (*TABLE, NEWSLETTER),
        table_layout,
        prove_table_layout,
    ),
    Site(
        "embedded-form",
        "A form in another origin's frame, behind a cookie wall and above a newsletter form",
        EMBEDDED,
        embedded,
        prove_embedded,
    ),
    Site(
        "german-correction",
        "A German form that thanks the person as it refuses one field, and has a day-first date",
        GERMAN,
        german,
        prove_german,
        approvals=2,
    ),
]
