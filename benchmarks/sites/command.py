"""Running the `appliedin` command, each time in a new process forked from one that has done the imports."""

import atexit
import json
import multiprocessing
import os
import resource
import sys
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

import psutil

TIME_LIMIT = 300
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["benchmarks.sites.preload"])


class CommandFailed(Exception):
    """The command gave an error, or no JSON, or did not end."""


@dataclass(frozen=True)
class Call:
    arguments: list[str]
    stdout: str
    stderr: str
    cpu_seconds: float  # Of the command's own process, without its browser.


class CommandLine:
    """The product with one home and no model."""

    def __init__(self, home: Path) -> None:
        self.calls: list[Call] = []
        self._env = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
        self._env["APPLIEDIN_HOME"] = str(home)
        self._pid: int | None = None

    def json(self, *words: object) -> Any:
        call = self._call([*map(str, words), "--json"])
        self.calls.append(call)
        try:
            reply = json.loads(call.stdout)
        except ValueError:
            raise CommandFailed(f"`{words[0]}` gave no JSON: {call.stderr[-300:]}") from None
        if isinstance(reply, dict) and "error" in reply:
            raise CommandFailed(f"`{words[0]}` failed: {reply['error']}")
        return reply

    def fill_disk(self) -> None:
        """Make every further write to a file fail, for the command that is running. Linux only."""
        if self._pid:
            psutil.Process(self._pid).rlimit(resource.RLIMIT_FSIZE, (0, 0))

    def _call(self, arguments: list[str]) -> Call:
        readers, writers = zip(*(_CONTEXT.Pipe(duplex=False) for _ in range(3)), strict=True)
        process = _CONTEXT.Process(target=_main, args=(arguments, self._env, *writers))
        process.start()
        self._pid = process.pid
        for writer in writers:
            writer.close()
        try:
            stdout, stderr, seconds = _read_all(readers, arguments[0])
        finally:
            self._pid = None
            process.kill()
            process.join()
        return Call(arguments, stdout, stderr, float(seconds or 0))


def _read_all(pipes: tuple[Connection, ...], command: str) -> list[str]:
    read, deadline = dict.fromkeys(pipes, b""), time.monotonic() + TIME_LIMIT
    while unfinished := [pipe for pipe in pipes if not pipe.closed]:
        ready = wait(unfinished, deadline - time.monotonic())
        if not ready:
            raise CommandFailed(f"`{command}` did not end within {TIME_LIMIT} seconds")
        for pipe in (pipe for pipe in unfinished if pipe in ready):
            chunk = os.read(pipe.fileno(), 1 << 16)
            read[pipe] += chunk
            if not chunk:
                pipe.close()
    return [content.decode(errors="replace") for content in read.values()]


def _main(
    arguments: list[str], env: dict[str, str], out: Connection, err: Connection, cpu: Connection
) -> None:
    from appliedin.cli.main import main

    os.environ.clear()
    os.environ.update(env)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(out.fileno(), 1)
    os.dup2(err.fileno(), 2)
    sys.stdout, sys.stderr = (os.fdopen(number, "w", encoding="utf-8", closefd=False) for number in (1, 2))
    sys.argv = ["appliedin", *arguments]
    try:
        main()
    finally:
        # A forked process would skip them.
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        os.write(cpu.fileno(), str(time.process_time()).encode())
