"""Clearing the graph's checkpoints, without the cost of importing the graph."""

import sqlite3
from contextlib import closing, suppress

from appliedin.store.connection import BUSY_SECONDS
from appliedin.store.states import PAUSED
from appliedin.store.store import Store


def sweep(store: Store, scrub: bool = False) -> None:
    """Drop those of jobs that ended outside the graph: forgotten, merged, or unlisted by their board."""
    if not store.home.checkpoints.exists():
        return
    raw = sqlite3.connect(store.home.checkpoints, timeout=BUSY_SECONDS)
    # A file that is damaged, or not set up yet, is the graph's to replace.
    with closing(raw), suppress(sqlite3.DatabaseError), raw:
        threads = {thread for (thread,) in raw.execute("SELECT DISTINCT thread_id FROM checkpoints")}
        ended = [(thread,) for thread in threads - set(store.jobs.ids("queued", *PAUSED))]
        for table in ("checkpoints", "writes"):
            raw.executemany(f"DELETE FROM {table} WHERE thread_id = ?", ended)
        if scrub:
            raw.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
