"""Places and remote work."""

import re

from appliedin.places.locate import Mention, mentions
from appliedin.places.match import lies_within, may_reach
from appliedin.places.split import NOT_REMOTE, REMOTE
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.outline import MAX_POSTING_CHARS
from appliedin.postings.screening.conditions.workplace import workplaces_in
from appliedin.postings.screening.words import folded, saying, shown
from appliedin.profile.search import Search

_REMOTE_IN_TITLE = re.compile(r"\bremote\b(?! (?:sensing|control|monitoring|operations|site))", re.I)


class Where:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._wanted = [
            (text, place) for text in search.locations if text.strip() for place in mentions(text)
        ]
        self._blocked = [(text, place) for text in search.exclude_locations for place in mentions(text)]

    def refusal(self, posting: Posting) -> str | None:
        if not (self._wanted or self._blocked or self._search.remote != "any"):
            return None
        offered = _offered(posting)
        location = shown(posting.location or "remote")
        blocks = [self._blocked_by(place, posting.location) for place in offered]
        if all(blocks):
            return f"{location} is in {shown(blocks[0] or '')}, which you exclude."
        offered = [place for place, block in zip(offered, blocks, strict=True) if not block]
        offered = [place for place in offered if self._suits_remote_setting(place, posting)]
        if not offered:
            if self._search.remote == "never":
                return f"The job, at {location}, is remote only, and you want no remote work."
            office = _office_work(posting)
            return f"The job, at {location}, is not remote, and you want remote work only{saying(office)}"
        if not self._wanted or any(self._is_wanted(place, posting) for place in offered):
            return None
        return (
            f"{location} is not in or near a place that you want: {shown('; '.join(self._search.locations))}."
        )

    def _blocked_by(self, place: Mention, location: str) -> str | None:
        for text, blocked in self._blocked:
            if blocked.remote and not place.remote:
                continue
            if lies_within(blocked, place) or (not blocked.possible and _named(text, blocked, location)):
                return text
        return None

    def _suits_remote_setting(self, place: Mention, posting: Posting) -> bool:
        if self._search.remote == "only":
            return place.remote or _may_be_remote(place, posting)
        has_an_office = any(reading.town for reading in place.readings)
        return self._search.remote == "any" or not place.remote or has_an_office

    def _is_wanted(self, place: Mention, posting: Posting) -> bool:
        radius = self._search.radius_km
        for text, wanted in self._wanted:
            if wanted.remote:
                remote = place.remote or _may_be_remote(place, posting)
                if remote and (not wanted.readings or may_reach(wanted, place._replace(remote=True), radius)):
                    return True
            elif not wanted.possible:
                # A place that we do not know can be told apart only from those that we do.
                if place.remote or not _is_exact(place) or _named(text, wanted, posting.location):
                    return True
            elif may_reach(
                wanted, place._replace(remote=place.remote and self._search.remote != "never"), radius
            ):
                return True
        return False


def _offered(posting: Posting) -> list[Mention]:
    places = list(mentions(posting.location)) or [Mention()]
    if any(place.remote for place in places):
        # In "Berlin; Remote" nothing limits the remote work, but in "Germany; Remote" the country does.
        scoped = any(place.remote and place.readings for place in places)
        return [place for place in places if place.readings or not (scoped and place.remote)]
    return [place._replace(remote=True) for place in places] if _says_remote(posting) else places


def _says_remote(posting: Posting) -> bool:
    if posting.remote is not None:
        return posting.remote
    if _REMOTE_IN_TITLE.search(NOT_REMOTE.sub("", posting.title)):
        return True
    return "remote" in workplaces_in(posting.description[:MAX_POSTING_CHARS])


def _office_work(posting: Posting) -> str:
    """The sentence that makes the job hybrid or on site, if there is one."""
    ways = workplaces_in(posting.description[:MAX_POSTING_CHARS])
    return next((each.quote for way, each in ways.items() if way != "remote"), "")


def _may_be_remote(place: Mention, posting: Posting) -> bool:
    """A bare country, or no place at all, leaves it open."""
    on_site = posting.remote is False or re.search(r"hybrid|on-? ?site|in.office", posting.location, re.I)
    return not (on_site or any(reading.town for reading in place.readings) or _office_work(posting))


def _is_exact(place: Mention) -> bool:
    return bool(place.readings) and all(reading.spot for reading in place.readings)


def _named(text: str, place: Mention, location: str) -> bool:
    if place.remote:
        return bool(REMOTE.search(location))
    return bool(folded(text)) and f" {folded(text)} " in f" {folded(location)} "
