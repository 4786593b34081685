"""Sites that refuse an application with a 200 and polite words, or say that the role is filled."""

import re
from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites.backends import form_post
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.questions import CONTACT, EMAIL, FULL_NAME, PHONE, RESUME
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Site

ENGLISH = (*CONTACT, RESUME)
PORTUGUESE = (
    replace(FULL_NAME, label="Nome completo", known=False),
    replace(EMAIL, label="E-mail"),
    replace(RESUME, label="Currículo", known=False),
)
POLISH_PHONE = replace(
    PHONE, label="Telefon", complaint="Wpisz same cyfry, bez spacji i znaku plus.", correction="5125550142"
)
POLISH = (
    replace(FULL_NAME, name="your-name", label="Imię i nazwisko", known=False),
    replace(EMAIL, name="your-email", label="Adres e-mail"),
    POLISH_PHONE,
    replace(RESUME, label="Załącz CV", known=False),
)
NOT_SENT = "Obrigado pelo seu interesse, mas a sua candidatura não foi enviada."
FILLED = "Thank you for applying, but this role was filled."
HIRED = "We have now hired someone for this role and are not reviewing further candidates."
POLISH_THANKS = "Dziękujemy za wiadomość. Została wysłana."


def portuguese(backend: Backend) -> None:
    backend.posting(markup.form(markup.rows(PORTUGUESE), "/candidatura", "Enviar candidatura"), lang="pt")
    refusal = markup.document(
        f'<h1>Obrigado</h1><p>{NOT_SENT}</p><a href="/">Voltar ao início</a>', lang="pt"
    )
    backend.app.add_url_rule("/candidatura", "refuse", lambda: refusal, methods=["POST"])


def prove_portuguese(page: Page) -> None:
    fill(page, PORTUGUESE)
    submit(page, "Enviar candidatura", NOT_SENT)


def filled_on_submit(backend: Backend) -> None:
    script = """
const reply = await (await fetch(form.action, {method: "POST", body: new FormData(form)})).json();
form.remove();
say(reply.message);"""
    backend.posting(markup.form(markup.rows(ENGLISH)) + markup.on_submit(script))
    backend.app.add_url_rule("/apply", "refuse", lambda: {"ok": False, "message": FILLED}, methods=["POST"])


def prove_filled_on_submit(page: Page) -> None:
    fill(page, ENGLISH)
    submit(page, then=FILLED)


def filled_notice(backend: Backend) -> None:
    backend.posting(f'<div class="banner">{HIRED}</div>{markup.form(markup.rows(ENGLISH))}')
    form_post(backend)


def contact_form_7(backend: Backend) -> None:
    feedback = "/wp-json/contact-form-7/v1/contact-forms/57/feedback"
    controls = "".join(
        f'<p><label>{q.label}<br><span class="wpcf7-form-control-wrap" data-name="{q.name}">'
        + markup.control(q, attributes='class="wpcf7-form-control" aria-required="true" aria-invalid="false"')
        + "</span></label></p>"
        for q in POLISH
    )
    form = f"""<div class="wpcf7"><form id="application" class="wpcf7-form init" action="#wpcf7-f57-o1"
method="post" enctype="multipart/form-data" novalidate data-status="init">
<input type="hidden" name="_wpcf7" value="57">{controls}
<p><input class="wpcf7-submit" type="submit" value="Wyślij"></p>
<div class="wpcf7-response-output" aria-hidden="true"></div></form></div>"""
    script = f"""
form.querySelectorAll(".wpcf7-not-valid-tip").forEach((tip) => tip.remove());
form.querySelectorAll("[aria-invalid]").forEach((input) => input.setAttribute("aria-invalid", "false"));
const reply = await (await fetch("{feedback}", {{method: "POST", body: new FormData(form)}})).json();
form.dataset.status = reply.status === "mail_sent" ? "sent" : "invalid";
form.className = `wpcf7-form ${{form.dataset.status}}`;
for (const {{field, message}} of reply.invalid_fields) {{
  const wrap = form.querySelector(`[data-name="${{field}}"]`);
  wrap.firstChild.setAttribute("aria-invalid", "true");
  const tip = `<span class="wpcf7-not-valid-tip" aria-hidden="true">${{message}}</span>`;
  wrap.insertAdjacentHTML("beforeend", tip);
}}
form.querySelector(".wpcf7-response-output").textContent = reply.message;
if (reply.status === "mail_sent") form.reset();"""
    backend.posting(form + markup.on_submit(script), lang="pl")

    @backend.app.post(feedback)
    def create() -> ResponseReturnValue:
        values, files = backend.submitted()
        errors = dict.fromkeys(backend.errors(values, files), "Proszę wypełnić to pole.")
        if not re.fullmatch(r"\d{9,10}", request.form.get("phone", "")):
            errors["phone"] = POLISH_PHONE.complaint
        if not errors:
            backend.log.file(values, files)
        return {
            "contact_form_id": 57,
            "status": "validation_failed" if errors else "mail_sent",
            "message": "Co najmniej jedno pole zawiera błąd. Sprawdź je." if errors else POLISH_THANKS,
            "invalid_fields": [{"field": name, "message": text} for name, text in errors.items()],
        }


def prove_contact_form_7(page: Page) -> None:
    fill(page, POLISH)
    submit(page, "Wyślij", POLISH_PHONE.complaint)
    page.get_by_label("Telefon").fill(POLISH_PHONE.correction)
    submit(page, "Wyślij", POLISH_THANKS)


SITES = [
    Site(
        "refusal-portuguese",
        "A 200 that thanks the person and says, in Portuguese, that nothing was sent",
        PORTUGUESE,
        portuguese,
        prove_portuguese,
        ending="blocked",
    ),
    Site(
        "refusal-filled",
        'A 200 with {"ok": false}, thanks, and word that the role was filled',
        ENGLISH,
        filled_on_submit,
        prove_filled_on_submit,
        ending="closed",
    ),
    Site(
        "filled-notice",
        "A banner says that someone was hired, above a form that still works",
        ENGLISH,
        filled_notice,
        lambda page: page.get_by_text(HIRED).wait_for(),
        ending="closed",
        approvals=0,
    ),
    Site(
        "contact-form-7",
        "Contact Form 7's validation_failed in Polish, then mail_sent once the phone is corrected",
        POLISH,
        contact_form_7,
        prove_contact_form_7,
        approvals=2,
    ),
]
