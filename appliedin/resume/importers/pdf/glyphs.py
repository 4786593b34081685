"""What a PDF's pages draw: glyphs, small shapes that may be bullets, and links."""

import io
import logging
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1
from pdfminer.utils import Matrix, apply_matrix_pt, decode_text

from appliedin.resume.importers.pdf.limits import MAX_MARKS, MAX_PAGES, PdfTooLarge, check_expansion

UNREADABLE = "\ufffd"
ICON = "\ue000"

_BOLD = re.compile(r"(?i)bold|black|heavy|demi|cmbx|cmb10|sfbx|sfsx|ssbx|-medi$|-bd|[-+]b$")
_ITALIC = re.compile(r"(?i)ital|oblique|-\w*it$|cmti|cmsl|sfti")
_ICON_FONT = re.compile(r"(?i)awesome|icon|marvosym|wasy|glyph|entypo|materialsymbols|emoji")
_BULLET_FONT = re.compile(r"(?i)wingding|dingbat|webding")


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    y: float  # The baseline, down from the top of the page.
    size: float
    bold: bool
    face: str


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@dataclass
class PdfPage:
    height: float
    glyphs: list[Glyph] = field(default_factory=list)
    dots: list[Area] = field(default_factory=list)
    links: list[tuple[Area, str]] = field(default_factory=list)
    turned: list[str] = field(default_factory=list)  # Letters that do not run across the page.


def read_pages(data: bytes) -> tuple[list[PdfPage], str]:
    """The pages, and the name of the program that made them."""
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    document = PDFDocument(PDFParser(io.BytesIO(data)))
    sources = [page for page, _ in zip(PDFPage.create_pages(document), range(MAX_PAGES + 1), strict=False)]
    if len(sources) > MAX_PAGES:
        raise PdfTooLarge(f"{MAX_PAGES} pages")
    check_expansion(document)
    resources = PDFResourceManager()
    recorder = _Recorder(resources)
    for source in sources:
        _Interpreter(resources, recorder).process_page(source)
    makers = [resolve1(info.get(key)) for info in document.info for key in ("Producer", "Creator")]
    return recorder.pages, " ".join(map(_text, makers))


def _text(value: object) -> str:
    return decode_text(value) if isinstance(value, bytes) else ""


class _Interpreter(PDFPageInterpreter):
    def pop(self, n: int) -> list[Any]:
        # Every operator with operands passes here, so a drawing that repeats itself for ever is stopped.
        assert isinstance(self.device, _Recorder)
        self.device.count()
        return super().pop(n)


class _Recorder(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.pages: list[PdfPage] = []
        self.marks = 0
        self.tags: list[tuple[int, str | None]] = []
        self.fonts: dict[PDFFont, tuple[str, bool, str]] = {}

    def count(self) -> None:
        self.marks += 1
        if self.marks > MAX_MARKS:
            raise PdfTooLarge(f"{MAX_MARKS:,} letters and drawing steps")

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        self.page = PdfPage(abs(page.mediabox[3] - page.mediabox[1]))
        self.pages.append(self.page)
        self.tags = []
        for note in map(resolve1, resolve1(page.annots) or []):
            action = resolve1(note.get("A")) if isinstance(note, dict) else None
            if isinstance(action, dict) and (target := _text(resolve1(action.get("URI")))) and "Rect" in note:
                left, low, right, high = (float(resolve1(side)) for side in resolve1(note["Rect"]))
                self.page.links.append((self._area([(left, low), (right, high)], ctm), target.strip()))

    def _area(self, points: list[tuple[float, float]], matrix: Matrix) -> Area:
        xs, ys = zip(*(apply_matrix_pt(matrix, point) for point in points), strict=True)
        return Area(min(xs), self.page.height - max(ys), max(xs), self.page.height - min(ys))

    def paint_path(self, graphicstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Any) -> None:
        points = [(step[-2], step[-1]) for step in path if len(step) > 2]
        if self.ctm and 2 < len(points) < 30:
            area = self._area(points, self.ctm)
            if all(1.2 < side < 7.5 for side in (area.right - area.left, area.bottom - area.top)):
                self.page.dots.append(area)

    def begin_tag(self, tag: Any, props: Any = None) -> None:
        actual = props.get("ActualText") if isinstance(props, dict) else None
        self.tags.append((len(self.page.glyphs), None if actual is None else _text(actual)))

    def end_tag(self) -> None:
        """A tag may give the real text of what it drew, as for a ligature."""
        start, actual = self.tags.pop() if self.tags else (0, None)
        drawn = self.page.glyphs[start:] if actual is not None else []
        if actual is None or not drawn or drawn[0].text == ICON or len(actual) > len(drawn) + 3:
            return
        if abs(drawn[0].y - drawn[-1].y) < drawn[0].size / 2:
            self.page.glyphs[start:] = [
                drawn[0]._replace(text=actual.strip("\u200b"), right=max(g.right for g in drawn))
            ]

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, *more: Any
    ) -> float:
        _, cid, _, state = more
        self.count()
        advance: float = font.char_width(cid) * fontsize * scaling
        across, skew, _, up, x, y = matrix
        if across * fontsize > 0 and abs(skew) < abs(across) / 5:
            name, bold, family = self.fonts.get(font) or self.fonts.setdefault(font, _described(font))
            size, face = round(abs(fontsize * up), 1), f"{family} {_colour(state.ncolor)}"
            size = size if size > 2 else 10.0
            text = _character(font, cid, name)
            self.page.glyphs.append(
                Glyph(text, x, x + advance * across, self.page.height - y, size, bold, face)
            )
        else:
            self.page.turned.append(_character(font, cid, ""))
        return advance


def _described(font: PDFFont) -> tuple[str, bool, str]:
    name = str(font.fontname).split("+")[-1]
    weight = resolve1(font.descriptor.get("FontWeight"))
    bold = bool(_BOLD.search(name)) or (isinstance(weight, int | float) and weight >= 600)
    family = re.sub(r"[-,].*|\d+$|(?:PS)?MT$|PS", "", name)
    return name, bold, family + (" italic" if _ITALIC.search(name) or font.italic_angle else "")


def _colour(colour: object) -> str:
    parts = colour if isinstance(colour, tuple | list) else [colour]
    return "".join(f"{part:.1f}" for part in parts if isinstance(part, int | float) and part)


def _character(font: PDFFont, cid: int, name: str) -> str:
    if _ICON_FONT.search(name):
        return ICON
    try:
        text = font.to_unichr(cid).replace("\0", UNREADABLE)
    except PDFUnicodeNotDefined:
        # TeX's own fonts name no characters, but keep their ligatures, dashes and bullet at fixed places.
        fixed = {15: "•", 21: "–", 22: "—", 27: "ff", 28: "fi", 29: "fl", 30: "ffi", 31: "ffl", 136: "•"}
        text = fixed.get(cid, UNREADABLE)
    # Google Docs puts a zero-width space after each bullet.
    text = text.strip("\u200b\u2060\ufeff")
    return "•" if _BULLET_FONT.search(name) and text.strip() else text
