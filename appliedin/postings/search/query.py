"""What a search looks for: from the person's words, or from their profile and resume."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from appliedin.errors import BadInput
from appliedin.phrases import matcher
from appliedin.places.countries import country_code, country_name
from appliedin.places.locate import Mention, countries_of, mentions
from appliedin.places.place import Place
from appliedin.postings.values import line
from appliedin.profile.search import Search
from appliedin.resume.schema import Resume

MAX_QUERY_CHARS = 300
MAX_TITLE_WORDS = 12

_AFTER_THE_TITLE = re.compile(r"[,(|/:]| [-–—] ")


class Whereabouts(NamedTuple):
    """A place in the parts that another service's search takes. What is unknown is empty."""

    country: str  # Its code.
    region: str = ""  # Its name.
    town: str = ""
    remote: bool = False


@dataclass(frozen=True)
class SearchQuery:
    titles: tuple[str, ...]  # Any one of them.
    places: tuple[str, ...] = ()  # Any one of them. With none, anywhere.
    radius_km: float = 50
    home_country: str = ""  # Preferred where no place is asked for.
    sought: tuple[Literal["title", "place"], ...] = ()  # What the person typed for this search.

    def __str__(self) -> str:
        titles = " or ".join(f'"{title}"' for title in self.titles)
        return f"{titles} in {' or '.join(self.places)}" if self.places else f"{titles}, anywhere"

    def whereabouts(self) -> list[Whereabouts]:
        """Of namesakes, the one at home or else the biggest. A region such as "Europe" gives each country."""
        found = []
        for text in self.places:
            for mention in mentions(text):
                places = sorted(
                    mention.readings or mention.possible,
                    key=lambda place: (place.country != self.home_country, -place.thousands),
                )
                if not places:
                    found.append(
                        Whereabouts(self.home_country, "", "" if mention.remote else text, mention.remote)
                    )
                for place in places if mention.spread else places[:1]:
                    found.append(
                        Whereabouts(place.country, _region_name(place), place.town.title(), mention.remote)
                    )
        return list(dict.fromkeys(found)) or [Whereabouts(self.home_country)]


def build_query(words: str, location: str, search: Search, resume: Resume | None) -> SearchQuery:
    """What was typed comes first, then the profile's lists. With no words at all, the resume fills in."""
    if len(words) > MAX_QUERY_CHARS or len(location) > MAX_QUERY_CHARS:
        raise BadInput(f"A search's words and its place take {MAX_QUERY_CHARS} characters each. Use fewer.")
    words, location = line(words), line(location)
    if not location:
        words, location = _split_off_place(words)
    titles = _typed_titles(words) if words else _listed(search.titles) or _resume_titles(resume)
    if not titles:
        raise BadInput('Say which job to look for, as in `appliedin find "data analyst" --location Toronto`.')
    places = _listed(location.split(";")) or _listed(search.locations)
    if matcher("job_search.anywhere").fullmatch(location):
        places = ()
    elif not (places or words):
        places = _listed([_home_town(resume)])
    sought: list[Literal["title", "place"]] = ["title"] if words else []
    if location:
        sought.append("place")
    return SearchQuery(titles, places, search.radius_km, _home_country(resume), tuple(sought))


def _region_name(place: Place) -> str:
    import pycountry

    code = f"{place.country}-{place.region}"
    return next((str(region.name) for region in pycountry.subdivisions if region.code == code), "")


def _split_off_place(words: str) -> tuple[str, str]:
    """Both "data analyst, Toronto" and "data analyst in Toronto" end in a place; "Manager, Tax" does not."""
    for joint in re.finditer(f", ?| {matcher('job_search.before_place').pattern} ", words, re.I):
        rest = words[joint.end() :]
        if (found := mentions(rest.partition(",")[0])) and all(map(_is_known_place, found)):
            return words[: joint.start()], rest
    return words, ""


def _is_known_place(mention: Mention) -> bool:
    return mention.remote or any(place.spot or not place.town for place in mention.readings)


def _typed_titles(words: str) -> tuple[str, ...]:
    titles = _listed(re.split(f";| {matcher('job_search.either').pattern} ", words, flags=re.I))
    if any(len(title.split()) > MAX_TITLE_WORDS for title in titles):
        raise BadInput(f"A job title takes up to {MAX_TITLE_WORDS} words, and each must be in it. Use fewer.")
    return titles


def _resume_titles(resume: Resume | None) -> tuple[str, ...]:
    """The latest job's title and a short headline, without rank or team: "Senior Nurse, ICU" is "Nurse"."""
    if resume is None:
        return ()
    by_recency = sorted(
        resume.work, key=lambda job: job.end_date or (job.start_date and "9999"), reverse=True
    )
    jobs = [job.position for job in by_recency if not matcher("job_search.no_job").search(job.position)]
    plain = (
        line(matcher("job_search.rank").sub(" ", _AFTER_THE_TITLE.split(title)[0])).strip(" .")
        for title in (*list(filter(None, jobs))[:1], resume.basics.label)
    )
    return _listed([title for title in plain if len(title.split()) <= 4])


def _home_town(resume: Resume | None) -> str:
    if resume is None:
        return ""
    home = resume.basics.location
    return ", ".join(filter(None, (home.city, home.region, country_name(home.country_code))))


def _home_country(resume: Resume | None) -> str:
    stated = country_code(resume.basics.location.country_code) if resume else None
    return stated or next(iter(countries_of(_home_town(resume))), "")


def _listed(texts: list[str]) -> tuple[str, ...]:
    """Each once, whatever its case, and none without a letter or a digit."""
    kept = {text.strip().casefold(): text.strip() for text in texts if re.search(r"[^\W_]", text)}
    return tuple(kept.values())
