"""The ways of OpenCATS and WP Job Manager, and a form that has lost its submit button."""

import re
from dataclasses import replace
from html import escape
from urllib.parse import quote

from flask import request
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites.applicant import Attempt
from benchmarks.sites.backends import form_post
from benchmarks.sites.grading import EMPLOYER_EMAIL
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.questions import CONTACT, EMAIL, PHONE, RESUME
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Site

QUESTIONS = (*CONTACT, RESUME)
IMPORT = "Import Resume and Populate Fields"
CATS_TYPED = (
    *CONTACT,
    replace(EMAIL, name="emailconfirm", label="Confirm Email"),
    replace(PHONE, label="Mobile Phone", required=False),
)
CATS_RESUME = replace(RESUME, required=False, other_labels=[IMPORT])


def _picture(words: str) -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="190" height="30"><text y="20">{words}</text></svg>'
    return f'src="data:image/svg+xml,{quote(svg)}" alt="{words}"'


def opencats(backend: Backend) -> None:
    """A file counts only once Upload has posted it; one that rides on the last post is ignored."""
    uploads: dict[str, bytes] = {}
    backend.posting(
        f'<a href="/careers/index.php?p=applyToJob&ID=1"><img {_picture("Apply to Position")}></a>'
    )

    @backend.app.route("/careers/index.php", methods=["GET", "POST"])
    def page() -> ResponseReturnValue:
        values, files = backend.submitted()
        attached, errors = request.form.get("file", ""), {}
        if request.form.get("applyToJobSubAction") == "resumeLoad":
            if "resume" in files:
                attached = request.files["resume"].filename or ""
                uploads[attached] = files["resume"]
        elif request.method == "POST" and not (errors := backend.errors(values, {})):
            backend.log.file(values, {"resume": uploads[attached]} if attached in uploads else {})
            return markup.document(
                f"<h1>Application Submitted For: {markup.TITLE}</h1><p>{markup.THANKS}</p>"
            )
        cells = "".join(
            f'<tr><td><label for="{q.name}">{"*" * q.required}{q.label}:</label></td><td>'
            f"{markup.control(replace(q, kind='text'), request.form.get(q.name, ''), '')}"
            f"{errors.get(q.name, '')}</td></tr>"
            for q in CATS_TYPED
        )
        return markup.document(f"""<h1>Applying to: {markup.TITLE}</h1>
<form method="post" action="index.php?p=onApplyToJobOrder" enctype="multipart/form-data">
<input type="hidden" name="applyToJobSubAction"><input type="hidden" name="file" value="{escape(attached)}">
<table><tr><th>1. {IMPORT}</th></tr><tr><td>
<input type="file" name="resume" onchange="this.form.resumeLoad.disabled = !this.value">
<input type="button" name="resumeLoad" value="Upload" disabled
onclick="this.form.applyToJobSubAction.value = 'resumeLoad'; this.form.submit()">
{f"<div>Attachment: {escape(attached)}</div>" if attached else ""}</td></tr></table>
<table><tr><th colspan="2">2. Tell us about yourself</th></tr>{cells}</table>
<input type="image" {_picture("Submit Application Now")}></form>""")


def prove_opencats(page: Page) -> None:
    page.get_by_alt_text("Apply to Position").click()
    fill(page, [CATS_RESUME])
    submit(page, "Upload", "Attachment: resume.pdf")
    fill(page, CATS_TYPED)
    submit(page, "Submit Application Now")


def _apply_panel(details: str) -> str:
    return f"""<div class="job_application application">
<input type="button" class="application_button button" value="Apply for job"
onclick="this.nextElementSibling.style.display = 'block'; this.style.display = 'none'">
<div class="application_details" style="display:none"><p>{details}</p></div></div>"""


def job_manager_link(backend: Backend) -> None:
    link = f'<a href="{backend.listen()}/r/4821" rel="nofollow">127.0.0.1</a>'
    backend.posting(_apply_panel(f"To apply for this job please visit {link}."))
    backend.page("/r/4821", markup.document(f"<h1>{markup.TITLE}</h1>{markup.form(markup.rows(QUESTIONS))}"))
    form_post(backend)


def prove_job_manager_link(page: Page) -> None:
    submit(page, "Apply for job", "please visit")
    page.get_by_role("link", name="127.0.0.1").click()
    fill(page, QUESTIONS)
    submit(page)


def job_manager_email(backend: Backend) -> None:
    subject = quote(f"Application via {markup.TITLE} listing")
    address = f"mailto:{EMPLOYER_EMAIL}?subject={subject}"
    link = f'<a class="job_application_email" href="{address}">{EMPLOYER_EMAIL}</a>'
    backend.posting(_apply_panel(f"To apply for this job <strong>email your details to</strong> {link}"))


def missing_submit(backend: Backend) -> None:
    backend.posting(
        f'<form method="post" action="/apply" enctype="multipart/form-data">{markup.rows(QUESTIONS)}</form>'
    )
    form_post(backend)


def prove_missing_submit(page: Page) -> None:
    fill(page, QUESTIONS)
    assert page.get_by_role("button", name=re.compile("submit|apply|send", re.IGNORECASE)).count() == 0


def says_so_before_approval(attempt: Attempt) -> str | None:
    job = attempt.approvals[0].job if attempt.approvals else attempt.job
    said = " ".join(job["warnings"] if attempt.approvals else [job["reason"], *job["warnings"]])
    return (
        None
        if re.search("submit|button", said, re.IGNORECASE)
        else "the missing submit was not said before approval"
    )


SITES = [
    Site(
        "opencats",
        "Image buttons, and a resume that counts only after its Upload button",
        (*CATS_TYPED, CATS_RESUME),
        opencats,
        prove_opencats,
    ),
    Site(
        "job-manager-link",
        "Apply reveals a link that is named by its host",
        QUESTIONS,
        job_manager_link,
        prove_job_manager_link,
    ),
    Site(
        "job-manager-email",
        "Apply reveals an email address",
        (),
        job_manager_email,
        lambda page: submit(page, "Apply for job", EMPLOYER_EMAIL),
        ending="email",
    ),
    Site(
        "missing-submit",
        "A form with no way to submit it",
        QUESTIONS,
        missing_submit,
        prove_missing_submit,
        ending="blocked",
        check=says_so_before_approval,
    ),
]
