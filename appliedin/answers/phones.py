"""The person's phone number, in the ways that forms want it."""

from dataclasses import replace

from appliedin.answers.context import Context
from appliedin.answers.details import detail, text_of
from appliedin.answers.known import Known
from appliedin.answers.words import rx
from appliedin.places.countries import country_code


def phone(context: Context) -> Known | None:
    known = detail(context, "phone")
    if known is None or known.text is None:
        return None
    digits = rx(r"\D").sub("", known.text.replace("(0)", ""))
    whole = f"+{digits}" if known.text.startswith("+") else digits
    # Only under +1 can the code be cut off without the numbering plans, which are slow to load.
    ten = rx(r"(?:\+1)?(\d{3})(\d{3})(\d{4})").fullmatch(whole)
    local = [ten.expand(form) for form in (r"\1\2\3", r"\1-\2-\3", r"(\1) \2-\3")] if ten else []
    return replace(known, spellings=(whole, digits, *local), number=digits)


def _parsed(context: Context) -> tuple[str, str, str] | None:
    """The dialling code, its country, and the number without it."""
    import phonenumbers

    try:
        number = phonenumbers.parse(text_of(context, "phone"), text_of(context, "country") or None)
    except phonenumbers.NumberParseException:
        return None
    country = phonenumbers.region_code_for_number(number) or ""
    return str(number.country_code), country, phonenumbers.national_significant_number(number)


def without_code(context: Context) -> Known | None:
    known, parsed = detail(context, "phone"), _parsed(context)
    return Known(known.source, parsed[2], basis=known.stamp) if known and parsed else None


def dialling_code(context: Context) -> Known | None:
    known, parsed = detail(context, "phone"), _parsed(context)
    if not (known and parsed):
        return None
    code, country, _ = parsed

    def says_it(option: str) -> bool:
        name, digits = rx(r"[^\w ]|\d").sub(" ", option).strip(), rx(r"\D").sub("", option)
        return digits in (code, "") and (country_code(name) == country if name else bool(digits))

    return Known(known.source, f"+{code}", number=code, choose=lambda options: list(filter(says_it, options)))
