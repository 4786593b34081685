"""Sets a posting's conditions against the person: what rules them out, and what is only doubtful."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from appliedin.answers.geography import in_eu, locate, named
from appliedin.answers.rights import Standing
from appliedin.phrases import matcher
from appliedin.places.locate import countries_of, mentions
from appliedin.places.match import may_live_in
from appliedin.places.place import Place
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.screening.conditions.condition import DRIVING, UNKNOWN_LICENCE, Condition
from appliedin.profile.schema import Profile
from appliedin.resume.schema import Resume


class Obstacle(NamedTuple):
    reason: str
    quote: str = ""
    rules_out: bool = False

    def __str__(self) -> str:
        return f'{self.reason}, and the posting says: "{self.quote}"' if self.quote else f"{self.reason}."


class Eligibility:
    """Only what the person has stated rules them out. What they have left unsaid is at most a doubt."""

    def __init__(self, profile: Profile, resume: Resume, candidate: Callable[[], Candidate]) -> None:
        """`candidate` is slow to make, and is needed only for a language or a licence."""
        self._profile, self._candidate = profile, candidate
        self._homes = _homes(profile, resume)
        # Most postings state no condition, and then the answer depends on the country alone.
        self._plain_rights_in = cache(lambda country: self._rights_in(country, []))

    def obstacles(self, posting: Posting, conditions: list[Condition]) -> list[Obstacle]:
        found = list(self._rights(posting, conditions))
        for condition in conditions:
            if condition.kind in ("residence", "excluded_residence"):
                found += self._residence(condition, posting)
            elif condition.kind == "language":
                found += self._language(condition)
            elif condition.kind == "licence":
                found += self._licence(condition)
        found += self._workplace(conditions)
        return list(
            {
                obstacle.reason: obstacle for obstacle in sorted(found, key=lambda each: each.rules_out)
            }.values()
        )

    def _rights(self, posting: Posting, conditions: list[Condition]) -> Iterator[Obstacle]:
        """One of the job's countries being open to the person is enough."""
        stated = [each for each in conditions if each.kind in ("work_rights", "sponsorship", "citizenship")]
        countries = _countries([posting.location]) or _countries(
            [name for each in stated for name in each.places]
        )
        if not countries and stated:
            # A job that names no country is taken to be at home, which is never sure enough to skip it.
            at_home = (self._rights_in(home.country, stated) for home in self._homes[:1])
            yield from (each._replace(rules_out=False) for each in at_home if each)
            return
        found = [
            self._rights_in(country, stated) if stated else self._plain_rights_in(country)
            for country in countries
        ]
        if found and all(found):
            yield min(filter(None, found), key=lambda each: each.rules_out)

    def _rights_in(self, country: str, stated: list[Condition]) -> Obstacle | None:
        here = [each for each in stated if not each.places or country in _countries(each.places)]
        here.sort(key=lambda each: not each.sure)
        standing, where = self._standing(country), named(country)
        for each in here:
            held = standing.settled if each.value else standing.citizen
            if each.kind == "citizenship" and not held.holds and standing.citizen.holds is False:
                return Obstacle(
                    f"You are not a citizen of {where}", each.quote, each.sure and held.holds is False
                )
        offered = any(each.value == "offered" for each in here)
        refusal = next((each.quote for each in here if each.value == "refused"), "")
        demand = next((each for each in here if each.value != "offered"), None)
        quote = demand.quote if demand else ""
        if offered and not refusal:
            return None
        if standing.authorized.holds is False or standing.needs_sponsor_now.holds:
            lack = "need sponsorship" if standing.needs_sponsor.holds else "have no right to work"
            return Obstacle(f"You {lack} in {where}", quote, bool(demand and demand.sure) and not offered)
        if standing.needs_sponsor.holds:
            return Obstacle(f"You need sponsorship in {where}", refusal) if refusal else None
        is_known = standing.authorized.holds or standing.needs_sponsor.holds is False
        is_home = bool(self._homes) and self._homes[0].country == country
        if not is_known and not is_home and self._profile.authorization:
            return Obstacle(f"The job is in {where}, for which your profile lists no work rights", quote)
        return None

    def _standing(self, country: str) -> Standing:
        """A citizen of one member of the EU may work in all."""
        if country not in self._profile.authorization and in_eu(country):
            union = Standing.of(self._profile, "EU")
            if union.citizen.holds:
                return Standing(union.table, union.name, own_table=False)
        return Standing.of(self._profile, country)

    def _residence(self, condition: Condition, posting: Posting) -> Iterator[Obstacle]:
        areas = [mention for name in condition.places for mention in mentions(name)]
        radius = self._profile.search.radius_km
        inside = [may_live_in(home, areas, radius) for home in self._homes]
        is_barred = condition.kind == "excluded_residence"
        if not inside or any(each is None or each is not is_barred for each in inside):
            return
        is_sure = not self._profile.availability.willing_to_relocate and "place" not in posting.sought
        is_sure &= condition.sure
        if condition.value == "listed":
            # Boards often list one state of a job that is open to all, and a passport may mean a second home.
            countries = _countries(condition.places)
            is_sure &= all(home.country not in countries for home in self._homes)
            is_sure &= not any(self._standing(country).citizen.holds for country in countries)
        yield Obstacle("The job is not open to people who live where you do", condition.quote, is_sure)

    def _language(self, condition: Condition) -> Iterator[Obstacle]:
        terms, spoken = lexicon().read(condition.value), self._profile.languages
        levels = {term: level for name, level in spoken.items() for term in lexicon().read(name)}
        too_little = {
            term for term in terms if matcher("conditions.no_command").fullmatch(levels.get(term, ""))
        }
        if too_little.issuperset(terms):
            if not matcher("requirements.basics_suffice").search(condition.quote):
                yield Obstacle(
                    f"Your profile gives little or no {condition.value}", condition.quote, condition.sure
                )
        elif levels.keys().isdisjoint(terms) and not any(map(self._speaks, terms)):
            yield Obstacle(f"Your resume shows no working {condition.value}", condition.quote)

    def _speaks(self, term: str) -> bool:
        """A resume too short to tell its language is taken to be in English."""
        return term == (self._candidate().language or "=english") or bool(
            self._candidate().evidence.showing((term,))
        )

    def _licence(self, condition: Condition) -> Iterator[Obstacle]:
        if condition.value == DRIVING:
            if self._profile.person.drivers_license is False:
                yield Obstacle("You have no driving licence", condition.quote, condition.sure)
        elif not self._holds(condition):
            yield Obstacle(f"Your resume shows no {condition.value}", condition.quote)

    def _holds(self, licence: Condition) -> bool:
        candidate = self._candidate()
        if licence.value != UNKNOWN_LICENCE:
            return any(candidate.evidence.showing((term,)) for term in lexicon().read(licence.value))
        names = (word for word in re.findall(r"\w+", licence.quote)[1:] if not word.islower())
        return not candidate.known.isdisjoint(lexicon().read(" , ".join(names)))

    def _workplace(self, conditions: list[Condition]) -> Iterator[Obstacle]:
        """The filters have let it pass, so something else calls it remote."""
        if self._profile.search.remote == "only":
            offices = (each for each in conditions if each.kind == "workplace" and each.value != "remote")
            yield from (Obstacle("You want remote work only", each.quote) for each in offices)


def _countries(names: list[str]) -> list[str]:
    """Those that the names certainly mean. "EU" means each member."""
    found: list[str] = []
    for name in names:
        spread = [place.country for mention in mentions(name) if mention.spread for place in mention.readings]
        if not all(mention.readings for mention in mentions(name)) and not countries_of(name):
            return []
        others = (
            [m.readings[0].country for m in mentions(name) if m.readings and not m.spread] if spread else []
        )
        found += [*spread, *others] or countries_of(name)
    return list(dict.fromkeys(found))


def _homes(profile: Profile, resume: Resume) -> list[Place]:
    """Where the person lives, and then where they are looking for work."""
    person, written = profile.person, resume.basics.location
    city, region = person.city or written.city, person.region or written.region
    if country := person.country or written.country_code.upper():
        own = [locate(city, region, country)]
    else:
        own = [place for mention in mentions(f"{city}, {region}") for place in mention.readings]
    wanted = [mention for text in profile.search.locations for mention in mentions(text)]
    return own + [place for mention in wanted if not (own and mention.remote) for place in mention.readings]
