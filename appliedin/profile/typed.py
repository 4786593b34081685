"""Values as people type them, brought to one form. What cannot be read is passed on or refused by name."""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import Any, get_args, get_origin

from appliedin.errors import BadInput
from appliedin.places.countries import country_code

SUBJECTS = (
    "default",
    "gender",
    "pronouns",
    "transgender",
    "orientation",
    "lgbtq",
    "race",
    "hispanic",
    "veteran",
    "disability",
    "age",
    "religion",
)
_SUBJECT_ALIASES = {
    "sex": "gender",
    "gender_identity": "gender",
    "sexual_orientation": "orientation",
    "ethnicity": "race",
    "race_ethnicity": "race",
    "hispanic_latino": "hispanic",
    "hispanic_or_latino": "hispanic",
    "protected_veteran": "veteran",
    "disabled": "disability",
    "age_range": "age",
}
_PERIODS = {"annum": "year", "annual": "year", "annually": "year", "yr": "year", "daily": "day", "hr": "hour"}
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "US$": "USD", "EURO": "EUR", "EUROS": "EUR"}
_GROUPED = re.compile(r"\d{1,3}(?:[,. '’_\u00a0\u202f]\d{2,3})*[,. '’_\u00a0\u202f]\d{3}")


def without_blanks(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    trimmed = {key: value.strip() if isinstance(value, str) else value for key, value in given.items()}
    return {key: value for key, value in trimmed.items() if value != ""}


def rekeyed(given: Any, name: Callable[[str], str]) -> Any:
    if not isinstance(given, dict):
        return given
    table: dict[str, Any] = {}
    for key, value in given.items():
        if name(key) in table:
            raise ValueError(f"{name(key)} is given twice (once as {key!r}); keep one")
        table[name(key)] = value
    return table


def country(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    if code := country_code(given.replace("_", " ")):
        return code
    raise ValueError(f"{given!r} is not a country that we know; use its two-letter code, such as US or DE")


def territory(given: str) -> str:
    return "EU" if given.lower().replace("_", " ") in ("eu", "european union") else str(country(given))


def subject(given: str) -> str:
    key = re.sub(r"[\W_]+", "_", given.lower()).removesuffix("_status")
    key = _SUBJECT_ALIASES.get(key, key)
    if key not in SUBJECTS:
        raise ValueError(f"{given!r} is not one of {', '.join(SUBJECTS)}; put other questions in [answers]")
    return key


def money(given: Any) -> Any:
    if isinstance(given, bool):
        raise ValueError("write one amount, such as 85000")
    if not isinstance(given, str):
        return given
    amount = given.strip("$€£₹ ").lower()
    if _GROUPED.fullmatch(amount):
        return float(re.sub(r"\D", "", amount))
    if found := re.fullmatch(r"(\d+(?:,\d{3})*)(?:[.,](\d{1,2}))? ?(k)?", amount):
        return round(float(f"{found[1].replace(',', '')}.{found[2] or 0}") * (1000 if found[3] else 1), 2)
    raise ValueError(f"{given!r} is not one amount; write a number such as 85000, with currency apart")


def years(given: Any) -> Any:
    if isinstance(given, bool):
        raise ValueError("write a number of years, such as 3")
    if isinstance(given, str):
        return re.sub(r"\+? ?(years?|yrs?)?$", "", given.strip().lower(), count=1).replace(",", ".")
    return given


def day(given: Any) -> Any:
    if isinstance(given, int | float):
        raise ValueError("write a whole date, such as 2027-03-01")
    return given.date() if isinstance(given, datetime) else given


def currency(given: Any) -> Any:
    code = str(given).strip().upper()
    code = _SIGNS.get(code, code)
    if not re.fullmatch(r"[A-Z]{3}", code):
        raise ValueError(f"{given!r} does not name one currency; use its code, such as USD, CAD or EUR")
    return code


def period(given: Any) -> Any:
    word = re.sub(r"^(per|an?) ", "", str(given).strip().lower())
    return _PERIODS.get(word, word.removesuffix("ly").removesuffix("s"))


def text(given: Any) -> Any:
    if isinstance(given, bool):
        return "Yes" if given else "No"
    if isinstance(given, date):
        return given.isoformat()
    if isinstance(given, list) and not any(isinstance(item, list | dict) for item in given):
        return "; ".join(str(text(item)) for item in given)
    return given


def yes_or_no(given: str) -> bool:
    if given.lower() not in ("y", "yes", "true", "n", "no", "false"):
        raise BadInput("Type y or n.")
    return given.lower()[0] in "yt"


def value_for(table: Any, path: tuple[str, ...], given: str) -> Any:
    """Typed text as the key at `path` holds it: "y" for a switch is True, and "a; b" for a list two items."""
    for name in path:
        fields = getattr(table, "model_fields", {})
        table = (
            get_args(table)[1] if get_origin(table) is dict else name in fields and fields[name].annotation
        )
    if bool in (table, *get_args(table)):
        return yes_or_no(given)
    if get_origin(table) is list:
        return [item.strip() for item in re.split(r"[;\n]", given) if item.strip()]
    return given
