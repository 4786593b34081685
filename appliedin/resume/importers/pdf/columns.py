"""Finding a page's columns. A strip of dates or of headings beside the text is not one."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from appliedin.resume.importers.dates import is_date_piece
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.pdf.spans import Span, rows_of
from appliedin.resume.privacy import EMAIL

MAX_NESTING = 4
MAX_GUTTERS = 40
MIN_GUTTER = 6  # Points.


class Column(NamedTuple):
    spans: list[Span]
    opens: bool = False  # It starts beside the top of the resume, so it continues no section.


class _Split(NamedTuple):
    left: list[Span]
    right: list[Span]


def find_headings(spans: list[Span]) -> set[Span]:
    """The known headings that are set off from the body text."""
    body = max(spans, key=lambda span: len(span.text)).style
    known = {span: kind for span in spans if span.marker is None and (kind := heading_kind(span.text))}
    main = {span.style[1:] for span, kind in known.items() if kind in ("work", "education")} - {body[1:]}
    users, headers = (Counter(span.style[1:] for span in group) for group in (spans, known))
    # Where nothing sets the headings off, those that stand in the margin beside their text still count.
    margin = set() if main else _in_margin(spans, set(known))
    return margin | {
        span
        for span in known
        if (1 < headers[span.style[1:]] >= 0.7 * users[span.style[1:]] and span.style.size > body.size)
        or span.style[1:] in main
        or (not span.text.endswith(":") and (span.text.isupper() or span.style.size > body.size + 1.2))
        or (span.style.bold and not span.text.endswith(":") and span.style.size > body.size + 0.4)
    }


def _in_margin(spans: list[Span], known: set[Span]) -> set[Span]:
    left = min(span.start for span in spans)
    rows = [row for row in rows_of(spans) if len(row) > 1 and row[0] in known and row[0].start - left < 3]
    return {row[0] for row in rows} if any(heading_kind(row[0].text) == "work" for row in rows) else set()


def columns_of(spans: list[Span], headings: set[Span], top: bool = True, depth: int = 0) -> list[Column]:
    """The spans in reading order. All pages count as one, so a column runs on over a page's end."""
    splits = list(_splits(spans, headings, top)) if depth < MAX_NESTING else []
    if not splits:
        return [Column(spans, top)] if spans else []
    split = max(splits, key=lambda found: (len(found.left) + len(found.right), _clearance(found)))
    inside = {*split.left, *split.right}
    first = min(span.y for span in inside)
    above = [span for span in spans if span not in inside and span.y < first]
    below = [span for span in spans if span not in inside and span.y >= first]
    at_top = top and not headings.intersection(above)
    # What follows the columns continues the main one, so that one is read last.
    sides = sorted(split, key=_width) if below and rows_of(below)[0][0] not in headings else list(split)
    parts = [(above, top), (sides[0], at_top), (sides[1], at_top), (below, False)]
    return [column for part, opens in parts for column in columns_of(part, headings, opens, depth + 1)]


def _width(spans: list[Span]) -> float:
    return max(span.right for span in spans) - min(span.start for span in spans)


def _clearance(split: _Split) -> float:
    return min(span.start for span in split.right) - max(span.right for span in split.left)


def _splits(spans: list[Span], headings: set[Span], top: bool) -> Iterator[_Split]:
    rows = rows_of(spans)
    margin = min((span.start for span in spans), default=0)
    starts = sorted({round(span.start) for span in spans if span.start > margin + 60})
    for gutter in [x for at, x in enumerate(starts) if not at or x - starts[at - 1] > 2][:MAX_GUTTERS]:
        for low, high in _bands(rows, gutter):
            at_top = top and not any(headings.intersection(row) for row in rows[:low])
            band = _trimmed(rows, low, high, gutter, headings, at_top)
            left = [span for span in band if span.start < gutter - 1]
            split = _Split(left, [span for span in band if span.start >= gutter - 1])
            if _are_columns(split, headings):
                yield split


def _bands(rows: list[list[Span]], gutter: float) -> Iterator[tuple[int, int]]:
    """The stretches of rows in which nothing crosses the gutter."""
    low = 0
    for at, row in enumerate(rows):
        if any(span.start < gutter - 1 and span.right > gutter - MIN_GUTTER for span in row):
            if at - low > 1:
                yield low, at
            low = at + 1
    if len(rows) - low > 1:
        yield low, len(rows)


def _trimmed(
    rows: list[list[Span]], low: int, high: int, gutter: float, headings: set[Span], at_top: bool
) -> list[Span]:
    """The band without the short rows of the full-width sections above and below it."""
    headed = [at for at in range(low, high) if headings.intersection(rows[at])]
    on_right = [
        at for at in headed if any(span.start >= gutter - 1 for span in headings.intersection(rows[at]))
    ]
    if on_right and not at_top:
        low = max(at for at in headed if at <= on_right[0] and rows[on_right[0]][0].y - rows[at][0].y < 15)
        low = min(at for at in headed if rows[low][0].y - rows[at][0].y < 15)
    if high < len(rows) and not headings.intersection(rows[high]):
        page = rows[high][0].page
        on_page = [at for at in range(low, high) if rows[at][0].page == page]
        if on_page and on_page[0] > low and not set(on_page) & set(on_right):
            high = on_page[0]
        elif on_right and headed[-1] > on_right[-1] and high - headed[-1] < 6:
            high = headed[-1]
    return [span for row in rows[low:high] for span in row]


def _are_columns(split: _Split, headings: set[Span]) -> bool:
    if min(map(len, split)) < 2:
        return False
    if any(sum(is_date_piece(span.text) for span in side) > 0.4 * len(side) for side in split):
        return False
    if all(_has_section(side, headings) for side in split):
        return True
    narrow, wide = sorted(split, key=_width)
    contact = any(EMAIL.search(span.text) for span in narrow) and not headings.intersection(narrow)
    dated = any(is_date_piece(span.text) for span in narrow)
    beside = any(span.y < narrow[-1].y for span in wide)
    return contact and beside and not dated and len(narrow) > 2 and _has_section(wide, headings)


def _has_section(side: list[Span], headings: set[Span]) -> bool:
    """A heading with text under it. A centred heading has its text on the other side."""
    margin = sorted(span.start for span in side)[len(side) // 8]
    rows = rows_of(side)
    return any(
        row[0] in headings and below[0] not in headings and row[0].start - margin < 0.45 * _width(side)
        for row, below in pairwise(rows)
    )
