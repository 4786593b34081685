"""Postings into the queue."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from tempfile import TemporaryFile

from appliedin.errors import AppliedInError
from appliedin.graph import duplicates
from appliedin.postings.identity import identity_keys
from appliedin.postings.posting import Posting
from appliedin.postings.sources import read_source
from appliedin.store.connection import now
from appliedin.store.job import Dossier
from appliedin.store.states import Row
from appliedin.store.store import Store

BATCH = 500
# A few addresses are read at once, so that the person sees what they added. More wait for the run.
READ_AT_ONCE = 20


def add(store: Store, sources: list[str]) -> tuple[list[Row], int]:
    """The rows in the order given, and how many are new. One unreadable source queues nothing."""
    with TemporaryFile(dir=store.home.root) as spool:
        addresses = []
        for source in sources:
            for posting in read_source(source):
                spool.write(posting.model_dump_json(exclude_defaults=True).encode() + b"\n")
                if posting.url and not posting.description:
                    addresses.append(posting)
        read = _read_now(store, addresses) if len(addresses) <= READ_AT_ONCE else {}
        spool.seek(0)
        before = store.jobs.last_id()
        ids = list(queue_all(store, map(Posting.model_validate_json, spool), read=read))
    return [store.jobs.row(job_id) for job_id in ids], len({job_id for job_id in ids if int(job_id) > before})


def queue_all(
    store: Store,
    postings: Iterable[Posting],
    board: str | None = None,
    read: dict[str, Posting] | None = None,
) -> Iterator[str]:
    remaining = iter(postings)
    while batch := list(islice(remaining, BATCH)):
        with store.transaction():
            ids = [_queue(store, posting, (read or {}).get(posting.url), board) for posting in batch]
        yield from ids


def _queue(store: Store, given: Posting, read: Posting | None, board: str | None) -> str:
    posting = read if read and not given.description else given
    keys = sorted({*identity_keys(given), *(identity_keys(read) if read else [])})
    other = duplicates.existing(store, posting, keys)
    if other is None or _is_repost(store, other, posting):
        fresh = posting is read or (board is not None and bool(posting.description))
        origin = "web" if fresh or posting.found_in or not posting.description else "file"
        job_id = store.jobs.add(posting, Dossier(origin=origin, fetched=now() if fresh else ""), board)
        if other:
            store.identities.move(other, job_id)
    else:
        job_id = other
        _complete(store, other, posting)
    store.identities.add(job_id, keys)
    return job_id


def _complete(store: Store, job_id: str, posting: Posting) -> None:
    """A job that came as bare text gains its address, and one that came as a bare address its text."""
    known = store.jobs.get(job_id).posting
    if posting.description and not known.description:
        store.jobs.set_posting(job_id, posting.model_copy(update={"url": known.url or posting.url}))
    elif posting.url and not known.url:
        address = posting.model_dump(include={"url", "apply_url", "trusted"})
        store.jobs.set_posting(job_id, known.model_copy(update=address))


def _is_repost(store: Store, other: str, posting: Posting) -> bool:
    """An opening that closed before it was applied to, back under a new address."""
    if store.jobs.row(other)["state"] != "closed" or not posting.url:
        return False
    return not store.identities.owners(identity_keys(Posting(url=posting.url)))


def _read_now(store: Store, addresses: list[Posting]) -> dict[str, Posting]:
    new = [posting for posting in addresses if not store.identities.owners(identity_keys(posting))]
    if not new:
        return {}
    from appliedin.postings.fetch import fetch_posting

    def read(posting: Posting) -> Posting | None:
        try:
            return fetch_posting(posting)
        except AppliedInError:
            # The run tries again, with retries and a browser, and records why it could not.
            return None

    with ThreadPoolExecutor(max_workers=8) as pool:
        found = zip(new, pool.map(read, new), strict=True)
        return {given.url: posting for given, posting in found if posting}
