import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from datetime import datetime, timedelta
from xml.etree import ElementTree

import pytest

from appliedin.errors import AppliedInError, BadInput
from appliedin.services.schedule import health, install
from appliedin.services.schedule.plans import PLANS, command, error_log
from appliedin.services.schedule.timing import clock_times, interval
from appliedin.store.environment import load_environment
from appliedin.store.home import Home


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    made = Home(tmp_path / "my 100% home")
    made.create()
    return made


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Stand-ins for the schedulers' commands, so that no test touches the machine's own."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    def add(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o700)

    return add


def test_intervals():
    assert [interval(text) for text in ("6h", "30 min", "1.5H", "1 day")] == [21600, 1800, 5400, 86400]
    assert clock_times("12h") == ([6, 18], [0])
    for bad in ("6", "0h", "soon", "5h", "1m"):
        with pytest.raises(BadInput):
            clock_times(bad)


@pytest.mark.parametrize("scheduler", PLANS)
def test_no_key_goes_into_a_plan_and_making_one_writes_nothing(home, monkeypatch, scheduler):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    plan = install.plan_for(home, scheduler, "6h")
    assert "sk-secret" not in repr(plan) and "--discover" in repr(plan)
    assert not any(path.exists() for path in plan.files)


def test_the_launchd_agent_parses(home):
    (text,) = install.plan_for(home, "launchd", "1d").files.values()
    agent = plistlib.loads(text.encode())
    assert (agent["ProgramArguments"], agent["StartCalendarInterval"]) == (
        command(home),
        [{"Hour": 6, "Minute": 0}],
    )


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_units(home, programs):
    programs("systemctl", "exit 0")
    install.install(home, "systemd", "6h")
    units = list(install.plan_for(home, "systemd", "6h").files)
    assert subprocess.run(["systemd-analyze", "verify", *units], check=False).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="cron is not on Windows")
def test_the_cron_line_runs_and_the_persons_own_lines_stay(home, programs, tmp_path, store):
    (table := tmp_path / "crontab").write_text("0 0 * * * mine\n")
    programs(
        "crontab",
        f'if [ "$1" = -l ]; then cat {shlex.quote(str(table))}; else cat > {shlex.quote(str(table))}; fi',
    )
    shutil.copy(store.home.resume, home.resume)
    for every in ("1h", "6h"):
        install.install(home, "cron", every)
    mine, ours = table.read_text().splitlines()
    assert ours.startswith("0 0,6,12,18 * * * ") and install.status(home)["installed"]

    subprocess.run(["/bin/sh", "-c", ours.split(" ", 5)[5].replace("\\%", "%")], env={}, check=True)
    assert "nothing to do" in (home.logs / "appliedin.log").read_text()
    assert install.remove(home) and table.read_text() == f"{mine}\n"
    assert not install.status(home)["installed"]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_refusal_leaves_nothing_behind(home, programs):
    programs("systemctl", "echo no bus >&2; exit 1")
    with pytest.raises(AppliedInError, match="no bus"):
        install.install(home, "systemd", "6h")
    assert not any(path.exists() for path in install.plan_for(home, "systemd", "6h").files)


def test_the_environment_file_gives_way_to_the_shell_and_never_echoes_a_key(home, monkeypatch):
    monkeypatch.setenv("APPLIEDIN_MODEL", "from the shell")
    monkeypatch.setenv("OPENAI_API_KEY", "")
    monkeypatch.delenv("OPENAI_API_KEY")
    home.environment.write_bytes(
        '\ufeff# keys\r\nexport OPENAI_API_KEY="sk-1"\r\nAPPLIEDIN_MODEL = other\r\n'.encode()
    )
    load_environment(home)
    assert (os.environ["OPENAI_API_KEY"], os.environ["APPLIEDIN_MODEL"]) == ("sk-1", "from the shell")
    home.environment.write_text("sk-2")
    with pytest.raises(BadInput, match="Line 1") as refusal:
        load_environment(home)
    assert "sk-2" not in str(refusal.value)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_the_windows_task_runs_on_battery_and_catches_up(tmp_path, programs):
    programs("schtasks", "exit 0")
    (home := Home(tmp_path / "R&D é")).create()
    install.install(home, "windows", "6h")
    plan = install.plan_for(home, "windows", "6h")
    (path,) = plan.files
    assert plan.start[0][-2:] == ["/XML", str(path)] and path.read_bytes().startswith(b"\xff\xfe")
    task = {node.tag.partition("}")[2]: node.text for node in ElementTree.parse(path).iter()}
    assert task["DisallowStartIfOnBatteries"] == task["StopIfGoingOnBatteries"] == "false"
    assert (task["StartWhenAvailable"], task["Interval"]) == ("true", "PT360M")
    assert f'--home "{home.root}" run' in task["Arguments"]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_launchd_logs_and_is_not_installed_where_macos_would_deny_it(home, programs, tmp_path, monkeypatch):
    programs("launchctl", "exit 0")
    install.install(home, "launchd", "6h")
    (path,) = install.plan_for(home, "launchd", "6h").files
    assert plistlib.loads(path.read_bytes())["StandardErrorPath"] == str(error_log(home))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Downloads/appliedin/.venv/bin/python"))
    with pytest.raises(AppliedInError, match=r"Move \S+Downloads/appliedin to"):
        install.install(home, "launchd", "1h")
    assert install.status(home)["every"] == "6h"
    install.install(home, "launchd", "1h", anyway=True)
    assert install.remove(home)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_schedule_from_the_release_works_and_an_overdue_run_says_why(store, programs):
    programs("schtasks", "exit 0")
    assert health.overdue(store) is None
    (record := store.home.root / "schedule.json").write_text('{"scheduler": "windows", "every": "6h"}')
    tomorrow = datetime.now() + timedelta(days=1)
    assert health.status(store) == {
        "installed": True,
        "scheduler": "windows",
        "every": "6h",
        "last_run": None,
        "overdue": None,
    }
    assert "on battery" in health.overdue(store, tomorrow)

    os.utime(record, (0, (datetime.now() - timedelta(days=2)).timestamp()))
    store.home.logs.mkdir(exist_ok=True)
    error_log(store.home).write_text("Traceback\nNo module named appliedin\n")
    assert health.overdue(store).endswith("is overdue. Its last error: No module named appliedin")
    with pytest.raises(BadInput), health.recording_run(store):
        raise BadInput("The profile has a typo.")
    assert health.overdue(store).endswith("failed: The profile has a typo.")
    with health.recording_run(store):
        assert health.overdue(store) is None
        assert "stopped before it ended" in health.overdue(store, tomorrow)
    store.see(health.LAST_RUN, f"{health.stamp()}. Nothing to do.")
    assert health.overdue(store) is None
    programs("schtasks", "exit 1")
    assert "no longer has" in health.status(store)["overdue"]
    assert install.remove(store.home)
