"""The dates, places and headings that stand in a strip beside a column's text."""

from dataclasses import dataclass, field

from appliedin.resume.importers.dates import find_dates, is_date_piece
from appliedin.resume.importers.headings import hinted_kind
from appliedin.resume.importers.location import could_be_town, is_place
from appliedin.resume.importers.pdf.spans import Span, rows_of


@dataclass
class Row:
    main: list[Span]
    before: list[Span] = field(default_factory=list)
    after: list[Span] = field(default_factory=list)


def split_rows(spans: list[Span], headings: set[Span]) -> list[Row]:
    rows = rows_of(spans)
    left, right = min(span.start for span in spans), max(span.right for span in spans)
    margin = _text_margin(rows, headings, left + 0.4 * (right - left))
    split: list[Row] = []
    for spans_in_row in rows:
        row = Row(spans_in_row)
        above = split[-1] if split else Row([])
        if margin and _is_left_aside(row.main, margin, above, headings):
            row.before = [row.main.pop(0)]
        if row.main and _is_right_aside(row, left + 0.55 * (right - left), above):
            row.after = [row.main.pop()]
        split.append(row)
    return split


def _text_margin(rows: list[list[Span]], headings: set[Span], limit: float) -> float | None:
    """Where the text begins, if a strip of dates or headings lies to its left."""
    starts = [
        row[1].start
        for row in rows
        if len(row) > 1 and row[1].start < limit and (row[0] in headings or is_date_piece(row[0].text))
    ]
    return sorted(starts)[len(starts) // 3] if starts else None


def _is_left_aside(row: list[Span], margin: float, above: Row, headings: set[Span]) -> bool:
    span = row[0]
    if span.right > margin - 2 or span.marker is not None or (len(row) > 1 and row[1].start > margin + 40):
        return False
    if span in headings or is_date_piece(span.text) or any(span.style[1:] == h.style[1:] for h in headings):
        return True
    under = (
        bool(above.before)
        and span.y - above.before[0].y < 2.2 * span.size
        and above.before[0] not in headings
    )
    beside_list = len(row) > 1 and row[1].marker is not None
    return (under and (beside_list or is_place(span.text) or could_be_town(span.text))) or beside_list


def _is_right_aside(row: Row, limit: float, above: Row) -> bool:
    span = row.main[-1]
    if span.start < limit or span.marker is not None or len(span.text) > 60:
        return False
    under = bool(above.after) and span.y - above.after[0].y < 2.2 * span.size
    if len(row.main) == 1 and not under and not is_date_piece(span.text):
        return False
    if is_date_piece(span.text) or is_place(span.text) or find_dates(span.text):
        return True
    return (
        could_be_town(span.text.split(",")[0])
        and (under or len(row.main) == 2)
        and not hinted_kind(span.text)
    )
