"""What each scheduler needs: files to write and commands to run. Making a plan changes nothing."""

import os
import plistlib
import shlex
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.services.schedule.timing import FIRST_HOUR, clock_times, interval
from appliedin.store.home import Home

NAME = "appliedin"
CRON_MARK = "# appliedin schedule"


@dataclass
class SchedulerPlan:
    files: dict[Path, str] = field(default_factory=dict)
    start: list[list[str]] = field(default_factory=list)
    stop: list[list[str]] = field(default_factory=list)
    check: list[str] = field(default_factory=list)  # Succeeds while it is installed.
    cron_line: str = ""


def command(home: Home) -> list[str]:
    """No setting or key appears in it: those are read from the home's private environment file."""
    words = [sys.executable, "-m", NAME, "--home", str(home.root), "run", "--discover"]
    if not all(word.isprintable() for word in words):
        raise BadInput(
            "A scheduler cannot use a path with a line break in it. Set APPLIEDIN_HOME to another."
        )
    return words


def systemd(home: Home, every: str) -> SchedulerPlan:
    hours, minutes = clock_times(every)
    folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "%": "%%", "$": "$$"})
    line = " ".join(f'"{word.translate(escapes)}"' for word in command(home))
    service = f"[Unit]\nDescription=AppliedIn run\n\n[Service]\nType=oneshot\nExecStart={line}\n"
    timer = (
        "[Unit]\nDescription=AppliedIn schedule\n\n"
        f"[Timer]\nOnCalendar=*-*-* {_listed(hours)}:{_listed(minutes)}:00\nPersistent=true\n\n"
        "[Install]\nWantedBy=timers.target\n"
    )
    control, unit = ["systemctl", "--user"], f"{NAME}.timer"
    return SchedulerPlan(
        files={folder / f"{NAME}.service": service, folder / unit: timer},
        start=[[*control, "daemon-reload"], [*control, "enable", "--now", unit]],
        stop=[[*control, "disable", "--now", unit]],
        check=[*control, "is-enabled", unit],
    )


def launchd(home: Home, every: str) -> SchedulerPlan:
    hours, minutes = clock_times(every)
    label = f"local.{NAME}"
    path = Path.home() / "Library" / "LaunchAgents" / f"{label}.plist"
    times = [{"Hour": hour, "Minute": minute} for hour in hours for minute in minutes]
    agent = {"Label": label, "ProgramArguments": command(home), "StartCalendarInterval": times}
    return SchedulerPlan(
        files={path: plistlib.dumps(agent).decode()},
        start=[["launchctl", "load", "-w", str(path)]],
        stop=[["launchctl", "unload", str(path)]],
        check=["launchctl", "list", label],
    )


def windows(home: Home, every: str) -> SchedulerPlan:
    clock_times(every)
    minutes = interval(every) // 60
    often = ["/SC", "DAILY"] if minutes == 24 * 60 else ["/SC", "MINUTE", "/MO", str(minutes)]
    task = ["/TN", "AppliedIn"]
    action = subprocess.list2cmdline(command(home))
    return SchedulerPlan(
        start=[["schtasks", "/Create", "/F", *task, "/TR", action, *often, "/ST", f"{FIRST_HOUR:02}:00"]],
        stop=[["schtasks", "/Delete", "/F", *task]],
        check=["schtasks", "/Query", *task],
    )


def cron(home: Home, every: str) -> SchedulerPlan:
    hours, minutes = clock_times(every)
    line = shlex.join(command(home)).replace("%", "\\%")
    return SchedulerPlan(cron_line=f"{_listed(minutes)} {_listed(hours)} * * * {line} >/dev/null {CRON_MARK}")


def _listed(numbers: list[int]) -> str:
    return ",".join(map(str, numbers))


PLANS = {"systemd": systemd, "launchd": launchd, "windows": windows, "cron": cron}
