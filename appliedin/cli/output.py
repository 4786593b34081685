"""Writing to the terminal. Text from a posting, a page or a model stays text."""

from __future__ import annotations

import json
import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# Escape codes, and the marks that reorder what is displayed, could make a screen say something else.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\u2029\ud800-\udfff]")
PIPED_WIDTH = 120


def clean(value: object) -> str:
    return _UNSAFE.sub("\ufffd", str(value).replace("\r\n", "\n"))


def one_line(value: object) -> str:
    return " ".join(clean(value).split())


def text(value: object, style: str = "") -> Text:
    from rich.text import Text

    return Text(clean(value), style)


def console(stderr: bool = False) -> Console:
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else PIPED_WIDTH
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def say(message: object = "", style: str = "") -> None:
    console().print(text(message, style), soft_wrap=True)


def warn(message: object, style: str = "yellow") -> None:
    console(stderr=True).print(text(message, style), soft_wrap=True)


def emit(value: object) -> None:
    """ASCII JSON, so that it survives any locale."""
    sys.stdout.write(
        json.dumps(value, indent=2 if sys.stdout.isatty() else None, check_circular=False) + "\n"
    )
    sys.stdout.flush()


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
