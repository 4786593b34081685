"""Small employers' sites that send their form by script."""

from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

LICENCE = Question("permis", "Avez-vous le permis de conduire ?", "Oui", "radio", {"1": "Oui", "0": "Non"})
CATEGORY = Question("categorie", "Quelle catégorie ?", "B", "select", q.options("A", "B", "C"))
FRENCH = (
    replace(q.FULL_NAME, label="Nom et prénom", known=False),
    replace(q.EMAIL, label="Courriel"),
    replace(q.RESUME, label="Votre CV"),
    LICENCE,
)
FRENCH_THANKS = "C'est noté ! Votre candidature a bien été transmise."


def french_dialog(backend: Backend) -> None:
    """Each field is also saved as a draft when it is left, which must not happen before approval."""
    follow_up = f'<fieldset id="suite" hidden disabled>{markup.row(CATEGORY)}</fieldset>'
    script = f"""
const reply = await fetch(form.action, {{method: "POST", body: new FormData(form)}});
if (!(await reply.json()).success) return say("Une erreur est survenue.");
form.closest("dialog").close();
document.getElementById("postuler").outerHTML = "<p>{FRENCH_THANKS}</p>";"""
    form = markup.form(markup.rows(FRENCH) + follow_up, "/wp-admin/admin-ajax.php", "Envoyer")
    backend.posting(
        f"""<button id="postuler" onclick="this.nextElementSibling.showModal()">Postuler</button>
<dialog>{form}{markup.on_submit(script)}</dialog><script>
application.addEventListener("change", ({{target}}) => {{
  suite.hidden = suite.disabled = application.permis.value !== "1";
  const body = new URLSearchParams({{[target.name]: target.value}});
  fetch("/brouillon", {{method: "POST", body}}).catch(() => {{}});
}});</script>""",
        lang="fr",
    )
    backend.app.add_url_rule("/brouillon", "draft", lambda: ("", 204), methods=["POST"])

    @backend.app.post("/wp-admin/admin-ajax.php")
    def create() -> ResponseReturnValue:
        return {"success": not backend.accept()}


def prove_french_dialog(page: Page) -> None:
    page.get_by_role("button", name="Postuler").click()
    fill(page, [*FRENCH, CATEGORY])
    submit(page, "Envoyer", FRENCH_THANKS)


FIRST_PAGE = (*q.CONTACT, q.RESUME)
SECOND_PAGE = (q.SPONSORSHIP, q.TEAM)


def files_on_continue(backend: Backend) -> None:
    """Continue files the application, and says nothing of it. Sending page one again files it again."""
    script = """
const reply = await (await fetch(form.action, {method: "POST", body: new FormData(form)})).json();
if (reply.errors) return say("Please check your answers.");
if (!reply.html) { form.remove(); return say(reply.message); }
form.action = reply.next;
form.innerHTML = reply.html;"""
    backend.posting(
        markup.form(markup.rows(FIRST_PAGE), "/candidates", "Continue") + markup.on_submit(script)
    )

    @backend.app.post("/candidates")
    def create() -> ResponseReturnValue:
        values, files = backend.submitted()
        if errors := backend.errors(values, files, FIRST_PAGE):
            return {"errors": errors}, 422
        backend.log.file(values, files)
        html = f"<h2>A little more about you</h2>{markup.rows(SECOND_PAGE)}<button>Finish</button>"
        return {"next": f"/candidates/{len(backend.log.filings)}/answers", "html": html}

    @backend.app.post("/candidates/<int:_number>/answers")
    def amend(_number: int) -> ResponseReturnValue:
        values = request.form.to_dict(flat=False)
        if errors := backend.errors(values, {}, SECOND_PAGE):
            return {"errors": errors}, 422
        backend.log.amend(values)
        return {"message": markup.THANKS}


def prove_files_on_continue(page: Page) -> None:
    fill(page, FIRST_PAGE)
    submit(page, "Continue", "A little more")
    fill(page, SECOND_PAGE)
    submit(page, "Finish")


SITES = [
    Site(
        "french-dialog",
        "A French form in a dialog, with a question that an answer reveals, and autosave",
        (*FRENCH, CATEGORY),
        french_dialog,
        prove_french_dialog,
    ),
    Site(
        "files-on-continue",
        "Continue files the application by script, and the server then asks more",
        (*FIRST_PAGE, *SECOND_PAGE),
        files_on_continue,
        prove_files_on_continue,
        approvals=2,
    ),
]
