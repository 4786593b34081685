"""A site that behaves like SmartRecruiters: two pages of components in shadow roots, and two drop zones."""

from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import SPONSORSHIP, YES_NO, Site
from appliedin.practice.wire import HttpRequest, HttpResponse, json_reply

PUBLICATION = "/company/Juniper/publication/2f6c8d10-5a7e-4c39-b1d4-93e0a6f7c852"


class SmartRecruiters(Site):
    script = "smartrecruiters.js"
    path = "/Juniper/744000012345678-backend-engineer"

    def questions(self) -> list[FormQuestion]:
        return [
            FormQuestion("firstName", "First name"),
            FormQuestion("lastName", "Last name"),
            FormQuestion("email", "Email", "email"),
            FormQuestion("confirmEmail", "Confirm your email", "email"),
            FormQuestion("resume", "Resume", "file"),
            FormQuestion("sponsorship", SPONSORSHIP, "radio", options=YES_NO, step=1),
        ]

    def mount(self) -> None:
        api, mount = f"/oneclick-ui/api{PUBLICATION}", self.employer.mount
        link = f"""<a href="/oneclick-ui{PUBLICATION}">I'm interested</a>"""
        mount("GET", self.path, lambda _: self.page(self.advert() + link))
        mount("GET", f"/oneclick-ui{PUBLICATION}", lambda _: self.page(api=api))
        mount("POST", f"{api}/attachment/resume", self._store)
        mount("POST", f"{api}/parse", lambda _: json_reply({"firstName": "Backend", "lastName": "Engineer"}))
        mount("POST", f"{api}/application", self._submit)

    def _submit(self, request: HttpRequest) -> HttpResponse:
        self.file(request.json())
        return json_reply({})
