"""The form engine's data on the Python side, for either driver. Importing this starts no browser library.

appliedin/engine/contract.js describes the same data in the page.
"""

import hashlib
import mimetypes
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, model_validator

from appliedin.browser.ids import assign_ids
from appliedin.browser.reading import Control, FieldFault, FillError, PageReading, State
from appliedin.errors import AppliedInError
from appliedin.forms import Attachment, Field, as_text
from appliedin.phrases import lists

MAX_FIELDS = 500
MAX_OPTIONS = 100_000
MAX_FRAMES = 12

_NEVER_A_FORM = re.compile(
    r"^chrome-error:|recaptcha|hcaptcha\.com|challenges\.cloudflare|youtube|vimeo|doubleclick|googletagmanager"
)
_RANK: dict[State, int] = {"code": 6, "form": 4, "closed": 3, "login": 2, "captcha": 1, "none": 0}


def engine_phrases() -> dict[str, list[str]]:
    return lists("form")


class FillResult(BaseModel):
    key: str
    status: Literal["filled", "unproven", "reloading", "failed"]
    problem: str


class FrameSnapshot(PageReading):
    """The engine's reading of one frame, with an id for each field."""

    keys: dict[str, str] = {}  # The engine's key for each field, by id.
    sure: bool = False  # The form is the application, and not something beside a link to it.
    ways: list[Control] = []  # What may lead to the form, best first.
    cookies: bool = False
    scripted: bool = False
    loading: bool = False

    @model_validator(mode="before")
    @classmethod
    def _give_ids(cls, raw: dict[str, Any]) -> dict[str, Any]:
        questions = raw.get("questions", [])
        fields = [Field(id="", **question["field"]) for question in questions]
        assign_ids(fields)
        ids = {question["key"]: field.id for question, field in zip(questions, fields, strict=True)}
        faults = [FieldFault(id=ids[fault["key"]], **fault) for fault in raw.get("faults", [])]
        return raw | {"fields": fields, "faults": faults, "keys": {name: key for key, name in ids.items()}}

    @model_validator(mode="after")
    def _check_limits(self) -> Self:
        if len(self.fields) > MAX_FIELDS:
            raise AppliedInError(
                f"The form has {len(self.fields)} questions, and the limit is {MAX_FIELDS}. Apply by hand."
            )
        for field in self.fields:
            if len(field.options) > MAX_OPTIONS:
                raise AppliedInError(
                    f'"{field.label}" has {len(field.options)} options; the limit is {MAX_OPTIONS}. '
                    "Apply by hand."
                )
        return self

    def reading(self) -> PageReading:
        found = {name: getattr(self, name) for name in PageReading.model_fields}
        return PageReading(**found | {"fields": [field.model_copy() for field in self.fields]})

    @property
    def is_whole_form(self) -> bool:
        return self.state == "code" or (self.state == "form" and self.sure and self.forward is not None)

    @property
    def rank(self) -> float:
        if self.state == "form" and not (self.sure and self.fields):
            return 1.5
        return _RANK[self.state] or bool(self.ways) / 2

    @property
    def outranks_frames(self) -> bool:
        return self.rank >= _RANK["form"]


def may_hold_form(url: str) -> bool:
    """A frame without an address has no document yet, and asking it anything would wait for one."""
    return bool(url) and not _NEVER_A_FORM.search(url)


def best_of(main: FrameSnapshot, inner: list[FrameSnapshot]) -> FrameSnapshot:
    """The frame that holds the form, or else the one with most to say. It takes in the others' text."""
    if main.outranks_frames or not inner:
        return main
    # A chat window or a broken advert must not speak for a page that has something to say itself.
    is_silent = main.state == "none" and not main.ways
    heard = [main, *(one for one in inner if is_silent or one.is_whole_form)]
    best = max(heard, key=lambda one: (one.rank, len(one.fields)))
    best.text = "\n".join(one.text for one in [main, *inner] if one.text)
    if best is not main:
        best.errors += main.errors
        best.captcha |= main.captcha
    return best


def answer_for(field: Field, key: str, uploaded: bool = False) -> dict[str, Any]:
    """`uploaded` says that the question was given this very file before the page last loaded."""
    name, file = as_text(field.answer), None
    if field.file and name:
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        file = {"name": name, "type": kind, "sha256": field.file.sha256}
    return {
        "key": key,
        "label": field.label,
        "kind": field.kind,
        "value": field.answer or None,
        "file": file,
        "uploaded": uploaded,
        "posts_back": field.posts_back,
        "phone": _phone(name) if field.kind == "phone" and name.lstrip().startswith("+") else None,
    }


def approved_bytes(label: str, file: Attachment) -> bytes:
    """The file's content, if it is still what was approved."""
    try:
        content = Path(file.path).read_bytes()
    except OSError as error:
        raise FillError(f'"{label}" needs {file.path}, which cannot be read ({error.strerror}).') from error
    if hashlib.sha256(content).hexdigest() != file.sha256:
        raise FillError(f'"{label}" needs {file.path}, which has changed since it was prepared.')
    return content


def _phone(number: str) -> dict[str, object] | None:
    import phonenumbers

    with suppress(phonenumbers.NumberParseException):
        parsed = phonenumbers.parse(number)
        code = parsed.country_code or 0
        at_home = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL)
        return {
            "code": str(code),
            "national": phonenumbers.national_significant_number(parsed),
            "groups": re.findall(r"\d+", at_home),
            "region": phonenumbers.region_code_for_number(parsed)
            or phonenumbers.region_code_for_country_code(code),
        }
    return None
