"""How often to run."""

import re
from datetime import datetime, time, timedelta

from appliedin.errors import BadInput

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
# A daily run comes before the working day.
FIRST_HOUR = 6


def interval(text: str) -> int:
    """Seconds."""
    found = re.fullmatch(
        r"\s*(\d{1,5}(?:\.\d+)?)\s*([smhd])(?:ec|in|our|r|ay|econd|inute)?s?\s*", text.lower()
    )
    if not found or not (seconds := int(float(found[1]) * _SECONDS[found[2]])):
        raise BadInput(f'"{text}" is not an interval. Write it like 6h, 30m or 1d.')
    return seconds


def clock_times(text: str) -> tuple[list[int], list[int]]:
    """The hours and minutes of each run. By the clock, so that every scheduler does the same."""
    minutes, left = divmod(interval(text), 60)
    if not left and minutes >= 10 and 60 % minutes == 0:
        return list(range(24)), list(range(0, 60, minutes))
    if not left and minutes and minutes % 60 == 0 and 24 * 60 % minutes == 0:
        return sorted((FIRST_HOUR + hour) % 24 for hour in range(0, 24, minutes // 60)), [0]
    raise BadInput(
        f"A schedule cannot run every {text}. Use 10m, 15m, 20m, 30m, 1h, 2h, 3h, 4h, 6h, 8h, 12h or 1d."
    )


def next_due(every: str, after: datetime) -> datetime:
    hours, minutes = clock_times(every)
    days = (after.date(), after.date() + timedelta(days=1))
    times = (
        datetime.combine(day, time(hour, minute)) for day in days for hour in hours for minute in minutes
    )
    return min(each for each in times if each > after)
