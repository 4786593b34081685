"""From stretches of styled text to a line."""

from collections import Counter
from typing import NamedTuple

from appliedin.resume.importers.lines import Line, clean, without_marker


class Run(NamedTuple):
    text: str
    size: float = 0
    bold: bool = False
    face: str = ""


def line_from_runs(runs: list[Run], bullet: bool = False) -> Line | None:
    text, marked = without_marker("".join(run.text for run in runs))
    text = clean(text)
    worded = [at for at, run in enumerate(runs) if any(map(str.isalnum, run.text))]
    if not text or not worded:
        return None
    first = runs[worded[0]]
    change = next((at for at in worded if runs[at][2:] != first[2:]), None)
    lead = clean(without_marker("".join(run.text for run in runs[:change]))[0]) if change else ""
    return Line(text, bullet or marked, size=first.size, bold=first.bold, face=first.face, lead=lead)


def against_body(lines: list[Line]) -> list[Line]:
    """Restates each line's size and face as a difference from those of the body text."""
    sizes, faces = Counter[float](), Counter[str]()
    for line in lines:
        sizes[line.size] += len(line.text)
        faces[line.face] += len(line.text)
    size, face = max(sizes, key=sizes.__getitem__, default=0), max(faces, key=faces.__getitem__, default="")
    for line in lines:
        line.size = round(line.size - size, 1)
        line.face = "" if line.face == face else line.face or "plain"
    return lines
