"""What goes on the page, in reading order. The PDF, the Word file and the read-back check all use it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, BaseModel

SEPARATOR = " | "

# Controls, lone surrogates, icon fonts' private characters, non-characters, soft hyphens and bidi overrides.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u202a-\u202e\ud800-\uf8ff\ufdd0-\ufdef"
    "\ufeff\ufff9-\ufffc\ufffe\uffff\U000f0000-\U0010ffff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def printable(text: str) -> str:
    """One line, as a text search would expect to find it."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _UNPRINTABLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


Text = Annotated[str, AfterValidator(printable)]


class TextRun(BaseModel):
    text: Text
    url: str = ""


class LayoutRow(BaseModel):
    """A line of an entry's heading. The first three parts run on; `aside` is set right."""

    strong: Text = ""
    plain: Text = ""
    link: TextRun | None = None
    aside: Text = ""

    @property
    def text(self) -> str:
        link = self.link.text if self.link else ""
        return " ".join(filter(None, (self.strong, self.plain, link, self.aside)))


class Item(BaseModel):
    rows: list[LayoutRow] = []
    paragraphs: list[Text] = []
    bullets: list[Text] = []

    def lines(self) -> list[str]:
        return [*(row.text for row in self.rows), *self.paragraphs, *self.bullets]


class Section(BaseModel):
    title: Text
    items: list[Item]
    compact: bool = False  # A list of one-liners, set without gaps.


class Layout(BaseModel):
    title: Text  # The file's own title.
    name: Text
    label: Text = ""
    contacts: list[TextRun] = []
    sections: list[Section] = []
    letter: list[list[Text]] = []  # Paragraphs, each as its lines.

    def lines(self) -> Iterator[str]:
        yield from (self.name, self.label, SEPARATOR.join(span.text for span in self.contacts))
        for section in self.sections:
            yield section.title
            for item in section.items:
                yield from item.lines()
        for paragraph in self.letter:
            yield from paragraph
