"""Whether two descriptions are the same place, or one is within reach of the other."""

import re

from appliedin.places.locate import Mention, mentions
from appliedin.places.meanings import meanings
from appliedin.places.names import fold
from appliedin.places.place import Place
from appliedin.places.split import items

_METRO = re.compile(r"\b(?:area|metro\w*)\b|^greater\b", re.I)


def pick_place(wanted: str, options: list[str]) -> int | None:
    """The one option that is the wanted place, or None if there are none or several."""
    spelt_alike = [index for index, option in enumerate(options) if fold(option) == fold(wanted) != ""]
    if spelt_alike:
        return spelt_alike[0] if len(spelt_alike) == 1 else None
    places = _namesakes(wanted)
    ranks = {
        index: (share, not _METRO.search(option))
        for index, option in enumerate(options)
        if (share := _share(places, option))
    }
    if len({_spot(options[index]) for index in ranks}) != 1:
        return None
    best = [index for index, rank in ranks.items() if rank == max(ranks.values())]
    return best[0] if len(best) == 1 else None


def _namesakes(wanted: str) -> tuple[Place, ...]:
    """A person who writes "Portland" may live in any Portland, but "Mexico" is not a town in Missouri."""
    found = mentions(wanted)
    if len(found) != 1:
        return ()
    readings = found[0].readings
    return found[0].possible if all(place.town for place in readings) else readings


def _spot(option: str) -> tuple[str, tuple[float, float] | None]:
    place = max(mentions(option)[0].readings, key=lambda place: (place.depth, place.thousands))
    return place.country, place.spot


def _share(places: tuple[Place, ...], option: str) -> float:
    """How many of the option's readings are the wanted place."""
    found = mentions(option)
    if len(found) != 1 or found[0].remote or not found[0].readings:
        return 0
    if not any(meanings(items(option)[0].names[0])) and any(place.spot for place in found[0].readings):
        return 0
    readings = found[0].readings
    return sum(any(_same(place, reading) for place in places) for reading in readings) / len(readings)


def _same(one: Place, other: Place) -> bool:
    return one.depth == other.depth and one.agrees(other) and (not one.town or one.same_town(other))


def may_reach(wanted: Mention, offered: Mention, radius_km: float) -> bool:
    """Whether work at the offered place could be at the wanted one. What is unknown could."""
    if not offered.readings:
        return True
    goals = wanted.readings or wanted.possible
    if offered.remote:
        return any(_covers_remotely(scope, goal) for scope in offered.readings for goal in goals)
    return any(_near(goal, place, radius_km) for goal in goals for place in offered.readings)


def _covers_remotely(scope: Place, goal: Place) -> bool:
    # The town of a remote job is most often just the head office; a region is a real limit.
    return scope.country == goal.country if scope.town else scope.agrees(goal)


def _near(goal: Place, place: Place, radius_km: float) -> bool:
    distance = goal.km_to(place)
    if distance is None:
        return goal.agrees(place)
    return goal.country == place.country and distance <= radius_km


def lies_within(blocked: Mention, offered: Mention) -> bool:
    """Whether every reading of the offered place is certainly inside the blocked one."""
    areas = blocked.readings or blocked.possible
    inside = [any(_contains(area, place) for area in areas) for place in offered.readings]
    return bool(inside) and all(inside)


def _contains(area: Place, place: Place) -> bool:
    if area.town:
        return area.same_town(place)
    return area.country == place.country and area.region in ("", place.region)


def may_live_in(home: Place, areas: list[Mention], radius_km: float) -> bool | None:
    """Whether a home is in one of the areas. None when it is too vague, or only near a named town."""
    verdicts = []
    for area in areas:
        # In a list of where one may live, "Washington" is the state.
        places = [place for place in area.readings if not place.town] or area.readings
        verdicts += [_holds(place, home, radius_km) for place in places]
    return True if True in verdicts else None if None in verdicts or not verdicts else False


def _holds(area: Place, home: Place, radius_km: float) -> bool | None:
    if not area.town:
        return None if area.region and not home.region and area.agrees(home) else area.agrees(home)
    if area.same_town(home):
        return True
    distance = area.km_to(home)
    is_near = area.agrees(home) if distance is None else distance <= 2 * radius_km
    return None if is_near else False
