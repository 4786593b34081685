"""One row of the table."""

from typing import NamedTuple


class Line(NamedTuple):
    work: str
    measured: str
    baseline: str
    target: str
    met: bool
