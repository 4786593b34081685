"""A person's standing in one country, and what follows from it."""

from dataclasses import dataclass
from typing import NamedTuple

from appliedin.answers.geography import in_eu
from appliedin.profile.facts import Authorization, Facts


class Truth(NamedTuple):
    holds: bool | None = None
    keys: tuple[str, ...] = ()  # The profile's keys that settle it.

    def __invert__(self) -> "Truth":
        return self if self.holds is None else Truth(not self.holds, self.keys)

    def __and__(self, other: "Truth") -> "Truth":
        if self.holds is False or other.holds is False:
            return self if self.holds is False else other
        return Truth(True, self.keys + other.keys) if self.holds and other.holds else Truth()

    def __or__(self, other: "Truth") -> "Truth":
        return ~(~self & ~other)

    def otherwise(self, other: "Truth") -> "Truth":
        return other if self.holds is None else self

    def only_if(self, holds: bool) -> "Truth":
        return self if self.holds is holds else Truth()


def agreed(truths: list[Truth]) -> Truth:
    same = len({truth.holds for truth in truths}) == 1
    return Truth(truths[0].holds, tuple(key for truth in truths for key in truth.keys)) if same else Truth()


@dataclass(frozen=True)
class Standing:
    table: Authorization
    name: str
    own_table: bool = True  # False when the table is the EU's and the country one of its members.

    @classmethod
    def of(cls, facts: Facts, country: str) -> "Standing":
        tables = facts.authorization
        if country in tables:
            return cls(tables[country], country)
        if country == "EU":
            member = next((code for code, table in tables.items() if in_eu(code) and table.citizen), None)
            return cls(tables[member], member) if member else cls(Authorization(), country)
        return (
            cls(tables["EU"], "EU", own_table=False)
            if in_eu(country) and "EU" in tables
            else cls(Authorization(), country)
        )

    def _stated(self, key: str) -> Truth:
        return Truth(getattr(self.table, key), (f"authorization.{self.name}.{key}",))

    @property
    def settled(self) -> Truth:
        """A citizen or a permanent resident. Neither ever needs a sponsor."""
        stated = self._stated("citizen") | self._stated("permanent_resident")
        return stated.otherwise(
            (~self._stated("needs_sponsorship") & self._stated("authorized")).only_if(False)
        )

    @property
    def citizen(self) -> Truth:
        stated = self._stated("citizen").otherwise(self.settled.only_if(False))
        return stated if self.own_table else stated.only_if(False)

    @property
    def permanent_resident(self) -> Truth:
        stated = self._stated("permanent_resident").otherwise(self.settled.only_if(False))
        return stated if self.own_table else Truth()

    @property
    def authorized(self) -> Truth:
        return self._stated("authorized").otherwise(self.settled.only_if(True))

    @property
    def needs_sponsor(self) -> Truth:
        """Now or in the future."""
        implied = self._stated("needs_sponsorship_now").only_if(True).otherwise(~self.settled.only_if(True))
        return self._stated("needs_sponsorship").otherwise(implied)

    @property
    def needs_sponsor_now(self) -> Truth:
        cannot_start = (self.needs_sponsor & ~self.authorized).only_if(True)
        return (
            self._stated("needs_sponsorship_now")
            .otherwise(self.needs_sponsor.only_if(False))
            .otherwise(cannot_start)
        )
