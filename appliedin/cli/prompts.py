"""Asking the person: single keys, lines, and their editor."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliedin.cli.output import clean, say, warn
from appliedin.errors import BadInput
from appliedin.textfile import decode

ENTER = "\n"
POLL_SECONDS = 0.1


class Quit(Exception):
    """The person wants to leave."""


def typed(value: str) -> str:
    """Under an ASCII locale, Python hands over other letters as escaped bytes."""
    return decode(value.encode("utf-8", "surrogateescape"))


def line(prompt: str, default: str = "") -> str:
    """Enter alone gives the default. The end of input quits."""
    with suppress(ImportError):
        import readline  # noqa: F401  (importing it gives `input` its editing keys)
    try:
        return typed(input(clean(f"{prompt} [{default}] " if default else f"{prompt} "))).strip() or default
    except EOFError:
        raise Quit from None


def confirm(question: str) -> bool:
    try:
        return line(f"{question} [y/N]").lower() in ("y", "yes")
    except Quit:
        return False


def emailed_code(request: str) -> str | None:
    say(request)
    try:
        return line("The code from the email (Enter gives up):") or None
    except Quit:
        return None


def key(prompt: str, keys: str, until: Callable[[], bool] = lambda: False) -> str:
    """One of `keys`, or ENTER; q quits. Gives "" as soon as `until` holds."""
    with _unbuffered() as read:
        # A key pressed before the screen was there is no decision about it.
        early = "".join(iter(lambda: read(0), ""))
        if "q" in early.split():
            raise Quit
        print(clean(prompt), end=" ", flush=True)
        while not until():
            pressed = read(POLL_SECONDS)
            word = pressed.strip().lower()
            word = word[0] if word in ("yes", "no", "quit") else word
            if word in ("q", "\x04"):
                print()
                raise Quit
            if (len(word) == 1 and word in keys) or (not word and pressed[:1] in ("\r", "\n")):
                print(word)
                return word or ENTER
    print()
    return ""


@contextmanager
def _unbuffered() -> Iterator[Callable[[float], str]]:
    """A reader of whatever has been pressed, which waits that many seconds at most."""
    if sys.platform == "win32":
        import msvcrt

        def read(wait: float) -> str:
            if not msvcrt.kbhit():
                time.sleep(wait)
            return "".join(iter(lambda: msvcrt.getwch() if msvcrt.kbhit() else "", ""))

        yield read
    else:
        import select
        import termios
        import tty

        terminal = sys.stdin.fileno()

        def read(wait: float) -> str:
            if not select.select([terminal], [], [], wait)[0]:
                return ""
            if pressed := os.read(terminal, 4096):
                return pressed.decode(errors="replace")
            raise Quit

        before = termios.tcgetattr(terminal)
        tty.setcbreak(terminal, termios.TCSANOW)
        try:
            yield read
        finally:
            termios.tcsetattr(terminal, termios.TCSANOW, before)


def edit(text: str, path: Path) -> str:
    """The text after the person has edited it, in a file that is left for the caller to remove."""
    usual = "notepad" if sys.platform == "win32" else "nano" if shutil.which("nano") else "vi"
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or usual
    path.write_bytes(text.encode())
    try:
        command = shlex.split(editor, posix=sys.platform != "win32")
        program = command[0].strip('"')
        subprocess.run([shutil.which(program) or program, *command[1:], path], check=False)
    except (OSError, ValueError, IndexError):
        path.unlink()
        raise BadInput(f"Cannot start the editor {editor}. Set EDITOR to one that is installed.") from None
    return decode(path.read_bytes())


def edit_until_valid(before: str, path: Path, parse: Callable[[str, str], object]) -> str | None:
    """None if nothing changed. A text that stays invalid is left in its file, so no typing is lost."""
    text = before
    while True:
        text = edit(text, path)
        try:
            parse(text, path.name)
        except BadInput as error:
            warn(error, "red")
            if not confirm("Edit it again?"):
                raise BadInput(f"Nothing was changed. Your edit is kept in {path}.") from None
        else:
            path.unlink()
            return None if text == before else text


def open_file(path: Path | str) -> None:
    """With the desktop's own program, where there is one. The caller has shown the path."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
        elif sys.platform == "darwin" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen(
                [opener, str(path)], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
