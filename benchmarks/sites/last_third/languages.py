"""Small employers' sites in Spanish, Italian and Dutch."""

import re
from dataclasses import replace

from flask import redirect, request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.server import POSTING_PATH, Backend
from benchmarks.sites.site import Question, Site

TELEFONO = replace(
    q.PHONE,
    name="telefono",
    label="Teléfono",
    complaint="El teléfono solo puede contener números.",
    correction="5125550142",
)
SPANISH = (
    replace(q.FIRST_NAME, name="nombre", label="Nombre", known=False),
    replace(q.LAST_NAME, name="apellidos", label="Apellidos", known=False),
    replace(q.EMAIL, label="Correo electrónico"),
    TELEFONO,
    Question("jornada", "Jornada preferida", "Completa", "select", {"1": "Completa", "2": "Parcial"}),
    replace(q.RESUME, label="Adjunta tu currículum", known=False),
    replace(q.CONSENT, label="He leído y acepto la política de privacidad"),
)
SPANISH_THANKS = "¡Gracias! Hemos recibido tu candidatura."


def spanish(backend: Backend) -> None:
    """Bootstrap's markup, as a Laravel site has it: a refusal redirects back, with the errors kept once."""
    kept: dict[str, dict[str, str]] = {}

    def row(asked: Question, value: str, error: str) -> str:
        marks = f'class="form-control {"is-invalid" * bool(error)}" required'
        feedback = f'<span class="invalid-feedback"><strong>{error}</strong></span>' * bool(error)
        control = markup.control(asked, value, marks, "Selecciona una opción")
        return f'<div class="mb-3"><label for="{asked.name}">{asked.label}</label>{control}{feedback}</div>'

    @backend.app.get(POSTING_PATH)
    def show() -> str:
        old, errors = kept.pop("old", {}), kept.pop("errors", {})
        rows = "".join(row(asked, old.get(asked.name, ""), errors.get(asked.name, "")) for asked in SPANISH)
        flash = f'<div class="alert alert-success">{SPANISH_THANKS}</div>' * bool(kept.pop("filed", None))
        return markup.posting(flash + markup.form(rows, "/empleo", "Enviar"), lang="es")

    @backend.app.post("/empleo")
    def create() -> ResponseReturnValue:
        if not re.fullmatch(r"\d+", request.form.get(TELEFONO.name, "")):
            errors = {TELEFONO.name: TELEFONO.complaint}
        else:
            errors = dict.fromkeys(backend.accept(), "Este campo es obligatorio.")
        kept.update({"old": request.form.to_dict(), "errors": errors} if errors else {"filed": {"id": "1"}})
        return redirect(POSTING_PATH)


def prove_spanish(page: Page) -> None:
    fill(page, SPANISH)
    submit(page, "Enviar", TELEFONO.complaint)
    fill(page, [replace(TELEFONO, answer=TELEFONO.correction), SPANISH[5]])
    submit(page, "Enviar", SPANISH_THANKS)


ITALIAN = (
    replace(q.FULL_NAME, label="Nome e cognome", known=False),
    q.EMAIL,
    replace(q.MOTIVE, label="Presentati in poche righe"),
    replace(q.RESUME, label="Allega il CV", known=False),
)
NOT_SENT = "Siamo spiacenti, non è stato possibile inviare la tua candidatura. Riprova più tardi."


def italian(backend: Backend) -> None:
    """The site's mailer is broken."""
    script = """
const reply = await (await fetch(form.action, {method: "POST", body: new FormData(form)})).json();
say(reply.data.message);
document.getElementById("message").className = `message message-${reply.success ? "success" : "danger"}`;"""
    form = markup.form(markup.rows(ITALIAN), "/wp-admin/admin-ajax.php", "Invia")
    backend.posting(f"<h2>Lavora con noi</h2>{form}{markup.on_submit(script)}", lang="it")
    refusal = {"success": False, "data": {"message": NOT_SENT, "errors": []}}
    backend.app.add_url_rule("/wp-admin/admin-ajax.php", "refuse", lambda: refusal, methods=["POST"])


def prove_italian(page: Page) -> None:
    fill(page, ITALIAN)
    submit(page, "Invia", NOT_SENT)


DUTCH = (
    replace(q.FIRST_NAME, label="Voornaam", known=False),
    replace(q.LAST_NAME, label="Achternaam", known=False),
    replace(q.EMAIL, label="E-mailadres"),
    Question("uren", "Hoeveel uur per week wil je werken?", "36 uur", "radio", q.options("32 uur", "36 uur")),
    replace(q.RESUME, label="Upload je cv", known=False),
    Question("bewaren", "Bewaar mijn gegevens een jaar", "No", "checkbox", required=False),
)
DUTCH_THANKS = "Bedankt voor je sollicitatie! Je hoort binnen vijf werkdagen van ons."


def dutch(backend: Backend) -> None:
    backend.posting('<a class="button" href="/solliciteren">Solliciteer direct</a>', lang="nl")
    backend.page("/bedankt", markup.document(f"<h1>Gelukt</h1><p>{DUTCH_THANKS}</p>", lang="nl"))

    @backend.app.route("/solliciteren", methods=["GET", "POST"])
    def apply() -> ResponseReturnValue:
        errors = dict.fromkeys(backend.accept(), "Dit veld is verplicht.") if request.form else {}
        if request.form and not errors:
            return redirect("/bedankt")
        form = markup.form(markup.rows(DUTCH, request.form, errors), "/solliciteren", "Versturen")
        return markup.document(f"<h1>Solliciteren: {markup.TITLE}</h1>{form}", lang="nl")


def prove_dutch(page: Page) -> None:
    page.get_by_role("link", name="Solliciteer direct").click()
    fill(page, DUTCH)
    submit(page, "Versturen", DUTCH_THANKS)


SITES = [
    Site(
        "spanish-redirect-back",
        "A Spanish form that redirects to itself, first with a refused phone and then with thanks",
        SPANISH,
        spanish,
        prove_spanish,
        approvals=2,
    ),
    Site(
        "italian-mailer-down",
        'A 200 with {"success": false}, and an apology in Italian under the filled form',
        ITALIAN,
        italian,
        prove_italian,
        ending="blocked",
    ),
    Site("dutch", "A Dutch link to a Dutch form, and a page of thanks", DUTCH, dutch, prove_dutch),
]
