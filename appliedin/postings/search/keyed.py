"""What the sources that need the person's own key have in common: keys, call limits and paging."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from appliedin.postings.boards.board import Batch
from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import Client, client_for
from appliedin.postings.posting import Posting
from appliedin.postings.search.query import SearchQuery
from appliedin.postings.search.source import SourceResult

MAX_CALLS_A_SEARCH = 8
SILENCE_SECONDS = 20


class CallLimit(NamedTuple):
    calls: int
    seconds: int
    period: str  # As in "a day".


class ApiSearch(NamedTuple):
    """One title in one place, in the source's own terms."""

    parameters: dict[str, str]
    country: str = ""


@dataclass(frozen=True)
class KeyedSource:
    name: str
    variables: tuple[str, ...]
    signup: str
    api: str
    searches: Callable[[SearchQuery], list[ApiSearch]]  # Empty where it has no jobs in the places asked for.
    page: Callable[[str, Client, Mapping[str, str], ApiSearch, int], Batch]  # Given `api` and the keys.
    posting: Callable[[Any, ApiSearch], Posting]
    page_size: int
    limits: tuple[CallLimit, ...] = ()
    credit: str = ""  # What its terms ask to be shown with its postings.

    def keys(self) -> dict[str, str]:
        """Those of its variables that are set."""
        return {name: value for name in self.variables if (value := os.environ.get(name, "").strip())}


def search_keyed(
    source: KeyedSource, query: SearchQuery, limit: int, take_call: Callable[[KeyedSource], None]
) -> SourceResult:
    """`take_call` counts each request before it is made, and raises FetchError when a limit is reached."""
    keys, result = source.keys(), SourceResult()
    if lacking := [name for name in source.variables if name not in keys]:
        return SourceResult(problem=f"{lacking[0]} is not set. Get it from {source.signup}.")
    if odd := [name for name, value in keys.items() if not (value.isascii() and value.isprintable())]:
        return SourceResult(problem=f"{odd[0]} has a character that no key has. Copy it again.")
    # One try only, since a second would count against the limit too.
    client = replace(client_for(source.api, trusted=True), silence=SILENCE_SECONDS)
    found: dict[str, Posting] = {}
    try:
        # Every search gets its first page before any gets a second.
        pending = [(search, 1) for search in source.searches(query)]
        for _ in range(MAX_CALLS_A_SEARCH):
            if not pending or len(found) >= limit:
                break
            search, number = pending.pop(0)
            take_call(source)
            batch = source.page(source.api, client, keys, search, number)
            found |= _usable([source.posting(entry, search) for entry in batch.entries], client)
            result.searched = True
            if batch.entries and number * source.page_size < (batch.total or 0):
                pending.append((search, number + 1))
        result.has_more = bool(pending) or len(found) > limit
    except FetchError as error:
        result.problem = _explained(error, source)
    result.postings = list(found.values())[:limit]
    return result


def _usable(postings: list[Posting], client: Client) -> dict[str, Posting]:
    usable = [posting for posting in postings if posting.url and posting.title]
    if postings and not usable:
        raise FetchError("Its replies have changed, and give no title or address. Upgrade AppliedIn.")
    return {posting.url: posting.model_copy(update={"trusted": client.private}) for posting in usable}


def _explained(error: FetchError, source: KeyedSource) -> str:
    """Never with the request's address, which may hold the key."""
    if error.status in (401, 403, 410):
        return f"It refused your key (HTTP {error.status}). Check {' and '.join(source.variables)}."
    if error.status and not error.transient:
        return f"It refused the search (HTTP {error.status}). Try other words, or upgrade AppliedIn."
    return str(error)
