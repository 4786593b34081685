"""A country, a region or a town, and how two of them relate."""

from math import cos, hypot, radians
from typing import NamedTuple

KM_PER_DEGREE = 111.2


class Place(NamedTuple):
    country: str
    region: str = ""  # ISO 3166-2 without the country, as in "TX". Empty when not said or not known.
    town: str = ""  # Folded.
    spot: tuple[float, float] | None = None  # None for a town that the gazetteer lacks.
    thousands: int = 0  # Of inhabitants.

    @property
    def depth(self) -> int:
        return 2 if self.town else 1 if self.region else 0

    def agrees(self, other: "Place") -> bool:
        """Nothing in the country or the region tells the two apart."""
        same_region = self.region == other.region or not (self.region and other.region)
        return self.country == other.country and same_region

    def same_town(self, other: "Place") -> bool:
        if self.spot and other.spot:
            return self.spot == other.spot
        return self.town == other.town and self.agrees(other)

    def km_to(self, other: "Place") -> float | None:
        """On a flat map, which is exact enough at commuting distances."""
        if not (self.spot and other.spot):
            return None
        north, east = self.spot[0] - other.spot[0], self.spot[1] - other.spot[1]
        return KM_PER_DEGREE * hypot(north, east * cos(radians(self.spot[0])))
