"""The practice employer's own careers site: what it does with each request."""

import secrets
import threading
from collections.abc import Callable, Iterable
from html import escape
from importlib.resources import files

from appliedin.practice import markup
from appliedin.practice.openings import Opening
from appliedin.practice.wire import HttpRequest, HttpResponse, Submission, json_reply, redirect

THANKS = "Thank you for applying"
RECEIVED = "We have received your application and will be in touch."
SPAM = "Your application was flagged as possible spam and was not submitted."
INVALID = "Email: this address is not valid. Please correct it and try again."
UNSOLVED = "Please complete the CAPTCHA to show that you are not a robot."


class Careers:
    def __init__(self, openings: Iterable[Opening]) -> None:
        self.openings = {opening.slug: opening for opening in openings}
        self.closed: set[str] = set()
        self.submissions: list[Submission] = []
        self.codes: list[str] = []
        self.released = threading.Event()
        self._sessions: set[str] = set()
        self._drafts: dict[str, tuple[int, Submission]] = {}

    def routes(self) -> list[tuple[str, str, Callable[..., HttpResponse]]]:
        job = "/jobs/(?P<slug>[^/]+)"
        return [
            ("GET", "/(?:jobs/?)?", self._index),
            ("GET", r"/static/careers\.(?P<kind>css|js)", _static),
            ("GET", "/recaptcha/api2/anchor", lambda _: HttpResponse(markup.CAPTCHA_FRAME)),
            ("GET", job + "(?:/apply)?/?", self._while_open(self._posting)),
            ("POST", job + "/apply", self._while_open(self._apply)),
            ("GET", job + "/login", self._while_open(lambda _, opening: HttpResponse(markup.login(opening)))),
            ("POST", job + "/login", self._while_open(self._log_in)),
            ("GET", job + "/thanks", self._while_open(_thanks)),
        ]

    def _while_open(
        self, route: Callable[[HttpRequest, Opening], HttpResponse]
    ) -> Callable[..., HttpResponse]:
        def checked(request: HttpRequest, slug: str) -> HttpResponse:
            opening = self.openings.get(slug)
            if opening is None or slug in self.closed:
                text = "This job is no longer accepting applications."
                return HttpResponse(
                    markup.notice(opening or Opening(slug), "Job closed", text), 410 if opening else 404
                )
            return route(request, opening)

        return checked

    def _index(self, _: HttpRequest) -> HttpResponse:
        links = "".join(
            f'<li><a href="/jobs/{escape(slug)}">{escape(opening.title)}</a>, {escape(opening.company)}</li>'
            for slug, opening in self.openings.items()
            if slug not in self.closed
        )
        return HttpResponse(markup.page("Open jobs", "Practice", f"<h1>Open jobs</h1><ul>{links}</ul>"))

    def _locked(self, request: HttpRequest, opening: Opening) -> bool:
        return opening.behaviour == "login" and request.cookie("session") not in self._sessions

    def _posting(self, request: HttpRequest, opening: Opening) -> HttpResponse:
        if self._locked(request, opening):
            link = f'<a class="button" href="/jobs/{escape(opening.slug)}/login">Apply now</a>'
            return HttpResponse(markup.posting(opening, link))
        return _form(opening)

    def _log_in(self, _: HttpRequest, opening: Opening) -> HttpResponse:
        """Any password will do."""
        session = secrets.token_hex(8)
        self._sessions.add(session)
        return redirect(f"/jobs/{opening.slug}", cookie=f"session={session}; HttpOnly")

    def _apply(self, request: HttpRequest, opening: Opening) -> HttpResponse:
        if self._locked(request, opening):
            return redirect(f"/jobs/{opening.slug}/login")
        sent = Submission(opening.slug, *request.form())
        if instead := self._refusal(opening, sent) or self._further_page(opening, sent):
            return instead
        self.submissions.append(sent)
        return self._acknowledge(opening)

    def _refusal(self, opening: Opening, sent: Submission) -> HttpResponse | None:
        match opening.behaviour:
            case "spam":
                return _form(opening, SPAM)
            case "invalid":
                return _form(opening, INVALID, 422)
            case "captcha" if not sent.fields.pop("g-recaptcha-response", ""):
                return _form(opening, UNSOLVED, 400)
            case "code":
                return self._check_code(sent.fields.pop("security_code", ""))
        return None

    def _check_code(self, code: str) -> HttpResponse | None:
        if code in self.codes:
            return None
        if code:
            return json_reply({"error": "That security code is incorrect."}, 428)
        self.codes.append(secrets.token_hex(4).upper())
        return json_reply({"code": "captcha-failed"}, 428)

    def _further_page(self, opening: Opening, sent: Submission) -> HttpResponse | None:
        if opening.behaviour != "pages":
            return None
        step, earlier = self._drafts.get(sent.fields.pop("draft", ""), (0, Submission(opening.slug, {})))
        sent.fields, sent.files = earlier.fields | sent.fields, earlier.files | sent.files
        if step == opening.last_step:
            return None
        draft = secrets.token_hex(8)
        self._drafts[draft] = (step + 1, sent)
        return HttpResponse(
            markup.page(opening.title, opening.company, markup.form(opening, step + 1, draft=draft))
        )

    def _acknowledge(self, opening: Opening) -> HttpResponse:
        match opening.behaviour:
            case "drop":
                return HttpResponse(drop=True)
            case "crash":
                return HttpResponse(markup.notice(opening, "Internal server error"), 500)
            case "no_proof":
                return HttpResponse(markup.notice(opening, f"Life at {opening.company}", "Meet the team."))
            case "fetch" | "code":
                return json_reply({"heading": THANKS, "text": RECEIVED}, 201)
            case "slow":
                self.released.wait(opening.delay)
        return redirect(f"/jobs/{opening.slug}/thanks")


def _form(opening: Opening, error: str = "", status: int = 200) -> HttpResponse:
    return HttpResponse(markup.posting(opening, markup.form(opening, error=error)), status)


def _thanks(_: HttpRequest, opening: Opening) -> HttpResponse:
    return HttpResponse(markup.notice(opening, THANKS, RECEIVED))


def _static(_: HttpRequest, kind: str) -> HttpResponse:
    content = (files("appliedin.practice") / "static" / f"careers.{kind}").read_bytes()
    return HttpResponse(content, kind="text/css" if kind == "css" else "text/javascript")
