"""A layout as a Word file: real headings and lists, no tables or text boxes, the same bytes every time."""

import io
import re
import zipfile
from datetime import datetime
from typing import Any

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from appliedin.resume.render import links
from appliedin.resume.render.layout import SEPARATOR, Item, Layout, LayoutRow, TextRun
from appliedin.resume.render.style import Density, Paper, Theme

PAPER_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# A clock in the file would change its bytes, and so void an approval.
_FIXED_TIME = datetime(2000, 1, 1)


def word_file(layout: Layout, theme: Theme, paper: Paper, density: Density) -> bytes:
    document = docx.Document()
    _set_page(document, paper, density)
    _set_styles(document, theme, density)
    _set_properties(document, layout)
    _letterhead(document, layout, theme)
    for section in layout.sections:
        document.add_heading(section.title, level=1)
        for index, item in enumerate(section.items):
            first = _item(document, item)[0]
            if index and not section.compact:
                first.paragraph_format.space_before = Pt(7 * density.spacing)
    return _saved(document)


def _letterhead(document: Document, layout: Layout, theme: Theme) -> None:
    head = [document.add_paragraph(layout.name, "Title")]
    if layout.label:
        head.append(document.add_paragraph(layout.label))
    head.append(document.add_paragraph())
    for index, span in enumerate(layout.contacts):
        if index:
            head[-1].add_run(SEPARATOR)
        _add_span(head[-1], span)
    for paragraph in head:
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER if theme.centred else WD_ALIGN_PARAGRAPH.LEFT


def _item(document: Document, item: Item) -> list[Paragraph]:
    head = [_row(document.add_paragraph(), row) for row in item.rows]
    body = [_prose(document.add_paragraph(), text) for text in item.paragraphs]
    body += [_prose(document.add_paragraph(style="List Bullet"), text) for text in item.bullets]
    for paragraph in head if body else head[:-1]:
        paragraph.paragraph_format.keep_with_next = True
    return head + body


def _row(paragraph: Paragraph, row: LayoutRow) -> Paragraph:
    if row.strong:
        paragraph.add_run(row.strong).bold = True
    _prose(paragraph, f" {row.plain}" if row.strong and row.plain else row.plain)
    if row.link:
        paragraph.add_run(SEPARATOR if row.strong or row.plain else "")
        _add_span(paragraph, row.link)
    if row.aside:
        paragraph.add_run(f"\t{row.aside}")
    return paragraph


def _prose(paragraph: Paragraph, text: str) -> Paragraph:
    for index, part in enumerate(re.split(f"({links.IN_TEXT})", text)):
        if part:
            _add_span(paragraph, TextRun.model_construct(text=part, url=part if index % 2 else ""))
    return paragraph


def _add_span(paragraph: Paragraph, span: TextRun) -> None:
    run = paragraph.add_run(span.text)
    if span.url:
        target = paragraph.part.relate_to(span.url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        link = OxmlElement("w:hyperlink", {qn("r:id"): target})
        run.element.addprevious(link)
        link.append(run.element)


def _set_page(document: Document, paper: Paper, density: Density) -> None:
    page, (width, height) = document.sections[0], PAPER_MM[paper]
    page.page_width, page.page_height = Mm(width), Mm(height)
    page.left_margin = page.right_margin = Mm(density.margin)
    page.top_margin = page.bottom_margin = Mm(density.margin - 2)
    stops = document.styles["Normal"].paragraph_format.tab_stops
    stops.add_tab_stop(Mm(width - 2 * density.margin), WD_TAB_ALIGNMENT.RIGHT)


def _set_styles(document: Document, theme: Theme, density: Density) -> None:
    # Cambria and Calibri run wider than the PDF's fonts. Word sizes come in half points.
    size = max(9.5, round((min(theme.size, 11) - density.smaller - 0.5) * 2) / 2)
    for name, scale, before in (
        ("Normal", 1, 0),
        ("List Bullet", 1, 0),
        ("Heading 1", 1.15, 10),
        ("Title", 2.2, 0),
    ):
        style = document.styles[name]
        for inherited in style.element.xpath(".//w:rFonts | .//w:pBdr | .//w:contextualSpacing"):
            inherited.getparent().remove(inherited)
        if name == "Heading 1":
            _underline(style, theme)
        style.font.name, style.font.size = theme.word_font, Pt(round(size * scale * 2) / 2)
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after = Pt(before * density.spacing), Pt(3 if scale > 1 else 1)
        spacing.line_spacing, spacing.widow_control = 1, True
        if scale > 1:
            style.font.bold, style.font.color.rgb = True, RGBColor.from_string(theme.accent[1:].upper())


def _underline(style: Any, theme: Theme) -> None:
    line = {"w:val": "single", "w:sz": "4", "w:space": "1", "w:color": theme.rule[1:].upper()}
    border = OxmlElement("w:pBdr")
    border.append(OxmlElement("w:bottom", {qn(key): value for key, value in line.items()}))
    # Word rejects a paragraph's properties out of their schema order.
    style.element.pPr.insert_element_before(border, "w:spacing", "w:outlineLvl")


def _set_properties(document: Document, layout: Layout) -> None:
    properties = document.core_properties
    properties.title, properties.author = layout.title[:255], layout.name[:255]
    properties.comments = properties.last_modified_by = ""
    properties.created = properties.modified = _FIXED_TIME


def _saved(document: Document) -> bytes:
    stamped, fixed = io.BytesIO(), io.BytesIO()
    document.save(stamped)
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(fixed, "w") as target:
        for name in source.namelist():
            member = zipfile.ZipInfo(name, _FIXED_TIME.timetuple()[:6])
            member.create_system = 0
            target.writestr(member, source.read(name), zipfile.ZIP_DEFLATED)
    return fixed.getvalue()
