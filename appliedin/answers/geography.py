"""The places that a question names, and whether the person lives in them."""

from functools import lru_cache
from typing import NamedTuple

from appliedin.answers.words import Words, is_all, plain, rx
from appliedin.places.countries import country_name, country_named
from appliedin.places.locate import mentions
from appliedin.places.meanings import is_area, meanings
from appliedin.places.names import fold
from appliedin.places.place import Place

FAR_KM = 200  # Beyond this a town is in nobody's "area". Nearer, only the person can say.
_LONGEST_NAME = 5  # Words.
_EU = "AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE"
_SHORT_NAMES = {"usa": "US", "uk": "GB", "uae": "AE", "america": "US", "eu": "EU", "eea": "EEA"}
_ALSO_ELSEWHERE = ("georgia", "jersey", "island")
_NATIONALS = (
    "US:american GB:british CA:canadian AU:australian IN:indian DE:german FR:french ES:spanish "
    "IT:italian NL:dutch IE:irish CH:swiss AT:austrian BE:belgian PL:polish PT:portuguese SE:swedish "
    "DK:danish NO:norwegian FI:finnish BR:brazilian MX:mexican SG:singaporean JP:japanese CN:chinese "
    "NG:nigerian KE:kenyan IL:israeli PH:filipino PK:pakistani UA:ukrainian RO:romanian TR:turkish "
    "GR:greek CO:colombian AR:argentine CL:chilean"
)
_BETWEEN_NAMES = "or|and|the|either|greater|metro|metropolitan|area|areas|region|city|state|of|in"
_SHORT_TOWNS = {"atl": "atlanta", "sf": "san francisco", "nyc": "new york city"}


def in_eu(country: str) -> bool:
    return country in _EU.split()


def nationality(country: str) -> str | None:
    return dict(pair.split(":") for pair in _NATIONALS.split()).get(country)


def take_countries(words: Words) -> list[str]:
    """Leaves the word PLACE where each one stood."""
    words.text, found = _without_countries(words.text)
    return list(found)


@lru_cache(maxsize=16_384)
def _without_countries(text: str) -> tuple[str, tuple[str, ...]]:
    nationals = {pair[3:]: pair[:2] for pair in _NATIONALS.split()}
    parts, left, found, at = text.split(), [], [], 0
    while at < len(parts):
        size, code = _country_at(parts[at : at + _LONGEST_NAME])
        if (
            not code
            and parts[at + 1 : at + 2]
            and rx("citizen|national|passport|work|permanent|law|immigration").match(parts[at + 1])
        ):
            size, code = 1, nationals.get(parts[at])
        left.append("PLACE" if code else parts[at])
        found += [code] if code else []
        at += size
    return " ".join(left), tuple(dict.fromkeys(found))


def _country_at(parts: list[str]) -> tuple[int, str | None]:
    for size in range(len(parts), 0, -1):
        name = " ".join(parts[:size])
        if code := _SHORT_NAMES.get(name) or (
            len(name) > 3 and name not in _ALSO_ELSEWHERE and country_named(name)
        ):
            return size, code
    return 1, None


def countries_in(text: str) -> list[str]:
    return take_countries(Words(text))


def named(country: str) -> str:
    return f"the {country}" if country in ("EU", "EEA") else country_name(country)


class Named(NamedTuple):
    likely: tuple[Place, ...]
    possible: tuple[Place, ...]
    spread: bool  # It is all of these places, as "Europe" is, not one of them.


def places_in(text: str, label: str) -> list[Named] | None:
    """The list of places that is all of `text`, or None. `label` shows which words had capitals."""
    capitals = set(plain(" ".join(rx(r"\b[^\W\da-z][\w.]*").findall(label))).split()) | set(_SHORT_NAMES)
    parts, found, may_narrow = text.split(), list[Named](), False
    while parts:
        size = next((n for n in range(_LONGEST_NAME, 0, -1) if _is_name(parts[:n], capitals)), 0)
        if size:
            _add(found, " ".join(parts[:size]), may_narrow)
        elif not is_all(_BETWEEN_NAMES, parts[0]):
            return None
        may_narrow, parts = bool(size), parts[size or 1 :]
    return found or None


def _is_name(parts: list[str], capitals: set[str]) -> bool:
    name = " ".join(parts)
    if is_all(_BETWEEN_NAMES, name) or parts[0] == "the":
        return False
    return name in _SHORT_TOWNS or (
        bool(meanings(fold(name)).plain) and (parts[0] in capitals or bool(country_named(name)))
    )


def _add(found: list[Named], name: str, may_narrow: bool) -> None:
    key = fold(_SHORT_TOWNS.get(name, name))
    every = meanings(key).plain
    if may_narrow:
        wider = [place for place in every if not place.town]
        inside = tuple(p for p in found[-1].possible if any(p.depth > w.depth and p.agrees(w) for w in wider))
        if inside:
            found[-1] = Named(inside, inside, spread=False)
            return
    likely = (
        every if is_area(key) else tuple(place for mention in mentions(key) for place in mention.readings)
    )
    found.append(Named(likely, every, is_area(key)))


def locate(city: str, region: str, country: str) -> Place:
    """The person's own place, as exactly as their address gives it."""
    regions = {p.region for ps in meanings(fold(region)) for p in ps if p.country == country and p.depth == 1}
    area = Place(country, regions.pop() if len(regions) == 1 else "")
    towns = {p.spot: p for p in meanings(fold(city)).plain if p.spot and p.agrees(area)}
    ranked = sorted(towns.values(), key=lambda town: -town.thousands)
    if len(ranked) == 1 or (ranked and ranked[0].thousands > 8 * ranked[1].thousands):
        return ranked[0]._replace(region=area.region or ranked[0].region)
    return area


def lives_in(home: Place, places: list[Named]) -> bool | None:
    return any_of([_lives_in(home, place) for place in places])


def any_of(verdicts: list[bool | None]) -> bool | None:
    return True if True in verdicts else None if None in verdicts or not verdicts else False


def _lives_in(home: Place, place: Named) -> bool | None:
    if place.spread:
        return any_of([_within(home, member) for member in place.possible])
    if place.likely and all(_within(home, reading) for reading in place.likely):
        return True
    return (
        False if place.likely and all(_within(home, reading) is False for reading in place.possible) else None
    )


def _within(home: Place, place: Place) -> bool | None:
    distance = home.km_to(place)
    if distance is not None:
        return True if distance == 0 else False if distance > FAR_KM else None
    if home.country != place.country:
        return False
    if place.town or (place.region and not home.region):
        return None
    return place.region in ("", home.region)
