"""A Word file as lines."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from appliedin.errors import BadInput
from appliedin.resume.importers.lines import Line, letters
from appliedin.resume.importers.runs import Run, against_body, line_from_runs
from appliedin.resume.importers.word.package import Package
from appliedin.resume.importers.word.styles import Styles
from appliedin.resume.importers.word.tables import is_heading, table_lines
from appliedin.resume.importers.wrapping import is_unfinished

MAX_PARAGRAPHS = 10_000

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": "• "}
# Deleted text, and the second copy of each text box that Word keeps for older readers.
_UNSEEN = frozenset(("del", "moveFrom", "Fallback", "pPr", "sdtPr"))
_PAGE_NUMBER = re.compile(r"(?i)(?:^|[\s|–-]+)(?:page\b[\d\s]*(?:of|/)?[\d\s]*|\d\d?(?: ?/ ?\d\d?)?)$")


def docx_lines(data: bytes, name: str) -> list[Line]:
    package = Package(data, name)
    styles = Styles(package.xml("word/styles.xml"))
    body = _Part(package, package.main_part(), styles).lines()
    margins = sorted(part for part in package.parts if re.fullmatch(r"word/(?:header|footer)\d*\.xml", part))
    seen = {letters(line.text) for line in body}
    extra: dict[bool, list[Line]] = {True: [], False: []}
    for part in margins[:20]:
        for line in _Part(package, part, styles).lines():
            line.text = _PAGE_NUMBER.sub("", line.text) if not re.search(r"\d{3}", line.text) else line.text
            if line.text and letters(line.text) not in seen:
                seen.add(letters(line.text))
                extra["header" in part].append(line)
    for lines in (body, extra[False]):
        for line in lines[:1]:
            line.opens_column = True
    return against_body(extra[True] + body + extra[False])


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The nearest descendants with these tags, through content controls and other wrappers."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


class _Part:
    def __init__(self, package: Package, part: str, styles: Styles) -> None:
        self.root, self.links, self.styles = package.xml(part), package.links(part), styles
        self.sidebars: list[Line] = []
        self.gap = True
        if sum(1 for _ in self.root.iter("p")) > MAX_PARAGRAPHS:
            raise BadInput(
                f"{package.name} is over the limit of {MAX_PARAGRAPHS:,} paragraphs. Use a shorter file."
            )

    def lines(self) -> list[Line]:
        return self._blocks(self.root, at_top=True) + self.sidebars

    def _blocks(self, container: Element, at_top: bool = False) -> list[Line]:
        lines: list[Line] = []
        for block in _within(container, "p", "tbl"):
            if block.tag == "p":
                found = self._boxes(block) + self._paragraph(block)
            else:
                rows = [[self._blocks(cell) for cell in _within(row, "tc")] for row in _within(block, "tr")]
                found = table_lines(rows, at_top)
            at_top = at_top and not any(map(is_heading, found))
            lines += found
        return lines

    def _boxes(self, paragraph: Element) -> list[Line]:
        """A text box with sections of its own is read last, so that it cuts no section of the text in two."""
        lines = []
        for drawing in sorted(_within(paragraph, "drawing", "pict"), key=_position):
            for box in _within(drawing, "txbxContent"):
                found = self._blocks(box)
                if len(found) > 2 and any(map(is_heading, found)):
                    found[0].opens_column = True
                    self.sidebars += found
                else:
                    lines += found
        return lines

    def _paragraph(self, paragraph: Element) -> list[Line]:
        listed, lines = self.styles.is_listed(paragraph), list[Line]()
        self.gap = self.gap or self.styles.has_space(paragraph, "before")
        for runs in self._rows(paragraph):
            line = line_from_runs(runs, listed and not lines)
            if line and lines and not self.gap and _continues(lines[-1], line):
                lines[-1].text += " " + line.text
            elif line:
                line.gap, line.level = (
                    self.gap,
                    0 if lines and not line.bold else self.styles.level(paragraph),
                )
                lines.append(line)
            self.gap = not line
        for line in lines[:1]:
            line.links = self._links(paragraph)
        return lines

    def _rows(self, paragraph: Element) -> list[list[Run]]:
        rows: list[list[Run]] = [[]]
        inherited = self.styles.of(paragraph)
        for run in _within(paragraph, "r"):
            text = "".join(
                (part.text or "") if part.tag == "t" else _CHARACTERS.get(part.tag, "") for part in run
            )
            styled = self.styles.run(run, inherited, re.sub(r"[ \u00a0]{4,}", "\t", text))
            first, *others = styled.text.split("\n")
            rows[-1].append(styled._replace(text=first))
            rows += [[styled._replace(text=other)] for other in others]
        return rows

    def _links(self, paragraph: Element) -> list[str]:
        linked = [self.links.get(link.get("id", ""), "") for link in _within(paragraph, "hyperlink")]
        fields = "".join(code.text or "" for code in paragraph.iter("instrText"))
        return [link for link in linked + re.findall(r'HYPERLINK "([^"]+)"', fields) if link]


def _continues(last: Line, line: Line) -> bool:
    """Whether a line break inside a paragraph only wraps its sentence."""
    wrapped = line.text.split()[0].islower() or is_unfinished(last.text)
    return (
        wrapped
        and not line.bullet
        and len(last.text) > 30
        and not re.search(r"@|\.\w+/", last.text + line.text)
    )


def _position(drawing: Element) -> tuple[int, int]:
    """Which half of the page a text box is on, and how far down."""
    offsets = [drawing.findtext(f"anchor/position{axis}/posOffset") or "" for axis in "HV"]
    across, down = (int(offset) if re.fullmatch(r"-?\d{1,12}", offset) else 0 for offset in offsets)
    return int(across > 1_600_000), down
