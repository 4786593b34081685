"""A table's cells in reading order. Resumes use tables for columns, for dates and for lists."""

from dataclasses import replace
from itertools import groupby

from appliedin.resume.importers.dates import find_dates, is_date_piece
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.location import is_place

Cell = list[Line]


def is_heading(line: Line) -> bool:
    return not line.bullet and not line.text.endswith(":") and bool(heading_kind(line.text))


def table_lines(rows: list[list[Cell]], at_top: bool) -> list[Line]:
    """`at_top` is whether no section has begun above the table."""
    lines: list[Line] = []
    for _, group in groupby(rows, key=len):
        alike = list(group)
        columns = [[line for cell in cells for line in cell] for cells in zip(*alike, strict=True)]
        if _are_columns(columns):
            opens = at_top and not any(map(is_heading, lines))
            lines += _by_column(alike, opens)
        else:
            lines += [line for row in alike for line in _row_lines([cell for cell in row if cell])]
    return lines


def _are_columns(columns: list[Cell]) -> bool:
    headed = [column for column in columns if any(map(is_heading, column))]
    return sum(2 * sum(map(is_heading, column)) <= len(column) + 1 for column in headed) > 1


def _by_column(rows: list[list[Cell]], opens: bool) -> list[Line]:
    lines = []
    for cells in zip(*rows, strict=True):
        column = [line for cell in cells for line in cell]
        if column:
            column[0].opens_column = opens
        lines += column
    return lines


def _row_lines(cells: list[Cell]) -> list[Line]:
    if len(cells) > 1 and all(len(cell) == 1 and not cell[0].bullet for cell in cells):
        first = cells[0][0]
        if not (is_heading(first) and (first.level or first.text.isupper())):
            return [_with_cells(first, [cell[0] for cell in cells[1:]])]
    asides = [cell for cell in cells if _is_aside(cell)]
    lines = [line for cell in cells if not _is_aside(cell) for line in cell]
    at = next((at for at, line in enumerate(lines) if not is_heading(line)), None)
    if at is None or lines[at].bullet:
        return [line for cell in cells for line in cell]
    lines[at] = _with_cells(lines[at], [line for cell in asides for line in cell])
    lines[at].gap = lines[at].gap or bool(asides)
    return lines


def _is_aside(cell: Cell) -> bool:
    brief = len(cell) < 4 and all(len(line.text) < 45 and not line.bullet for line in cell)
    dated = [line for line in cell if is_date_piece(line.text) or is_place(line.text)]
    return brief and len(dated) >= max(1, len(cell) - 1) and any(find_dates(line.text) for line in dated)


def _with_cells(first: Line, others: list[Line]) -> Line:
    text = first.text
    for line in others:
        text += (" " if text[-1] in "-–—" or line.text[0] in "-–—" else "\t") + line.text
    lead = first.lead or (first.text if others and others[0].bold != first.bold else "")
    return replace(
        first, text=text, lead=lead, links=[link for line in [first, *others] for link in line.links]
    )
