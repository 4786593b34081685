"""Days and times as the person types them, turned into the UTC times that are stored."""

from datetime import UTC, date, datetime, time, timedelta

from appliedin.errors import BadInput

EARLIEST_YEAR, LATEST_YEAR = 1970, 2200


def stored_time(moment: datetime) -> str:
    """One with no zone is in this computer's."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


def past_day(text: str) -> str:
    """Today is now, so that it follows what was recorded earlier today. Any other day is its noon."""
    today, word = date.today(), text.strip().lower()
    try:
        day = {"today": today, "yesterday": today - timedelta(days=1)}.get(word) or date.fromisoformat(word)
    except ValueError:
        raise BadInput(f'"{text[:40]}" is not a day. Write it like {today}, or "yesterday".') from None
    if day > today:
        raise BadInput(f"{day} has not come yet. Give the day on which it happened, or on which you heard.")
    if day.year < EARLIEST_YEAR:
        raise BadInput(f"{day} is too long ago. Check the year.")
    return stored_time(datetime.now() if day == today else datetime.combine(day, time(12)))


def clock_time(text: str) -> str:
    """From "2027-01-05 14:30", or "2027-01-05 14:30-05:00" for another zone than this computer's."""
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        moment = None
    if moment is None or ":" not in text or not EARLIEST_YEAR < moment.year < LATEST_YEAR:
        raise BadInput(f'"{text[:40]}" is not a day and a time. Write it like {date.today()} 14:30.')
    return stored_time(moment)
