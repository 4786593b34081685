"""A site that behaves like Workday: an account, then a draft that is saved one page at a time."""

import secrets
from dataclasses import dataclass, field
from html import escape
from typing import Any

from appliedin.practice.employer import Employer, Route
from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import AUTHORIZED, ON_CALL, SPONSORSHIP, YES_NO, Build, Site
from appliedin.practice.wire import HttpRequest, HttpResponse, json_reply

API = "/wday/calypso/cxs/jobapplication"
SHELL = """<script>window.workday = {tenant: "juniper", siteId: "Juniper"}</script><div id="root"></div>"""
QUESTIONS_STEP = 2
COOKIE = "CALYPSO_SESSION"
TERMS = "I have read and consent to the terms and conditions"
COUNTRIES = ["Canada", "India", "United States Minor Outlying Islands", "United States of America"]
# Each prompt's tree, as the list under each branch. The top is "", and one with none can only be searched.
PROMPTS = {
    "source": {"": ["Online", "Referral"], "Online": ["Company Website", "Job Board"]},
    "school": {"Schools": ["Aalto University", "The University of Texas at Austin", "University of Toronto"]},
}


@dataclass
class SavedApplication:
    answers: dict[str, Any] = field(default_factory=dict)
    filed: bool = False


class Workday(Site):
    script = "workday.jsx"
    path = "/en-US/Juniper/job/Austin-TX/Backend-Engineer_R1042"

    def __init__(self, employer: Employer, build: Build) -> None:
        super().__init__(employer, build)
        self.drafts: dict[
            str, SavedApplication
        ] = {}  # By session. A draft outlives the browser that began it.
        self._sessions: set[str] = set()

    def questions(self) -> list[FormQuestion]:
        """The second page has the work rows as well."""
        return [
            FormQuestion("source", "How Did You Hear About Us?", "typeahead"),
            FormQuestion("country", "Country", "select", options=COUNTRIES, value=COUNTRIES[-1]),
            FormQuestion("firstName", "First Name"),
            FormQuestion("lastName", "Last Name"),
            FormQuestion("region", "State", "select", False, ["Oregon", "Tennessee", "Texas"]),
            FormQuestion("phoneNumber", "Phone Number"),
            FormQuestion("resume", "Resume/CV", "file", step=1),
            FormQuestion("authorized", AUTHORIZED, "select", options=YES_NO, step=2),
            FormQuestion("sponsorship", SPONSORSHIP, "select", options=YES_NO, step=2),
            FormQuestion("onCall", ON_CALL, "select", options=YES_NO, step=2),
            FormQuestion("terms", TERMS, "checkbox", step=2),
        ]

    def new_session(self) -> str:
        """The cookie's value for someone who has signed in."""
        session = secrets.token_hex(8)
        self._sessions.add(session)
        return session

    def mount(self) -> None:
        mount, signed_in = self.employer.mount, self._signed_in
        mount("GET", self.path + "(?:/apply(?:/[a-zA-Z]+)?)?", lambda _: self.page(SHELL))
        mount("GET", "/wday/cxs/juniper/Juniper/job/.+", self._posting)
        mount("GET", "/wday/calypso/cxs/common/juniper/questionnaire/q1", self._questionnaire)
        mount("POST", "/wday/cxs/juniper/register", self._register)
        mount("GET", API + "/values/(?P<prompt>source|school)", self._values)
        mount("POST", API + "/drafts", signed_in(self._open))
        mount("POST", API + "/[^/]+/attachments", signed_in(self._attach))
        mount("POST", API + r"/[^/]+/pages/(?P<step>\d)", signed_in(self._save))
        mount("POST", API + "/[^/]+/finalize", signed_in(self._finalize))

    def _posting(self, _: HttpRequest) -> HttpResponse:
        return json_reply({"jobPostingInfo": {"title": self.opening.title, "questionnaireId": "q1"}})

    def _questionnaire(self, _: HttpRequest) -> HttpResponse:
        """Public, as on Workday. The terms are no part of it."""
        published = [
            {
                "id": one.name,
                "body": f"<p>{escape(one.label)}</p>",
                "order": chr(ord("a") + place),
                "required": one.required,
                "type": {"descriptor": "Multiple Choice - Single Select"},
                "possibleAnswers": [{"id": option, "answerText": option} for option in one.options],
            }
            for place, one in enumerate(self.opening.questions)
            if one.step == QUESTIONS_STEP and one.kind == "select"
        ]
        return json_reply({"id": "q1", "questions": published})

    def _values(self, request: HttpRequest, prompt: str) -> HttpResponse:
        """One level of a prompt's tree, or the leaves that hold the search."""
        tree, search = PROMPTS[prompt], request.query.get("search", "").lower()
        leaves = [text for texts in tree.values() for text in texts if text not in tree]
        found = [text for text in leaves if search in text.lower()]
        texts = found if search else tree.get(request.query.get("under", ""), [])
        return json_reply([{"text": text, "branches": text in tree} for text in texts])

    def _register(self, request: HttpRequest) -> HttpResponse:
        if request.json()["website"]:
            return json_reply({"message": "Something went wrong."}, 403)
        return HttpResponse("{}", headers={"Set-Cookie": f"{COOKIE}={self.new_session()}; Path=/; HttpOnly"})

    def _signed_in(self, route: Route) -> Route:
        def checked(request: HttpRequest, **named: str) -> HttpResponse:
            if (session := request.cookie(COOKIE)) not in self._sessions:
                return json_reply({"message": "Sign in to continue."}, 401)
            return route(request, self.drafts.setdefault(session, SavedApplication()), **named)

        return checked

    def _open(self, request: HttpRequest, draft: SavedApplication) -> HttpResponse:
        if request.json()["how"] == "useMyLastApplication":
            draft.answers["resume"] = [{"key": "last-year", "name": "old-resume.pdf"}]
        defaults = {one.name: one.value for one in self.opening.questions if one.value}
        return json_reply({"id": "a71c09e4", "answers": defaults | draft.answers, "filed": draft.filed})

    def _attach(self, request: HttpRequest, _: SavedApplication) -> HttpResponse:
        return json_reply({"key": self.keep(request.form()[1]["file"])})

    def _save(self, request: HttpRequest, draft: SavedApplication, step: str) -> HttpResponse:
        answers = draft.answers | request.json()
        if missing := self.missing(answers, int(step)):
            return json_reply({"message": f"The field {missing[0].label} is required."}, 400)
        draft.answers = answers
        return json_reply({})

    def _finalize(self, _: HttpRequest, draft: SavedApplication) -> HttpResponse:
        answers = dict(draft.answers)
        # Each upload adds to the earlier ones, so a second copy is filed as "resume+".
        for number, attached in enumerate(answers.pop("resume")):
            answers["resume" + "+" * number] = attached["key"]
        self.file(answers)
        draft.filed = True
        return json_reply({})
