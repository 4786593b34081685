"""What a request is for, judged by its address, its kind and how many of the answers it holds."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from urllib.parse import urlsplit

from appliedin.browser.network.payload import pairs_of
from appliedin.browser.network.systems import is_bystander, is_known_routine, system_submitted_to
from appliedin.browser.network.traffic import Request, address_of

MOST = 0.6  # Of the typed answers. Forms reformat some and leave out others.

_ANALYTICS = re.compile(
    r"/_?(?:analytics?|track(?:ing|er)?|collect|telemetry|beacon|metrics?|events?|logs?|rum|stats|pixel"
    r"|identify|insights|envelope|ping|heartbeat)(?:[/.]|$)",
    re.IGNORECASE,
)
_FINAL = re.compile(r"\b(?:submit|finali[sz]e)\b")
_FILING = re.compile(
    r"\b(?:apply|applications?|applicants?|candidat\w+|submissions?|complete|send|bewerb\w+)\b"
)
_ROUTINE = re.compile(
    r"\b(?:uploads?|presign\w*|attachments?|documents?|files?|parse|autosave|save|drafts?|validat\w+|check"
    r"|search|lookup|token|csrf|captcha|state|progress|snapshot)\b"
)
_FILE = re.compile(r'; filename="[^"]|"(?:file_?[nN]ame|content_?[tT]ype)"')
_QUERY = re.compile(r'"query"\s*:\s*"(?:\s|\\n)*(?:query\b|\{)')
# How frameworks mark a post of the whole form that only validates it, or that a field set off.
_CHECK_HEADERS = ("precognition", "x-up-validate")
_CHECK_NAME = re.compile(r"(?i)_*(?:js)?validat(?:e|ion)(?:_?only)?|dry_?run")
_TRIGGER_NAMES = ("__EVENTTARGET", "javax.faces.source", "jakarta.faces.source", "_triggering_element_name")


class Role(IntEnum):
    READ = 0
    NOISE = 1  # Analytics or a CAPTCHA's own traffic.
    ROUTINE = 2  # An upload, an autosave, a check.
    UNKNOWN = 3  # A write that shows nothing of its purpose. It may file a saved draft.
    LIKELY = 4  # Holds most of the answers.
    SUBMIT = 5


@dataclass
class FormFacts:
    """What is known of the form on show."""

    url: str = ""
    action: str = ""
    page_marks: set[str] = field(default_factory=set)
    all_marks: set[str] = field(default_factory=set)
    saves_to: set[tuple[str, str]] = field(default_factory=set)  # Written to while it was being filled.

    def answers_in(self, request: Request) -> int:
        return sum(mark in request.letters for mark in self.all_marks)

    def is_held_by(self, request: Request) -> bool:
        return any(
            sum(mark in request.letters for mark in marks) >= max(2, MOST * len(marks))
            for marks in (self.page_marks, self.all_marks)
        )

    def is_action(self, request: Request) -> bool:
        return bool(self.action) and request.address == address_of(self.action)


def role_of(request: Request, form: FormFacts) -> Role:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return _role_of_get(request, form) if request.method == "GET" else Role.READ
    if system_submitted_to(request) or _goes_to_action(request, form):
        return Role.SUBMIT
    if is_bystander(request):
        return Role.NOISE
    if is_known_routine(request):
        return Role.ROUTINE
    return _role_of_write(request, form)


def sounds_like_filing(request: Request) -> bool:
    return bool(_FILING.search(_name(request)))


def sounds_final(request: Request) -> bool:
    return bool(_FINAL.search(_name(request)))


def _goes_to_action(request: Request, form: FormFacts) -> bool:
    # A form with no action of its own has the page's address, where scripts post all sorts of things.
    has_own_action = address_of(form.action) != address_of(form.url)
    return form.is_action(request) and (
        has_own_action or request.kind == "Document" or form.is_held_by(request)
    )


def _role_of_get(request: Request, form: FormFacts) -> Role:
    query = urlsplit(request.url).query
    if not query or is_bystander(request):
        return Role.READ
    if form.is_action(request) and request.kind == "Document" and query != urlsplit(form.url).query:
        return Role.SUBMIT
    if not form.is_held_by(request) or _ANALYTICS.search(urlsplit(request.url).path):
        return Role.READ
    return Role.SUBMIT if request.kind == "Document" or form.is_action(request) else Role.LIKELY


def _role_of_write(request: Request, form: FormFacts) -> Role:
    name, holds = _name(request), form.is_held_by(request)
    routine = bool(_ROUTINE.search(name)) and not _FINAL.search(name)
    named = not routine and bool(_FINAL.search(name) or _FILING.search(name))
    if holds and named and request.method == "POST":
        return Role.SUBMIT
    if _ANALYTICS.search(urlsplit(request.url).path) or request.kind in ("Ping", "CSPViolationReport"):
        return Role.UNKNOWN if holds else Role.NOISE
    if request.kind == "Document":
        return Role.ROUTINE if routine and is_upload(request) and not holds else Role.SUBMIT
    if _FINAL.search(name):
        return Role.SUBMIT
    if routine or request.endpoint in form.saves_to or is_query(request):
        return Role.ROUTINE
    if holds:
        return Role.LIKELY
    return Role.ROUTINE if is_upload(request) and not named else Role.UNKNOWN


def is_check(request: Request) -> bool:
    """The request says that it only validates. Yii's way to say so is `ajax=` with the id of the form."""
    return any(name in request.headers for name in _CHECK_HEADERS) or any(
        (_CHECK_NAME.fullmatch(name) and value.lower() not in ("", "0", "false", "null"))
        or (name == "ajax" and re.search(r"form|^y?w\d+$", value, re.IGNORECASE))
        for name, value in pairs_of(request)
    )


def names_a_field_as_trigger(request: Request) -> bool:
    """A postback, as ASP.NET, JSF, Drupal and htmx mark it: `__EVENTTARGET=country&country=CA`."""
    sent = dict(pairs_of(request))
    triggers = [request.headers.get("hx-trigger-name"), *map(sent.get, _TRIGGER_NAMES)]
    return any(trigger and (trigger in sent or f"{trigger}_input" in sent) for trigger in triggers)


def names_a_draft(request: Request) -> bool:
    return bool(re.search(r"\b(?:drafts?|autosave|validat\w+|check)\b", _name(request))) and not sounds_final(
        request
    )


def is_analytics(request: Request) -> bool:
    return bool(_ANALYTICS.search(urlsplit(request.url).path))


def is_query(request: Request) -> bool:
    return bool(_QUERY.search(request.text))


def is_upload(request: Request) -> bool:
    kind = request.headers.get("content-type", "")
    return bool(_FILE.search(request.text) or re.search("pdf|word|octet-stream", kind))


def _name(request: Request) -> str:
    """The words of the operation, or of the last part of the path that is no id."""
    parts = [part for part in urlsplit(request.url).path.split("/") if part and not re.search(r"\d", part)]
    name = request.operation or "".join(parts[-1:])
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).lower()
