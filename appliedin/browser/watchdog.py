"""Ends a browser whose page has hung. Playwright puts no time limit on a script that never returns."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


class Watchdog:
    def __init__(self, pid: int, seconds: float) -> None:
        self.has_fired = False
        self._pid = pid
        self._seconds = seconds
        self._resting = False
        self._fed = time.monotonic()
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def feed(self) -> None:
        self._fed = time.monotonic()

    @contextmanager
    def resting(self) -> Iterator[None]:
        """For a wait that is not the page's doing: on the person, the store or a model."""
        self._resting = True
        try:
            yield
        finally:
            self.feed()
            self._resting = False

    def stop(self) -> None:
        self._stopped.set()

    def _watch(self) -> None:
        while not self._stopped.wait(0.5):
            if not self._resting and time.monotonic() - self._fed > self._seconds:
                self.has_fired = True
                with suppress(OSError):
                    if _is_ours(self._pid):
                        os.kill(self._pid, getattr(signal, "SIGKILL", signal.SIGTERM))
                return


def _is_ours(pid: int) -> bool:
    """A browser in a container, as under Flatpak, reports an id that is another process's out here."""
    while sys.platform == "linux" and pid != os.getpid():
        if pid <= 1:
            return False
        pid = int(Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[1])
    return True
