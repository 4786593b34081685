"""Keeping the facts that both the profile and the resume hold in step, whichever of them was edited."""

import json
import re
from contextlib import suppress

from appliedin.errors import BadInput
from appliedin.graph.fingerprints import facts_stamp
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.places.countries import country_code
from appliedin.profile.load import parse_profile
from appliedin.profile.schema import Profile
from appliedin.profile.writing import with_values
from appliedin.resume.importers.lines import letters
from appliedin.resume.importers.names import split_name
from appliedin.resume.schema import Basics, Link, Resume
from appliedin.services.fact_files import profile_text, replace_file, resume_text
from appliedin.store.store import Store

# Keys of the profile's [person] table.
SHARED = {
    "first_name": "first name",
    "last_name": "last name",
    "email": "email",
    "phone": "phone",
    "address": "street address",
    "postal_code": "postcode",
    "city": "city",
    "region": "state or region",
    "country": "country",
    "linkedin": "LinkedIn address",
    "github": "GitHub address",
    "website": "website",
}
PLACE = ("address", "postal_code", "city", "region", "country")
_NETWORKS = {"linkedin": "LinkedIn", "github": "GitHub"}
LOCK_WAIT = 30.0

Details = dict[str, str]


def printed_details(resume: Resume) -> Details:
    """The shared facts as the resume has them."""
    basics, place = resume.basics, resume.basics.location
    links = [link.url if (link := _link(basics, key)) else "" for key in _NETWORKS]
    where = place.address, place.postal_code, place.city, place.region, place.country_code
    values = (*split_name(basics.name), basics.email, basics.phone, *where, *links, basics.url)
    return dict(zip(SHARED, values, strict=True))


def stated_details(profile: Profile) -> Details:
    return {key: getattr(profile.person, key) or "" for key in SHARED}


def take_as_agreed(store: Store) -> None:
    """What the two files differ in at this moment is no correction, and is not carried over."""
    with suppress(BadInput):
        _record(store, stored_profile(store.home), stored_resume(store.home))


def carry_over(store: Store) -> list[str]:
    """Copy each fact that was edited in one file to the other. Gives a sentence on what followed."""
    home = store.home
    if not home.resume.exists():
        return []
    with home.lock("shared facts", LOCK_WAIT):
        profile, resume = stored_profile(home), stored_resume(home)
        stated, printed = stated_details(profile), printed_details(resume)
        was_stated, was_printed = json.loads(store.last_seen("shared facts") or "null") or (stated, printed)
        to_resume = {key: new for key, new in stated.items() if new and new != was_stated[key]}
        to_profile = {
            key: new
            for key, new in printed.items()
            if new != was_printed[key] and key not in to_resume and stated[key] not in ("", new)
            if new and (key != "country" or country_code(new))
            # An edit of the middle name leaves a first name of two words as it is.
            if not (key.endswith("_name") and stated[key] in resume.basics.name)
        }
        before = resume.model_copy(deep=True)
        news = put_on_resume(resume, to_resume, was_stated, stated)
        if resume != before:
            replace_file(home.resume, resume_text(resume))
        if to_profile:
            text = with_values({("person", key): new for key, new in to_profile.items()}, profile_text(home))
            profile = parse_profile(text, str(home.profile))
            replace_file(home.profile, text)
            news.append(f"Your profile has the new {_listed(to_profile)} too.")
        _record(store, profile, resume)
    return news


def put_on_resume(resume: Resume, changes: Details, was_stated: Details, stated: Details) -> list[str]:
    """Correct what the resume prints. It gains a name, email or phone that it lacks, but nothing else."""
    basics, before = resume.basics, printed_details(resume)
    old_name, moved = basics.name, _has_moved(basics, changes)
    for key, value in changes.items():
        basics.unsure.pop("name" if key.endswith("_name") else "location" if key == "city" else key, None)
        if key.endswith("_name"):
            basics.name = _renamed(basics.name, was_stated[key] or before[key], value, stated)
        elif before[key] or key in ("email", "phone"):
            _put(basics, key, value)
    left = _old_address(before, changes, stated) if moved else []
    for key in left:
        _put(basics, key, "")
    after = printed_details(resume)
    done = [key for key in changes if after[key] != before[key] and not key.endswith("_name")]
    names = (["name"] if basics.name != old_name else []) + [SHARED[key] for key in done]
    news = [f"Your resume has the new {' and '.join(names)} too."] if names else []
    if left:
        gone = ", ".join(before[key] for key in left)
        news.append(f'"{gone}" went with your old address, and was taken off your resume.')
    if moved and stated["address"] and "address" not in changes:
        news.append(f'Your street address is still "{stated["address"]}". Correct it if you have moved.')
    return news


def _has_moved(basics: Basics, changes: Details) -> bool:
    place = basics.location
    old = {"city": place.city, "country": country_code(place.country_code) or ""}
    differs = (old[key] and changes.get(key) and letters(changes[key]) != letters(old[key]) for key in old)
    return any(differs) and "location" not in basics.unsure


def _old_address(before: Details, changes: Details, stated: Details) -> list[str]:
    """The printed parts that would make a false address beside the new city or country."""
    from appliedin.places.locate import mentions

    def still_holds(key: str) -> bool:
        found = mentions(f"{stated['city']}, {before[key]}") if key in ("region", "country") else ()
        return len(found) == 1 and any(place.spot for place in found[0].readings)

    return [key for key in PLACE if before[key] and key not in changes and not still_holds(key)]


def _renamed(name: str, old: str, new: str, stated: Details) -> str:
    def whole(part: str) -> str:
        return rf"(?<!\S){re.escape(part)}(?![^\s,])"

    if re.search(whole(new), name):
        return name
    if old and re.search(whole(old), name):
        return re.sub(whole(old), lambda _: new, name, count=1)
    both = stated["first_name"], stated["last_name"]
    return " ".join(both) if all(both) else name


def _put(basics: Basics, key: str, value: str) -> None:
    if key in PLACE:
        setattr(basics.location, "country_code" if key == "country" else key, value)
    elif link := _link(basics, key):
        link.url, link.username = value, ""
        basics.profiles = [each for each in basics.profiles if value or each is not link]
    elif key not in _NETWORKS:
        setattr(basics, "url" if key == "website" else key, value)


def _link(basics: Basics, key: str) -> Link | None:
    return next((link for link in basics.profiles if key in _NETWORKS and link.network.lower() == key), None)


def _listed(details: Details) -> str:
    return " and ".join(SHARED[key] for key in details)


def _record(store: Store, profile: Profile, resume: Resume) -> None:
    store.see("shared facts", json.dumps([stated_details(profile), printed_details(resume)]))
    store.see("shared facts stamp", facts_stamp(store))
