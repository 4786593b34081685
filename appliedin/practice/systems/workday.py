"""A site that behaves like Workday: an account, then a draft that is saved one page at a time."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from appliedin.practice.employer import Employer, Route
from appliedin.practice.openings import Question
from appliedin.practice.systems.site import AUTHORIZED, ON_CALL, SPONSORSHIP, YES_NO, Build, Site
from appliedin.practice.wire import Reply, Request, json_reply

API = "/wday/calypso/cxs/jobapplication"
COOKIE = "CALYPSO_SESSION"
TERMS = "I have read and consent to the terms and conditions"
COUNTRIES = ["Canada", "India", "United States Minor Outlying Islands", "United States of America"]
SOURCES = ["Career Fair", "Company Website", "Job Board", "Referral"]


@dataclass
class Draft:
    answers: dict[str, Any] = field(default_factory=dict)
    filed: bool = False


class Workday(Site):
    script = "workday.jsx"
    path = "/en-US/Juniper/job/Austin-TX/Backend-Engineer_R1042"

    def __init__(self, employer: Employer, build: Build) -> None:
        super().__init__(employer, build)
        self.drafts: dict[str, Draft] = {}  # By session. A draft outlives the browser that began it.
        self._sessions: set[str] = set()

    def questions(self) -> list[Question]:
        """The second page has the work rows as well."""
        return [
            Question("source", "How Did You Hear About Us?", "typeahead"),
            Question("country", "Country", "select", options=COUNTRIES, value=COUNTRIES[-1]),
            Question("firstName", "First Name"),
            Question("lastName", "Last Name"),
            Question("region", "State", "select", False, ["Oregon", "Tennessee", "Texas"]),
            Question("phoneNumber", "Phone Number"),
            Question("resume", "Resume/CV", "file", step=1),
            Question("authorized", AUTHORIZED, "select", options=YES_NO, step=2),
            Question("sponsorship", SPONSORSHIP, "select", options=YES_NO, step=2),
            Question("onCall", ON_CALL, "select", options=YES_NO, step=2),
            Question("terms", TERMS, "checkbox", step=2),
        ]

    def new_session(self) -> str:
        """The cookie's value for someone who has signed in."""
        session = secrets.token_hex(8)
        self._sessions.add(session)
        return session

    def mount(self) -> None:
        mount, signed_in = self.employer.mount, self._signed_in
        mount("GET", self.path + "(?:/apply(?:/[a-zA-Z]+)?)?", lambda _: self.page())
        mount("POST", "/wday/cxs/juniper/register", self._register)
        mount("GET", API + "/values/sources", lambda _: json_reply(SOURCES))
        mount("POST", API + "/drafts", signed_in(self._open))
        mount("POST", API + "/[^/]+/attachments", signed_in(self._attach))
        mount("POST", API + r"/[^/]+/pages/(?P<step>\d)", signed_in(self._save))
        mount("POST", API + "/[^/]+/finalize", signed_in(self._finalize))

    def _register(self, request: Request) -> Reply:
        if request.json()["website"]:
            return json_reply({"message": "Something went wrong."}, 403)
        return Reply("{}", headers={"Set-Cookie": f"{COOKIE}={self.new_session()}; Path=/; HttpOnly"})

    def _signed_in(self, route: Route) -> Route:
        def checked(request: Request, **named: str) -> Reply:
            if (session := request.cookie(COOKIE)) not in self._sessions:
                return json_reply({"message": "Sign in to continue."}, 401)
            return route(request, self.drafts.setdefault(session, Draft()), **named)

        return checked

    def _open(self, request: Request, draft: Draft) -> Reply:
        if request.json()["how"] == "useMyLastApplication":
            draft.answers["resume"] = [{"key": "last-year", "name": "old-resume.pdf"}]
        defaults = {one.name: one.value for one in self.opening.questions if one.value}
        return json_reply({"id": "a71c09e4", "answers": defaults | draft.answers, "filed": draft.filed})

    def _attach(self, request: Request, _: Draft) -> Reply:
        return json_reply({"key": self.keep(request.form()[1]["file"])})

    def _save(self, request: Request, draft: Draft, step: str) -> Reply:
        answers = draft.answers | request.json()
        if missing := self.missing(answers, int(step)):
            return json_reply({"message": f"The field {missing[0].label} is required."}, 400)
        draft.answers = answers
        return json_reply({})

    def _finalize(self, _: Request, draft: Draft) -> Reply:
        answers = dict(draft.answers)
        # Each upload adds to the earlier ones, so a second copy is filed as "resume+".
        for number, attached in enumerate(answers.pop("resume")):
            answers["resume" + "+" * number] = attached["key"]
        self.file(answers)
        draft.filed = True
        return json_reply({})
