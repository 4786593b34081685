"""What a command puts on a real pseudo-terminal, cell by cell, as a page to photograph."""

import os
import sys
from html import escape
from itertools import groupby

import pexpect
import pyte
from pyte.screens import Char

COLUMNS, ROWS = 112, 70
COLOURS = {
    "default": "#e6ebe9",
    "red": "#ff9088",
    "green": "#86e0a5",
    "brown": "#f3cd7c",
    "blue": "#8ab8ff",
    "magenta": "#c5b4fb",
    "cyan": "#6fdccd",
}
BACKGROUND = "#151a19"
STYLE = (
    "width: max-content; margin: 0; padding: 20px 24px;"
    "font: 14px/1.35 'DejaVu Sans Mono', Menlo, Consolas, monospace"
)
FAINT, BLINK, NORMAL, STEADY = 2, 5, 22, 25


class Screen(pyte.Screen):
    def select_graphic_rendition(self, *attrs: int, private: bool = False) -> None:
        """pyte has no faint text, so its blink, which nothing here uses, stands for that."""
        swapped = {FAINT: (BLINK,), NORMAL: (NORMAL, STEADY)}
        super().select_graphic_rendition(*(new for old in attrs for new in swapped.get(old, (old,))))


def capture(arguments: list[str], until: str) -> Screen:
    env = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS", "LINES")}
    child = pexpect.spawn(
        sys.executable,
        ["-m", "appliedin", *arguments],
        env=env | {"TERM": "xterm"},
        encoding="utf-8",
        dimensions=(ROWS, COLUMNS),
        timeout=120,
    )
    child.expect_exact(until)
    screen = Screen(COLUMNS, ROWS)
    pyte.Stream(screen).feed(f"$ appliedin {' '.join(arguments)}\r\n{child.before}{until}")
    child.close()
    return screen


def as_html(screen: Screen) -> str:
    lines = [
        "".join(
            f'<span style="{style}">{escape("".join(cell.data for cell in cells))}</span>'
            for style, cells in groupby((screen.buffer[row][column] for column in range(COLUMNS)), _style)
        )
        for row in range(screen.cursor.y + 1)
    ]
    return f'<body style="background: {BACKGROUND}"><pre style="{STYLE}">' + "\n".join(lines) + "</pre>"


def _style(cell: Char) -> str:
    effects = {
        "font-weight: bold": cell.bold,
        "opacity: .62": cell.blink,
        "text-decoration: line-through": cell.strikethrough,
    }
    colour = COLOURS.get(cell.fg.removeprefix("bright"), COLOURS["default"])
    return "; ".join([f"color: {colour}", *(effect for effect, on in effects.items() if on)])
