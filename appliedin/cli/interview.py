"""The first-run interview: the few facts that most forms ask. Whatever is passed over stays unknown."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from appliedin.cli import prompts
from appliedin.cli.output import say, warn
from appliedin.errors import BadInput
from appliedin.places.countries import country_code, country_name
from appliedin.profile.load import parse_profile
from appliedin.profile.writing import with_values
from appliedin.resume.schema import Resume

UNKNOWN = "-"


def interview(resume: Resume) -> str:
    """The text of the profile."""
    say(
        f"\nA few facts that most forms ask. Enter takes what is in brackets, or skips; {UNKNOWN} clears it.",
        "bold",
    )
    sheet = _Sheet()
    with suppress(prompts.Quit):
        _person(sheet, resume)
        _work_rights(sheet)
        _terms(sheet)
        _search(sheet, resume)
    return with_values(sheet.values)


class _Sheet:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {}

    def ask(
        self, key: str, prompt: str, default: str = "", read: Callable[[str], Any] = str, known: str = ""
    ) -> Any:
        """A reply equal to `known` is in the resume already, and is not written a second time."""
        while (reply := prompts.line(prompt, default)) not in ("", UNKNOWN):
            try:
                value = read(reply)
                parse_profile(with_values(self.values | {key: value}), "That")
            except BadInput as error:
                warn(error, "red")
                continue
            if reply != known:
                self.values[key] = value
            return value
        return None


def _person(sheet: _Sheet, resume: Resume) -> None:
    basics, place = resume.basics, resume.basics.location
    first, _, last = basics.name.rpartition(" ")
    sheet.ask("person.first_name", "First name:", first)
    sheet.ask("person.last_name", "Last name:", last)
    for key, prompt, value in (
        ("email", "Email:", basics.email),
        ("phone", "Phone:", basics.phone),
        ("city", "City:", place.city),
        ("region", "State or region:", place.region),
    ):
        sheet.ask(f"person.{key}", prompt, value, known=value)
    sheet.ask("person.country", "Country you live in:", place.country_code, _country)


def _work_rights(sheet: _Sheet) -> None:
    while True:
        try:
            reply = prompts.line(
                "Countries you want to work in, with commas:", sheet.values.get("person.country", "")
            )
            codes = [_country(name) for name in _several(reply.replace(",", ";")) if name != UNKNOWN]
            break
        except BadInput as error:
            warn(error, "red")
    for code in codes:
        name, table = country_name(code), f"authorization.{code}"
        if sheet.ask(f"{table}.citizen", f"{name}: are you a citizen? (y/n)", read=_yes):
            sheet.values |= {f"{table}.authorized": True, f"{table}.needs_sponsorship": False}
        else:
            sheet.ask(f"{table}.authorized", f"{name}: may you legally work there now? (y/n)", read=_yes)
            sheet.ask(
                f"{table}.needs_sponsorship",
                f"{name}: will you need a visa sponsor, now or later? (y/n)",
                read=_yes,
            )


def _terms(sheet: _Sheet) -> None:
    sheet.ask("availability.notice_weeks", "Notice period, in weeks:", read=_number)
    sheet.ask("availability.willing_to_relocate", "Would you relocate? (y/n)", read=_yes)
    if sheet.ask("pay.expected", "Expected pay for a year:") and sheet.ask(
        "pay.currency", "In which currency (USD, EUR, ...):"
    ):
        sheet.values["pay.per"] = "year"
    else:
        sheet.values.pop("pay.expected", None)
    sheet.ask(
        "self_identification.default",
        "Decline voluntary questions on gender, ethnicity, disability and veteran status? (y/n)",
        read=lambda reply: "decline" if _yes(reply) else "ask",
    )


def _search(sheet: _Sheet, resume: Resume) -> None:
    example = resume.basics.label or next((job.position for job in resume.work), "") or "Staff Nurse"
    sheet.ask(
        "search.titles",
        f"Only these job titles, with semicolons (as in {example}; Enter for any):",
        read=_several,
    )
    sheet.ask(
        "search.locations", "Only these places (as in Leeds; Remote, UK; Enter for any):", read=_several
    )


def _country(reply: str) -> str:
    if code := country_code(reply):
        return code
    raise BadInput(
        f"{reply} is not a country that we know. Give its English name or its code, as in Germany or DE."
    )


def _yes(reply: str) -> bool:
    if reply.lower() not in ("y", "yes", "n", "no"):
        raise BadInput("Type y or n, or Enter to skip.")
    return reply.lower().startswith("y")


def _number(reply: str) -> float:
    try:
        number = float(reply.lower().removesuffix("s").removesuffix("week"))
    except ValueError:
        raise BadInput("Type a number, or Enter to skip.") from None
    return int(number) if number.is_integer() else number


def _several(reply: str) -> list[str]:
    return [part.strip() for part in reply.split(";") if part.strip()]
