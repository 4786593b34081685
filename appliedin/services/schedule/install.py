"""Carrying a plan out, and taking it back."""

import json
import os
import re
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from appliedin.errors import AppliedInError, BadInput
from appliedin.services.schedule.plans import CRON_MARK, PLANS, SchedulerPlan
from appliedin.store.home import Home, write_whole

WAIT_SECONDS = 60


class InstalledSchedule(NamedTuple):
    scheduler: str
    every: str
    time: datetime
    python: str  # Empty for a schedule that release 0.1.0 installed.


def usual_scheduler() -> str:
    if sys.platform in ("darwin", "win32"):
        return "launchd" if sys.platform == "darwin" else "windows"
    return "systemd" if Path("/run/systemd/system").is_dir() and shutil.which("systemctl") else "cron"


def plan_for(home: Home, scheduler: str, every: str) -> SchedulerPlan:
    if scheduler not in PLANS:
        raise BadInput(f"{scheduler} is not a scheduler. Use one of: {', '.join(PLANS)}.")
    return PLANS[scheduler](home, every)


def install(home: Home, scheduler: str, every: str, anyway: bool = False) -> None:
    plan = plan_for(home, scheduler, every)
    if plan.obstacle and not anyway:
        raise AppliedInError(f"{plan.obstacle} If you have given Python Full Disk Access, add --anyway.")
    remove(home)
    home.logs.mkdir(mode=0o700, exist_ok=True)
    try:
        for path, content in plan.files.items():
            write_whole(path, content.encode(plan.encoding))
        for words in plan.start:
            _must(words)
        if plan.cron_line:
            _set_crontab([*_other_cron_lines(), plan.cron_line])
    except AppliedInError:
        _delete_files(plan)
        raise
    record = {"scheduler": scheduler, "every": every, "python": sys.executable}
    write_whole(_record(home), json.dumps(record).encode())


def remove(home: Home) -> bool:
    """False if there was none."""
    if not (chosen := installed(home)):
        return False
    plan = plan_for(home, chosen.scheduler, chosen.every)
    for words in plan.stop:
        _call(words)
    if plan.cron_line:
        _set_crontab(_other_cron_lines())
    _delete_files(plan)
    _record(home).unlink()
    return True


def status(home: Home) -> dict[str, Any]:
    """`installed` is the scheduler's own word, not our record of it."""
    if not (chosen := installed(home)):
        return {"installed": False, "scheduler": None, "every": None}
    plan = plan_for(home, chosen.scheduler, chosen.every)
    active = any(map(_is_ours, _cron_lines())) if plan.cron_line else _call(plan.check).returncode == 0
    return {"installed": active, "scheduler": chosen.scheduler, "every": chosen.every}


def installed(home: Home) -> InstalledSchedule | None:
    """By our own record."""
    if not (path := _record(home)).exists():
        return None
    record, time = json.loads(path.read_bytes()), datetime.fromtimestamp(path.stat().st_mtime)
    return InstalledSchedule(record["scheduler"], record["every"], time, record.get("python", ""))


def _record(home: Home) -> Path:
    return home.root / "schedule.json"


def _delete_files(plan: SchedulerPlan) -> None:
    for path in plan.files:
        path.unlink(missing_ok=True)


def _is_ours(line: str) -> bool:
    return line.endswith(CRON_MARK)


def _other_cron_lines() -> list[str]:
    return [line for line in _cron_lines() if not _is_ours(line)]


def _cron_lines() -> list[str]:
    listed = _call(["crontab", "-l"])
    # Any other failure must not pass for an empty table, which would then overwrite the person's own lines.
    if (
        listed.returncode
        and listed.stderr.strip()
        and not re.search(b"(?i)no crontab|no such file", listed.stderr)
    ):
        raise _refusal("crontab", listed)
    return [] if listed.returncode else os.fsdecode(listed.stdout).splitlines()


def _set_crontab(lines: list[str]) -> None:
    _must(["crontab", "-"], "".join(f"{line}\n" for line in lines))


def _must(words: list[str], given: str = "") -> None:
    if (done := _call(words, given)).returncode:
        raise _refusal(words[0], done)


def _refusal(program: str, done: subprocess.CompletedProcess[bytes]) -> AppliedInError:
    said = " ".join(done.stderr.decode(errors="replace").split())
    return AppliedInError(
        f"{program} refused: {said} Try another --scheduler, or `appliedin run --every 6h`."
    )


def _call(words: list[str], given: str = "") -> subprocess.CompletedProcess[bytes]:
    try:
        english = os.environ | {"LC_ALL": "C"}
        return subprocess.run(
            words,
            input=os.fsencode(given),
            capture_output=True,
            timeout=WAIT_SECONDS,
            check=False,
            env=english,
        )
    except (OSError, subprocess.TimeoutExpired):
        raise AppliedInError(
            f"{words[0]} cannot be run here. Try another --scheduler, or `appliedin run --every 6h`."
        ) from None
