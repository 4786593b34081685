"""Whether scheduled runs really happen, and if not, why."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from appliedin.errors import explain
from appliedin.services.schedule import install
from appliedin.services.schedule.install import InstalledSchedule, installed
from appliedin.services.schedule.plans import error_log, macos_obstacle, output_log
from appliedin.services.schedule.timing import next_due
from appliedin.store.store import Store
from appliedin.textfile import MB

LAST_RUN, _STARTED, _FAILURE = "unattended run", "unattended start", "unattended failure"
GRACE = timedelta(minutes=30)
LONGEST_RUN = timedelta(hours=3)

_STAMP = "%Y-%m-%d %H:%M"
_USUAL_CAUSE = {
    "cron": "cron skips a run while the computer is off or asleep.",
    "systemd": "The timer runs only while you are signed in, unless you use `loginctl enable-linger`.",
    "launchd": "launchd skips a run while the Mac is off or you are signed out.",
    "windows": "The task runs only while you are signed in.",
}


@contextmanager
def recording_run(store: Store) -> Iterator[None]:
    """Around an unattended run, so that one that fails or is killed leaves a reason."""
    store.see(_STARTED, stamp())
    store.see(_FAILURE, "")
    for log in (error_log(store.home), output_log(store.home)):
        if log.exists() and log.stat().st_size > MB:
            log.write_bytes(b"")
    try:
        yield
    except Exception as error:
        store.see(_FAILURE, explain(error))
        raise


def stamp() -> str:
    return datetime.now().strftime(_STAMP)


def status(store: Store) -> dict[str, Any]:
    """This one asks the scheduler too."""
    found = install.status(store.home) | {"last_run": store.last_seen(LAST_RUN), "overdue": overdue(store)}
    if found["scheduler"] and not found["installed"]:
        found["overdue"] = (
            f"{found['scheduler']} no longer has the schedule. Use `appliedin schedule install`."
        )
    return found


def overdue(store: Store, now: datetime | None = None) -> str | None:
    """A sentence for the person, or None if there is no schedule or it is on time. It starts no program."""
    if not (schedule := installed(store.home)):
        return None
    now = now or datetime.now()
    since = max(schedule.time, _time(store, LAST_RUN))
    due, started = next_due(schedule.every, since), _time(store, _STARTED)
    failure = store.last_seen(_FAILURE) if started >= since.replace(second=0, microsecond=0) else ""
    if failure:
        return f"The scheduled run of {started:%a %d %b, %H:%M} failed: {failure}"
    if now < due + GRACE or (started > since and now < started + LONGEST_RUN):
        return None
    why = (
        "It started, and was stopped before it ended." if started > since else _cause(store, schedule, since)
    )
    return f"The scheduled run of {due:%a %d %b, %H:%M} is overdue. {why}"


def _cause(store: Store, schedule: InstalledSchedule, since: datetime) -> str:
    again = f"Use `appliedin schedule install --every {schedule.every}` again."
    if schedule.python and not Path(schedule.python).exists():
        return f"AppliedIn has moved from {schedule.python}. {again}"
    if schedule.scheduler == "launchd" and (obstacle := macos_obstacle(store.home, schedule.python)):
        return obstacle
    if said := _last_error(error_log(store.home), since + timedelta(minutes=2)):
        return f"Its last error: {said}"
    if schedule.scheduler == "windows" and not schedule.python:
        return f"This task was set up to skip runs on battery, and not to catch up. {again}"
    return f"No cause is on record. {_USUAL_CAUSE[schedule.scheduler]}"


def _last_error(log: Path, after: datetime) -> str:
    if not log.exists() or log.stat().st_mtime < after.timestamp():
        return ""
    return log.read_bytes()[-2000:].decode(errors="replace").strip().rpartition("\n")[2][:300]


def _time(store: Store, name: str) -> datetime:
    with suppress(ValueError):
        return datetime.strptime((store.last_seen(name) or "").partition(".")[0], _STAMP)
    return datetime.min
