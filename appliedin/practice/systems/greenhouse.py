"""A board that behaves like Greenhouse: hydrated late, and submitted as JSON to another origin."""

import secrets
import time

from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import AUTHORIZED, ON_CALL, SPONSORSHIP, YES_NO, Build, Site, places_like
from appliedin.practice.wire import HttpRequest, HttpResponse, json_reply

JOB = 4012345
DECLINE = "Decline To Self Identify"
RACES = ["Asian", "Black or African American", "White", "Two or More Races", DECLINE]
SCHOOLS_PER_PAGE = 100
SCHOOLS = [
    *(f"Academy of District {number}" for number in range(SCHOOLS_PER_PAGE)),
    *(f"University of Texas at {city}" for city in ("Arlington", "Austin", "Dallas")),
    "Willamette Valley College",
]


class Greenhouse(Site):
    script = "greenhouse.jsx"
    path = f"/juniper/jobs/{JOB}"

    def __init__(self, employer: Employer, build: Build) -> None:
        super().__init__(employer, build)
        self.hydration_seconds = 0.7

    @property
    def embedding_url(self) -> str:
        """The employer's own careers page, which holds the form in a frame from another origin."""
        return f"{self.backend.origin}/careers?gh_jid={JOB}"

    def questions(self) -> list[FormQuestion]:
        return [
            FormQuestion("first_name", "First Name"),
            FormQuestion("last_name", "Last Name"),
            FormQuestion("email", "Email", "email"),
            FormQuestion("phone", "Phone", "phone"),
            FormQuestion("candidate-location", "Location (City)", "typeahead"),
            FormQuestion("resume", "Resume/CV", "file"),
            FormQuestion("cover_letter", "Cover Letter", "file", required=False),
            FormQuestion("question_101", "LinkedIn Profile", required=False),
            FormQuestion("question_102", AUTHORIZED, "select", options=YES_NO),
            FormQuestion("question_103", SPONSORSHIP, "select", options=YES_NO),
            FormQuestion("question_104", ON_CALL, "select", options=YES_NO),
            FormQuestion("gender", "Gender", "select", False, ["Male", "Female", DECLINE]),
            FormQuestion(
                "hispanic_ethnicity", "Are you Hispanic/Latino?", "select", False, [*YES_NO, DECLINE]
            ),
            FormQuestion("race", "Race", "select", False, RACES, shown_if=("hispanic_ethnicity", "No")),
        ]

    def mount(self) -> None:
        board, backend = self.employer.mount, self.mount_backend
        board("GET", self.path, lambda _: self.page(submitTo=self.path))
        board("GET", "/embed/job_app", lambda _: self.page(submitTo=f"/embed{self.path}", embedded=True))
        board("GET", self.path + "/confirmation", self._confirmation)
        board("GET", "/assets/hydrate.js", self._late_script)
        backend("GET", "/careers", self._careers_page)
        backend("GET", "/presigned_fields", lambda _: json_reply({"url": f"{self.backend.origin}/bucket"}))
        backend("GET", "/address/validate", lambda _: json_reply({"is_valid": True}))
        backend("GET", "/autocomplete", lambda request: json_reply(places_like(request.query["text"])))
        backend("GET", "/education/schools", _schools)
        backend("POST", f"(?:/embed)?{self.path}", self._submit)

    def _late_script(self, _: HttpRequest) -> HttpResponse:
        time.sleep(self.hydration_seconds)
        return HttpResponse("hydrate()", kind="text/javascript")

    def _careers_page(self, _: HttpRequest) -> HttpResponse:
        frame = f"{self.employer.origin}/embed/job_app?for=juniper&token={JOB}"
        body = f"""<form action="/careers"><input type="search" name="q" aria-label="Search jobs"></form>
{self.advert()}<div id="grnhse_app"></div><script>setTimeout(() => grnhse_app.innerHTML =
'<iframe title="Job board" width="100%" height="2200" src="{frame}"></iframe>', 200)</script>"""
        return self.page(body)

    def _confirmation(self, _: HttpRequest) -> HttpResponse:
        """Anyone can load it, and its words are the employer's own."""
        return HttpResponse(
            "<title>Juniper Freight</title><h1>Wheels up!</h1><p>A person reads each one by Friday.</p>"
        )

    def _submit(self, request: HttpRequest) -> HttpResponse:
        sent = request.json()
        answers, code = sent["job_application"], sent.get("security_code")
        if missing := self.missing(answers):
            return json_reply({"message": f"{missing[0].label} is required."}, 422)
        if self.doubts_browser and not code:
            self.employer.codes.append(secrets.token_hex(4))
            return json_reply({"code": "captcha-failed", "security_code_recipient": answers["email"]}, 428)
        if self.doubts_browser and code != self.employer.codes[-1]:
            return json_reply({"code": "invalid-security-code", "message": "Incorrect security code"}, 428)
        self.file(answers)
        return json_reply({})


def _schools(request: HttpRequest) -> HttpResponse:
    term = request.query.get("term", "").casefold()
    return json_reply([school for school in SCHOOLS if term in school.casefold()][:SCHOOLS_PER_PAGE])
