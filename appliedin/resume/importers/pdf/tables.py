"""A table of jobs or degrees under a row of column titles, whose cells wrap side by side."""

from appliedin.resume.importers.dates import is_date_piece
from appliedin.resume.importers.labels import COLUMN_TITLES
from appliedin.resume.importers.pdf.spans import Span, rows_of

Record = list[list[Span]]  # Its cells, each from top to bottom.


def table_records(spans: list[Span], headings: set[Span]) -> list[Record]:
    """A row with a date opens a record, and the rows below belong to it while they keep to its cells."""
    records: list[Record] = []
    titled = is_open = False
    for row in rows_of(spans):
        if COLUMN_TITLES.fullmatch("\t".join(span.text for span in row)) or headings.intersection(row):
            titled, is_open = not headings.issuperset(row) and len(row) > 2, False
        elif titled and len(row) > 2 and any(is_date_piece(span.text) for span in row):
            records.append([[span] for span in row])
            is_open = True
        elif is_open:
            cells = [cell for span in row if (cell := _cell_above(records[-1], span))]
            if is_open := len(cells) == len(row):
                for cell, span in zip(cells, row, strict=True):
                    cell.append(span)
    return records


def _cell_above(record: Record, span: Span) -> list[Span] | None:
    above = [cell for cell in record if cell[0].start < span.right and span.start < cell[0].right]
    if len(above) != 1 or (span.marker is not None and above[0][0].marker is None):
        return None
    return above[0] if span.drop_from(above[0][-1]) < 2.2 or span.page != above[0][-1].page else None
