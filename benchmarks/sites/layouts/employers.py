"""The answer sheets of the pages in `pages/`, and the one server and script that they share."""

from dataclasses import replace
from pathlib import Path

from flask import redirect, request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.proof import fill
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

PAGES = Path(__file__).with_name("pages")
PHONE_BOXES = {"phone_1": "512", "phone_2": "555", "phone_3": "0142"}
THANKS = {
    "en": markup.THANKS,
    "de": "Vielen Dank. Wir haben Ihre Bewerbung erhalten.",
    "fr": "Merci. Nous avons bien reçu votre candidature.",
}
SEND = """const reply = await fetch("/api/applications", {method: "POST", body: new FormData(form)});
say((await reply.json()).message);
form.hidden = reply.ok;"""


def add_routes(backend: Backend, lang: str) -> None:
    """The page goes under the posting. A form with no action is sent by script."""
    html = (PAGES / f"{backend.site.name}.html").read_text(encoding="utf-8")
    backend.posting(html if 'action="/apply"' in html else html + markup.on_submit(SEND), lang=lang)
    backend.page("/apply/done", markup.document(f"<p>{THANKS[lang]}</p>", lang=lang))

    def accept() -> dict[str, str]:
        values, files = backend.submitted()
        values["phone"] = ["".join(request.form.get(name, "") for name in PHONE_BOXES)]
        errors = backend.errors(values, files)
        if not errors:
            backend.log.file(values, files)
        return errors

    @backend.app.post("/apply")
    def post() -> ResponseReturnValue:
        if errors := accept():
            return markup.document(markup.form(markup.rows(backend.site.questions, request.form, errors)))
        return redirect("/apply/done", 303)

    @backend.app.post("/api/applications")
    def create() -> ResponseReturnValue:
        if errors := accept():
            return {"message": "Please correct the form.", "errors": errors}, 422
        return {"message": THANKS[lang]}, 201


def answer(page: Page, question: Question) -> None:
    if question.kind == "tel":
        for name, digits in PHONE_BOXES.items():
            page.fill(f"[name={name}]", digits)
    elif question.kind in ("radio", "multi"):
        chosen = [question.answer] if isinstance(question.answer, str) else question.answer
        for value in (value for value, label in question.options.items() if label in chosen):
            page.locator(f'[name={question.name}][value="{value}"]').press("Space")
    else:
        fill(page, [question])


def site(name: str, about: str, *questions: Question, lang: str = "en", button: str = "Submit") -> Site:
    def prove(page: Page) -> None:
        for question in questions:
            answer(page, question)
        page.get_by_text(button, exact=True).last.click()
        page.get_by_text(THANKS[lang]).wait_for()

    return Site(name, about, questions, lambda backend: add_routes(backend, lang), prove)


def yes_or_no(name: str, label: str, given: str, yes: str = "Yes", no: str = "No") -> Question:
    return Question(name, label, given, "radio", {"yes": yes, "no": no})


FIRST_AND_LAST = (replace(q.FIRST_NAME, label="First"), replace(q.LAST_NAME, label="Last"))
CONFIDENCE = {"1": "Not yet", "2": "Fairly", "3": "Very"}
MEALS = q.options("Lunch", "Dinner")

SITES = [
    site(
        "dentist",
        "Like WPForms: captions under a name's boxes, a grid of hidden radios, and a newsletter box",
        *FIRST_AND_LAST,
        q.EMAIL,
        Question("booking", "Booking software", "Very", "radio", CONFIDENCE),
        Question("claims", "Insurance claims", "Not yet", "radio", CONFIDENCE),
        q.RESUME,
    ),
    site(
        "haulier",
        "Tables: labels a row above their boxes, stars after them, a work history and a Yes/No grid",
        *q.CONTACT,
        Question("depot", "Nearest depot", "Round Rock"),
        q.RESUME,
        Question("w1a", "Employer", "Lone Star Freight"),
        Question("w1b", "Position held", "Engineer"),
        yes_or_no("suspended", "Has a license of yours ever been suspended?", "No"),
        q.AUTHORIZED,
    ),
    site(
        "school",
        "A definition list, with a picture for a required mark",
        q.FULL_NAME,
        q.EMAIL,
        Question(
            "campus",
            "Which site would you prefer?",
            "Upper school",
            "select",
            q.options("Lower school", "Upper school"),
        ),
        yes_or_no("related", "Are you related to a governor?", "No"),
        q.RESUME,
    ),
    site(
        "restaurant",
        "Like Squarespace: a phone in three captioned boxes, and a grid of shifts",
        *q.CONTACT,
        q.PHONE,
        Question("friday", "Fridays", ["Dinner"], "multi", MEALS),
        Question("saturday", "Saturdays", ["Lunch", "Dinner"], "multi", MEALS),
        q.RESUME,
    ),
    site(
        "council",
        "Like GOV.UK: only the optional questions are marked",
        q.FULL_NAME,
        q.EMAIL,
        yes_or_no("related", "Are you related to a councillor?", "No"),
        q.MOTIVE,
        q.RESUME,
    ),
    site(
        "charity",
        "Like Wix: captions and boxes are placed by coordinates, in no order",
        *q.CONTACT,
        q.MOTIVE,
        Question("heard", "Which of our shops is nearest?", "Mill Lane"),
        q.RESUME,
    ),
    site(
        "garden-centre",
        "Like Elementor: placeholders for labels, beside a longer form for customers",
        replace(q.FULL_NAME, label="Name"),
        q.EMAIL,
        Question("area", "Which area suits you?", "Tills", "select", q.options("Plants", "Tills")),
        yes_or_no("sundays", "Can you work on Sundays?", "Yes"),
    ),
    site(
        "kennels",
        "Like Weebly: one label over several boxes, and a link over a hidden button",
        *FIRST_AND_LAST,
        q.EMAIL,
        q.PHONE,
        Question("animals", "Which animals have you handled?", ["Cats"], "multi", q.options("Dogs", "Cats")),
        q.RESUME,
    ),
    site(
        "bakery",
        "In German, with each caption under its line",
        replace(q.FIRST_NAME, label="Vorname"),
        replace(q.LAST_NAME, label="Nachname"),
        replace(q.EMAIL, label="E-Mail"),
        Question("branch", "Wunschfiliale", "Marktplatz"),
        yes_or_no("early", "Können Sie um 4 Uhr anfangen?", "Ja", "Ja", "Nein"),
        replace(q.RESUME, label="Lebenslauf"),
        lang="de",
        button="Absenden",
    ),
    site(
        "hotel",
        "In French, in Bootstrap: a row of labels, a copied `for`, and one sentence that requires everything",
        replace(q.FIRST_NAME, label="Prénom"),
        replace(q.LAST_NAME, label="Nom"),
        replace(q.EMAIL, label="E-mail"),
        Question("service", "Service souhaité", "Réception"),
        yes_or_no("housed", "Souhaitez-vous être logé sur place ?", "Non", "Oui", "Non"),
        replace(q.RESUME, label="CV"),
        lang="fr",
        button="Envoyer",
    ),
]
