"""The person's time zone, however the profile and a form's options name it."""

from dataclasses import replace
from datetime import datetime
from functools import cache

from appliedin.answers.context import Context
from appliedin.answers.details import detail, text_of
from appliedin.answers.known import Known
from appliedin.answers.readers.regions import region_in_full
from appliedin.answers.words import has, plain, rx

# The zone that most of each state lives in.
_US_ZONES = {
    "America/Los_Angeles": "California,Nevada,Oregon,Washington",
    "America/Denver": "Arizona,Colorado,Idaho,Montana,New Mexico,Utah,Wyoming",
    "America/Chicago": (
        "Alabama,Arkansas,Illinois,Iowa,Kansas,Louisiana,Minnesota,Mississippi,Missouri,Nebraska,"
        "North Dakota,Oklahoma,South Dakota,Tennessee,Texas,Wisconsin"
    ),
    "America/New_York": (
        "Connecticut,Delaware,District of Columbia,Florida,Georgia,Indiana,Kentucky,Maine,Maryland,"
        "Massachusetts,Michigan,New Hampshire,New Jersey,New York,North Carolina,Ohio,Pennsylvania,"
        "Rhode Island,South Carolina,Vermont,Virginia,West Virginia"
    ),
    "America/Anchorage": "Alaska",
    "Pacific/Honolulu": "Hawaii",
}
_USUAL = (*_US_ZONES, "Europe/Berlin", "Europe/London", "Europe/Athens", "Asia/Kolkata")
_FILLER = (
    r"\b(?:time|zone|standard|daylight|summer|usa|and canada|north america|(?:utc|gmt)(?: plus)? [\d ]*\d)\b"
)


def time_zone(context: Context) -> Known | None:
    """The profile's, or else the likely one for where the person lives, as a suggestion."""
    known = detail(context, "time_zone") or _likely(context)
    if known is None or known.text is None:
        return None
    said = _bare(known.text)
    zone = known.text if "/" in known.text else next((one for one in _USUAL if said in _names(one)), "")
    names = {said, *_names(zone)}

    def says_it(option: str) -> bool:
        parts = {_bare(part) for part in [option, *rx(r"[(),]|\s[/-]\s").split(option)]} - {""}
        rivals = {name for other in _USUAL for name in _names(other)} - names
        return bool(parts & names) and not parts & rivals and not has("not|other|outside", plain(option))

    return replace(known, choose=lambda options: list(filter(says_it, options)))


def _bare(text: str) -> str:
    return " ".join(rx(_FILLER).sub("", plain(text)).split())


@cache
def _names(zone: str) -> frozenset[str]:
    """As "eastern", "et", "est" and "edt"."""
    from babel.dates import get_timezone, get_timezone_name

    try:
        rules = get_timezone(zone or "?")
    except (LookupError, ValueError):
        return frozenset()
    spelled = [get_timezone_name(rules, width, locale="en_US") for width in ("long", "short")]
    seasons = [datetime(2026, month, 1, tzinfo=rules).tzname() or "" for month in (1, 7)]
    return frozenset(_bare(name) for name in (zone, *spelled, *seasons) if not rx(r"\d").search(name)) - {""}


def _likely(context: Context) -> Known | None:
    from babel.core import get_global
    from babel.dates import get_timezone, get_timezone_name

    country, region = text_of(context, "country"), region_in_full(context)
    zones = get_global("territory_zones").get(country, [])
    if country == "US":
        zones = [zone for zone, states in _US_ZONES.items() if region and region.text in states.split(",")]
    names = {get_timezone_name(get_timezone(zone), locale="en") for zone in zones}
    return (
        Known("the usual time zone where you live", names.pop(), offer_only=True) if len(names) == 1 else None
    )
