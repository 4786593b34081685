"""A polite gap between requests to one host, kept across threads."""

import threading
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

GAP_SECONDS = 0.3
MAX_RETRY_AFTER = 24 * 3600


class Pace:
    def __init__(self, gap: float = GAP_SECONDS) -> None:
        self._gap = gap
        self._free_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def reserve(self, host: str) -> float:
        """Takes the host's next turn, and returns the seconds until it comes."""
        with self._lock:
            now = time.monotonic()
            turn = max(now, self._free_at.get(host, now))
            self._free_at[host] = turn + self._gap
        return turn - now

    def hold(self, host: str, seconds: float) -> None:
        """Gives nobody a turn for that long."""
        with self._lock:
            self._free_at[host] = max(self._free_at.get(host, 0), time.monotonic() + seconds)


def retry_after(header: str) -> float | None:
    """The seconds that a Retry-After header asks for, as a number or as a date."""
    try:
        seconds = float(header)
    except ValueError:
        try:
            moment = parsedate_to_datetime(header)
        except (ValueError, OverflowError):
            return None
        seconds = (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return min(seconds, MAX_RETRY_AFTER) if seconds > 0 else 0.0
