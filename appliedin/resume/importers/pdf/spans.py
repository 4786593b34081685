"""Glyphs gathered into spans, stretches of one row with no wide gap, and spans into rows."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from appliedin.resume.importers.dates import is_date_piece
from appliedin.resume.importers.lines import BULLETS, clean
from appliedin.resume.importers.pdf.glyphs import ICON, UNREADABLE, Area, Glyph, PdfPage
from appliedin.resume.importers.runs import Run

# Distances are in ems.
WORD_GAP = 0.13
CELL_GAP = 1.0
STRETCHED_SPACE = 1.6
BULLET_REACH = 3.2

SOFT_HYPHEN = "\u00ad"

_MARKERS = frozenset(BULLETS + "-–—*>»›o§+" + UNREADABLE)
_ACCENTS = dict(
    zip("´`¨ˆ˜˚ˇ˘˙¸", "\u0301\u0300\u0308\u0302\u0303\u030a\u030c\u0306\u0307\u0327", strict=True)
)


@dataclass(eq=False)
class Span:
    runs: list[Run]
    text: str
    left: float
    right: float
    y: float  # Counted from the top of the first page.
    page: int
    size: float
    first_word: float  # Its width.
    marker: float | None = None  # Where its bullet is.
    links: list[str] = field(default_factory=list)
    depth: float = 0  # How far below `y` its last row was, if it was put together from several.

    def drop_from(self, above: "Span") -> float:
        """How many ems it stands below another."""
        return (self.y - above.y - above.depth) / self.size

    def absorb(self, below: "Span", joint: str) -> None:
        self.runs += [below.style._replace(text=joint), *below.runs]
        self.text += joint + below.text
        self.right, self.links = max(self.right, below.right), self.links + below.links
        self.depth = below.y - self.y

    @property
    def start(self) -> float:
        return self.left if self.marker is None else self.marker

    @property
    def style(self) -> Run:
        return next((run for run in self.runs if any(map(str.isalnum, run.text))), self.runs[0])


def page_spans(page: PdfPage, number: int, top: float) -> list[Span]:
    spans = []
    for row in _glyph_rows(_pieces(_with_hyphens(page.glyphs))):
        spans += _row_spans(row, number, top)
    # A bullet that is off its text's baseline is matched to it as a drawn one is.
    loose = [span for span in spans if span.text in BULLETS and span.marker is None]
    spans = [span for span in spans if span.text not in BULLETS or span.marker is not None]
    dots = [Area(s.left, s.y - top - s.size * 0.6, s.right, s.y - top) for s in loose] + page.dots
    for dot in dots[:2000]:
        middle = top + (dot.top + dot.bottom) / 2
        level = [span for span in spans if 0 < span.y - middle < span.size * 0.75 and span.right > dot.left]
        nearest = min(level, key=lambda span: span.left, default=None)
        if nearest and nearest.marker is None and 0 < nearest.left - dot.right < nearest.size * 2.2:
            nearest.marker = dot.left
    _add_links(spans, page, top)
    return spans


def _add_links(spans: list[Span], page: PdfPage, top: float) -> None:
    for area, target in page.links[:500]:
        for span in spans:
            across = area.left < span.right and span.left < area.right
            if across and area.top < span.y - top - span.size / 3 < area.bottom:
                span.links.append(target)


def rows_of(spans: list[Span]) -> list[list[Span]]:
    rows: list[list[Span]] = []
    for span in sorted(spans, key=lambda span: span.y):
        if rows and span.y - rows[-1][0].y < 0.45 * min(span.size, rows[-1][0].size):
            rows[-1].append(span)
        else:
            rows.append([span])
    return [sorted(row, key=lambda span: span.left) for row in rows]


def _with_hyphens(glyphs: list[Glyph]) -> list[Glyph]:
    """Some fonts call every hyphen a soft one. They show it by drawing one within a row."""
    if any(
        a.text == SOFT_HYPHEN and a.right > a.left and b.text.strip() and a.y == b.y
        for a, b in pairwise(glyphs)
    ):
        return [g._replace(text="-") if g.text == SOFT_HYPHEN and g.right > g.left else g for g in glyphs]
    return glyphs


def _pieces(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Glyphs drawn one after another and side by side, each with the space that follows it."""
    pieces: list[list[Glyph]] = []
    drawn = set()
    for glyph in glyphs:
        last = pieces[-1][-1] if pieces else None
        if not glyph.text.strip():
            if last and glyph.text and abs(glyph.y - last.y) < 1 and abs(glyph.left - last.right) < last.size:
                pieces[-1][-1] = last._replace(text=last.text.rstrip() + " ")
        # Bold and shadows are sometimes made by drawing the text twice.
        elif (
            spot := (glyph.text, round(glyph.left), round(glyph.y))
        ) not in drawn or glyph.left == glyph.right:
            drawn.add(spot)
            if last and _follows(last, glyph):
                pieces[-1].append(glyph)
            else:
                pieces.append([glyph])
    return pieces


def _follows(last: Glyph, glyph: Glyph) -> bool:
    size = max(last.size, glyph.size)
    reach = STRETCHED_SPACE if last.text.endswith(" ") and last[4:] == glyph[4:] else CELL_GAP
    near = -size < glyph.left - last.right < reach * min(last.size, glyph.size)
    return near and abs(glyph.y - last.y) < 0.5 * size


def _glyph_rows(pieces: list[list[Glyph]]) -> list[list[list[Glyph]]]:
    rows: list[list[list[Glyph]]] = []
    for piece in sorted(pieces, key=_baseline):
        if rows and _baseline(piece) - _baseline(rows[-1][0]) < 0.35 * min(piece[-1].size, 12):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece[0].left) for row in rows]


def _baseline(piece: list[Glyph]) -> float:
    return piece[len(piece) // 2].y


def _row_spans(row: list[list[Glyph]], page: int, top: float) -> list[Span]:
    joined = [row[0]]
    for piece in row[1:]:
        last = joined[-1]
        lone_marker = len(last) == 1 and (_is_marker(last[0]) or last[0].text.strip() == ICON)
        numbered = len(last) < 4 and re.fullmatch(r"\d+[.)] ?", "".join(glyph.text for glyph in last))
        reach = BULLET_REACH if lone_marker or numbered else 0.5
        if -piece[0].size < piece[0].left - last[-1].right < reach * piece[0].size:
            last += piece
        else:
            joined.append(piece)
    return [span for piece in joined if (span := _span(piece, page, top))]


def _is_marker(glyph: Glyph) -> bool:
    char = glyph.text.strip()
    return char in _MARKERS or ICON < char <= "\uf8ff"


def _span(glyphs: list[Glyph], page: int, top: float) -> Span | None:
    marker = None
    if len(glyphs) > 1 and _is_marker(first := glyphs[0]):
        apart = glyphs[1].left - first.right > first.size * (0.4 if first.text.strip() == "o" else WORD_GAP)
        ends_range = first.text.strip() in "-–—" and is_date_piece("".join(_spaced(glyphs[1:])).strip())
        if (apart or first.text in BULLETS) and not ends_range:
            marker, glyphs = first.left, glyphs[1:]
    texts = _spaced(glyphs)
    styled = groupby(zip(texts, glyphs, strict=True), key=lambda pair: pair[1][4:])
    runs = [Run("".join(text for text, _ in group), *style) for style, group in styled]
    text = clean("".join(texts))
    if not text:
        return None
    word_end = next(
        (glyph for text, glyph in zip(texts, glyphs, strict=True) if text[-1:] == " "), glyphs[-1]
    )
    # Small capitals are often drawn as smaller letters, so a short span goes by its largest.
    size = max(runs, key=lambda run: (len(text) < 40 and run.size, len(run.text))).size
    left, right = glyphs[0].left, glyphs[-1].right
    return Span(runs, text, left, right, top + _baseline(glyphs), page, size, word_end.right - left, marker)


def _spaced(glyphs: list[Glyph]) -> list[str]:
    """Each glyph's text, with a space after it where a word ends. Letter spacing is allowed for."""
    gaps = [(after.left - before.right) / max(before.size, after.size) for before, after in pairwise(glyphs)]
    between: dict[tuple[bool, str], list[float]] = defaultdict(list)
    for glyph, gap in zip(glyphs, gaps, strict=False):
        between[glyph.bold, glyph.face] += [gap] if glyph.text[0].isalnum() else []
    usual = {style: sorted(found)[len(found) // 3] for style, found in between.items() if len(found) > 2}
    texts = []
    for glyph, gap in zip(glyphs, [*gaps, -1], strict=True):
        extra = gap - max(0, usual.get((glyph.bold, glyph.face), 0))
        texts.append(glyph.text.rstrip() + " " * (extra > (0.04 if glyph.text.endswith(" ") else WORD_GAP)))
    for at, gap in enumerate(gaps):
        # TeX draws an accent and then steps back to put its letter under it.
        if texts[at] in _ACCENTS and gap < -0.1:
            letter = texts[at + 1].replace("ı", "i")
            accented = unicodedata.normalize("NFC", letter[:1] + _ACCENTS[texts[at]])
            texts[at : at + 2] = ["", accented + letter[1:]]
    return texts
