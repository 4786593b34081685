"""A column's rows joined into lines, by where they start and whether the next word would have fitted."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from appliedin.resume.importers.dates import find_dates, is_date_piece
from appliedin.resume.importers.headings import hinted_kind
from appliedin.resume.importers.lexicon import DEGREE, is_sentence, opens_with_verb, titleness
from appliedin.resume.importers.lines import NUMBERED
from appliedin.resume.importers.location import is_place
from appliedin.resume.importers.pdf.asides import SpanRow, split_rows
from appliedin.resume.importers.pdf.spans import Span
from appliedin.resume.importers.pdf.tables import Record, table_records
from appliedin.resume.importers.wrapping import is_unfinished
from appliedin.resume.privacy import EMAIL, LINK


@dataclass
class Paragraph:
    rows: list[list[Span]]
    asides: list[Span] = field(default_factory=list)
    gap: bool = False

    @property
    def bullet(self) -> bool:
        return self.rows[0][0].marker is not None or bool(NUMBERED.match(self.rows[0][0].text))

    @property
    def can_head(self) -> bool:
        """Whether it may open an entry, as a bulleted employer in bold does."""
        first = self.rows[0][0]
        return not self.bullet or (first.style.bold and not is_sentence(first.text))


def paragraphs_of(spans: list[Span], headings: set[Span]) -> list[Paragraph]:
    records = table_records(spans, headings)
    tabled = {span for record in records for cell in record for span in cell}
    rows = split_rows([span for span in spans if span not in tabled], headings)
    flow = _Flow(rows, headings)
    for row in rows:
        flow.add(row)
    paragraphs = flow.paragraphs
    for record in reversed(records):
        at = sum(paragraph.rows[0][0].y < record[0][0].y for paragraph in paragraphs)
        paragraphs[at:at] = _from_record(record)
    return paragraphs


def _from_record(record: Record) -> list[Paragraph]:
    """Its plain cells as one row, and then its bullets."""
    names: list[Span] = []
    bullets: list[Paragraph] = []
    for cell in record:
        for span in cell:
            if span.marker is not None:
                bullets.append(Paragraph([[span]]))
            elif cell[0].marker is not None:
                bullets[-1].rows.append([span])
            elif span is cell[0]:
                names.append(span)
            else:
                names[-1].absorb(span, "" if re.search(r"\w-$", names[-1].text) else " ")
    return [Paragraph([names], gap=True), *bullets] if names else bullets


class _Flow:
    def __init__(self, rows: list[SpanRow], headings: set[Span]) -> None:
        self.headings = headings
        self.paragraphs: list[Paragraph] = []
        self.aside: tuple[Span, Paragraph] | None = None
        mains = [row.main for row in rows if row.main]
        self.size = max((row[0] for row in mains), key=lambda span: len(span.text)).size if mains else 0
        self.edge = max((row[-1].right for row in mains), default=0)
        pairs = [(above[0], below[0]) for above, below in pairwise(mains)]
        steps = sorted(
            (b.y - a.y) / b.size for a, b in pairs if abs(a.size - b.size) < 0.6 and b.y - a.y > b.size * 0.9
        )
        wraps = sorted((b.y - a.y) / b.size for a, b in pairs if b.text[0].islower() and len(a.text) > 30)
        self.leading = wraps[len(wraps) // 3] if wraps else steps[len(steps) // 5] if steps else 1.2
        self.leading = min(self.leading, 2.2)
        self.marked = sum(row[0].marker is not None for row in mains) > 2

    def add(self, row: SpanRow) -> None:
        asides = row.before + row.after
        if row.before and self._took_heading(row.before[0]):
            asides = row.after
        if row.main:
            self._add_text(
                row, dated=any(find_dates(span.text) and not self._stacked(span) for span in asides)
            )
        for span in asides:
            self._add_aside(span, beside=bool(row.main))

    def _took_heading(self, span: Span) -> bool:
        alike = any(span.style[1:] == known.style[1:] for known in self.headings) and not is_date_piece(
            span.text
        )
        if span not in self.headings and not (
            alike and (hinted_kind(span.text) or span.size > self.size + 1)
        ):
            return False
        self.paragraphs.append(Paragraph([[span]], gap=True))
        return True

    def _stacked(self, span: Span) -> bool:
        if not self.aside:
            return False
        above = self.aside[0]
        return 0 < span.drop_from(above) < 1.9 and above.left < span.right and span.left < above.right

    def _add_aside(self, span: Span, beside: bool) -> None:
        last = self.paragraphs[-1] if self.paragraphs else None
        own = last if last and beside and len(last.rows) == 1 and last.can_head else None
        held = self.aside[1] if self.aside and self._stacked(span) else None
        second_date = held and find_dates(span.text) and any(find_dates(other.text) for other in held.asides)
        if held and (not own or is_sentence(own.rows[0][0].text)) and not second_date:
            own = held
        elif (
            not own and last and not last.bullet and (beside or span.y - last.rows[-1][0].y < span.size * 0.9)
        ):
            own = last if last.rows[0][0] not in self.headings else None
        if not own and beside and last and len(self.paragraphs) > 1 and not self.paragraphs[-2].bullet:
            own = self.paragraphs[-2] if self.paragraphs[-2].rows[0][0] not in self.headings else None
        if own:
            own.asides.append(span)
        else:
            own = Paragraph([[span]], gap=self._has_gap(span))
            self.paragraphs.insert(len(self.paragraphs) - beside, own)
        self.aside = (span, own)

    def _add_text(self, row: SpanRow, dated: bool) -> None:
        cells = row.main
        if not dated and self._continues_cells(cells):
            return
        if self.paragraphs and not dated and self._continues(self.paragraphs[-1], cells):
            self.paragraphs[-1].rows.append(cells)
            return
        starts = [
            at for at, span in enumerate(cells) if not at or (span.marker is not None and cells[0].marker)
        ]
        gap = self._has_gap(cells[0])
        for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
            self.paragraphs.append(Paragraph([cells[start:end]], gap=gap))

    def _continues_cells(self, cells: list[Span]) -> bool:
        """Bullets that stand side by side wrap each under itself."""
        beside = [
            p
            for p in self.paragraphs[-4:]
            if p.bullet and 0 < cells[0].y - p.rows[-1][0].y < 1.7 * cells[0].size
        ]
        homes = [
            next((p for p in beside if abs(p.rows[0][0].left - span.left) < 1.5), None) for span in cells
        ]
        if len(beside) < 2 or all(span.marker is not None for span in cells):
            return False
        if any(not home and span.marker is None for home, span in zip(homes, cells, strict=True)):
            return False
        for home, span in zip(homes, cells, strict=True):
            if home and span.marker is None:
                home.rows.append([span])
            else:
                self.paragraphs.append(Paragraph([[span]]))
        return True

    def _has_gap(self, span: Span) -> bool:
        above = self.paragraphs[-1].rows[-1][0] if self.paragraphs else None
        return not above or span.y - above.y > (self.leading + 0.45) * max(span.size, above.size)

    def _continues(self, last: Paragraph, cells: list[Span]) -> bool:
        span, above, first = cells[0], last.rows[-1][-1], last.rows[0][0]
        if span.marker is not None or NUMBERED.match(span.text) or abs(span.size - above.size) > 1.1:
            return False
        step = span.drop_from(above)
        if (step > self.leading + 0.4 and span.page == above.page) or _stands_in_cells(cells):
            return False
        if first in self.headings or span in self.headings:
            return False
        restyled = span.style.bold != above.runs[-1].bold
        if last.bullet and abs(span.left - first.left) < 1.5 and first.marker is not None:
            return self._hangs(above, span, restyled, step)
        starts = [cell.left for cell in last.rows[-1]] + [first.start]
        hanging = 0 < span.left - first.start < (3 * span.size if not first.style.bold else 160)
        centred = abs(span.left + cells[-1].right - above.left - above.right) < 6
        if not (hanging or centred or any(abs(span.left - x) < 1.5 for x in starts)):
            return False
        return self._wraps(last, span, restyled, step)

    def _is_full(self, above: Span, span: Span) -> bool:
        return above.right + span.first_word + 0.6 * span.size > self.edge

    def _hangs(self, above: Span, span: Span, restyled: bool, step: float) -> bool:
        """A row under a bullet's words continues them, unless the bullets hang in the margin."""
        if span.text[0].islower() or is_unfinished(above.text):
            return True
        if span.page != above.page or step > self.leading + 0.15 or restyled:
            return self._is_full(above, span) and not (restyled and above.text.endswith("."))
        return above.right + span.first_word > self.edge - 0.35 * (self.edge - span.left)

    def _wraps(self, last: Paragraph, span: Span, restyled: bool, step: float) -> bool:
        above, full = last.rows[-1][-1], self._is_full(last.rows[-1][-1], span)
        if "@" in span.text.split()[0] or LINK.fullmatch(span.text) or EMAIL.search(above.text):
            return False
        beside = [aside.left for aside in last.asides if aside.left > above.right and len(last.rows) == 1]
        if beside and above.right + span.first_word + 2.5 * span.size > beside[0]:
            same = span.style[1:] == above.runs[-1][1:] and not is_sentence(span.text)
            return same and (above.style[1:] != span.style[1:] or span.style.bold or span.text[0].islower())
        nearly = above.right + span.first_word > self.edge - 0.3 * (self.edge - span.left)
        if nearly and _parts_dates(above.text, span.text):
            return True
        if span.text[0].islower() and span.text.split()[0].islower():
            return (nearly or len(above.text) > 45) and not (restyled and not full) and " " in above.text
        if (is_unfinished(above.text) or above.text.count("(") > above.text.count(")")) and (
            nearly or last.asides
        ):
            return True
        if not full or restyled or step > self.leading + 0.12 or span.style.face != above.runs[-1].face:
            return False
        if last.asides or is_date_piece(span.text) or re.match(r"[\w &/]{2,30}: ", span.text):
            return False
        text = " ".join(cell.text for row in last.rows for cell in row)
        if not (last.bullet or is_sentence(text) or text.count(",") + text.count(";") > 2):
            return _ends_a_name(text, span)
        return last.bullet or not opens_with_verb(span.text) or (self.marked and above.text.endswith("."))


def _parts_dates(above: str, below: str) -> bool:
    dates = find_dates(f"{above} {below}")
    return bool(dates and dates.at < len(above) < dates.to)


def _ends_a_name(above: str, span: Span) -> bool:
    """Whether a row is the tail of a title, a degree or a school that wrapped in a narrow column."""
    if re.fullmatch(r"\([^()]+\)", span.text):
        return True
    if len(span.text.split()) == 1 and titleness(span.text) and not is_place(above):
        return True
    if _is_tail(span.text):
        return True
    whole = f"{above} {span.text}"
    return span.style.bold and len(span.text) < len(above) and bool(titleness(whole) or DEGREE.match(whole))


def _is_tail(text: str) -> bool:
    """Whether it opens with what only ends a name, as "College, 2012" and "Services (2020)" do."""
    found = re.match(r"(?:Community |State |Technical )?([A-Z][a-z]+)(?:$|,| [(|·•–—-])", text)
    return bool(found and titleness(found[1]) == -2 and found[1] not in ("Freelance", "Self"))


def _stands_in_cells(cells: list[Span]) -> bool:
    """Whether the row's gaps are too wide to be the stretched spaces of justified text."""
    return any(b.start - a.right > 3 * b.size for a, b in pairwise(cells))
