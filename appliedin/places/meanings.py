"""Everything that one name or code can stand for, before its neighbours narrow it down."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from appliedin.places.countries import countries_on, country_coded, country_named
from appliedin.places.names import rows
from appliedin.places.place import Place
from appliedin.places.towns import towns_named

# Elsewhere a region's code is seldom written without its country.
CODES_STAND_ALONE = ("US", "CA")
# US states whose codes are also those of countries that postings hardly ever give by code.
STATES_FIRST = frozenset(["ga", "ky", "la", "me", "mn", "mo", "ms", "nc", "ne", "pa", "sc", "sd", "va"])
TIME_ZONES = frozenset(["est", "edt", "cst", "cdt", "mst", "mdt", "pst", "pdt", "cet", "cest", "gmt", "utc"])


class Meanings(NamedTuple):
    plain: tuple[Place, ...] = ()
    in_context: tuple[Place, ...] = ()  # These count only when a neighbouring name confirms them.


@cache
def mapped_countries() -> frozenset[str]:
    """Those whose towns the gazetteer puts in regions."""
    return frozenset(["US", "CH", "GB", *(row[0] for row in rows("admin.tsv"))])


@cache
def _regions() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    by_name, by_code = defaultdict(list), defaultdict(list)
    for code, parent, names in rows("regions.tsv"):
        by_code[code[3:].lower()].append(parent or code)
        for name in names.split("|"):
            by_name[name].append(parent or code)
    return by_name, by_code


@cache
def _areas() -> dict[str, list[str]]:
    return {name: members.split() for names, members in rows("areas.tsv") for name in names.split("|")}


def _members(member: str) -> list[Place]:
    """One entry of areas.tsv: "*EU" is a continent, "US-TX" a region and "US-TX:austin" a town."""
    if member.startswith("*"):
        return [Place(code) for code in countries_on(member[1:])]
    where, _, town = member.partition(":")
    area = Place(where[:2], where[3:])
    if not town:
        return [area]
    return [place for place in towns_named(town.replace("_", " ")) if place.agrees(area)][:1]


def is_area(key: str) -> bool:
    return key in _areas()


@lru_cache(maxsize=4096)
def meanings(key: str) -> Meanings:
    if key in _areas():
        return Meanings(tuple(place for member in _areas()[key] for place in _members(member)))
    if key in TIME_ZONES or key.isdigit() or not key:
        return Meanings()
    by_name, by_code = _regions()
    country = country_named(key) or country_coded(key)
    plain = [Place(country)] if country else []
    coded = [Place(code[:2], code[3:]) for code in by_code.get(key, [])]
    plain += [place for place in coded if place.country in CODES_STAND_ALONE]
    in_context = [place for place in coded if place.country not in CODES_STAND_ALONE]
    if key in STATES_FIRST:
        in_context.append(plain.pop(0))
    towns = towns_named(key) if len(key) > 2 or not key.isascii() else []
    for code in by_name.get(key, []):
        region = Place(code[:2], code[3:])
        # Many provinces are named after their capital, or share a name such as "Central".
        well_known = region.country in mapped_countries() and not any(map(region.agrees, towns))
        (plain if well_known or region.country == "US" else in_context).append(region)
    return Meanings((*plain, *towns), tuple(in_context))
