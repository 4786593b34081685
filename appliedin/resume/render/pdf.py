"""Setting a layout with Typst."""

import json
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from appliedin.errors import AppliedInError
from appliedin.resume.render import fonts, links
from appliedin.resume.render.layout import Layout
from appliedin.resume.render.readback import page_texts
from appliedin.resume.render.style import Density, Paper, Theme

TEMPLATE = Path(__file__).parent / "page.typ"

_NO_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")


class Pdf(NamedTuple):
    data: bytes
    pages: list[str]  # The text of each.
    layout: Layout  # As printed.
    left_out: str  # Pictographs that no font has.


class _NoGlyph(Exception):
    def __init__(self, characters: str) -> None:
        self.characters = characters


def typeset(layout: Layout, theme: Theme, paper: Paper, density: Density) -> Pdf:
    """Bundled fonts come first: they are quick to load and give the same bytes on every computer."""
    system, left_out = False, ""
    while True:
        try:
            data = _compile(layout, _style(layout, theme, paper, density, system), system)
        except _NoGlyph as gap:
            if system:
                layout, dropped = _without_pictographs(layout, gap.characters)
                left_out += dropped
            system = True
        else:
            return Pdf(data, page_texts(data), layout, left_out)


def _style(layout: Layout, theme: Theme, paper: Paper, density: Density, system: bool) -> dict[str, object]:
    installed = fonts.preferred("".join(layout.lines())) if system else []
    return theme._asdict() | {
        "fonts": [theme.font, *fonts.BUNDLED[:2], *installed, *fonts.BUNDLED[2:]],
        "fallback": system,
        "paper": "us-letter" if paper == "letter" else paper,
        "size": theme.size - density.smaller,
        "spacing": density.spacing,
        "margin": density.margin,
    }


def _compile(layout: Layout, style: dict[str, object], system: bool) -> bytes:
    import typst

    inputs = {"layout": layout.model_dump_json(), "style": json.dumps(style), "link": links.IN_TEXT}
    try:
        # PDF/UA tags the reading order, and makes a missing glyph an error instead of an empty box.
        return typst.compile(
            TEMPLATE,
            font_paths=fonts.catalogue(system),
            sys_inputs=inputs,
            pdf_standards=["ua-1"],
        )
    except typst.TypstError as error:
        if found := "".join(_NO_GLYPH.findall(f"{error.message}\n{error.diagnostic}")):
            raise _NoGlyph(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), found)) from None
        raise AppliedInError(
            f"The PDF could not be set: {error.message}. Find the cause with `appliedin resume edit`."
        ) from None


def _without_pictographs(layout: Layout, characters: str) -> tuple[Layout, str]:
    """An emoji is decoration, and can go. A letter, a digit or a currency sign cannot."""
    text = layout.model_dump_json()
    present = [each for each in dict.fromkeys(characters) if each in text and not each.isascii()]
    needed = "".join(each for each in present if not _decorative(each))
    if needed or not present:
        raise fonts.missing(needed or characters)
    stripped = Layout.model_validate_json(text.translate(dict.fromkeys(map(ord, present))))
    return stripped, "".join(each for each in present if unicodedata.category(each) in ("So", "Cn"))


def _decorative(character: str) -> bool:
    emoji = "\U0001f000" <= character <= "\U0001faff" or character in "\ufe0e\ufe0f"
    return emoji or unicodedata.category(character) in ("So", "Cf", "Me")
