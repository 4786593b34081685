"""Made-up answers that get a sealed page past a required question. They are never reported or sent."""

import hashlib
from datetime import date
from pathlib import Path

from appliedin.forms import SEVERAL, Attachment, Field, Value

_BY_KIND = {"email": "name@example.com", "phone": "+1 202 555 0100", "url": "https://example.com"}
_EMPTY_PDF = b"%PDF-1.4\n%%EOF\n"


def with_stand_in(field: Field, scratch: Path) -> Field:
    if field.kind != "file":
        return with_dummy_value(field)
    path = scratch / "stand-in.pdf"
    path.write_bytes(_EMPTY_PDF)
    file = Attachment(path=str(path), sha256=hashlib.sha256(_EMPTY_PDF).hexdigest())
    return field.model_copy(update={"answer": path.name, "file": file})


def with_dummy_value(field: Field) -> Field:
    return with_answer(field, _value(field))


def with_answer(field: Field, text: str) -> Field:
    answer: Value = [text] if field.kind in SEVERAL else text
    return field.model_copy(update={"answer": answer})


def _value(field: Field) -> str:
    if field.kind == "checkbox":
        return "Yes"
    if field.options:
        return field.options[0]
    if field.kind == "number":
        return field.minimum or field.maximum or "1"
    if field.kind == "date":
        return field.minimum or field.maximum or date.today().isoformat()
    text = "12345" if field.pattern and "d" in field.pattern else "Example answer"
    return _BY_KIND.get(field.kind, text[: field.max_length])
