"""The controls of the forms that edit the profile and the resume, made from their models."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import BaseModel

from appliedin.services.facts import FactRow

YES_OR_NO = {"yes": "Yes", "no": "No"}


class FormControl(NamedTuple):
    name: str
    label: str
    value: str = ""
    help: str = ""
    choices: Mapping[str, str] = {}  # The words for each value.
    rows: int = 1
    doubt: str = ""


def controls_of(model: BaseModel, labels: Mapping[str, str], prefix: str = "") -> list[FormControl]:
    """One for each label. A label is "Words | help", and a field that is a list takes an item a line."""
    made = []
    for name, words in labels.items():
        info, value = type(model).model_fields[name], getattr(model, name)
        label, _, help_text = words.partition(" | ")
        choices = _choices(info.annotation)
        # Only what may be unknown can be left blank.
        choices = {"": "Not said"} | choices if choices and info.default in (None, "") else choices
        is_long = isinstance(value, list) or name in ("summary", "description", "reference", "notes")
        rows = (
            min(max(len(value) + 1 if isinstance(value, list) else len(value) // 80 + 2, 3), 14)
            if is_long
            else 1
        )
        help_text = help_text or ("One a line." if isinstance(value, list) else "")
        doubt = getattr(model, "unsure", {}).get(name, "")
        made.append(FormControl(prefix + name, label, as_entered(value), help_text, choices, rows, doubt))
    return made


def control_of(row: FactRow) -> FormControl:
    choices = {choice: choice.capitalize() for choice in row.choices}
    choices = (
        choices if row.value in choices or not choices else {row.value: row.value or "Not said"} | choices
    )
    return FormControl(row.key, row.label, row.value, row.note, choices, doubt=row.doubt)


def shown_values(controls: list[FormControl]) -> dict[str, str]:
    return {control.name: control.value for control in controls}


def as_entered(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "\n".join(value) if isinstance(value, list) else "" if value is None else str(value)


def _choices(annotation: Any) -> dict[str, str]:
    if annotation is bool:
        return YES_OR_NO
    if get_origin(annotation) is Literal:
        return {
            each: each.upper() if each in ("pdf", "docx") else each.capitalize()
            for each in get_args(annotation)
            if each
        }
    return next(filter(None, map(_choices, get_args(annotation))), {})
