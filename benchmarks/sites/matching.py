"""Which question on the answer sheet a field is, and whether two values say the same."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from benchmarks.sites.site import Answer, Question

Json = dict[str, Any]


def question_for(field: Json, questions: Sequence[Question]) -> Question | None:
    """The question with the longest label that the field's label holds: "Email *" is "Email"."""
    shown = _words(field["label"])
    matches = [
        (len(label), question)
        for question in questions
        if _could_be(question, field["kind"])
        for label in (question.label, *question.other_labels)
        if _words(label) in shown
    ]
    return max(matches, key=lambda match: match[0])[1] if matches else None


def filed_answer(question: Question, values: Sequence[str]) -> list[str]:
    """Filed values in the words that the page showed for them."""
    return [question.options.get(value, value) for value in values if value.strip()]


def same_answer(question: Question, one: Answer | None, other: Answer | None) -> bool:
    """Equal but for a list's order, white space, and the site's own format: a phone, a date, capitals."""
    return _canonical(question, one) == _canonical(question, other)


def is_blank(question: Question, answer: Answer | None) -> bool:
    return not _canonical(question, answer)


def _could_be(question: Question, kind: str) -> bool:
    """A list of dialling codes beside "Phone" is not the phone, and only a file is a file."""
    if question.kind in ("tel", "email") and kind in ("select", "radio", "checkbox", "typeahead"):
        return False
    return (question.kind == "file") == (kind == "file")


def _canonical(question: Question, answer: Answer | None) -> list[str]:
    values = [answer] if isinstance(answer, str) else answer or []
    return sorted(filter(None, (_canonical_value(question, " ".join(value.split())) for value in values)))


def _canonical_value(question: Question, value: str) -> str:
    if question.kind == "checkbox":
        return "" if value.lower() in ("", "no", "false", "0") else "Yes"
    if question.kind == "tel":
        # The candidate's own country code may be left off. Any other is a different number.
        digits = re.sub(r"\D", "", value)
        return digits if value.startswith("+") or len(digits) != 10 else f"1{digits}"
    if question.kind == "date":
        with suppress(ValueError):
            return datetime.strptime(value, question.date_format).date().isoformat()
    return value.upper() if question.capitals else value


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
