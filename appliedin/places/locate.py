"""Reads a location as people write it. A name keeps every reading that its neighbours allow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from appliedin.places.meanings import is_area, mapped_countries, meanings
from appliedin.places.place import Place
from appliedin.places.split import LocationItem, items

# A town named alone means its biggest namesake when that is this many times the size of the next.
DOMINANCE = 8
# In thousands. A smaller town named alone may as well be a namesake that the gazetteer lacks.
WELL_KNOWN = 25
METROPOLIS = 500
# The countries that an employer means by these towns, despite a namesake of some size.
HUBS = {"barcelona": "ES", "hyderabad": "IN", "vancouver": "CA", "manchester": "GB", "santiago": "CL"}
HUBS |= {"geneva": "CH", "san francisco": "US", "san diego": "US", "san antonio": "US", "athens": "GR"}


class Mention(NamedTuple):
    """One place of a location's list."""

    readings: tuple[Place, ...] = ()  # What it probably is. Empty when unknown, or "anywhere".
    possible: tuple[Place, ...] = ()  # The same, and the lesser namesakes.
    remote: bool = False
    spread: bool = False  # It is all of its readings (as "EMEA" is), not one of them.


def countries_of(location: str) -> list[str]:
    """The countries that a location certainly means; none if any place in it is in doubt."""
    found: dict[str, None] = {}
    for mention in mentions(location):
        countries = {place.country for place in mention.readings}
        if len(countries) > 1 or (mention.possible and not countries):
            return []
        found |= dict.fromkeys(countries)
    return list(found)


@lru_cache(maxsize=2048)
def mentions(location: str) -> tuple[Mention, ...]:
    found = [mention for item in items(location) for mention in _read(item)]
    if any(mention.remote for mention in found):
        # In "Remote: US or Canada" the word covers every country named.
        found = [m._replace(remote=True) if m.readings and not m.readings[0].depth else m for m in found]
    return tuple(found)


def _read(item: LocationItem) -> list[Mention]:
    found = [group.mention(item.remote) for group in _groups(item.names)]
    return found[::-1] or [Mention(remote=item.remote)]


class _Group:
    """Names that together describe one place, taken from the right, where the country usually is."""

    def __init__(self, key: str) -> None:
        plain, in_context = meanings(key)
        self.keys = [key]
        self.places = list(plain)
        self.unconfirmed = [
            p for p in in_context if not (plain and p.region) or p.country in mapped_countries()
        ]

    def take(self, key: str) -> bool:
        plain, in_context = meanings(key)
        if self._lists_countries(key):
            return False
        # An unknown name in the middle, as in "Austin, Travis County, Texas", is no town after all.
        known = [place if place.spot else place._replace(town="") for place in self.places]
        narrowed = _narrow(known, plain) or _narrow(self.unconfirmed, plain)
        if len(key) > 3 or not narrowed:
            narrowed += _narrow(self.places, in_context)
        if not narrowed and not self._may_be_small_town(key):
            return False
        self.places = narrowed or [p if p.town else p._replace(town=key) for p in self.places]
        self.keys.append(key)
        self.unconfirmed = []
        return True

    def _lists_countries(self, key: str) -> bool:
        """In "UK, Europe" the second name may widen the first as well as place it."""
        if not (is_area(key) or is_area(self.keys[-1])) or not (self.places and meanings(key).plain):
            return False
        return self.places[0].depth == meanings(key).plain[0].depth == 0

    def _may_be_small_town(self, key: str) -> bool:
        """As in "Dublin, NH" or "Peru, VT", but not in the lists "Dublin, New York" and "Peru, Chile"."""
        plain = meanings(key).plain
        if not plain:
            return True
        if is_area(key) or len(key) <= 2 or any(p.thousands >= METROPOLIS for p in self.places):
            return False
        if not self.places or all(place.town for place in self.places) or is_area(self.keys[-1]):
            return False
        in_a_region = any(place.depth == 1 for place in self.places)
        return all(place.town or (in_a_region and not place.region) for place in plain)

    def mention(self, remote: bool) -> Mention:
        places = tuple(dict.fromkeys(self.places))
        alone = len(self.keys) == 1
        spread = alone and is_area(self.keys[0])
        return Mention(places if spread else _likely(places, alone), places, remote, spread)


def _groups(names: list[str]) -> Iterator[_Group]:
    group = None
    for key in reversed(names):
        if not any(meanings(key)) and (group is None or len(key) <= 3):
            continue
        if group is None:
            group = _Group(key)
        elif not group.take(key):
            yield group
            group = _Group(key)
    if group:
        yield group


def _narrow(places: list[Place], others: tuple[Place, ...]) -> list[Place]:
    """The finer of each pair of which one lies in the other."""
    pairs = [(a, b) for a in places for b in others if a.agrees(b)]
    nested = [_merged(a, b) for a, b in pairs if a.depth != b.depth]
    return list(dict.fromkeys(nested or [a for a, b in pairs if not a.town or a.same_town(b)]))


def _merged(one: Place, other: Place) -> Place:
    finer = one if one.depth > other.depth else other
    if finer.spot:
        # The gazetteer knows better than a neighbouring name which region a town is in.
        return finer
    return finer._replace(region=one.region or other.region)


def _likely(places: tuple[Place, ...], alone: bool) -> tuple[Place, ...]:
    towns = [place for place in places if place.spot]
    if not towns:
        return places
    biggest = max(town.thousands for town in towns)
    wider = [place for place in places if not place.spot]
    if alone and wider:
        # "Texas" and "Mexico" are not the small towns of those names, but "New York" is also the city.
        return (*wider, *(town for town in towns if town.thousands >= METROPOLIS))
    if alone and biggest < WELL_KNOWN:
        return ()
    hubs = [town for town in towns if alone and HUBS.get(town.town) == town.country][:1]
    return (*wider, *(hubs or [town for town in towns if town.thousands * DOMINANCE >= biggest]))
