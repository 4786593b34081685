"""The person's name, contact details and links: from the profile, or else from the resume."""

from dataclasses import replace

from appliedin.answers.context import Context
from appliedin.answers.geography import locate
from appliedin.answers.known import Known
from appliedin.answers.words import fold, has, listed_in, plain, rx
from appliedin.places.countries import country_code
from appliedin.places.place import Place

_ADDRESS = {
    "address": "address",
    "city": "city",
    "region": "region",
    "postal_code": "postalCode",
    "country": "countryCode",
}
_HOSTS = {"linkedin": r"linkedin\.com", "github": r"github\.com", "twitter": r"(?:twitter|x)\.com"}
_PARTICLES = listed_in("questions.details_particles")


def detail(context: Context, key: str) -> Known | None:
    """One key of the profile's [person] table."""
    if value := getattr(context.profile.person, key):
        return Known(f"profile: person.{key}", str(value))
    if key in ("first_name", "last_name"):
        return _name_part(context, key)
    if key in _ADDRESS:
        return _address_part(context, key)
    if key in ("email", "phone") and (value := getattr(context.resume.basics, key).strip()):
        return Known(f"resume: basics.{key}", value)
    return _link(context, key) if key in (*_HOSTS, "website", "portfolio") else None


def text_of(context: Context, key: str) -> str:
    known = detail(context, key)
    return known.text or "" if known else ""


def joined(parts: list[Known | None], glue: str) -> Known | None:
    present = [part for part in parts if part and part.text]
    origins = [part.source.partition(": ") for part in present]
    keys = {file: [key for other, _, key in origins if other == file] for file, _, _ in origins}
    source = "; ".join(f"{file}: {', '.join(dict.fromkeys(names))}" for file, names in keys.items())
    return Known(source, glue.join(part.text or "" for part in present)) if present else None


def full_name(context: Context, *, legal: bool = False) -> Known | None:
    person = context.profile.person
    if legal and person.legal_name:
        return detail(context, "legal_name")
    if not (person.first_name or person.last_name):
        name = context.resume.basics.name.strip()
        return Known("resume: basics.name", name) if name else detail(context, "legal_name")
    first, last = detail(context, "first_name"), detail(context, "last_name")
    middle = detail(context, "middle_name") if legal else None
    return joined([first, middle, last], " ") if first and last else None


def home(context: Context) -> Place | None:
    country = text_of(context, "country")
    return locate(text_of(context, "city"), text_of(context, "region"), country) if country else None


def _name_part(context: Context, key: str) -> Known | None:
    """Only a name that splits one way: the middle word of three may belong to either half."""
    name = context.resume.basics.name.strip()
    found = rx(rf"([^\s,.]{{2,}}) (?:[A-Z]\.? )?((?:(?:{_PARTICLES}) )*[^\s,.]{{2,}})").fullmatch(name)
    if not found or has("dr|mr|mrs|ms|prof|phd|jr|sr", plain(name)):
        return None
    return Known("resume: basics.name", found[1] if key == "first_name" else found[2])


def _address_part(context: Context, key: str) -> Known | None:
    held = context.resume.basics.location.model_dump(by_alias=True)
    held["countryCode"] = country_code(held["countryCode"]) or ""
    person = context.profile.person
    # Someone who has moved must not get an address that is half old and half new.
    checked = ("city", "country") if key in ("city", "region", "country") else tuple(_ADDRESS)
    for name in (*checked, *(() if person.city else ("region", "postal_code"))):
        given, listed = getattr(person, name), held[_ADDRESS[name]]
        if given and listed and fold(given) != fold(listed):
            return None
    value = held[_ADDRESS[key]].strip()
    return Known(f"resume: basics.location.{_ADDRESS[key]}", value) if value else None


def _link(context: Context, key: str) -> Known | None:
    basics = context.resume.basics
    links = [Known("resume: basics.profiles", link.url) for link in basics.profiles if link.url]
    own = Known("resume: basics.url", basics.url) if basics.url else None
    if key in _HOSTS:
        host = rx(rf"(?i)(?:https?://)?(?:\w+\.)?{_HOSTS[key]}/.")
        return next((link for link in (*links, own) if link and host.match(link.text or "")), None)
    for link in basics.profiles:
        if link.url and plain(link.network) in (key, f"personal {key}"):
            return replace(links[0], text=link.url)
    is_social = rx(rf"(?i)\b(?:{'|'.join(_HOSTS.values())})/").search(basics.url)
    return own if key == "website" and not is_social else None
