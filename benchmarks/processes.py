"""Running the real command in a throwaway home, and measuring the whole process."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from appliedin.practice import CANDIDATE

COMMAND = [sys.executable, "-m", "appliedin"]
MB = 1024 * 1024


class Measured(NamedTuple):
    seconds: float
    megabytes: float  # The peak of the whole process tree. Zero unless asked for.
    output: bytes


class Person:
    """The fictional candidate, with a home of their own."""

    def __init__(self, folder: Path, profile: str | None, env: dict[str, str]) -> None:
        self.folder, self.home = folder, folder / "home"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
        (folder / "tmp").mkdir()
        self.env = inherited | {"APPLIEDIN_HOME": str(self.home), "TMPDIR": str(folder / "tmp"), **env}
        candidate = CANDIDATE
        (folder / "profile.toml").write_text(profile or sample_profile(), "utf-8")
        self.json("init", "--resume", candidate / "resume.json", "--profile", folder / "profile.toml")

    def json(self, *arguments: object) -> Any:
        return json.loads(self.measure(*arguments, "--json").output)

    def measure(self, *arguments: object, memory: bool = False) -> Measured:
        return measure([*COMMAND, *map(str, arguments)], self.env, memory)


def sample_profile() -> str:
    return (CANDIDATE / "profile.toml").read_text("utf-8")


@contextmanager
def person(profile: str | None = None, **env: str) -> Iterator[Person]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Person(Path(folder), profile, env)


def measure(command: list[str], env: dict[str, str], memory: bool = False) -> Measured:
    began, peaks, done = time.perf_counter(), [0], threading.Event()
    process = psutil.Popen(command, env=env, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL)

    def watch() -> None:
        while not done.wait(0.5):
            with suppress(psutil.Error):
                peaks.append(sum(map(_memory, [process, *process.children(recursive=True)])))

    if memory:
        threading.Thread(target=watch, daemon=True).start()
    output = process.communicate()[0]
    done.set()
    if process.returncode:
        sys.exit(f"{' '.join(command)} exited with {process.returncode}: {output[-500:]!r}")
    return Measured(time.perf_counter() - began, max(peaks) / MB, output)


def _memory(process: psutil.Process) -> int:
    """Proportional size where the system gives it, so that pages which browsers share count once."""
    with suppress(psutil.Error):
        info = process.memory_full_info()
        return int(getattr(info, "pss", info.rss))
    return 0
