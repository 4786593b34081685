"""Filters that the person's declines and their reasons point to. None is set without a yes."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from math import ceil
from typing import Any

from appliedin.errors import BadInput
from appliedin.graph.fingerprints import fingerprint, stamp
from appliedin.graph.inputs import stored_profile
from appliedin.phrases import matcher
from appliedin.places.locate import mentions
from appliedin.postings.filters import Screen
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.screening.conditions.pay import IN_A_YEAR, PayRate
from appliedin.postings.screening.conditions.pay import offers as pay_rates
from appliedin.postings.screening.words import folded
from appliedin.profile.search import Search
from appliedin.profile.writing import with_values
from appliedin.services import onboarding
from appliedin.services.fact_files import profile_text
from appliedin.services.refresh import context_without_model, refresh
from appliedin.store.job import Job
from appliedin.store.states import SENT, WAITING
from appliedin.store.store import Store

# How many declines make a pattern: with a reason that names it, and with no reason at all.
WITH_REASON, WITHOUT_REASON = 2, 3
MOST_JOBS = 300  # The latest of each kind that are looked at.
_DISMISSED = "dismissed filter offers"

Change = tuple[str, Any]  # A key of the profile's search, and its value or one more entry for its list.


@dataclass
class FilterOffer:
    id: str
    question: str
    change: Change
    declined: list[str]
    would_skip: list[str] = field(default_factory=list)  # Of the jobs that are still open.


def offers(store: Store) -> list[FilterOffer]:
    """The best supported first. A filter that would have skipped a job that was sent is never offered."""
    declined = _latest(store, [row["id"] for row in store.jobs.with_reason("declined")])
    if not declined:
        return []
    search, dismissed = stored_profile(store.home).search, _dismissed(store)
    screen = Screen(search.model_copy(update={"max_age_days": None}), date.today())
    found = _proposals([job for job in declined if not screen.refusal(job.posting)], search)
    found = [offer for offer in found if offer.id not in dismissed]
    if not found:
        return []
    sent = _latest(store, [*store.jobs.ids(*SENT), *store.approvals.approved_jobs()])
    found = [offer for offer in found if not _skipped_by(offer.change, search, sent)]
    still_open = _latest(store, store.jobs.ids("queued", *WAITING)) if found else []
    for offer in found:
        offer.would_skip = _skipped_by(
            offer.change, search, [job for job in still_open if not job.dossier.wanted]
        )
    return sorted(found, key=lambda offer: -len(offer.declined))


def accept(store: Store, offer_id: str) -> str:
    """Writes the filter into the profile, and says what follows."""
    offer = _find(store, offer_id)
    values = _changed(offer.change, stored_profile(store.home).search)
    text = with_values({("search", key): value for key, value in values.items()}, profile_text(store.home))
    onboarding.save_profile(store, text)
    if store.home.resume.exists():
        refresh(context_without_model(store), store.jobs.stale(stamp(store)))
    effect = f" It skips {len(offer.would_skip)} of your open jobs." if offer.would_skip else ""
    return f"The filter is in your profile, where you can change it.{effect}"


def dismiss(store: Store, offer_id: str) -> None:
    """It is not offered again."""
    store.see(_DISMISSED, json.dumps([*_dismissed(store), _find(store, offer_id).id]))


def _dismissed(store: Store) -> list[str]:
    return list(json.loads(store.last_seen(_DISMISSED) or "[]"))


def _find(store: Store, offer_id: str) -> FilterOffer:
    for offer in offers(store):
        if offer.id == offer_id:
            return offer
    raise BadInput(f"No filter {offer_id} is on offer. `appliedin filters` lists those that are.")


def _latest(store: Store, job_ids: list[str]) -> list[Job]:
    return list(store.jobs.each(sorted(set(job_ids), key=int)[-MOST_JOBS:]))


def _changed(change: Change, search: Search) -> dict[str, Any]:
    key, value = change
    if isinstance(value, PayRate):
        return {"min_pay": int(value.top), "pay_currency": value.currency, "pay_per": value.per}
    before = getattr(search, key)
    return {key: [*before, value] if isinstance(before, list) else value}


def _skipped_by(change: Change, search: Search, jobs: list[Job]) -> list[str]:
    alone = Search.model_validate(_changed(change, Search(radius_km=search.radius_km)))
    screen = Screen(alone, date.today())
    return [job.id for job in jobs if screen.refusal(job.posting)]


def _proposals(declined: list[Job], search: Search) -> list[FilterOffer]:
    support: dict[Change, dict[str, bool]] = defaultdict(dict)
    for job in declined:
        for change, is_named in _explanations(job.posting, _reason(job), search):
            support[change][job.id] = is_named
    if floor := _pay_floor([job for job in declined if _says(_reason(job), "pay")], search):
        support["min_pay", floor[0]] = dict.fromkeys(floor[1], True)
    found = []
    for change, jobs in support.items():
        if sum(jobs.values()) >= WITH_REASON or len(jobs) >= WITHOUT_REASON:
            key = fingerprint(change[0], folded(str(change[1])))[:6]
            found.append(FilterOffer(key, _question(change, len(jobs)), change, list(jobs)))
    return found


def _reason(job: Job) -> str:
    """The person's own words, which `decline` keeps after a colon."""
    return job.reason.partition(": ")[2]


def _says(reason: str, subject: str) -> bool:
    return bool(matcher(f"decline_reasons.{subject}").search(reason))


def _explanations(posting: Posting, reason: str, search: Search) -> Iterator[tuple[Change, bool]]:
    """Each filter that would have spared this decline, and whether the reason points to it."""
    words = set(folded(reason).split())
    is_employer = _says(reason, "employer") or words.issuperset(folded(posting.company).split())
    if posting.company and (is_employer or not reason):
        yield ("exclude_companies", posting.company), is_employer
    for word in dict.fromkeys(posting.title.replace(",", " ").split()):
        rank = next((name for name in ("senior", "junior") if _says(word, f"{name}_title")), "")
        is_named = _says(reason, f"too_{rank}") if rank else folded(word) in words and _is_telling(word)
        is_wanted = any(folded(word) in folded(title).split() for title in search.titles)
        if (is_named or (rank and not reason)) and not is_wanted:
            yield ("exclude_titles", word.strip("().").title()), is_named
    if _says(reason, "not_remote"):
        if Screen(Search(remote="only"), date.today()).refusal(posting):
            yield ("remote", "only"), True
    elif len(places := mentions(posting.location)) == 1 and not places[0].remote:
        towns = {place.town for place in places[0].readings if place.town}
        if towns and (_says(reason, "place") or any(words.issuperset(town.split()) for town in towns)):
            yield ("exclude_locations", posting.location), True
    for found in matcher("decline_reasons.unwanted").finditer(reason):
        word = found[0].lower()
        if Screen(Search(exclude_words=[word]), date.today()).refusal(posting):
            yield ("exclude_words", word), True


def _is_telling(word: str) -> bool:
    return not lexicon().generic.issuperset(lexicon().read(word))


def _pay_floor(jobs: list[Job], search: Search) -> tuple[PayRate, list[str]] | None:
    """A round sum just above the best pay that was declined as too low."""
    rates = {
        job.id: max(found, key=lambda pay: pay.yearly) for job in jobs if (found := pay_rates(job.posting))
    }
    currencies = [pay.currency for pay in rates.values() if pay.currency]
    currency = search.pay_currency or max(currencies, key=currencies.count, default="")
    rates = {job_id: pay for job_id, pay in rates.items() if currency and pay.currency == currency}
    if not rates:
        return None
    per = "hour" if all(pay.per == "hour" for pay in rates.values()) else "year"
    top, step = max(pay.yearly for pay in rates.values()) / IN_A_YEAR[per], 1 if per == "hour" else 1000
    return PayRate(ceil((top + 0.01) / step) * step, currency, per), list(rates)


def _question(change: Change, count: int) -> str:
    key, value = change
    wording = {
        "exclude_companies": f"at {value}. Skip this employer",
        "exclude_titles": f'with "{value}" in the title. Skip such titles',
        "exclude_locations": f"in {value}. Skip this place",
        "exclude_words": f'that mention "{value}". Skip such postings',
        "remote": "that are not remote. Keep only remote jobs",
        "min_pay": f"for their pay. Skip jobs that pay less than {value}",
    }
    return f"You declined {count} jobs {wording[key]} from now on?"
