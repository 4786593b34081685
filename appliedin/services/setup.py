"""The first-run questions: the few facts that most forms ask. Whatever is passed over stays unknown."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from babel.core import get_global
from babel.dates import get_timezone, get_timezone_name
from babel.numbers import get_territory_currencies

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_resume
from appliedin.places.countries import country_code, country_name
from appliedin.places.locate import countries_of
from appliedin.profile import typed
from appliedin.profile.load import check_values
from appliedin.profile.schema import Profile
from appliedin.profile.writing import KeyPath, key_path
from appliedin.resume.schema import Resume
from appliedin.services import corrections
from appliedin.services.facts import YES_NO
from appliedin.services.shared_facts import printed_details
from appliedin.store.store import Store

WORK_IN = "work_in"
_CONTACT = {
    "first_name": "First name:",
    "last_name": "Last name:",
    "email": "Email:",
    "phone": "Phone:",
    "address": "Street address (for forms; not added to your resume):",
    "city": "City:",
    "region": "State or region:",
    "postal_code": "Postcode:",
}
_PAY = re.compile(
    r"(?i)(?P<before>[a-z]{3}|[$€£₹])? ?(?P<amount>\d[\d.,'’\s]*k?) ?(?P<after>[a-z]{3}\b|[$€£₹])?"
)
_PER = re.compile(r"(?i)\s*(?:/|\bper |\ban? )\s*([a-z]+)$")


@dataclass(frozen=True)
class SetupQuestion:
    key: str
    prompt: str
    default: str = ""
    choices: tuple[str, ...] = ()


def setup_questions(resume: Resume, replies: Mapping[str, str]) -> list[SetupQuestion]:
    """Later questions and their defaults depend on the replies so far."""
    printed = printed_details(resume)
    city, region = (replies.get(f"person.{key}", printed[key]) for key in ("city", "region"))
    countries = countries_of(", ".join(filter(None, (city, region))))
    likely = printed["country"] if city == printed["city"] and printed["country"] else "".join(countries[:1])
    home = country_code(replies.get("person.country", likely)) or ""
    return [
        *(SetupQuestion(f"person.{key}", prompt, printed[key]) for key, prompt in _CONTACT.items()),
        SetupQuestion("person.country", "Country you live in:", likely),
        SetupQuestion("person.time_zone", "Time zone:", _time_zone(home)),
        SetupQuestion(WORK_IN, "Countries you want to work in, with commas:", home),
        *_work_rights(replies, home),
        *_terms(replies, home),
        *_search(resume),
    ]


def setup_values(replies: Mapping[str, str]) -> dict[KeyPath, Any]:
    """The profile's values. A reply that cannot be read raises BadInput, which says what to type."""
    values: dict[KeyPath, Any] = {}
    for key, reply in replies.items():
        if reply := reply.strip():
            values |= _values(key, reply)
    check_values(values)
    return values


def save_setup(store: Store, replies: Mapping[str, str]) -> list[str]:
    """Gives whatever the person should know of what was saved."""
    resume, values = stored_resume(store.home), setup_values(replies)
    printed, notes = printed_details(resume), []
    for key in ("email", "phone", "address", "city", "region", "postal_code"):
        in_doubt = key == "city" and "location" in resume.basics.unsure
        if values.get(("person", key)) == printed[key] and not in_doubt:
            if values.get(("person", "city"), printed["city"]) == printed["city"] or key in (
                "email",
                "phone",
            ):
                del values["person", key]
        elif printed[key] and replies.get(f"person.{key}") == "":
            notes += corrections.correct(store, {f"person.{key}": ""}).messages()
            notes.append(f'"{printed[key]}" was taken off your resume.')
    if ("pay", "expected") in values and ("pay", "currency") not in values:
        notes.append(
            "Your pay is saved, but forms get it only once it has a currency: "
            "`appliedin facts set pay.currency USD`."
        )
    for code in _countries(replies.get(WORK_IN, "")):
        if not any(path[:2] == ("authorization", code) for path in values):
            notes.append(
                f"Your right to work in {country_name(code)} stays unknown; a form that asks will ask you."
            )
    return notes + corrections.update_profile(store, values).messages()


def _work_rights(replies: Mapping[str, str], home: str) -> Iterator[SetupQuestion]:
    for code in filter(None, map(country_code, _several(replies.get(WORK_IN, home), "[,;]"))):
        questions = {"citizen": "are you a citizen?"}
        if replies.get(f"authorization.{code}.citizen", "").lower() not in ("y", "yes", "true"):
            questions["authorized"] = "may you legally work there now?"
            questions["needs_sponsorship"] = "will you need a visa sponsor, now or later?"
        for key, prompt in questions.items():
            yield SetupQuestion(f"authorization.{code}.{key}", f"{country_name(code)}: {prompt}", "", YES_NO)


def _terms(replies: Mapping[str, str], home: str) -> Iterator[SetupQuestion]:
    complete = "Does your resume name every employer that you have had?"
    yield SetupQuestion("employment.complete", complete, "", YES_NO)
    if replies.get("employment.complete", "").lower() in ("n", "no", "false"):
        yield SetupQuestion("employment.other_employers", "All the others, with semicolons (Enter skips):")
    yield SetupQuestion("availability.notice_weeks", "Notice period, in weeks (or as in 3 months):")
    yield SetupQuestion("availability.willing_to_relocate", "Would you relocate?", "", YES_NO)
    yield SetupQuestion("pay.expected", "Expected pay for a year (or as in 30 an hour):")
    if pay := replies.get("pay.expected"):
        found = _PAY.match(pay)
        sign = (found["before"] or found["after"] or "") if found else ""
        local = next(iter(get_territory_currencies(home)), "") if home else ""
        if sign == "$":
            sign = local if local.endswith("D") else "USD"
        offered = typed.currency(sign) if sign.lower() not in ("", "per") else local
        yield SetupQuestion("pay.currency", "In which currency (USD, EUR, ...):", offered)
    voluntary = "Decline voluntary questions on gender, ethnicity, disability and veteran status?"
    yield SetupQuestion("self_identification.default", voluntary, "", YES_NO)


def _search(resume: Resume) -> Iterator[SetupQuestion]:
    example = next((job.position for job in resume.work), "") or resume.basics.label or "Staff Nurse"
    titles = f"Only these job titles, with semicolons (as in {example}; Enter for any):"
    yield SetupQuestion("search.titles", titles)
    yield SetupQuestion("search.locations", "Only these places (as in Leeds; Remote, UK; Enter for any):")


def _values(key: str, reply: str) -> dict[KeyPath, Any]:
    path = key_path(key)
    match path:
        case ("work_in",):
            _countries(reply)
            return {}
        case ("person", "country"):
            return {path: _country(reply)}
        case ("authorization", code, "citizen") if typed.yes_or_no(reply):
            return {
                path: True,
                (path[0], code, "authorized"): True,
                (path[0], code, "needs_sponsorship"): False,
            }
        case ("employment", "other_employers"):
            return {path: _several(reply, ";"), ("employment", "complete"): True}
        case ("availability", "notice_weeks"):
            return _notice(reply)
        case ("pay", "expected"):
            return _pay(reply)
        case ("self_identification", "default"):
            return {path: "decline" if typed.yes_or_no(reply) else "ask"}
    return {path: typed.value_for(Profile, path, reply)}


def _notice(reply: str) -> dict[KeyPath, Any]:
    found = re.fullmatch(r"(?i)(\d+(?:[.,]\d)?) ?(?:w(?:ee)?k?s?|(m)(?:o|onth)?s?)?", reply)
    if not found:
        raise BadInput("Type a number of weeks, or as in 3 months, or Enter to skip.")
    number = float(found[1].replace(",", "."))
    key = "notice_months" if found[2] else "notice_weeks"
    return {("availability", key): int(number) if number.is_integer() else number}


def _pay(reply: str) -> dict[KeyPath, Any]:
    per = _PER.search(reply)
    found = _PAY.fullmatch(reply[: per.start()] if per else reply)
    if not found:
        raise BadInput("Type one amount, as in 85000, 85k or 30 an hour, or Enter to skip.")
    return {
        ("pay", "expected"): found["amount"].strip(),
        ("pay", "per"): typed.period(per[1]) if per else "year",
    }


def _time_zone(country: str) -> str:
    """This machine's if it is one of the country's, or else the country's only one."""
    from tzlocal import get_localzone_name

    zones = get_global("territory_zones").get(country, [])
    try:
        mine = get_localzone_name()
    except (LookupError, ValueError):  # The machine's settings contradict each other.
        mine = ""
    names = {
        get_timezone_name(get_timezone(zone), locale="en") for zone in ([mine] if mine in zones else zones)
    }
    return names.pop() if len(names) == 1 else ""


def _countries(reply: str) -> list[str]:
    return [_country(name) for name in _several(reply, "[,;]")]


def _country(reply: str) -> str:
    if code := country_code(reply):
        return code
    raise BadInput(f"{reply} is not a country that we know. Give its name or its code, as in Germany or DE.")


def _several(reply: str, separator: str) -> list[str]:
    return [part.strip() for part in re.split(separator, reply) if part.strip()]
