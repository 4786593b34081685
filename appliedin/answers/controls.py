"""What a control says about itself: its autocomplete token, its type and its name."""

from collections import Counter
from typing import NamedTuple

from appliedin.answers.dates import layout
from appliedin.answers.words import has, is_all, listed_in, plain, rx
from appliedin.forms import Field

# The HTML standard's autofill field names, each with the label that the readers know it by.
_AUTOCOMPLETE = {
    "name": "Full name",
    "given-name": "First name",
    "additional-name": "Middle name",
    "family-name": "Last name",
    "nickname": "Preferred name",
    "email": "Email",
    "tel": "Phone",
    "tel-national": "Phone",
    "tel-country-code": "Phone country code",
    "street-address": "Street address",
    "address-line1": "Address line 1",
    "address-line2": "Address line 2",
    "address-level2": "City",
    "address-level1": "State",
    "postal-code": "Postal code",
    "country": "Country",
    "country-name": "Country",
    "bday": "Date of birth",
    "organization": "Current employer",
    "organization-title": "Current job title",
    "url": "Website",
}
_NAMES = {
    "Full name": "(?:full|your) ?name",
    "First name": "(?:first|given) ?name|fname",
    "Last name": "(?:last|family|sur) ?name|lname",
    "Email": "(?:your )?e? ?mail(?: address)?",
    "Phone": "(?:your )?(?:tel|(?:tele)?phone|mobile)(?: number)?",
    "City": "city",
    "Postal code": "zip(?: ?code)?|post(?:al)? ?code",
    "Country": "country",
    "LinkedIn URL": "linked ?in(?: url| profile)?",
    "GitHub URL": "git ?hub(?: url)?",
}
_TYPES = {"email": "Email", "phone": "Phone"}
# A browser fills these from an address book, where they need not be what an employer means.
_LOOSE = ("Current employer", "Current job title", "Website")
_MOST_WORDS = 6  # A longer label says something of its own.


class ControlSignal(NamedTuple):
    label: str
    sure: bool


def declared(field: Field) -> str | None:
    """The label that the autocomplete attribute stands for. A work or a billing detail is another one."""
    tokens = [
        token for token in field.autocomplete.lower().split() if token not in ("home", "mobile", "webauthn")
    ]
    return (
        _AUTOCOMPLETE.get(tokens[-1])
        if tokens and all(one.startswith("section-") for one in tokens[:-1])
        else None
    )


def control_name(field: Field) -> str:
    """As plain words, less the form's own prefix: "candidate[firstName]" gives "first name"."""
    name = rx(r"^(?:job_?)?(?:applica\w+|candidate|user|form|data)[\[._-]").sub("", field.name[:200])
    return plain(rx(r"(?<=[a-z])(?=[A-Z\d])").sub(" ", name))


def signals(fields: list[Field]) -> list[ControlSignal | None]:
    """For each field. A signal that two controls share says nothing of which is the person's."""
    found = [_signal(field) for field in fields]
    counts = Counter(one.label for one in found if one)
    return [one if one and counts[one.label] == 1 else None for one in found]


def _signal(field: Field) -> ControlSignal | None:
    if not (field.name or field.autocomplete or field.kind in _TYPES):
        return None
    text, name = plain(field.label[:2000]), control_name(field)
    if field.kind in ("file", "checkbox", "checkboxes", "radio") or has(
        listed_in("whose.another_detail"), text
    ):
        return None
    by_name = next((label for label, pattern in _NAMES.items() if name and is_all(pattern, name)), None)
    by_type, token = _TYPES.get(field.kind), declared(field)
    if not (label := token or by_type or by_name):
        return None
    is_vouched_for = token not in (None, *_LOOSE) or (by_type is not None and by_type == by_name)
    return ControlSignal(label, is_vouched_for and len(text.split()) <= _MOST_WORDS and not field.help)


def wants_a_date(field: Field) -> bool:
    """Also true of a plain text input whose layout, example, name or size is a date's."""
    if field.kind != "text":
        return field.kind == "date"
    is_named_so = has("date|datum|fecha|dob|available from", control_name(field)) or has(
        "datepicker", plain(field.hint)
    )
    # A hiring system's numbered question takes free text. A site's own field called "... date" may not.
    is_own = field.name and not any(map(str.isdigit, field.name))
    is_named_so |= bool(is_own) and is_all(
        r"(?:(?!or )\w+ ){0,4}date|date (?:available|of \w+)", plain(field.label[:200])
    )
    has_example = rx(r"\d{1,4}[./-]\d\d?[./-]\d{2,4}").search(field.placeholder)
    return bool(layout(field) or has_example or is_named_so or field.max_length == len("2027-01-31"))
