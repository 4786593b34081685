"""The LaTeX commands that only print, space or style text, and those that are not known at all."""

import re
from functools import lru_cache
from typing import Any

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.latex import known
from appliedin.resume.importers.latex.macros import Stream
from appliedin.resume.importers.latex.page import Page

_LENGTH = re.compile(
    r"[=\s]*-?[\d.]*\s*(?:(?<=[\d.])(?:pt|em|ex|cm|mm|in|bp)|\\\w*(?:width|skip|height))\s*|=-?\d+"
)
_SETS_LENGTH = re.compile(r"[vh]skip|kern|par(?:skip|indent)|\w*sep|\w*skip|\w*penalty|pdf\w+|hangindent")
_TYPEFACE = re.compile(
    r"(?:text|math)(?:sc|rm|sf|tt|up|md|bf|it|normal|superscript|subscript)?|\w+(?:size|shape|family|font|line|case)"
    r"|small|tiny|sc|rm|sf|tt|[mhf]box|centering|ragged\w+|noindent|indent|ensuremath|relax|strut|protect"
)


class Printer:
    def __init__(self, stream: Stream, page: Page) -> None:
        self.stream, self.page = stream, page

    def command(self, name: str) -> None:
        if not self._layout(name) and not self._style(name):
            self._unknown(name)

    def _layout(self, name: str) -> bool:
        stream, page = self.stream, self.page
        if name in known.SILENT:
            for _ in range(known.SILENT[name]):
                stream.skip_options()
                stream.argument()
        elif name in known.BREAKS:
            stream.skip_options()
            page.break_line(mid_sentence=stream.peek()[:1].islower())
        elif name in known.GAPS:
            page.end_line(gap=True)
        elif _SETS_LENGTH.fullmatch(name):
            while stream.peek() == "=" or _LENGTH.fullmatch(stream.peek()):
                stream.argument()
        elif name not in known.TABS:
            return False
        page.write("\t" if name in known.TABS else "")
        return True

    def _style(self, name: str) -> bool:
        style = self.page.styles[-1]
        if name in known.SIZES:
            self.page.restyle(style._replace(size=known.SIZES[name]))
        elif name in ("bfseries", "bf", "normalfont", "mdseries"):
            self.page.restyle(style._replace(bold=name.startswith("bf")))
        elif name in ("itshape", "it", "em", "sl", "slshape"):
            self.page.restyle(style._replace(face="italic"))
        else:
            return False
        self.stream.skip_spaces()
        return True

    def _unknown(self, name: str) -> None:
        stream = self.stream
        if name in known.ACCENTS:
            base = stream.word()
            letter = base if base.startswith("\\") else base[:1]
            self.page.write(_printed(f"\\{name}{{{letter}}}") + base[len(letter) :])
        elif name in known.SYMBOLS or not name.isalpha():
            self.page.write(known.SYMBOLS.get(name, name if name in "&%$#_{}" else ""))
        elif re.match(r"fa[A-Z]", name):
            stream.optional()
            self.page.write("\t")
        elif _TYPEFACE.fullmatch(name):
            pass
        elif symbol := _symbol(name):
            self.page.write(symbol)
            if symbol.isalpha():
                stream.skip_spaces()
        else:
            stream.skip_options()
            self.cells(name)

    def cells(self, name: str) -> None:
        """An unknown command's arguments are printed as the cells of a line of their own."""
        stream, cells = self.stream, []
        while stream.peek() == "{":
            cells.append(stream.argument())
        cells = [cell for cell in cells if not _LENGTH.fullmatch("".join(cell))]
        if (
            len(cells) == 1
            and re.search(r"(?i)sec|head|title|rubric", name)
            and heading_kind("".join(cells[0]))
        ):
            stream.push(["\\section", "{", *cells[0], "}"])
        elif len(cells) == 1:
            listed = re.search(r"(?i)item$|bullet", name) and self.page.printing
            stream.push([*(["\\item"] if listed else []), "{", *cells[0], "}"])
        elif cells:
            joints = ["\\\\" if len(cell) > 24 else "&" for cell in cells[1:]]
            rest = [
                token
                for joint, cell in zip(joints, cells[1:], strict=True)
                for token in (joint, "{", *cell, "}")
            ]
            stream.push(["\\par", "{", "\\bfseries", *cells[0], "}", *rest, "\\\\"])


@lru_cache(maxsize=512)
def _printed(command: str) -> str:
    try:
        return str(LatexNodes2Text().latex_to_text(command))
    except (ValueError, IndexError, AttributeError, KeyError, TypeError):
        # The library fails in these ways on a command that it knows to need arguments.
        return ""


def _symbol(name: str) -> str:
    """What a command with no arguments prints, as ß for \\ss."""
    known_to_library = _symbols().get_macro_spec(name)
    text = getattr(known_to_library, "simplify_repl", None)
    return text.strip() if isinstance(text, str) and len(text) < 4 and "%" not in text else ""


@lru_cache(maxsize=1)
def _symbols() -> Any:
    return get_default_latex_context_db()
