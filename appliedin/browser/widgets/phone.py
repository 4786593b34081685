"""Phone inputs: plain, masked, or with a country picker of their own."""

import re
from contextlib import suppress

from appliedin.browser.snapshot import ControlValue
from appliedin.browser.widgets import text
from appliedin.browser.widgets.handle import Handle, as_list
from appliedin.forms import Field
from appliedin.places.countries import country_name


def fill(handle: Handle, field: Field) -> bool:
    wanted = ", ".join(as_list(field.answer))
    if _put(handle, wanted, wanted):
        return True
    code, national, region = _split(wanted)
    if code and handle.question.has_dial and handle.held.dial != code:
        _pick_country(handle, code, region)
    forms = [national] if handle.held.dial else [f"+{code}{national}", national]
    if code and any(_put(handle, form, wanted) for form in forms):
        return True
    for form in forms if code else [wanted]:
        text.put_by_keys(handle, form)
        if is_same(handle.held, wanted):
            return True
    raise text.refusal(handle)


def is_same(held: ControlValue, wanted: str) -> bool:
    """Whether the widget holds this number, however it is spaced and wherever it keeps the calling code."""
    shown = ", ".join(as_list(held.value))
    digits = _digits(shown)
    if not digits or not wanted.lstrip().startswith("+"):
        return shown == wanted or (digits == _digits(wanted) != "" and not shown.startswith("+"))
    if shown.lstrip("( ").startswith("+") and digits == _digits(wanted):
        return digits.startswith(held.dial)
    code, national, _ = _split(wanted)
    if shown.lstrip("( ").startswith("+"):
        return bool(code) and digits == code + national and held.dial in ("", code)
    return bool(code) and digits.lstrip("0") == national.lstrip("0") and held.dial in ("", code)


def _put(handle: Handle, form: str, wanted: str) -> bool:
    handle.act("typeText", form)
    return is_same(handle.held, wanted)


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def _split(number: str) -> tuple[str, str, str]:
    """The calling code, the national number and the country, or blanks for a number without a code."""
    import phonenumbers

    with suppress(phonenumbers.NumberParseException):
        parsed = phonenumbers.parse(number)
        code = parsed.country_code or 0
        region = phonenumbers.region_code_for_number(parsed) or phonenumbers.region_code_for_country_code(
            code
        )
        return str(code), phonenumbers.national_significant_number(parsed), region
    return "", "", ""


def _pick_country(handle: Handle, code: str, region: str) -> None:
    options: list[str] = handle.act("listDials")["options"]
    coded = [option for option in options if re.search(rf"\+\s?{code}(?!\d)", option)]
    name = country_name(region).casefold()
    named = [option for option in coded or options if name in option.casefold() or region in option.split()]
    if found := sorted(named, key=len) or coded:
        handle.act("pickDial", found[0])
