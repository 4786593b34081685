"""The graph laid out for an SVG, with one job's path lit."""

from typing import NamedTuple

from appliedin.graph.edges import EDGES, STOPS
from appliedin.store.events import Event

WIDTH, HEIGHT = 96, 32  # Of a node.
STEP = 64
MAIN, SIDE = 170, 350  # The centres of the two columns.


class Box(NamedTuple):
    name: str
    x: int
    y: int
    lit: bool
    current: bool
    width: int = WIDTH
    height: int = HEIGHT


class Arrow(NamedTuple):
    name: str
    label: str
    path: str
    lit: bool


class Drawing(NamedTuple):
    boxes: list[Box]
    arrows: list[Arrow]
    width: int
    height: int


def draw(events: list[Event]) -> Drawing:
    taken = [
        (event["node"], event["detail"].removeprefix("to ").partition(":")[0])
        for event in events
        if event["kind"] == "edge"
    ]
    visited = {event["node"] for event in events if event["kind"] == "node"} | {to for _, to in taken}
    places, current = _places(), taken[-1][1] if taken else None
    boxes = [Box(name, *places[name], name in visited, name == current) for name in (*EDGES, *STOPS)]
    arrows = [
        Arrow(
            f"{source} to {target}", label, _path(places[source], places[target]), (source, target) in taken
        )
        for source, edges in EDGES.items()
        for target, label in edges.labels.items()
    ]
    # The lit ones last, so that they are drawn on top.
    arrows.sort(key=lambda arrow: arrow.lit)
    return Drawing(boxes, arrows, SIDE + WIDTH // 2 + 4, max(box.y for box in boxes) + HEIGHT)


def _places() -> dict[str, tuple[int, int]]:
    places = {name: (MAIN, HEIGHT + row * STEP) for row, name in enumerate((*EDGES, "applied"))}
    return places | {"stop": (SIDE, places["tailor"][1]), "declined": (SIDE, places["applied"][1])}


def _path(start: tuple[int, int], end: tuple[int, int]) -> str:
    (x, y), (to_x, to_y) = start, end
    left, right, rows = x - WIDTH // 2, x + WIDTH // 2, (to_y - y) // STEP
    if to_x != x and rows == 0:
        return f"M{right} {y}H{to_x - WIDTH // 2}"
    if to_x != x:
        edge = to_y - HEIGHT // 2 if rows > 0 else to_y + HEIGHT // 2
        return f"M{right} {y}Q{to_x} {y} {to_x} {edge}"
    if rows == 1:
        return f"M{x} {y + HEIGHT // 2}V{to_y - HEIGHT // 2}"
    if rows == 0:
        return f"M{left} {y + 10}c-36 12 -36 -24 0 -12"
    if rows > 0:
        return (
            f"M{right} {y + 8}C{right + 24 * rows} {y + 8} {right + 24 * rows} {to_y - 8} {right} {to_y - 8}"
        )
    bulge = left - 18 + 22 * rows
    return f"M{left} {y - 8}C{bulge} {y - 8} {bulge} {to_y + 6} {left} {to_y + 6}"
