"""What the practice hiring systems share: a second origin, a file bucket, a gazetteer and a page shell."""

import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import asdict
from html import escape
from pathlib import Path
from typing import Any, Self

from appliedin.practice.employer import Employer, Route
from appliedin.practice.openings import FormQuestion, Opening
from appliedin.practice.wire import HttpRequest, HttpResponse, Submission, Upload, json_reply

PAGES = Path(__file__).with_name("pages")
YES_NO = ["Yes", "No"]
AUTHORIZED = "Are you legally authorized to work in the United States?"
SPONSORSHIP = "Will you now or in the future require visa sponsorship?"
ON_CALL = "Can you join an on-call rotation one week in six?"
PLACES = (
    "Austin, Minnesota, United States",
    "Austin, Texas, United States",
    "Austintown, Ohio, United States",
    "Portland, Maine, United States",
    "Portland, Victoria, Australia",
    "Portland, Oregon, United States",
    "South Portland, Maine, United States",
)
_ANY_ORIGIN = {f"Access-Control-Allow-{what}": "*" for what in ("Origin", "Headers", "Methods")}

# Turns a file in PAGES into a script for the browser. Most import React, which is not shipped.
Build = Callable[[Path], str]


class Site(ABC):
    """One opening on one hiring system, mounted on `employer`, whose `submissions` gets what is filed."""

    script: str
    path: str  # Of the posting.

    def __init__(self, employer: Employer, build: Build) -> None:
        self.employer = employer
        self.backend = Employer([])
        self.opening = Opening(type(self).__name__.lower(), questions=self.questions())
        self.bucket: dict[str, Upload] = {}
        self.doubts_browser = False  # Whether an invisible CAPTCHA, if the system has one, fails the visitor.
        self._build = build

    @abstractmethod
    def questions(self) -> list[FormQuestion]: ...

    @abstractmethod
    def mount(self) -> None: ...

    def __enter__(self) -> Self:
        self.backend.__enter__()
        script, style = self._build(PAGES / self.script), (PAGES / "site.css").read_bytes()
        self.employer.mount("GET", "/assets/site.js", lambda _: HttpResponse(script, kind="text/javascript"))
        self.employer.mount("GET", "/assets/site.css", lambda _: HttpResponse(style, kind="text/css"))
        self.mount_backend("OPTIONS", ".*", lambda _: HttpResponse())
        self.mount_backend("POST", "/bucket", self._store)
        self.mount_backend(
            "*", "/(?:recaptcha|hcaptcha|com.snowplowanalytics.snowplow)/.*", lambda _: HttpResponse()
        )
        self.mount()
        return self

    def __exit__(self, *_: object) -> None:
        self.backend.__exit__()

    @property
    def url(self) -> str:
        return self.employer.origin + self.path

    @property
    def requests(self) -> list[HttpRequest]:
        """All that any of the site's servers has received."""
        return self.employer.requests + self.backend.requests

    def mount_backend(self, method: str, pattern: str, route: Route) -> None:
        def across_origins(request: HttpRequest, **named: str) -> HttpResponse:
            reply = route(request, **named)
            reply.headers |= _ANY_ORIGIN
            return reply

        self.backend.mount(method, pattern, across_origins)

    def page(self, body: str = '<div id="root"></div>', **given: object) -> HttpResponse:
        """The page's script finds the opening, and whatever is `given`, in `window.job`."""
        job = asdict(self.opening) | {"path": self.path, "backend": self.backend.origin} | given
        return HttpResponse(f"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>{escape(self.opening.title)} at {escape(self.opening.company)}</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/site.css"><script>window.job = {_in_script(job)}</script>
<script type="application/ld+json">{_in_script(self._posting_data())}</script>
<script defer src="/assets/site.js"></script></head><body>{body}</body></html>""")

    def advert(self) -> str:
        opening = self.opening
        return f"""<h1>{escape(opening.title)}</h1><p>{escape(opening.location)}</p>
<article>{escape(opening.description)}</article>"""

    def missing(self, answers: dict[str, Any], step: int = 0) -> list[FormQuestion]:
        asked = [
            one
            for one in self.opening.questions
            if one.step == step and (not one.shown_if or answers.get(one.shown_if[0]) == one.shown_if[1])
        ]
        return [one for one in asked if one.required and answers.get(one.name) in (None, "", [])]

    def file(self, answers: dict[str, Any]) -> None:
        """Files an application. An answer that is a key of the bucket stands for that file."""
        keys = {name: key for name, key in answers.items() if isinstance(key, str) and key in self.bucket}
        fields = {name: value for name, value in answers.items() if name not in keys}
        files = {name: self.bucket[key] for name, key in keys.items()}
        self.employer.submissions.append(Submission(self.opening.slug, fields, files))

    def keep(self, upload: Upload) -> str:
        key = secrets.token_hex(12)
        self.bucket[key] = upload
        return key

    def _store(self, request: HttpRequest) -> HttpResponse:
        return json_reply({"key": self.keep(request.form()[1]["file"])}, 201)

    def _posting_data(self) -> dict[str, object]:
        return {
            "@type": "JobPosting",
            "title": self.opening.title,
            "hiringOrganization": {"name": self.opening.company},
            "jobLocation": {"address": self.opening.location},
            "description": escape(self.opening.description).replace("\n", "<br>"),
        }


def places_like(typed: str) -> list[str]:
    town = typed.partition(",")[0].strip().casefold()
    return [place for place in PLACES if town and town in place.partition(",")[0].casefold()]


def _in_script(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")
