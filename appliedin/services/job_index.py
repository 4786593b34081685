"""The open job index: the person's consent to download it, and its copy in the home."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from appliedin.errors import BadInput
from appliedin.postings.urls import web_url
from appliedin.store.connection import now
from appliedin.store.store import Store

if TYPE_CHECKING:
    from appliedin.postings.search.index_cache import IndexCache

Tell = Callable[[str], object]

NAME = "The job index"
DEFAULT_URL = "https://storage.stapply.ai/jobhive/v1/manifest.json"
_CONSENT = "job index consent"
_LOCK = "the job index"


class IndexNotAllowed(BadInput):
    def __init__(self, notice: str) -> None:
        super().__init__(f"{notice}\nTo agree, run the command again with --yes.")


def untold(news: str) -> None:
    return None


def index_notice(store: Store) -> str | None:
    """What to show the person before the first download. None if nothing needs asking."""
    if _own_url() or store.last_seen(_CONSENT):
        return None
    return (
        "Searching uses the open ats-scrapers index of about 5 million postings, which a third party "
        "publishes at storage.stapply.ai. AppliedIn will download its titles, places, pay and links, and "
        "some texts: expect a few hundred MB of its 2.3 GB, and again on each day that you search. They are "
        f"kept in {_folder(store)}. That host sees your IP address and which parts are downloaded, but not "
        "your words or your resume. Postings that match are then read from their employers' own sites."
    )


def allow_index(store: Store) -> None:
    store.see(_CONSENT, now())


def forget_index(store: Store) -> None:
    """Deletes the copy, and asks again before the next download."""
    with store.home.lock(_LOCK):
        store.see(_CONSENT, "")
        if _folder(store).exists():
            shutil.rmtree(_folder(store))


@contextmanager
def open_index(store: Store, tell: Tell = untold) -> Iterator[IndexCache]:
    """The only way to the index, so that nothing is downloaded without consent."""
    if notice := index_notice(store):
        raise IndexNotAllowed(notice)
    url = web_url(_own_url() or DEFAULT_URL)
    if not url:
        raise BadInput("APPLIEDIN_INDEX_URL is not an http(s) URL. Give the address of a manifest.json.")
    from appliedin.postings.search.index_cache import IndexCache

    with store.home.lock(_LOCK, wait=-1):
        yield IndexCache(url, _folder(store), tell)


def _own_url() -> str:
    return os.environ.get("APPLIEDIN_INDEX_URL", "").strip()


def _folder(store: Store) -> Path:
    return store.home.root / "cache" / "index"
