"""One SQLite connection for each thread, and transactions that take the write lock at once."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from appliedin.errors import AppliedInError, Damaged
from appliedin.store.home import Home
from appliedin.store.migrations import VERSION, migrate

BUSY_SECONDS = 60


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Connection:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._local = threading.local()
        home.create()
        self._file = home.database.stat().st_ino
        self._migrate()

    @property
    def db(self) -> sqlite3.Connection:
        if not hasattr(self._local, "db"):
            self._local.db = sqlite3.connect(self._home.database, timeout=BUSY_SECONDS, isolation_level=None)
            # FULL, because a claim that a power cut forgets could be sent again.
            self._local.db.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
            )
        db: sqlite3.Connection = self._local.db
        return db

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self.db.execute(sql, values)

    def rows(self, sql: str, *values: object) -> list[dict[str, Any]]:
        cursor = self.run(sql, *values)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.run(sql, *values)]

    def value(self, sql: str, *values: object) -> Any:
        return next(iter(self.column(sql, *values)), None)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """A deferred BEGIN fails with "locked" when a read turns into a write, so this one is immediate."""
        if self.db.in_transaction:
            yield
            return
        # After a restore this connection would write to the file that was set aside, unseen by anyone.
        if not self._home.database.exists() or self._home.database.stat().st_ino != self._file:
            raise AppliedInError("The home was restored or erased while this was open. Start it again.")
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.db.commit()
        except BaseException:
            self.db.rollback()
            raise

    def is_sound(self) -> bool:
        return bool(self.value("PRAGMA quick_check") == "ok")

    def copy_to(self, path: Path) -> None:
        """A consistent copy, whoever else is writing."""
        self.run("VACUUM INTO ?", str(path))

    def scrub(self) -> None:
        """Deleted rows are zeroed in the database, but the write-ahead log holds them until it is emptied."""
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        if hasattr(self._local, "db"):
            self._local.db.close()
            del self._local.db

    def _migrate(self) -> None:
        found = self.value("PRAGMA user_version")
        if found > VERSION:
            raise AppliedInError(f"{self._home.root} was written by a newer AppliedIn. Upgrade to open it.")
        if not found and any(self._home.jobs.glob("*")):
            # Starting afresh would forget what has been sent.
            raise Damaged
        if found < VERSION:
            with self._home.lock("schema", wait=-1):
                migrate(self.db)


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
