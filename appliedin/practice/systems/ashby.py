"""A site that behaves like Ashby: each field is saved as it changes, and the submit has no answers."""

import time
import uuid
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import AUTHORIZED, ON_CALL, SPONSORSHIP, Build, Site, places_like
from appliedin.practice.wire import HttpRequest, HttpResponse, json_reply

SAVE_SECONDS = 0.15
SPAM = "Your application was flagged as possible spam, so we could not submit it."
SOURCES = [
    "Blog",
    "Company website",
    "Conference",
    "Friend",
    "Job board",
    "Meetup",
    "News",
    "Podcast",
    "Other",
]


class Ashby(Site):
    script = "ashby.jsx"
    path = "/juniper/9d4f2b6a-71c8-4e05-b3aa-58e1d07c6f92"

    def __init__(self, employer: Employer, build: Build) -> None:
        super().__init__(employer, build)
        self.unsaved = ""  # The name of a question whose saves fail, which the page does not show.
        self._drafts: dict[str, dict[str, Any]] = {}

    def questions(self) -> list[FormQuestion]:
        """A "checkbox" is shown as Yes and No buttons, and saved as true or false."""
        return [
            FormQuestion("_systemfield_name", "Name"),
            FormQuestion("_systemfield_email", "Email", "email"),
            FormQuestion("3e1a-phone", "Phone number", "phone", required=False),
            FormQuestion("_systemfield_location", "Location", "typeahead"),
            FormQuestion("_systemfield_resume", "Resume", "file"),
            FormQuestion("77b0-authorized", AUTHORIZED, "checkbox"),
            FormQuestion("c9d2-sponsorship", SPONSORSHIP, "checkbox"),
            FormQuestion("41fe-call", ON_CALL, "checkbox"),
            FormQuestion("0a6c-source", "How did you hear about us?", "select", options=SOURCES),
            FormQuestion(
                "e58b-gender", "Gender", "select", False, ["Man", "Woman", "I prefer not to answer"]
            ),
            FormQuestion("b203-github", "GitHub", required=False),
        ]

    def mount(self) -> None:
        self.employer.mount("GET", self.path + "(?:/application)?", lambda _: self.page(questions=None))
        self.employer.mount("POST", "/api/non-user-graphql", self._operate)

    def _operate(self, request: HttpRequest) -> HttpResponse:
        operations: dict[str, Callable[..., object]] = {
            "ApiJobPosting": self._render,
            "ApiAutocompleteGeoLocation": lambda text: places_like(text),
            "ApiCreateFileUploadHandle": lambda **_: {"url": f"{self.backend.origin}/bucket"},
            "ApiAutofillApplicationFormWithUploadedResume": self._autofill,
            "ApiSetFormValue": self._save,
            "ApiSetFormValueToFile": self._save,
            "ApiSubmitSingleApplicationFormAction": self._submit,
        }
        variables = request.json()["variables"]
        if variables.get("path") == self.unsaved:
            return json_reply({"errors": [{"message": "Too many requests"}]})
        return json_reply({"data": operations[request.query["op"]](**variables)})

    def _render(self) -> object:
        form = str(uuid.uuid4())
        self._drafts[form] = {}
        return {"form": form, "questions": list(map(asdict, self.opening.questions))}

    def _save(self, form: str, path: str, value: object) -> object:
        """Writes back the whole draft as it found it, so the later of two saves at once undoes the other."""
        found = self._drafts[form]
        time.sleep(SAVE_SECONDS)
        self._drafts[form] = found | {path: value}
        return {"setFormValue": {"id": form, "errorMessages": []}}

    def _autofill(self, form: str, key: str) -> object:
        guessed = {"_systemfield_name": "Backend Engineer", "autofilled_from": key}
        self._drafts[form] |= guessed
        return guessed

    def _submit(self, form: str, **_: str) -> object:
        result: dict[str, object] = {"__typename": "FormSubmitSuccess"}
        if missing := self.missing(self._drafts[form]):
            errors = [f"Missing entry for required field: {one.label}" for one in missing]
            result = {"__typename": "FormRender", "errorMessages": errors}
        elif not self.doubts_browser:
            self.file(self._drafts[form])
        messages = {"blockMessageForCandidateHtml": SPAM if self.doubts_browser else None}
        return {"submitApplicationFormAction": {"applicationFormResult": result, "messages": messages}}
