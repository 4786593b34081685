"""What each scheduler needs: files to write and commands to run. Making a plan changes nothing."""

import os
import plistlib
import shlex
import subprocess
import sys
from dataclasses import dataclass, field
from datetime import date, timedelta
from html import escape
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.services.schedule.timing import FIRST_HOUR, clock_times, interval
from appliedin.store.home import Home

NAME = "appliedin"
CRON_MARK = "# appliedin schedule"

# macOS asks before a program reads these, and there is no one to ask in the background.
_MACOS_GUARDED = ("Documents", "Desktop", "Downloads", "Library/Mobile Documents", "Library/CloudStorage")
# Only the XML form of a task can run on battery and catch up a missed run.
_WINDOWS_TASK = """\
<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <CalendarTrigger>
      <StartBoundary>{start}</StartBoundary>{repetition}
      <ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay>
    </CalendarTrigger>
  </Triggers>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions>
    <Exec><Command>{program}</Command><Arguments>{arguments}</Arguments></Exec>
  </Actions>
</Task>
"""


@dataclass
class SchedulerPlan:
    files: dict[Path, str] = field(default_factory=dict)
    start: list[list[str]] = field(default_factory=list)
    stop: list[list[str]] = field(default_factory=list)
    check: list[str] = field(default_factory=list)  # Succeeds while it is installed.
    cron_line: str = ""
    encoding: str = "utf-8"
    obstacle: str = ""  # Why it would be installed and yet never run.


def error_log(home: Home) -> Path:
    return home.logs / "schedule-errors.log"


def output_log(home: Home) -> Path:
    return home.logs / "schedule.log"


def macos_obstacle(home: Home, python: str = "") -> str:
    program = [Path(python)] if python else [Path(sys.executable), Path(__file__).parent]
    for path in (each for given in (*program, home.root) for each in (given, given.resolve())):
        for guarded in (Path.home() / name for name in _MACOS_GUARDED):
            if guarded in path.parents:
                folder = guarded / path.relative_to(guarded).parts[0]
                return (
                    f"macOS does not let a scheduled run read {guarded}. Move {folder} to {Path.home()}, "
                    "start AppliedIn from there, and install the schedule again. "
                    "Or leave `appliedin run --discover --every 6h` open in a terminal."
                )
    return ""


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
    agent |= {"StandardOutPath": str(output_log(home)), "StandardErrorPath": str(error_log(home))}
    return SchedulerPlan(
        files={path: plistlib.dumps(agent).decode()},
        start=[["launchctl", "load", "-w", str(path)]],
        stop=[["launchctl", "unload", str(path)]],
        check=["launchctl", "list", label],
        obstacle=macos_obstacle(home),
    )


def windows(home: Home, every: str) -> SchedulerPlan:
    clock_times(every)
    minutes = interval(every) // 60
    repeat = f"<Repetition><Interval>PT{minutes}M</Interval><Duration>P1D</Duration></Repetition>"
    python, *arguments = command(home)
    # This one opens no console window over the person's work.
    windowless = Path(python).with_name("pythonw.exe")
    xml = _WINDOWS_TASK.format(
        start=f"{date.today() - timedelta(days=1)}T{FIRST_HOUR:02}:00:00",
        repetition=repeat if minutes < 24 * 60 else "",
        program=escape(subprocess.list2cmdline([windowless if windowless.exists() else python])),
        arguments=escape(subprocess.list2cmdline(arguments)),
    )
    path, task = home.root / "schedule-task.xml", ["/TN", "AppliedIn"]
    return SchedulerPlan(
        files={path: xml},
        encoding="utf-16",
        start=[["schtasks", "/Create", "/F", *task, "/XML", str(path)]],
        stop=[["schtasks", "/Delete", "/F", *task]],
        check=["schtasks", "/Query", *task],
    )


def cron(home: Home, every: str) -> SchedulerPlan:
    hours, minutes = clock_times(every)
    line = f"{shlex.join(command(home))} >/dev/null 2>>{shlex.quote(str(error_log(home)))}".replace(
        "%", "\\%"
    )
    return SchedulerPlan(cron_line=f"{_listed(minutes)} {_listed(hours)} * * * {line} {CRON_MARK}")


def _listed(numbers: list[int]) -> str:
    return ",".join(map(str, numbers))


PLANS = {"systemd": systemd, "launchd": launchd, "windows": windows, "cron": cron}
