"""Recognising the place in a line of names."""

import re

from appliedin.places.countries import country_code
from appliedin.resume.importers.lexicon import any_of, titleness, word_set
from appliedin.resume.importers.wrapping import is_unfinished
from appliedin.resume.schema import Location

_REGION_CODES = word_set("region_codes")
_REGION_NAMES = word_set("regions")
_REMOTE = re.compile(rf"(?i)\(?(?:fully )?{any_of('remote')}\)?(?:[ ,(]+\w{{2,7}}\)?)?")
_AREA = re.compile(any_of("metro"))
_BLANK = re.compile(
    r"(?i)\[?(?:location|(?:your )?(?:city|town)(?:, ?(?:state|st|province|country)){1,2})\]?"
)
_POSTCODE = re.compile(
    r"\b(?:\d{5}(?:-\d{3,4})?|\d{4}-\d{3}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b"
)
_SMALL_WORDS = word_set("town_joints")


def is_place(text: str) -> bool:
    """Whether the whole text is plainly a place: "Remote", or a town with its state or country."""
    if _REMOTE.fullmatch(text) or _BLANK.fullmatch(text):
        return True
    text = _with_country_apart(text)
    text = re.sub(r"(?i) ?[(/] ?(?:remote|hybrid|on-?site)\)?$", "", _POSTCODE.sub("", text)).strip(" ,")
    *towns, last = [part.strip() for part in text.split(",")]
    if not towns:
        return bool(city_of_area(text))
    if len(towns) > 2 or not all(map(could_be_town, towns)):
        return False
    if len(towns) == 2:
        return _is_country(last) and (_is_region(towns[1]) or _is_one_town(text))
    return _is_region(last) or _is_country(last)


def _with_country_apart(text: str) -> str:
    """Europass writes "Bologna (Italia)" for "Bologna, Italia"."""
    found = re.fullmatch(r"(.*?)([^\d,]+) \(([^()]+)\)", text[:200])
    is_placed = found and _is_country(found[3]) and is_town(found[2].strip())
    return f"{found[1]}{found[2]}, {found[3]}" if found and is_placed else text


def city_of_area(text: str) -> str:
    """As "Columbus" for "Greater Columbus Area". Empty for anything but the area round a city."""
    city = next(filter(None, found.groups())) if (found := _AREA.fullmatch(text)) else ""
    return city if could_be_town(city) else ""


def place_to_end(text: str) -> str:
    """A place that stands between two names, as in "Acme, Baton Rouge, LA, Clerk", is moved behind them."""
    parts = text.split(", ")[:12]
    for size in (3, 2):
        for at in range(len(parts) - size):
            place, rest = parts[at : at + size], parts[:at] + parts[at + size :]
            if is_place(", ".join(place)) and (is_town(place[0]) or (at and size == 2)):
                return ", ".join(rest + text.split(", ")[12:] + place)
    return text


def _is_one_town(text: str) -> bool:
    """Whether the gazetteer has the first name as a town within the others, as in "Lyon, Rhône, France"."""
    from appliedin.places.locate import mentions

    found = mentions(text)
    return len(found) == 1 and is_town(text.split(",")[0]) and any(place.spot for place in found[0].readings)


def is_town(text: str) -> bool:
    """Whether a name with no state after it is a known town or country. It may name a firm as well."""
    from appliedin.places.locate import mentions

    parts = [part.strip() for part in text.split(",")]
    if len(parts) > 3 or not all(map(could_be_town, parts)):
        return False
    if len(parts[0].replace(".", "")) < 4 and parts[0] not in ("NYC", "USA", "UK", "US", "UAE"):
        return False
    return any(mention.possible for mention in mentions(parts[0]))


def could_be_town(text: str) -> bool:
    found = text.split()
    named = all(word[0].isupper() or word in _SMALL_WORDS for word in found)
    if not (0 < len(found) <= 4 and named) or re.search(r"[\d&@:|(]", text):
        return False
    return titleness(text) == 0 or bool(
        re.search(r"(?i) city$|^(?:college|university) (?:station|park)$", text)
    )


def without_place(text: str) -> tuple[str, str]:
    """The text, and apart from it the place that it ends with."""
    if is_place(text):
        return "", text
    if (bracket := re.fullmatch(r"(.+) \(([^()]+)\)", text)) and _is_bracketed_place(bracket[2]):
        return bracket[1], bracket[2]
    for comma in list(re.finditer(", ", text))[-3:]:
        if is_place(text[comma.end() :]):
            return text[: comma.start()], text[comma.end() :]
    return _without_joined_town(text)


def _without_joined_town(text: str) -> tuple[str, str]:
    """Only a space parts the firm from the town in "Acme Logistics Fresno, CA"."""
    before, _, region = text.rpartition(", ")
    found = before.split() if _is_region(region) else []
    for count in (3, 2, 1):
        name, town = " ".join(found[:-count]), " ".join(found[-count:])
        if name and titleness(name) and not is_unfinished(name) and _is_just_a_town(town):
            return name, f"{town}, {region}"
    return text, ""


def _is_just_a_town(text: str) -> bool:
    return is_town(text) and titleness(text.split()[0]) == 0


def _is_bracketed_place(text: str) -> bool:
    return is_place(text) or (
        len(text) > 3 and not text.isupper() and not _is_country(text) and is_town(text)
    )


def location_of(text: str) -> Location:
    """The parts of an address. The country is set only where it is written."""
    text = _with_country_apart(text)
    postcode = _POSTCODE.search(text) or _postcode_beside_a_town(text)
    text = text[: postcode.start()] + text[postcode.end() :] if postcode else text
    parts = [part.strip(" -–") for part in text.split(",") if part.strip()]
    place = Location(postal_code=postcode[0] if postcode else "")
    if parts and _is_country(parts[-1]) and (len(parts) > 2 or not _is_region(parts[-1])):
        place.country_code = country_code(parts.pop()) or ""
    streets = [part for part in parts if re.search(r"\d", part)]
    towns = [part for part in parts if part not in streets]
    if len(towns) == 1 and " " in towns[0] and towns[0].split()[-1] in _REGION_CODES:
        towns = towns[0].rsplit(" ", 1)
    if len(towns) > 1:
        place.region = towns.pop()
    place.city = towns.pop() if towns else ""
    place.address = ", ".join(sorted(streets + towns, key=parts.index) if streets else towns)
    return place


def _postcode_beside_a_town(text: str) -> re.Match[str] | None:
    """Four or six digits could be a house's number, but not in "Seeweg 12, 6003 Luzern"."""
    for found in re.finditer(r"\b(?:\d{4}(?: ?[A-Z]{2})?|\d{3} ?\d{3})\b", text[:200]):
        before, after = text[: found.start()].rpartition(",")[2], text[found.end() :].partition(",")[0]
        if "," in text[: found.start()] and is_town(f"{before} {after}".strip(" -–")):
            return found
    return None


def _is_region(text: str) -> bool:
    return text.replace(".", "") in _REGION_CODES or text.lower() in _REGION_NAMES


def _is_country(text: str) -> bool:
    named = len(text) > 3 or text.replace(".", "") in (
        "US",
        "USA",
        "UK",
        "UAE",
        "FR",
        "ES",
        "CH",
        "GB",
        "AU",
        "NZ",
    )
    return named and len(text) < 30 and country_code(text.removeprefix("S.").strip()) is not None
