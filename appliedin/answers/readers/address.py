"""Where the person lives, whole or in parts."""

from dataclasses import replace

from appliedin.answers.context import Context
from appliedin.answers.details import detail, home, joined, text_of
from appliedin.answers.fitting import options_of
from appliedin.answers.geography import take_countries
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.phones import dialling_code
from appliedin.answers.question import Question
from appliedin.answers.readers.regions import any_spelling, is_continent, region_in_full
from appliedin.answers.readers.residence_options import own_area
from appliedin.answers.readers.time_zones import time_zone
from appliedin.answers.words import Words, has, is_all, listed_in, plain, rx, words_in
from appliedin.places.countries import country_code, country_name
from appliedin.places.match import pick_place

_PARTS = {
    "address_2": (
        r"(?:street |address )+(?:line )?2|second line|line 2|(?:apartment|apt|suite|unit)"
        r"(?: (?:or|apt|suite|unit|number|etc))*"
    ),
    "address": (
        r"(?:street |address )+(?:line )?1|first line|line 1|street(?: address| and (?:house )?number)?"
    ),
    "city": r"city|town",
    "region": r"state|province|region|territory",
    "postal_code": r"(?:zip|postal|post|pin) ?code|zip|postal",
    "country": r"country",
    "time_zone": r"time ?zone",
}
_LIVING = listed_in("answer_readers.address_living")
_HARMLESS = words_in("answer_readers.address_harmless")
_NOT_HOME = listed_in("answer_readers.address_not_home")


_NOT_HOME_SECTION = (
    r"^(?:citizenship|nationality|passport|relocation)|(?:preferred|desired) (?:\w+ )?locations?"
)


def read_address(question: Question) -> Interpretation | None:
    words = question.words()
    if (
        question.about_others
        or question.is_yes_no
        or has(_NOT_HOME, question.aside)
        or (len(question.ask.split()) < 3 and has(_NOT_HOME_SECTION, plain(question.field.section)))
        or words.take("(?:are|do) you (?:come )?from|^(?:your )?home (?:country|state|town)$|^territory$")
    ):
        return None
    works = words.take(
        "(?:do|will|would) you (?:plan to |intend to |"
        "be )?work(?:ing)?(?: remotely)?(?: from)?(?: primarily)?(?: for this role)?"
    )
    if text_of(question.context, "country") == "US":
        words.take(
            "(?<=state )usa only$|or canadian(?= province)|non usa based (?:\\w+ ){1,3}enter \\w+$|"
            "^if (?:you (?:live|reside)|(?:you are )?(?:based|located)) in the usa(?=.* state)"
        )
    parts = words.which(_PARTS)
    whole, living = words.take("address"), words.take(_LIVING)
    countries = take_countries(words) if parts == ["region"] else []
    if not (parts or whole or living) or not words.spent(f"{_HARMLESS} where PLACE"):
        return None
    if not (parts or whole or has("location|where|residence", question.ask)):
        return None
    # A list under a bare "Location" is most likely the employer's offices.
    if options_of(question.field) and is_all(
        "(?:select |choose )?(?:a )?(?:location|city|region)", question.ask
    ):
        return None
    known = _address(question, parts, bool(whole))
    if known and countries and countries != [text_of(question.context, "country")]:
        known = None
    if works:
        # Where they live is where they would work only if they will not move, and the job is not abroad.
        meaning = f"works from {parts} {question.countries}" if question.countries else ""
        return Interpretation(meaning, known and replace(known, offer_only=True))
    return Interpretation(f"address {parts} {bool(whole)} {countries}", known)


def _address(question: Question, parts: list[str], whole: bool) -> Known | None:
    context, field = question.context, question.field
    if len(parts) == 1 and not (whole and has("including|with|and", question.ask)):
        if parts == ["city"] and field.kind == "typeahead":
            return _town(context)
        return _part(question, parts[0])
    if whole or "address" in parts:
        return _postal(context)
    if not parts:
        return _town(context)
    if has("^(?:zip|postal)", question.ask):
        parts = sorted(parts, key=lambda part: part != "postal_code")
    known = [_part(question, part) for part in parts]
    if not all(one or part == "region" for one, part in zip(known, parts, strict=True)):
        return None
    if "city" in parts and (field.kind == "typeahead" or field.options):
        return _town(context)
    whole_line = joined(known, ", ")
    return whole_line and replace(whole_line, offer_only=any(one and one.offer_only for one in known))


def _part(question: Question, part: str) -> Known | None:
    context = question.context
    if part == "country" and any(rx(r"\+\d").search(option) for option in question.field.options):
        return dialling_code(context)
    if part == "time_zone":
        return time_zone(context)
    known = _country(context) if part == "country" else detail(context, part)
    if part == "region" and (
        areas := [o for o in options_of(question.field) if is_continent(o, text_of(context, "country"))]
    ):
        country = _country(context)
        return country and replace(country, choose=lambda _: areas)
    if known and part == "region":
        return any_spelling(known, text_of(context, "country"))
    if known and part == "city":
        return replace(known, choose=lambda options: _containing(context, options))
    return known


def _country(context: Context) -> Known | None:
    known = detail(context, "country")
    if known is None or known.text is None:
        return None
    code = known.text

    def choose(options: list[str]) -> list[str]:
        return [
            option for option in options if country_code(rx(r"\s*\([A-Z]{2,3}\)").sub("", option)) == code
        ]

    return Known(known.source, country_name(code), spellings=(code,), choose=choose)


def _town(context: Context) -> Known | None:
    city = detail(context, "city")
    known = joined([city, region_in_full(context), _country(context)], ", ")
    if not (city and known):
        return None
    shorter = joined([city, detail(context, "region") or _country(context)], ", ") or city
    return replace(known, spellings=(shorter.stamp,), choose=lambda options: _containing(context, options))


def _containing(context: Context, options: list[str]) -> list[str]:
    wanted = ", ".join(
        filter(
            None,
            (text_of(context, "city"), text_of(context, "region"), country_name(text_of(context, "country"))),
        )
    )
    if (index := pick_place(wanted, options)) is not None:
        return [options[index]]
    return own_area(home(context), options)


def _postal(context: Context) -> Known | None:
    street, city = detail(context, "address"), detail(context, "city")
    if not (street and city):
        return None
    code, region = detail(context, "postal_code"), detail(context, "region")
    if text_of(context, "country") in ("US", "CA", "AU", "GB", "IE", "IN", "NZ", ""):
        town = [city, joined([region, code], " ")]
    else:
        town = [joined([code, city], " "), region]
    known = joined([street, detail(context, "address_2"), *town, _country(context)], ", ")
    return known and replace(known, source=f"{street.source} and the rest of the address")


def is_street_line(ask: str) -> bool:
    """A bare "Address", which beside a field for the city means the street alone."""
    words = Words(ask)
    return bool(words.take("address")) and words.spent("home current mailing postal residential")
