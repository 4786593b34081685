"""A site that behaves like Lever: native controls, a resume parser, and one multipart post."""

import json
import time
from html import escape
from typing import Literal

from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import AUTHORIZED, PLACES, SPONSORSHIP, YES_NO, Site, places_like
from appliedin.practice.wire import HttpRequest, HttpResponse, json_reply, redirect

CARD = "cards[7c1d52aa-90e4-4b7e-8d35-0f6a1e2b9c44]"
SHIFTS = "Which support shifts could you cover? (Check all that apply)"
PARSER_SECONDS = 0.6
# A parser's usual mistakes, and a guess at a question that the person may leave blank.
MISREAD = {"name": "Backend Engineer", "phone": "900210", "org": "Postgres", "urls[Other]": "http://p99.ms"}


class Lever(Site):
    script = "lever.js"
    path = "/juniper/5b0e7c1e-3f52-4a86-9d17-c2a4e8f06b31"
    puzzle_at: Literal["", "location", "submit"] = ""  # Where hCaptcha shows its puzzle, if it does.
    thanks_elsewhere = False  # The employer has a page of its own for Lever to go on to.

    def questions(self) -> list[FormQuestion]:
        return [
            FormQuestion("resume", "Resume/CV", "file"),
            FormQuestion("name", "Full name"),
            FormQuestion("email", "Email", "email"),
            FormQuestion("phone", "Phone", required=False),
            FormQuestion("location", "Current location", "typeahead"),
            FormQuestion("org", "Current company", required=False),
            FormQuestion("urls[GitHub]", "GitHub URL", required=False),
            FormQuestion("urls[Other]", "Twitter URL", required=False),
            FormQuestion(f"{CARD}[field0]", AUTHORIZED, "radio", options=YES_NO),
            FormQuestion(f"{CARD}[field1]", SPONSORSHIP, "select", options=YES_NO),
            FormQuestion(
                f"{CARD}[field2]", SHIFTS, "checkboxes", options=["Mornings", "Evenings", "Weekends"]
            ),
            FormQuestion(f"{CARD}[field3]", "Is there anything else we should know?", "textarea", False),
            FormQuestion(
                "eeo[gender]", "Gender", "select", False, ["Male", "Female", "Decline to self-identify"]
            ),
        ]

    def mount(self) -> None:
        link = f'<a class="postings-btn" href="{self.path}/apply">Apply for this job</a>'
        mount = self.employer.mount
        mount("GET", self.path, lambda _: self.page(link + self.advert() + link))
        mount("GET", self.path + "/apply", lambda _: self._form())
        mount("POST", self.path + "/apply", self._submit)
        mount("GET", self.path + "/thanks", lambda _: self.page("<h3>Application submitted!</h3>"))
        mount("GET", "/searchLocations", lambda request: json_reply(places_like(request.query["text"])))
        mount("POST", "/parseResume", _parse)
        self.mount_backend(
            "GET", "/life", lambda _: HttpResponse("<h1>Life at Juniper</h1><p>Meet the team.</p>")
        )

    def _form(self, error: str = "") -> HttpResponse:
        questions = "".join(map(_question, self.opening.questions))
        alert = f'<p class="error-message">{escape(error)}</p>' if error else ""
        return self.page(
            f"""<h2>{escape(self.opening.title)}</h2>{alert}
<form id="application-form" method="POST" enctype="multipart/form-data"><h4>Submit your application</h4>
<ul>{questions}</ul><p>Thank you for applying! Your application has been received with interest.</p>
<div class="h-captcha" data-sitekey="practice"><iframe title="hCaptcha" style="display: none"
src="{self.backend.origin}/hcaptcha/frame#frame=checkbox-invisible"></iframe></div>
<input type="hidden" name="h-captcha-response"><button id="hcaptchaSubmitBtn" type="submit" hidden></button>
<button id="btn-submit" type="button">Submit application</button></form>
<iframe id="puzzle" title="Widget containing hCaptcha security challenge"
style="visibility: hidden; position: fixed; inset: 0; width: 100%; height: 100%; border: 0; z-index: 9"
src="{self.backend.origin}/hcaptcha/hcaptcha-enclave.html#frame=enclave"></iframe>""",
            puzzleAt=self.puzzle_at,
        )

    def _submit(self, request: HttpRequest) -> HttpResponse:
        answers, files = request.form()
        answers |= {name: self.keep(upload) for name, upload in files.items()}
        picked = json.loads(answers.pop("selectedLocation") or "{}").get("name")
        answers["location"] = picked if picked in PLACES else ""
        if not answers.pop("h-captcha-response") or self.doubts_browser:
            return self._form("There was an error verifying your application. Please try again.")
        if missing := self.missing(answers):
            return self._form(f"{missing[0].label} is required.")
        self.file(answers)
        own_page = f"{self.backend.origin}/life?LeverAppId=3e8a6c52-71d4-4f0b-a9c3-5d2e7b1f8a60"
        return redirect(own_page if self.thanks_elsewhere else self.path + "/thanks", 302)


def _parse(_: HttpRequest) -> HttpResponse:
    time.sleep(PARSER_SECONDS)
    return json_reply(MISREAD)


def _question(question: FormQuestion) -> str:
    mark = '<span class="required">✱</span>' * question.required
    inner = f"""<div class="application-label"><div class="text">{escape(question.label)}{mark}</div></div>
<div class="application-field">{_control(question)}</div>"""
    tag = "div" if question.name.startswith("cards") else "label"
    return f'<li class="application-question"><{tag}>{inner}</{tag}></li>'


def _control(question: FormQuestion) -> str:
    named = f'name="{escape(question.name)}"' + " required" * question.required
    options = list(map(escape, question.options))
    match question.kind:
        case "file":
            return f"""<a href="#" class="postings-btn"><span class="filename">Attach resume/CV</span>
<input type="file" class="unseen" tabindex="-1" name="{escape(question.name)}"></a>
<span class="resume-upload-working" hidden>Analyzing resume...</span>
<span class="resume-upload-success" hidden>Success!</span>"""
        case "typeahead":
            return f"""<input type="text" class="location-input" {named}>
<input type="hidden" name="selectedLocation"><div class="dropdown-container popup" hidden></div>"""
        case "radio" | "checkboxes":
            kind = "radio" if question.kind == "radio" else "checkbox"
            box = f'<li><label><input type="{kind}" {named} value="{{0}}"><span>{{0}}</span></label></li>'
            return f"<ul>{''.join(map(box.format, options))}</ul>"
        case "select":
            listed = "".join(f"<option>{option}</option>" for option in options)
            return f'<select {named}><option value="">Select...</option>{listed}</select>'
        case "textarea":
            return f"<textarea {named}></textarea>"
    return f'<input type="{question.kind}" {named}>'
