"""A site that behaves like Workable: a cookie dialog over the form, ARIA radios, and a guessed address."""

from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import AUTHORIZED, YES_NO, Site
from appliedin.practice.wire import HttpRequest, HttpResponse, json_reply

GUESSED_ADDRESS = "Ashburn, United States"


class Workable(Site):
    script = "workable.jsx"
    path = "/juniper/j/7F3A9C21D0/apply/"

    def questions(self) -> list[FormQuestion]:
        return [
            FormQuestion("firstname", "First name"),
            FormQuestion("lastname", "Last name"),
            FormQuestion("email", "Email", "email"),
            FormQuestion("address", "Address", value=GUESSED_ADDRESS),
            FormQuestion("resume", "Resume", "file"),
            FormQuestion("QA_1", AUTHORIZED, "radio", options=[word.upper() for word in YES_NO]),
        ]

    def mount(self) -> None:
        self.employer.mount("GET", self.path.removesuffix("apply/") + "(?:apply/?)?", lambda _: self.page())
        self.employer.mount("POST", "/api/v1/jobs/7F3A9C21D0/apply", self._submit)

    def _submit(self, request: HttpRequest) -> HttpResponse:
        answers = {one["name"]: one["value"] for one in request.json()["candidate"]}
        self.file(answers | {"cookies": request.cookie("consent")})
        return json_reply({}, 201)
