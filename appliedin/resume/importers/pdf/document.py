"""A PDF as lines."""

import re
from collections import Counter
from itertools import pairwise

from pdfminer.pdfdocument import PDFEncryptionError

from appliedin.errors import BadInput
from appliedin.resume.importers.dates import is_date_piece
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.lines import Line, clean, letters
from appliedin.resume.importers.pdf.columns import columns_of, find_headings
from appliedin.resume.importers.pdf.glyphs import UNREADABLE, PdfPage, read_pages
from appliedin.resume.importers.pdf.limits import PdfTooLarge
from appliedin.resume.importers.pdf.paragraphs import Paragraph, paragraphs_of
from appliedin.resume.importers.pdf.spans import Span, page_spans, rows_of
from appliedin.resume.importers.pdf.stacks import unstacked
from appliedin.resume.importers.runs import Run, against_body, line_from_runs
from appliedin.resume.importers.wrapping import joined
from appliedin.resume.privacy import EMAIL

MAX_SPANS = 8_000
MIN_LETTERS = 20

_EXPORT = "Export it again from the program that made it, or import the DOCX or the text."
_FURNITURE = re.compile(
    r"(?i)(?:^|.{0,50}[ |·–—-])(?:(?:page|seite|página|p\.) ?\d+(?: ?(?:of|/|sur|von|de) ?\d+)?"
    r"|\d\d? ?(?:/|of) ?\d\d?)$"
    r"|[-– ]*\d\d?[-– ]*$|last updated.{0,30}$"
)


def pdf_lines(data: bytes, name: str) -> list[Line]:
    pages, maker = _opened(data, name)
    spans = _spans(pages)
    text = " ".join(span.text for span in spans).lower()
    if len(spans) > MAX_SPANS:
        raise BadInput(
            f"{name} is over the limit of {MAX_SPANS:,} pieces of text for a resume. Use a shorter file."
        )
    if len(letters(text)) < MIN_LETTERS or text.count(UNREADABLE) > len(text) / 5:
        raise BadInput(f"{name} has no text that can be read: it is a scan or a picture. {_EXPORT}")
    hyphenates = bool(re.search(r"(?i)tex|dvi|ghostscript|indesign", maker.replace("iText", "")))
    spans = unstacked(spans)
    headings = find_headings(spans)
    lines: list[Line] = []
    for column in columns_of(spans, headings):
        paragraphs, before = paragraphs_of(column.spans, headings), len(lines)
        found = [(one.rows[0][0], line) for one in paragraphs if (line := _line(one, text, hyphenates))]
        for at, (first, line) in enumerate(found):
            line.opens_column = column.opens and not at
            if 0 < before == len(lines) and _ends_bullet(lines[-1], line, _is_indented(first, column.spans)):
                lines[-1].text = joined(lines[-1].text, line.text, text, hyphenates)
            else:
                lines.append(line)
    return against_body(lines) + _turned_lines(pages)


def _ends_bullet(last: Line, line: Line, indented: bool) -> bool:
    """Whether a column opens with the rest of the bullet that the column before broke off."""
    broken = last.bullet and len(last.text) > 25 and last.text[-1] != "." and last.size == line.size
    return (
        broken
        and not line.bullet
        and (line.text.split()[0].islower() or (indented and line.style == last.style))
        and not re.search(r"@|\w\.\w+", line.text)
    )


def _is_indented(first: Span, spans: list[Span]) -> bool:
    """Whether a row starts where the bullets' words do, to the right of the other text."""
    hangs = any(span.marker is not None and abs(span.left - first.left) < 1.5 for span in spans)
    return hangs and any(span.marker is None and span.left < first.left - 4 for span in spans)


def _turned_lines(pages: list[PdfPage]) -> list[Line]:
    texts = dict.fromkeys(clean("".join(page.turned)) for page in pages)
    return [Line(text, opens_column=True) for text in texts if letters(text)]


def _opened(data: bytes, name: str) -> tuple[list[PdfPage], str]:
    try:
        pages, maker = read_pages(data)
    except PDFEncryptionError:
        raise BadInput(
            f"{name} is locked with a password. Save a copy without one, and import that."
        ) from None
    except PdfTooLarge as limit:
        raise BadInput(f"{name} is over the limit of {limit} for a resume. Use a shorter file.") from None
    except Exception as error:  # A damaged file fails inside pdfminer with errors of every type.
        raise BadInput(f"{name} is a damaged PDF. {_EXPORT}") from error
    if not pages:
        raise BadInput(f"{name} is a damaged PDF. {_EXPORT}")
    return pages, maker


def _spans(pages: list[PdfPage]) -> list[Span]:
    """Every page's spans, without page numbers and without the repeats of a running header or footer."""
    spans: list[Span] = []
    edges: list[tuple[list[Span], tuple[str, int]]] = []
    top = 0.0
    for number, page in enumerate(pages):
        rows = rows_of(page_spans(page, number, top))
        spans += [span for row in rows for span in row]
        high = [row for row in rows[:2] if row[0].y - top < 0.09 * page.height]
        low = [row for row in rows[-2:] if row[0].y - top > 0.91 * page.height]
        edges += [(row, _signature(row, top)) for row in high + low]
        top += page.height
    repeats = Counter(signature for _, signature in edges)
    title = max((span for span in spans if span.page == 0), key=lambda span: span.size, default=None)
    dropped = {span for row, mark in edges if _is_furniture(row, repeats[mark] > 1, title) for span in row}
    return [span for span in spans if span not in dropped]


def _signature(row: list[Span], top: float) -> tuple[str, int]:
    return re.sub(r"\d+", "", " ".join(span.text for span in row)), round((row[0].y - top) / 4)


def _is_furniture(row: list[Span], repeated: bool, title: Span | None) -> bool:
    text = " ".join(span.text for span in row)
    if title in row or row[0].marker is not None or (row[0].page == 0 and EMAIL.search(text)):
        return False
    if any(_FURNITURE.match(span.text) for span in row) and not (len(row) == 1 and is_date_piece(text)):
        return len(text) < 110 and not re.search(r"\d/\d\d ?[-–]", text)
    named = (
        title is not None and len(title.text) > 4 and letters(title.text) in letters(text) and len(text) < 90
    )
    first_header = row[0].page == 0 and row[0].y < 200
    return (named and not first_header) or (repeated and not first_header and not heading_kind(text))


def _line(paragraph: Paragraph, document: str, hyphenates: bool) -> Line | None:
    runs: list[Run] = []
    for row in paragraph.rows:
        if runs:
            whole = joined(runs[-1].text.rstrip(" "), row[0].text, document, hyphenates)
            runs[-1] = runs[-1]._replace(text=whole.removesuffix(row[0].text))
        runs += _row_runs(row, wrapped=len(paragraph.rows) > 1)
    for span in paragraph.asides:
        runs += [Run("\t"), *span.runs]
    line = line_from_runs(runs, paragraph.rows[0][0].marker is not None)
    if line:
        spans = [span for row in [*paragraph.rows, paragraph.asides] for span in row]
        line.text = line.text.strip(UNREADABLE + " \t") or line.text
        line.gap, line.links = (
            paragraph.gap,
            list(dict.fromkeys(link for span in spans for link in span.links)),
        )
    return line


def _row_runs(row: list[Span], wrapped: bool) -> list[Run]:
    runs = list(row[0].runs)
    for before, span in pairwise(row):
        stretched = (
            wrapped and span.start - before.right < 3 * span.size and before.runs[-1][1:] == span.runs[0][1:]
        )
        runs += [Run(" " if stretched else "\t"), *span.runs]
    return runs
