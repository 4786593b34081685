"""The dates, places and headings that stand in a strip beside a column's text."""

from dataclasses import dataclass, field

from appliedin.resume.importers.dates import find_dates, is_date_piece
from appliedin.resume.importers.headings import hinted_kind
from appliedin.resume.importers.labels import FIELD_LABEL
from appliedin.resume.importers.lexicon import titleness
from appliedin.resume.importers.location import could_be_town, is_place
from appliedin.resume.importers.pdf.spans import Span, rows_of


@dataclass
class SpanRow:
    main: list[Span]
    before: list[Span] = field(default_factory=list)
    after: list[Span] = field(default_factory=list)


def split_rows(spans: list[Span], headings: set[Span]) -> list[SpanRow]:
    rows = rows_of(spans)
    left, right = min(span.start for span in spans), max(span.right for span in spans)
    margin = _text_margin(rows, headings, left + 0.4 * (right - left))
    strip = _strip(rows, margin, headings) if margin else set()
    split: list[SpanRow] = []
    for spans_in_row in rows:
        row = SpanRow(spans_in_row)
        above = split[-1] if split else SpanRow([])
        if row.main[0] in strip:
            row.before = [row.main.pop(0)]
        # A long range of dates takes up more than half of a narrow column.
        share = 0.45 if len(row.main) == 2 and is_date_piece(row.main[-1].text) else 0.55
        if row.main and _is_right_aside(row, left + share * (right - left), above):
            row.after = [row.main.pop()]
        split.append(row)
    return split


def _text_margin(rows: list[list[Span]], headings: set[Span], limit: float) -> float | None:
    """Where the text begins, if a strip of dates or headings lies to its left."""
    starts = [
        row[1].start
        for row in rows
        if len(row) > 1 and row[1].start < limit and row[0].marker is None
        if row[0] in headings or is_date_piece(row[0].text) or row[1].marker is not None
    ]
    return sorted(starts)[len(starts) // 3] if starts else None


def _strip(rows: list[list[Span]], margin: float, headings: set[Span]) -> set[Span]:
    """Left of the margin: the headings, what stands beside a list, and whatever is stacked with a date."""
    looks = {heading.style[1:] for heading in headings}
    strip: set[Span] = set()
    stacks: list[list[list[Span]]] = []
    for row in rows:
        span = row[0]
        if (
            span.right > margin - 2
            or span.marker is not None
            or (len(row) > 1 and row[1].start > margin + 40)
        ):
            continue
        if span in headings or (
            span.style[1:] in looks and hinted_kind(span.text) and not titleness(span.text)
        ):
            strip.add(span)
        elif stacks and span.drop_from(stacks[-1][-1][0]) < 1.9 and not FIELD_LABEL.match(f"{span.text}:"):
            stacks[-1].append(row)
        elif span.style[1:] in looks and span.size > rows[len(rows) // 2][-1].size + 1:
            strip.add(span)
        else:
            stacks.append([row])
    for stack in stacks:
        dated = any(is_date_piece(row[0].text) for row in stack) and any(len(row) > 1 for row in stack)
        strip |= {row[0] for row in stack if dated or (len(row) > 1 and row[1].marker is not None)}
    return strip


def _is_right_aside(row: SpanRow, limit: float, above: SpanRow) -> bool:
    span = row.main[-1]
    if span.start < limit or span.marker is not None or len(span.text) > 60:
        return False
    under = bool(above.after) and span.drop_from(above.after[0]) < 2.2
    if len(row.main) == 1 and not under and not is_date_piece(span.text):
        return False
    if is_date_piece(span.text) or is_place(span.text) or find_dates(span.text):
        return True
    return (
        could_be_town(span.text.split(",")[0])
        and (under or len(row.main) == 2)
        and not hinted_kind(span.text)
    )
