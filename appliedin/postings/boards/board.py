"""A watched board, and what an adapter has to say about its hiring system."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel

from appliedin.postings.addresses import Address
from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import Client
from appliedin.postings.posting import Posting


class Board(BaseModel):
    system: str  # A key of `SYSTEMS`, or "page" for a careers page with structured data.
    name: str  # The employer, for postings that do not name it.
    url: str  # The same for every address of one board.
    api: str = ""  # What comes before the API's paths: the system's own host, or a mirror.
    account: str = ""
    site: str = ""
    search: str = ""  # The query string that narrows a large board.
    trusted: bool = True  # The person gave `api` or `url`, so it may be private.


@dataclass
class BoardResult:
    board: Board
    postings: list[Posting] = field(default_factory=list)
    error: str | None = None
    complete: bool = False  # The list is whole, so a job that is absent from it has closed.


class Batch(NamedTuple):
    """One reply's entries."""

    entries: list[Any]
    total: int | None = None  # Of the whole board, where the reply says.


@dataclass(frozen=True)
class BoardAdapter:
    api_path: str  # A pattern for the path of its list on any host. It may capture `account` and `site`.
    locate: Callable[[Address], tuple[str, str]]  # The board's own page and its API's base.
    batch: Callable[[Board, Client, int], Batch]  # The entries from an offset on.
    posting: Callable[[Board, Any], Posting]  # One entry.
    page_size: int | None = None  # None where one reply has them all.
    detail: Callable[[Board, Client, str], Posting] | None = None  # One job by the id in its URL.
    job_in_url: str = ""  # A pattern that captures that id, where the list lacks the text.
    empty_if_unknown: bool = False  # It gives an empty list, not an error, for an employer that it lacks.


def batch_of(entries: Any, total: Any = None) -> Batch:
    """An error object with status 200 must not pass for an empty board, which would close every job."""
    if not isinstance(entries, list):
        raise FetchError("The reply is not a list of jobs. Check the board's address, or try again later.")
    return Batch(entries, total if isinstance(total, int) else None)
